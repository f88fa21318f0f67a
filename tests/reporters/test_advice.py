"""Advice fits the case, and following it leads to a pass."""

import re
from pathlib import Path

import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.model import Commit
from tests.findings import file, finding, report, ssn
from tests.reporters.rendering import rendered
from tests.repos import Repo

STAFF = ("odile.farrowby", "helen.brandt", "marcus.okafor")


@pytest.mark.parametrize(
    ("failing", "offered"),
    [
        (file("a.py"), ["--fix", "# hybridpii: ignore", "--update-baseline"]),
        (file("a.ts"), ["--fix", "// hybridpii: ignore", "--update-baseline"]),
        (file("a.tsx"), ["--fix", "hybridpii: ignore", "--update-baseline"]),
        (file("a.json"), ["--fix", "allow.values", "--update-baseline"]),
        (file("a.csv"), ["--fix", "allow.values", "--update-baseline"]),
        (file("a.sql", [finding(ssn(n)) for n in range(50)]), ["--fix", "allow.values", "--update-baseline"]),
        (file("<stdin>"), ["--fix", "allow.values"]),
        (file(".git/COMMIT_EDITMSG"), ["allow.values"]),
        (file("pay.xlsx", [finding(in_file=False)]), ["--fix", "allow.values", "--update-baseline"]),
        (file("pay.pdf", [finding(in_file=False)]), ["allow.values", "--update-baseline"]),
        (file("a.py", [finding(commit=Commit("a" * 40, "2025-01-01"))]), ["--purge-list", "allow.values"]),
    ],
)
def test_only_remedies_that_work_are_offered(failing, offered):
    output = rendered("text", report(failing), offers_baseline=True)
    assert (
        re.findall(r"--fix|--update-baseline|--purge-list|(?:[#/]+ )?hybridpii: ignore|allow.values", output)
        == offered
    )


@pytest.mark.parametrize("draft", [".git/COMMIT_EDITMSG", "draft.txt"])
def test_a_blocked_message_can_be_opened_again_and_has_nothing_to_exclude(lint, draft):
    repo = Repo.init(Path.cwd())
    Path(draft).write_text("Fix the record of ssn 219-47-6031\n")
    code, output, _ = lint("--commit-msg", draft)
    assert code == 1
    assert not re.search("exclude|--fix|baseline|ignore", output)
    [command] = re.findall("`(git commit .*?)`", output)
    Path(draft).write_text("Fix a record\n")
    repo.git("-c", "core.editor=true", *command.split()[1:], "--allow-empty")
    assert "Fix a record" in repo.git("log")


@pytest.mark.parametrize(("mode", "step"), [("--history", "--purge-list"), ("--push", "git commit --amend")])
def test_a_message_in_a_commit_has_no_file_to_exclude_or_fix(lint, mode, step):
    Repo.init(Path.cwd()).git("commit", "--allow-empty", "--message", "Fix the record of ssn 219-47-6031")
    code, output, _ = lint(mode)
    assert (code, step in output) == (1, True)
    assert not re.search("exclude|--fix|baseline", output)


def test_fix_is_offered_for_real_data_and_not_for_a_files_name(lint):
    Path("odile.farrowby@quillmere.net.sql").write_text("SELECT 1;\n")
    assert "--fix" not in lint()[1]
    Path("a.txt").write_text("ssn: 219-47-6031\n")
    [step] = [step for step in lint()[1].split("  - ") if "--fix a.txt`" in step]
    assert step.startswith("If the data is real")


def test_under_trust_base_an_acceptance_has_to_be_merged_first():
    assert "merge any" not in rendered("text", report(file()))
    assert "merge any acceptance first" in " ".join(
        rendered("text", report(file(), trusts_base=True)).split()
    )


def test_the_baseline_is_not_offered_for_new_data(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path / "shop")
    repo.commit({"README": "x"})
    repo.write({"a.txt": "ssn: 219-47-6031\n"})
    repo.git("add", "a.txt")
    monkeypatch.chdir(repo.path)
    assert "--update-baseline" in lint()[1]
    outputs = [lint("--staged")[1], lint("--diff", "HEAD")[1]]
    monkeypatch.setenv("PRE_COMMIT", "1")
    for output in (*outputs, lint("a.txt")[1]):
        assert "remove it" in output
        assert "baseline" not in output


@pytest.mark.parametrize(
    ("name", "start"), [(".hybridpii.yaml", ""), ("pyproject.toml", "[tool.hybridpii]\n")]
)
def test_the_line_that_allows_a_shared_domain_can_be_pasted(lint, name, start):
    Repo.init(Path.cwd()).git("config", "user.email", "me@northwindpay.io")
    Path(name).write_text(start)
    Path("owners.txt").write_text("".join(f"Write to {who}@northwindpay.io\n" for who in STAFF))
    Path("list.txt").write_text("".join(f"Write to odile.farrowby{n}@gmail.com\n" for n in range(40)))
    code, output, _ = lint()
    [line] = re.findall(r"^ +(allow.*northwindpay.*)", output, re.MULTILINE)
    assert (code, f"Add this to {name}" in " ".join(output.split())) == (1, True)
    Path(name).write_text(f"{start}{line}\n")
    assert lint("owners.txt")[0] == 0


@pytest.mark.parametrize(
    "addresses",
    [
        [f"{who}@gmail.com" for who in STAFF],
        [f"{who}@yahoo.co.jp" for who in STAFF],
        [f"{who}@comcast.net" for who in STAFF],
        ["odile@farrowby.net"] * 9,
        [f"{who}@firm{n}.com" for who in STAFF for n in range(9)],
    ],
)
def test_no_domain_is_named_that_is_public_or_not_the_authors(addresses):
    failing = report(file(findings=[finding(m, "EMAIL") for m in addresses]))
    authors = {"gmail.com", "yahoo.co.jp", "comcast.net", "farrowby.net"}
    assert "domains" not in rendered("text", failing, own_domains=lambda: authors)


def test_a_value_that_the_tree_already_holds_can_be_allowed_once(lint, tmp_path, monkeypatch):
    repo = Repo.init(tmp_path / "shop")
    line = "to = 'odile.farrowby@quillmere.net'\n"
    repo.commit({"a.py": line, "b.py": line})
    repo.write({"c.py": line})
    repo.git("add", "c.py")
    monkeypatch.chdir(repo.path)
    for output in (lint()[1], lint("--staged")[1]):
        assert " ".join(output.split()).count("is in 3 files") == 1
        assert "farrowby" not in output
    [setting] = re.findall(r"^ +(allow: .*)", lint("--staged", "--show-values")[1], re.MULTILINE)
    Path(".hybridpii.yaml").write_text(setting)
    assert lint()[0] == 0


@pytest.mark.parametrize(
    ("text", "placeholder"),
    [
        ("phone: 06 48 27 19 36", "06 39 98 12 34"),
        ("phone: +44 7846 291573", "07700 900123"),
        ("phone: +49 171 5827419", "030 23125 123"),
        ("phone: +61 438 192 746", "0491 570 156"),
        ("phone: 090-5827-4196", "090-0000-0000"),
        ("iban: DE84430609678129042790", "DE89 3704 0044 0532 0130 00"),
    ],
)
def test_the_placeholder_is_of_the_values_country_and_passes(lint, text, placeholder):
    Path("a.txt").write_text(text)
    assert placeholder in " ".join(lint()[1].split())
    assert placeholder in scan_text(text).risk.recommendations[0]
    assert not scan_text(f"{text.split()[0]} {placeholder}").findings


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("name,phone,diagnosis\nRuth Novak,812-482-9136,asthma\n", set()),
        ("name,phone\nOdile Farrowby,0648271936\n", set()),
        ("氏名,電話\n森瀬 直樹,0648271936\n", {"APPI"}),
        ("name,email,diagnosis\nRuth Novak,ruth.novak@uol.com.br,asthma\n", {"LGPD"}),
    ],
)
def test_a_national_law_is_cited_only_for_data_of_its_country(text, cited):
    assert {"APPI", "LGPD"}.intersection(scan_text(text, "a.csv").risk.regulations) == cited
