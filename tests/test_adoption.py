"""Follows docs/guides/adopting.md with real git, in a repository that already holds personal data."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.findings import ssn
from tests.repos import Repo

BASELINE = ".hybridpii-baseline.json"
LEAK = "ssn: 527-48-1936\n"


def staff(people):
    return "id,ssn\n" + "".join(f"{n},{ssn(n)}\n" for n in people)


@pytest.fixture
def reported(lint):
    def run(*arguments):
        code, output, errors = lint("--format", "json", *arguments)
        assert code != 2, output + errors
        return {
            (file["path"], item["line"]) for file in json.loads(output)["files"] for item in file["findings"]
        }

    return run


@pytest.fixture
def repo(tmp_path, lint):
    repo = Repo.init(tmp_path)
    repo.commit({"data/staff.csv": staff(range(5)), "app.py": "OWNER = 'mara.okafor@gmail.com'\n"})
    assert lint()[0] == 1
    assert lint("--update-baseline")[0] == 0
    repo.git("add", BASELINE)
    repo.commit(message="Accept existing findings")
    repo.git("switch", "--quiet", "--create", "work")
    return repo


def test_the_old_data_passes_in_every_mode(repo, lint, reported, monkeypatch):
    assert lint()[1] == "No new personal data in 2 files (hidden: 6 by the baseline).\n"
    assert reported("--history") == set()
    monkeypatch.chdir("data")
    assert reported() == set()


def test_a_fresh_shallow_clone_needs_nothing_else(repo, reported, tmp_path_factory, monkeypatch):
    clone = repo.clone(tmp_path_factory.mktemp("clone"), "--depth=1")
    monkeypatch.chdir(clone.path)
    assert reported() == set()
    stored = (clone.path / BASELINE).read_text()
    assert "okafor" not in stored
    assert not any(ssn(n)[-4:] in stored for n in range(5))


def test_a_rename_with_moved_lines_passes(repo, reported):
    repo.stage({"data/staff.csv": None, "people.csv": staff(reversed(range(5)))})
    assert reported("--staged") == reported() == set()
    repo.commit()
    assert reported("--diff", "main") == reported("--history") == set()


@pytest.mark.parametrize("size", [5, 20_000])
def test_a_new_row_is_stopped_in_every_mode(repo, lint, reported, size):
    repo.write({"data/staff.csv": staff(range(size))})
    lint("--update-baseline")
    repo.git("add", "--all")
    start = repo.commit()
    repo.stage({"data/staff.csv": staff([0, 1, size, *range(2, size)])})
    assert reported("--staged") == {("data/staff.csv", 4)}
    repo.commit()
    assert reported("--diff", start) == reported("--history", f"{start}..") == {("data/staff.csv", 4)}


def test_a_swapped_value_and_a_pasted_copy_are_stopped(repo, reported):
    repo.stage({"data/staff.csv": staff([0, 1, 9, 3, 4]), "copy.csv": staff([0])})
    assert reported("--staged") == {("data/staff.csv", 4), ("copy.csv", 2)}


def test_a_false_alarm_is_silenced_on_its_line_or_in_the_settings(repo, lint):
    repo.stage({"a.yaml": LEAK})
    assert lint("--staged")[0] == 1
    repo.stage({"a.yaml": LEAK.replace("\n", "  # hybridpii: ignore[SSN] -- made up\n")})
    code, output, _ = lint("--staged", "--show-hidden")
    assert code == 0
    assert "by an inline directive: made up" in output
    repo.stage({"a.yaml": LEAK, ".hybridpii.yaml": "allow:\n  values: [527-48-1936]\n"})
    assert lint("--staged")[0] == 0


def test_a_block_that_never_ends_is_not_clean(repo, lint):
    repo.write({"a.yaml": "# hybridpii" + ": ignore-start\n" + LEAK})
    code, output, _ = lint()
    assert code == 2
    assert "line 1" in output


def test_cleaning_up_shrinks_the_baseline(repo, lint, reported):
    repo.write({"data/staff.csv": staff(range(2))})
    assert "3 of 5 accepted findings are gone" in lint("--show-hidden")[1]
    lint("--update-baseline", "data")
    assert reported() == set()
    repo.write({"data/staff.csv": staff(range(3))})
    assert reported() == {("data/staff.csv", 4)}


def test_paying_off_the_baseline(repo, lint, tmp_path_factory):
    assert lint("--no-baseline", "--fix", "app.py")[0] == 0
    assert "okafor" not in (repo.path / "app.py").read_text()
    assert lint("--update-baseline", "app.py")[0] == 0
    assert list(json.loads((repo.path / BASELINE).read_text())["files"]) == ["data/staff.csv"]
    code, output, _ = lint("--history")
    assert code == 1
    assert "app.py:1:10" in output
    purge = tmp_path_factory.mktemp("home") / "purge.txt"
    output = lint("data/staff.csv", "--history", "--no-baseline", "--purge-list", purge)[1]
    assert re.findall(r"(\S+): \d+ of \d+ versions edited", output) == ["data/staff.csv"]


def test_a_hook_stops_only_the_commit_with_new_data(repo):
    hook = repo.path / ".git/hooks/pre-commit"
    hook.write_text(f'#!/bin/sh\nexec "{Path(sys.executable).as_posix()}" -m hybridpii_lint --staged\n')
    hook.chmod(0o755)
    repo.commit({"data/staff.csv": staff([4, 0, 1, 2, 3])})
    repo.stage({"data/staff.csv": staff([4, 0, 1, 2, 3, 5])})
    refused = repo.run("git", "commit", "--message", "Add a person")
    assert refused.returncode == 1
    assert "data/staff.csv:7:3" in refused.stderr


def test_two_branches_update_the_baseline_without_a_conflict(repo, lint, reported):
    for branch, change in (("work", {"app.py": LEAK}), ("main", {"data/staff.csv": staff(range(6))})):
        repo.git("switch", "--quiet", branch)
        repo.write(change)
        lint("--update-baseline")
        repo.git("commit", "--quiet", "--all", "--message", "Accept")
    repo.git("merge", "--quiet", "--no-edit", "work")
    assert reported() == set()


def test_an_update_drops_only_what_it_knows_is_gone(repo, lint):
    def entries_after(*arguments):
        assert lint("--update-baseline", *arguments)[0] == 0
        return list(json.loads((repo.path / BASELINE).read_text())["files"])

    both = ["app.py", "data/staff.csv"]
    repo.git("sparse-checkout", "set", "docs")
    assert entries_after() == both
    repo.git("sparse-checkout", "disable")
    repo.git("rm", "--quiet", "data/staff.csv")
    assert entries_after("app.py") == entries_after("--staged") == entries_after("--shard", "1/2") == both
    assert entries_after() == ["app.py"]
