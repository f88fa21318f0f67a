from functools import partial

import pytest

from hybridpii_lint.changes import changes
from hybridpii_lint.changes.contents import line_hashes
from hybridpii_lint.model import Blob, LintError
from tests.sources.selecting import TYPES, read, scan, selected, skipped

FILLER = "".join(f"line {number}\n" for number in range(30))


def added(ref="main", **modes):
    blobs = [item for item in selected(diff=ref, **modes) if isinstance(item, Blob)]
    return [
        (blob.path, finding.value, finding.location.line)
        for blob in blobs
        for finding in scan(blob)
        if not blob.base or finding in changes.added(version(blob), version(blob.base), TYPES)
    ]


def version(blob):
    return changes.Version(scan(blob), partial(line_hashes, blob))


def branch(repo, before, after):
    repo.commit(before)
    repo.git("switch", "--create", "topic")
    repo.commit(after)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("ID1", "ID1|ID2", [("ID2", 2)]),
        ("ID1|ID2", "ID2|ID3", [("ID3", 2)]),
        ("ID1|ID2|x", "x|ID2|  ID1 edited", []),
        ("old ID1", "new ID1|old ID1", [("ID1", 1)]),
        ("old ID1", "old ID1|new ID1", [("ID1", 2)]),
        ("a|ID1|b", "ID1|c|a|ID1|b", [("ID1", 1)]),
    ],
)
def test_only_new_values_and_new_copies_count(repo, before, after, expected, encoding):
    repo.stage({".gitattributes": "* -diff"})
    branch(repo, *({"a": text.replace("|", "\r\n").encode(encoding)} for text in (before, after)))
    assert added() == [("a", *finding) for finding in expected]


def test_a_renamed_file_keeps_its_past_and_a_copy_does_not(repo):
    branch(
        repo, {"old": FILLER + "ID1\n", "a": "ID5"}, {"old": None, "new": FILLER + "ID1\nID2\n", "b": "ID5"}
    )
    assert added() == [("b", "ID5", 1), ("new", "ID2", 32)]


def test_the_comparison_is_with_the_merge_base(repo):
    branch(repo, {"a": "ID1", "untouched": "ID2"}, {"b": "ID3"})
    repo.git("switch", "main")
    repo.commit({"a": "cleaned", "c": "ID4"})
    repo.git("switch", "topic")
    assert read(selected(diff="main")) == {"b": "ID3"}


def test_uncommitted_edits_count_and_untracked_files_are_listed(repo, monkeypatch):
    repo.commit({"a": "", "sub/b": ""})
    repo.stage({"a": "ID1"})
    repo.write({"a": "ID2", "loose": "ID3"})
    monkeypatch.chdir("sub")
    assert added() == [("../a", "ID2", 1)]
    assert added(staged=True) == [("../a", "ID1", 1)]
    assert skipped(selected(diff="main")) == {"../loose": "not tracked by git"}


def test_a_file_moved_out_of_an_excluded_folder_is_new(repo):
    branch(repo, {"vendor/a": "ID1"}, {"vendor/a": None, "a": "ID1"})
    assert added(exclude=["vendor/"]) == [("a", "ID1", 1)]


@pytest.mark.parametrize("ref", ["nope", "", "--output=x", "main..HEAD", "0" * 40])
def test_an_unknown_ref_is_refused(repo, ref):
    repo.commit()
    with pytest.raises(LintError, match="unknown ref"):
        selected(diff=ref)


def test_a_shallow_clone_without_the_merge_base_is_refused(repo, tmp_path, monkeypatch):
    branch(repo, {"a": ""}, {"b": "ID1"})
    monkeypatch.chdir(repo.clone(tmp_path / "clone", "--depth=1", "--no-single-branch").path)
    with pytest.raises(LintError, match="--unshallow"):
        selected(diff="origin/main")
