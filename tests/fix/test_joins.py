"""Which files change, and what becomes of a value's other places."""

import errno
import os
from pathlib import Path

import pytest

from hybridpii_lint import Settings, fix, rules
from hybridpii_lint.model import FileReport, Finding, Location, Report, Risk
from tests.findings import ssn
from tests.repos import Repo

SSN, MAILBOX = "536-22-8741", "margaret.okafor71@gmail.com"


@pytest.fixture
def repo(lint, tmp_path):
    return Repo.init(tmp_path)


def test_only_files_over_the_limit_change(lint, repo):
    text = "name,seat\nMargaret Okafor,1\nDaniel Kowalski,2\n"
    repo.commit({"a.csv": text})
    code, output, _ = lint("--fix")
    assert code == 0 and "--max-risk 0" in output and Path("a.csv").read_text() == text
    assert lint("--fix", "--max-risk=0")[0] == 0 and "Okafor" not in Path("a.csv").read_text()


def test_a_copy_that_no_rule_sees_is_replaced(lint, repo):
    repo.commit({"a.csv": f"ssn,ref,other\n{SSN},536228741,95362287410\n"})
    assert lint("--fix")[0] == 0
    ssn, ref, other = Path("a.csv").read_text().split()[1].split(",")
    assert ssn.replace("-", "") == ref != "536228741" and other == "95362287410"


def test_a_copy_in_a_passing_file_is_listed(lint, repo):
    repo.commit({"a.txt": f"SSN {SSN}\n", "b.csv": "ref,sum\n1,2\n536228741,3\n"})
    output = lint("--fix", "--dry-run")[1]
    assert "  b.csv:3 (SSN)" in output and "8741" not in output
    output = lint("--fix", "--max-risk=0")[1]
    assert "outside the reported findings, in these places:\n  b.csv:3 (SSN)" in output
    assert "left as they are" not in output
    assert Path("a.txt").read_text()[4:-1].replace("-", "") in Path("b.csv").read_text()


def test_a_suppressed_copy_is_left_and_listed(lint, repo):
    kept = f"SSN {SSN}  # hybridpii: ignore\n"
    repo.commit({"a.txt": f"SSN {SSN}\n{kept}"})
    assert "  a.txt:2 (SSN)" in lint("--fix")[1]
    assert Path("a.txt").read_text().endswith(kept)


def test_a_word_that_may_mean_something_else_is_listed(lint, repo):
    repo.commit({"a.csv": f"ssn,diagnosis,topic\n{SSN},asthma,none\n412-55-9083,gout,asthma research\n"})
    assert "  a.csv:3 (HEALTH)" in lint("--fix")[1]
    assert Path("a.csv").read_text().count("asthma") == 1


@pytest.mark.parametrize(
    ("step", "error", "code", "message"),
    [
        ("fsync", OSError(errno.ENOSPC, "No space"), 2, "No file was changed"),
        ("fsync", KeyboardInterrupt(), 130, "No file was changed"),
        ("replace", OSError(errno.EACCES, "In use"), 2, "Fixed a.txt"),
        ("replace", KeyboardInterrupt(), 130, "Fixed a.txt"),
    ],
)
def test_finishing_a_stopped_run_keeps_joins(lint, repo, monkeypatch, step, error, code, message):
    repo.commit({"a.txt": f"{MAILBOX}\n", "b.txt": f"d.kowalski4@gmail.com\n{MAILBOX}\n"})
    lint()
    real = getattr(os, step)

    def failing(*arguments):
        is_second_file = len(list(Path().glob(".hybridpii-*"))) == 2
        if is_second_file if step == "fsync" else arguments[1].endswith("b.txt"):
            raise error
        return real(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(os, step, failing)
        status, output, _ = lint("--fix")
    assert status == code and message in output and "Fixed b.txt" not in output
    stored = [*Path(".git").glob("hybridpii-backups/*"), *Path().glob(".hybridpii-*")]
    assert not any(b"okafor" in path.read_bytes() for path in stored)
    assert lint("--fix")[0] == 0
    assert Path("a.txt").read_text().split() == Path("b.txt").read_text().split()[1:] != [MAILBOX]
    assert sorted(os.listdir()) == [".git", "a.txt", "b.txt"]


def test_each_folder_has_its_own_replacement_list_in_any_order(lint, repo):
    own = "lists: {stand-ins: [{types: EMAIL, form: text, text: 'qa{n}@a.example'}]}\n"
    repo.write({"a/.hybridpii.yaml": "rules: [r.yaml]\n", "a/r.yaml": own})
    results = set()
    for order in ("ab", "ba"):
        repo.write({"a/x.txt": f"{MAILBOX}\n", "b/y.txt": f"d.kowalski4@gmail.com\n{MAILBOX}\n"})
        assert lint("--fix", *order)[0] == 0
        results.add((*Path("a/x.txt").read_text().split(), *Path("b/y.txt").read_text().split()))
    [(in_a, only_in_b, in_both)] = results
    assert in_a.endswith("@a.example") and only_in_b.endswith("@example.com") and in_both == in_a


def test_a_span_that_does_not_spell_its_value_is_never_rewritten(repo):
    encoded = "five-three-six.."
    repo.commit({"a.txt": f"{encoded}\n"})
    finding = Finding("SSN", "us-ssn", SSN, "536228741", Location(1, 1, 1, 17), 1.0, "likely", ())
    file = FileReport("a.txt", [finding], {}, 0, Risk(90, "critical", (), ()), 40)
    report = Report([file], [], 1, 17, {}, [], rules.load(Settings()), 40)
    outcome = fix.replace({"a.txt": [finding]}, report, lambda _: [])
    assert outcome.exit_code == 1 and "not plain text" in outcome.lines[0]
    assert Path("a.txt").read_text() == f"{encoded}\n"


def test_a_copy_is_found_beside_a_large_table(lint, repo):
    rows = "".join(f"k.farrowby{n}@gmail.com,{ssn(n)}\n" for n in range(1, 2100))
    repo.commit({"a.csv": f"email,ssn\n{rows}", "b.csv": f"ref,sum\n1,2\n{ssn(2050).replace('-', '')},3\n"})
    assert "  b.csv:3 (SSN)" in lint("--fix")[1]
