import pytest

from hybridpii_lint import globs
from hybridpii_lint.model import LintError, Version
from hybridpii_lint.sources import Selection, versions
from tests.sources.selecting import content, read, selected, skipped

FILLER = "".join(f"line {number}\n" for number in range(30))


def pairs(exclude=(), **modes):
    """Each changed file, with its text now and at the base."""
    items = versions(Selection(diff="main", **modes), globs.matcher(exclude, "."))
    return [
        (item.path, content(item.blob).decode(), item.base and content(item.base).decode())
        for item in items
        if isinstance(item, Version)
    ]


def test_a_renamed_file_keeps_its_past_and_a_copy_does_not(repo):
    repo.branch_off(
        {"old": FILLER + "ID1\n", "a": "ID5"}, {"old": None, "new": FILLER + "ID1\nID2\n", "b": "ID5"}
    )
    assert pairs() == [("b", "ID5", None), ("new", FILLER + "ID1\nID2\n", FILLER + "ID1\n")]


def test_the_comparison_is_with_the_merge_base(repo):
    repo.branch_off({"a": "ID1", "untouched": "ID2"}, {"b": "ID3"})
    repo.git("switch", "main")
    repo.commit({"a": "cleaned", "c": "ID4"})
    repo.git("switch", "topic")
    assert read(selected(diff="main")) == {"b": "ID3"}


def test_uncommitted_edits_count_and_untracked_files_are_listed(repo, monkeypatch):
    repo.commit({"a": "", "sub/b": ""})
    repo.stage({"a": "ID1"})
    repo.write({"a": "ID2", "loose": "ID3"})
    monkeypatch.chdir("sub")
    assert pairs() == [("../a", "ID2", "")]
    assert pairs(staged=True) == [("../a", "ID1", "")]
    assert skipped(selected(diff="main")) == {"../loose": "not tracked by git"}


def test_a_file_moved_out_of_an_excluded_folder_is_new(repo):
    repo.branch_off({"vendor/a": "ID1"}, {"vendor/a": None, "a": "ID1"})
    assert pairs(exclude=["vendor/"]) == [("a", "ID1", None)]


@pytest.mark.parametrize("ref", ["nope", "", "--output=x", "main..HEAD", "0" * 40])
def test_an_unknown_ref_is_refused(repo, ref):
    repo.commit()
    with pytest.raises(LintError, match="unknown ref"):
        selected(diff=ref)


def test_a_shallow_clone_without_the_merge_base_is_refused(repo, tmp_path, monkeypatch):
    repo.branch_off({"a": ""}, {"b": "ID1"})
    monkeypatch.chdir(repo.clone(tmp_path / "clone", "--depth=1", "--no-single-branch").path)
    with pytest.raises(LintError, match="--unshallow"):
        selected(diff="origin/main")
