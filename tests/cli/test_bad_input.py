"""Bad input gives the right findings, or exit 2 with the file's name, and the other files are still read."""

import gzip
import json
import os
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from hybridpii_lint import sources
from tests.cli.process import on_linux, run

LEAK = "ssn: 527-48-1936\n"


@pytest.fixture
def scan(lint):
    """Gives the files with an SSN and those not read, beside a neighbour that must always be reported."""

    def scan(*arguments):
        Path("neighbour.txt").write_text(LEAK)
        code, output, errors = lint("--format", "json", *arguments)
        report = json.loads(output)
        leaking = {
            file["path"] for file in report["files"] for item in file["findings"] if item["type"] == "SSN"
        }
        unread = {skip["path"] for skip in report["skipped"] if skip["error"]}
        assert (code, errors) == (2 if unread else 1, "")
        assert "crashed" not in output
        leaking.remove("neighbour.txt")
        return leaking, unread

    return scan


@pytest.mark.parametrize("name", ["line.txt", "line.py", "line.csv"])
@pytest.mark.parametrize("filler", ["a", "1 ", "a.b@", "John Smith "])
def test_a_leak_at_the_end_of_a_long_line(scan, name, filler):
    Path(name).write_text(filler * (300_000 // len(filler)) + " " + LEAK)
    assert scan() == ({name}, set())


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_json_nested_200_000_deep(scan, opening, closing):
    Path("deep.json").write_text(opening * 200_000 + '{"ssn": "527-48-1936"}' + closing * 200_000)
    assert scan() == ({"deep.json"}, set())


def test_a_csv_quote_that_never_closes(scan):
    Path("open.csv").write_text('id,note\n1,"never closed\n' + "2,fine\n" * 30_000 + f"3,{LEAK}")
    assert scan() == ({"open.csv"}, set())


@pytest.mark.parametrize("share", [0.01, 0.5, 0.99])
def test_a_cut_workbook(scan, share):
    saved = BytesIO()
    Workbook().save(saved)
    Path("cut.xlsx").write_bytes(saved.getvalue()[: int(saved.tell() * share)])
    assert scan() == (set(), {"cut.xlsx"})


@on_linux
@pytest.mark.parametrize("byte", [b"\0", b"a"])
def test_a_gzip_file_that_expands_to_10_gb_is_refused_within_1_gb(byte):
    Path("bomb.txt.gz").write_bytes(gzip.compress(byte * 10**7) * 1000)
    done = run("--format", "json", shell='ulimit -d 1000000; exec "$@"')
    assert done.returncode == 2
    assert [(skip["path"], skip["error"]) for skip in json.loads(done.stdout)["skipped"]] == [
        ("bomb.txt.gz", True)
    ]


@on_linux
def test_links_and_pipes_are_an_error_only_when_named(scan, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "leak.txt").write_text(LEAK)
    os.symlink(outside, "out")
    os.symlink("loop", "loop")
    os.mkfifo("pipe")
    assert scan() == (set(), set())
    assert scan("neighbour.txt", "loop", "pipe") == (set(), {"loop", "pipe"})


def test_a_file_that_vanishes_after_it_was_listed(scan, monkeypatch):
    def select_then_remove(*arguments, select=sources.versions):
        items = select(*arguments)
        os.remove("brief.txt")
        return items

    Path("brief.txt").write_text(LEAK)
    monkeypatch.setattr(sources, "versions", select_then_remove)
    assert scan() == (set(), {"brief.txt"})


def test_a_file_and_a_folder_that_cannot_be_read(scan):
    Path("locked.txt").touch(mode=0)
    Path("locked").mkdir(mode=0)
    if os.access("locked.txt", os.R_OK):
        pytest.skip("modes do not stop this user")
    assert scan() == (set(), {"locked.txt", "locked/"})


@on_linux
@pytest.mark.parametrize("name", ["caf\udce9.txt", "--help", "--max-risk=100", "two\nlines.txt"])
def test_any_file_name(scan, name):
    Path(name).write_text(LEAK)
    assert scan() == scan("neighbour.txt", name) == ({name}, set())
