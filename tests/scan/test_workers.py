import json
import os
import random
import sys
from pathlib import Path

import pytest

from hybridpii_lint.readers import blocks
from hybridpii_lint.scan import scanner, scanners, workers


@pytest.fixture
def tree(lint, monkeypatch):
    """Files of each kind, with limits so low that they are split and shared among workers."""
    generator = random.Random(3)
    rows = [
        (f"odile.farrowby{n}@quillmere.net", f"{generator.randrange(101, 660)}-71-{n + 1000}")
        for n in range(1500)
    ]
    Path("people.csv").write_text("email,ssn,diagnosis\n" + "".join(f"{a},{b},asthma\n" for a, b in rows))
    Path("app.log").write_text("".join(f"login user={a} ssn={b} ok\n" for a, b in rows))
    Path("one-line.txt").write_text(" ".join(f"{a} filed as {b}," for a, b in rows))
    for number, (email, _) in enumerate(rows[:30]):
        Path(f"note{number}.py").write_text(f"# ask {email}\n")
    monkeypatch.setattr(scanners, "_WORKERS_FROM", 1)
    monkeypatch.setattr(workers, "SHARED_FROM", 10_000)
    return sorted(os.listdir())


@pytest.mark.parametrize("format", ["json", "text"])
def test_results_do_not_depend_on_jobs_order_or_where_files_are_split(lint, tree, monkeypatch, format):
    expected = lint("--format", format, "--jobs", 1, *tree)
    assert expected[0] == 1
    for jobs, size in [(2, 5000), (3, 7919), (1, 4096)]:
        monkeypatch.setattr(blocks, "BLOCK", size)
        assert lint("--format", format, "--jobs", jobs, *reversed(tree)) == expected


def test_a_brief_scan_scores_and_counts_as_a_full_one(lint, tree):
    (file,) = json.loads(lint("--format", "json", "people.csv")[1])["files"]
    text = lint("people.csv")[1]
    assert len(file["findings"]) == 4500
    assert "1,500 people" in text
    assert f" {file['risk']['score']} " in text


def test_spawned_workers_find_the_same(lint, tree, monkeypatch):
    expected = lint("--format", "json", "--jobs", 1)
    monkeypatch.setattr(workers, "_FORKS", False)
    assert lint("--format", "json", "--jobs", 2) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="the fault is planted by forking")
def test_a_worker_that_dies_is_exit_2_and_names_the_file(lint, tree, monkeypatch):
    scan = scanner.Scanner.scan
    monkeypatch.setattr(
        scanner.Scanner,
        "scan",
        lambda self, blob, *rest: os._exit(9) if blob.path == "note7.py" else scan(self, blob, *rest),
    )
    code, out, _ = lint("--format", "json", "--jobs", 2)
    report = json.loads(out)
    assert code == 2
    assert [skip["path"] for skip in report["skipped"]] == ["note7.py"]
    assert len(report["files"]) == len(tree) - 1


def test_a_crash_in_one_file_names_it_without_quoting_it(lint, tree, monkeypatch):
    def crash(self, part, name, recorder):
        raise ValueError(part.text)

    monkeypatch.setattr(scanner.Scanner, "_scan_part", crash)
    code, out, err = lint("note1.py")
    assert code == 2
    assert "note1.py" in out and "ValueError" in out
    assert "farrowby" not in out + err
