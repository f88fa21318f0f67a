import subprocess

import pytest

from hybridpii_lint import globs, sources
from hybridpii_lint.changes.history_index import HistoryIndex
from hybridpii_lint.model import LintError, Version
from tests.sources.selecting import TYPES, errors, lose_object, selected, skipped, tally_of

FILLER = "".join(f"line {number}\n" for number in range(30))


def found(*paths, history="", **options):
    items = sources.versions(sources.Selection(paths, history=history, **options), globs.matcher((), "."))
    versions = [item for item in items if isinstance(item, Version)]
    index = HistoryIndex(versions, TYPES)
    backwards = reversed(list(enumerate(versions)))  # workers answer in any order
    for number, version in sorted(backwards, key=lambda item: not item[1].before_range):
        index.add(number, tally_of(version.blob))
    return sorted(
        (path, finding.value, finding.commit.id, finding.still_present)
        for path, _, appearances, _ in index.files(lambda _blob, _findings: (set(), True))
        for finding, _ in appearances
    )


def test_an_empty_repository_has_no_history(repo):
    assert selected(history="") == []


def test_a_value_is_named_once_with_its_commit_and_whether_it_is_still_there(repo):
    first = repo.commit({"a": "ID1 ID2", "b": "ID3"})
    second = repo.commit({"a": "ID2 ID2 ID4", "b": None}, "Subject\n\nSee ID5")
    assert found() == [
        ("a", "ID1", first, False),
        ("a", "ID2", first, True),
        ("a", "ID4", second, True),
        ("b", "ID3", first, False),
        (f"commit {second[:12]}", "ID5", second, None),
    ]


def test_a_version_that_comes_back_is_read_once(repo):
    for text in "ababab":
        repo.commit({"a": text})
    repo.git("update-index", "--chmod=+x", "a")
    repo.commit()
    assert [blob.path for blob in selected(history="") if blob.role == "file"] == ["a", "a"]


def test_other_branches_and_what_a_merge_adds_are_read(repo):
    repo.commit({"a": ""})
    repo.git("switch", "--create", "topic")
    topic = repo.commit({"b": "ID1"})
    repo.git("switch", "main")
    repo.commit({"c": ""})
    assert found() == [("b", "ID1", topic, False)]
    repo.git("merge", "--no-commit", "topic")
    merge = repo.commit({"a": "ID2", "d": "ID3"})
    assert found() == [("a", "ID2", merge, True), ("b", "ID1", topic, True), ("d", "ID3", merge, True)]


def test_a_merge_across_a_rename_hides_nothing(repo):
    repo.commit({"old": FILLER})
    repo.git("switch", "--create", "topic")
    repo.commit({"old": None, "new": "top\n" + FILLER})
    repo.git("switch", "main")
    edit = repo.commit({"old": FILLER + "ID1\n"})
    repo.git("merge", "--no-edit", "topic")
    assert found() == [("new", "ID1", repo.git("rev-parse", "HEAD"), True), ("old", "ID1", edit, True)]


def test_what_was_there_before_the_range_is_not_new_in_it(repo):
    start = repo.commit({"a": FILLER + "ID1\n", "untouched": "ID2"})
    repo.commit({"a": FILLER + "ID1\nx\n"})
    rename = repo.commit({"a": None, "b": FILLER + "ID1\nx\nID3\n"})
    assert found(history=f"{start}..") == found(history=f"main ^{start}") == [("b", "ID3", rename, True)]


def test_what_a_merge_brings_from_outside_the_range_is_not_new_in_it(repo):
    repo.commit({"a": FILLER})
    repo.git("branch", "topic")
    repo.commit({"a": "ID1\n" + FILLER, "b": "ID2"})
    repo.git("switch", "topic")
    own = repo.commit({"a": FILLER + "ID3\n"})
    repo.git("merge", "--no-edit", "main")
    assert found(history="main..topic") == [("a", "ID3", own, True)]


def test_head_is_consulted_when_it_lies_past_the_range(repo):
    first = repo.commit({"a": "ID1 ID2"})
    repo.commit({"a": "ID2 ID3"})
    assert found(history=first) == [("a", "ID1", first, False), ("a", "ID2", first, True)]


def test_paths_narrow_files_and_messages(repo):
    first = repo.commit({"gone/a": "ID1"}, "ID2")
    repo.commit({"gone/a": None, "b": "ID3"}, "ID4")
    (repo.path / "gone").rmdir()
    assert [value for _, value, *_ in found("gone")] == ["ID2", "ID1"]
    assert not errors(selected("gone", history=first))
    assert list(errors(selected("typo", history=""))) == ["typo"]
    assert skipped(selected(history="", exclude=["b"])) == {"b": "excluded"}


@pytest.mark.parametrize("history", ["", "HEAD~3.."])
def test_shards_together_give_the_whole(repo, history):
    for step in range(5):
        renamed = {f"{step - 1}-{file}": None for file in range(6) if step}
        files = {f"{step}-{file}": f"file {file}\n" * 40 + f"ID{file} ID9{step}" for file in range(6)}
        repo.commit(renamed | files, f"ID7{step}")
    shards = [found(history=history, shard=(k, 3)) for k in (1, 2, 3)]
    assert all(shards)
    assert sorted(finding for shard in shards for finding in shard) == found(history=history)


def test_more_commits_start_no_more_processes(repo, monkeypatch):
    calls = []
    for number in range(20):
        repo.commit({"a": f"ID{number}"})
    start = subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda words, **rest: calls.append(words) or start(words, **rest)
    )
    assert len(found()) == 20
    assert 0 < len(calls) < 10


def test_a_replaced_commit_is_read_as_it_is_stored(repo):
    clean = repo.commit()
    leak = repo.commit({"a": "ID1"})
    repo.git("replace", leak, clean)
    assert found(history="main") == [("a", "ID1", leak, True)]


@pytest.mark.parametrize(
    "history", ["nope", "..", "^main", "main..nope", "--output=x", "a", "main:a", "main^{tree}"]
)
def test_a_bad_range_is_refused(repo, history):
    repo.commit({"a": ""})
    with pytest.raises(LintError):
        selected(history=history)


def test_a_missing_object_is_an_error(repo):
    repo.commit({"a": "ID1"})
    repo.commit({"a": "ID2"})
    lose_object(repo, "HEAD~:a")
    assert list(errors(selected(history=""))) == ["a"]
    lose_object(repo, "HEAD~^{tree}")
    assert list(errors(selected(history=""))) == ["./"]


@pytest.mark.parametrize("lost", ["vendor/old", "vendor"])
def test_a_missing_object_stops_nothing_and_is_no_error_where_excluded(repo, lost):
    first = repo.commit({"vendor/old": FILLER, "a": "ID1"})
    second = repo.commit({"vendor/old": None, "vendor/new": FILLER + "x", "a": "ID1 ID2"})
    lose_object(repo, f"HEAD~:{lost}")
    assert found() == [("a", "ID1", first, True), ("a", "ID2", second, True)]
    assert [path.rstrip("/") for path in errors(selected(history=""))] == [lost]
    assert not errors(selected(history="", exclude=["vendor/"]))


def test_tag_messages_are_read(repo):
    first = repo.commit()
    repo.git("tag", "v1", "-m", "ID1")
    second = repo.commit()
    repo.git("tag", "light")
    repo.git("tag", "inner", "-m", "ID2")
    repo.git("tag", "outer", "inner", "-m", "ID3")
    repo.git("tag", "--delete", "inner")
    later = [("tag inner", "ID2", second, None), ("tag outer", "ID3", second, None)]
    assert found() == [*later, ("tag v1", "ID1", first, None)]
    assert found(history="v1..") == later


def test_a_shallow_clone_is_refused_only_where_it_cuts_the_range(repo, tmp_path, monkeypatch):
    commits = [repo.commit({"a": f"ID{number}"}) for number in range(3)]
    monkeypatch.chdir(repo.clone(tmp_path / "cut", "--depth=2").path)
    assert found(history="HEAD~..") == [("a", "ID2", commits[2], True)]
    for history in ("", "HEAD~2.."):
        with pytest.raises(LintError, match="--unshallow"):
            selected(history=history)
    monkeypatch.chdir(repo.clone(tmp_path / "whole", "--depth=3").path)
    assert len(found()) == 3


def test_a_partial_clone_fetches_nothing(repo, tmp_path, monkeypatch):
    repo.git("config", "uploadpack.allowFilter", "true")
    repo.commit({"a": "ID1"})
    repo.commit({"a": "ID2"})
    monkeypatch.chdir(repo.clone(tmp_path / "clone", "--filter=blob:none").path)
    assert list(errors(selected(history=""))) == ["a"]


def test_a_tag_on_a_blob_or_a_tree_is_read(repo):
    repo.commit({"a.txt": "text"})
    blob = repo.git("hash-object", "-w", "--stdin", stdin="hidden")
    repo.git("tag", "file", blob)
    repo.git("tag", "folder", "-m", "Files", repo.git("mktree", stdin=f"100644 blob {blob}\tb.txt\n"))
    assert {"refs/tags/file", "b.txt", "tag folder"} <= {item.path for item in selected(history="")}
    assert [item.path for item in selected("b.txt", history="")] == ["b.txt"]
    assert "b.txt" not in {item.path for item in selected(history="HEAD")}
