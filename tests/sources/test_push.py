import io
import sys

import pytest

from hybridpii_lint.sources import Selection, versions
from tests.repos import Repo
from tests.sources.selecting import content, selected

ZERO = "0" * 40


@pytest.fixture
def repo(repo, tmp_path):
    repo.git("remote", "add", "origin", str(Repo.init(tmp_path / "origin", "--bare").path))
    repo.commit({"a": "pushed"})
    repo.git("push", "--set-upstream", "origin", "main")
    return repo


def new_files():
    items = versions(Selection(push=True), lambda _: False)
    return [content(item.blob).decode() for item in items if item.commit and item.blob.role == "file"]


def as_git_hook(monkeypatch, *updates):
    lines = "".join(f"refs/heads/x {local} refs/heads/x {remote}\n" for local, remote in updates)
    monkeypatch.setenv("GIT_EXEC_PATH", "set by git")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))


def test_by_hand_it_reads_what_is_not_pushed_yet(repo):
    assert new_files() == []
    repo.commit({"b": "new"})
    assert new_files() == ["new"]


def test_by_hand_it_needs_no_upstream(repo):
    repo.git("switch", "--create", "topic")
    repo.commit({"b": "new"})
    assert new_files() == ["new"]


def test_another_remote_having_a_commit_does_not_excuse_it(repo, monkeypatch):
    repo.git("remote", "add", "public", "unused")
    monkeypatch.setenv("PRE_COMMIT_REMOTE_NAME", "public")
    monkeypatch.setenv("PRE_COMMIT_LOCAL_BRANCH", "refs/heads/main")
    assert new_files() == ["pushed"]


def test_as_gits_own_hook_it_reads_every_ref(repo, monkeypatch):
    first = repo.commit({"b": "first"})
    repo.git("switch", "--create", "topic", "origin/main")
    second = repo.commit({"c": "second"})
    as_git_hook(monkeypatch, (first, "1" * 40), (second, ZERO), (ZERO, "2" * 40))
    assert sorted(new_files()) == ["first", "second"]


def test_a_deletion_pushes_nothing(repo, monkeypatch):
    repo.commit({"b": "not pushed"})
    as_git_hook(monkeypatch, (ZERO, repo.git("rev-parse", "origin/main")))
    assert new_files() == []


def test_the_message_of_a_pushed_tag_is_read(repo, monkeypatch):
    repo.git("tag", "v1", "-m", "sent")
    repo.git("tag", "v2", "-m", "kept back")
    as_git_hook(monkeypatch, (repo.git("rev-parse", "v1"), ZERO))
    assert [(blob.path, content(blob)) for blob in selected(push=True)] == [("tag v1", b"sent\n")]


def test_a_pushed_tag_on_a_blob_is_read(repo, monkeypatch):
    repo.commit({"a.txt": "text"})
    repo.git("tag", "file", repo.git("hash-object", "-w", "--stdin", stdin="hidden"))
    monkeypatch.setenv("PRE_COMMIT_LOCAL_BRANCH", "refs/tags/file")
    assert [(blob.path, content(blob)) for blob in selected(push=True)] == [("refs/tags/file", b"hidden")]
