"""The git modes with the real readers and detectors behind them."""

import json
import sys
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.sources.selecting import lose_object

OLD, NEW = "527481936", "612354978"
MAILBOX = "maren.oakhollow@gmail.com"
SINCE_MAIN = pytest.mark.parametrize("mode", [("--diff", "main"), ("--history", "main..topic")])


def report(repo, *arguments):
    command = (sys.executable, "-m", "hybridpii_lint")
    done = repo.run(*command, "--format=json", "--show-values", *arguments)
    return done.returncode, json.loads(done.stdout)


def values(repo, *arguments):
    files = report(repo, *arguments)[1]["files"]
    return [(file["path"], finding["value"]) for file in files for finding in file["findings"]]


def table(name, *numbers):
    rows = ["ssn", *numbers]
    if name.endswith(".csv"):
        return "".join(f"{row}\r\n" for row in rows).encode("utf-16")
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append([row])
    book.save(saved)
    return saved.getvalue()


@SINCE_MAIN
@pytest.mark.parametrize("name", ["staff.csv", "staff.xlsx"])
def test_a_new_row_keeps_its_header_and_counts_alone(repo, name, mode):
    repo.branch_off({name: table(name, OLD)}, {name: table(name, NEW, OLD)})
    assert values(repo, *mode) == [(name, NEW)]


@SINCE_MAIN
def test_a_file_name_counts_only_when_it_is_new(repo, mode):
    old, new = f"old/{MAILBOX}/a.txt", f"new/{MAILBOX}/a.txt"
    repo.branch_off({old: "a", "plain.txt": "c"}, {old: "b", "plain.txt": None, new: "c"})
    assert values(repo, *mode) == [(new, MAILBOX)]


@SINCE_MAIN
def test_repairing_a_corrupt_file_is_no_error(repo, mode):
    repo.branch_off({"a.xlsx": table("a.xlsx")[:200]}, {"a.xlsx": table("a.xlsx")})
    assert report(repo, *mode)[0] == 0


def test_a_missing_object_does_not_hide_the_other_findings(repo):
    repo.commit({"lost.txt": "lost", "staff.csv": table("staff.csv", OLD)})
    lose_object(repo, "HEAD:lost.txt")
    code, result = report(repo, "--history")
    assert code == 2
    assert [file["path"] for file in result["files"]] == ["staff.csv"]
    assert [skip["path"] for skip in result["skipped"]] == ["lost.txt"]
