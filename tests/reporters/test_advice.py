"""Advice fits the case, and following it leads to a pass."""

import re
from pathlib import Path

import pytest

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
        (file("<stdin>"), ["allow.values"]),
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


def test_under_trust_base_an_acceptance_has_to_be_merged_first():
    assert "merge any" not in rendered("text", report(file()))
    assert "merge any acceptance first" in rendered("text", report(file(), trusts_base=True))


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
        assert "Remove it" in output
        assert "baseline" not in output


@pytest.mark.parametrize(
    ("name", "start"), [(".hybridpii.yaml", ""), ("pyproject.toml", "[tool.hybridpii]\n")]
)
def test_the_line_that_allows_a_shared_domain_can_be_pasted(lint, name, start):
    Path(name).write_text(start)
    Path("owners.txt").write_text("".join(f"Write to {who}@northwindpay.io\n" for who in STAFF))
    Path("list.txt").write_text("".join(f"Write to odile.farrowby{n}@gmail.com\n" for n in range(40)))
    code, output, _ = lint()
    [line] = re.findall(r"^ +(allow.*northwindpay.*)", output, re.MULTILINE)
    assert (code, f"Add this to {name}" in output) == (1, True)
    Path(name).write_text(f"{start}{line}\n")
    assert lint("owners.txt")[0] == 0


@pytest.mark.parametrize(
    "mailboxes",
    [
        [f"{who}@gmail.com" for who in STAFF],
        [f"{who}@yahoo.co.jp" for who in STAFF],
        [f"{who}@comcast.net" for who in STAFF],
        ["odile@farrowby.net"] * 9,
        [f"{who}@firm{n}.com" for who in STAFF for n in range(9)],
    ],
)
def test_no_domain_is_named_that_is_public_or_few_peoples(mailboxes):
    assert "domains" not in rendered("text", report(file(findings=[finding(m, "EMAIL") for m in mailboxes])))
