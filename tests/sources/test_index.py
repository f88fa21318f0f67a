import os
import sys

import pytest

from hybridpii_lint.model import LintError
from tests.repos import Repo
from tests.sources.selecting import errors, lose_object, posix_only, read, selected, skipped


@pytest.mark.parametrize("object_format", ["sha1", "sha256"])
def test_the_index_is_read_before_the_first_commit(folder, object_format):
    repo = Repo.init(folder.path, f"--object-format={object_format}")
    repo.stage({".gitignore": "*.csv", "forced.csv": "staged", "gone.txt": "staged"})
    repo.write({"forced.csv": "working copy", "gone.txt": None, "untracked.txt": ""})
    assert read(selected(staged=True)) == {
        ".gitignore": "*.csv",
        "forced.csv": "staged",
        "gone.txt": "staged",
    }


def test_only_what_the_commit_would_bring_is_read(repo):
    repo.commit({"same": "1", "deleted": "2", "old": "3\n" * 50})
    repo.stage({"deleted": None, "old": None, "renamed": "3\n" * 50 + "4"})
    repo.write({"intended": "5"})
    repo.git("add", "--intent-to-add", "intended")
    assert [item.path for item in selected(staged=True)] == ["renamed"]


@posix_only
def test_links_and_submodules_are_listed(repo):
    os.symlink("target", "was-link")
    repo.git("add", "was-link")
    commit = repo.commit()
    repo.write({"was-link": None})
    repo.stage({"was-link": "a file now"})
    os.symlink("/outside", "link")
    repo.git("add", "link")
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{commit},module")
    items = selected(staged=True)
    assert read(items) == {"was-link": "a file now"}
    assert skipped(items) == {"link": "symlink", "module": "submodule"}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_any_name_is_read(repo):
    names = [os.fsdecode(b"caf\xe9"), "--help", "0:x", ":x", "[a].txt", "a.txt", "a\nb", "名簿 1.csv"]
    files = {name: str(number) for number, name in enumerate(names)}
    repo.stage(files)
    assert read(selected(staged=True)) == files
    assert list(read(selected("[a].txt", staged=True))) == ["[a].txt"]


def test_a_subfolder_sees_the_whole_index_unless_paths_narrow_it(repo, monkeypatch):
    repo.git("config", "diff.relative", "true")
    repo.stage(dict.fromkeys(["a/b/here", "a/bc/near", "top"], ""))
    monkeypatch.chdir("a/b")
    assert list(read(selected(staged=True))) == ["here", "../bc/near", "../../top"]
    assert list(read(selected(".", staged=True))) == ["here"]
    assert list(read(selected("..", staged=True))) == ["here", "../bc/near"]
    assert list(errors(selected("typo", "../../..", staged=True))) == ["typo", "../../.."]


@pytest.mark.parametrize("count", [2, 40])
def test_a_missing_object_is_an_error_and_the_rest_are_read(repo, count):
    repo.stage({f"{number:02}": str(number) for number in range(count)})
    lose_object(repo, ":0:00")
    items = selected(staged=True)
    assert list(errors(items)) == ["00"]
    assert read(items) == {f"{number:02}": str(number) for number in range(1, count)}


def test_a_conflict_is_an_error(repo):
    repo.commit({"a": "base"})
    repo.git("branch", "topic")
    repo.commit({"a": "ours"})
    repo.git("switch", "topic")
    repo.commit({"a": "theirs"})
    repo.run("git", "merge", "main")
    assert errors(selected(staged=True)) == {"a": "has an unresolved merge conflict"}


@pytest.mark.parametrize("mode", [{"staged": True}, {"diff": "main"}, {"history": ""}, {"push": True}])
def test_git_modes_need_a_repository_and_git(mode, monkeypatch):
    with pytest.raises(LintError, match="not a git repository"):
        selected(**mode)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(LintError, match="cannot run git"):
        selected(**mode)
