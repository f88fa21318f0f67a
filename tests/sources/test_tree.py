import os
import sys

import pytest

from tests.repos import Repo
from tests.sources.selecting import errors, posix_only, read, selected, skipped

IGNORED = "ignored by git"


@pytest.fixture(params=["repository", "plain folder"])
def tree(request, folder):
    return Repo.init(folder.path) if request.param == "repository" else folder


def test_gitignore_files_apply_at_every_level(tree):
    tree.write({".gitignore": "*.log\nbuild/\n", "src/.gitignore": "!keep.log\n/own.txt\n"})
    tree.write(
        dict.fromkeys(["a.log", "build/x/y", "own.txt", "src/keep.log", "src/b.log", "src/own.txt"], "")
    )
    items = selected()
    assert list(read(items)) == [".gitignore", "own.txt", "src/.gitignore", "src/keep.log"]
    assert skipped(items) == dict.fromkeys(["a.log", "build/", "src/b.log", "src/own.txt"], IGNORED)
    assert skipped(selected("src")) == dict.fromkeys(["src/b.log", "src/own.txt"], IGNORED)


def test_a_gitignore_saved_on_windows(tree):
    tree.write({".gitignore": "\ufeff*.log\r\ndata/**\r\n!data/keep\r\n", "a.log": "", "data/keep": ""})
    assert list(read(selected())) == [".gitignore", "data/keep"]


@pytest.mark.parametrize("paths", [["build/deep/a"], ["build"], ["build/deep"], ["build/deep/a", "."]])
def test_what_is_named_is_read_though_ignored(tree, paths):
    tree.write({".gitignore": "build/\n", "build/deep/a": "a"})
    assert read(selected(*paths))["build/deep/a"] == "a"


def test_a_tracked_file_is_read_though_ignored(repo):
    repo.commit({".gitignore": "data/\n", "data/forced.csv": "a"})
    repo.write({"data/loose.csv": "b"})
    items = selected()
    assert list(read(items)) == [".gitignore", "data/forced.csv"]
    assert skipped(items) == {"data/loose.csv": IGNORED}


def test_a_nested_repository_has_its_own_rules_even_inside_a_hook(repo, monkeypatch):
    repo.commit({".gitignore": "*.log\n"})
    inner = Repo.init(repo.path / "inner")
    inner.commit({".gitignore": "*.csv\n", "forced.csv": ""})
    inner.write({"a.log": "", "loose.csv": ""})
    monkeypatch.setenv("GIT_DIR", str(repo.path / ".git"))
    monkeypatch.setenv("GIT_INDEX_FILE", str(repo.path / ".git" / "index"))
    items = selected()
    assert list(read(items)) == [".gitignore", "inner/.gitignore", "inner/a.log", "inner/forced.csv"]
    assert skipped(items) == {"inner/loose.csv": IGNORED}


def test_without_git_nothing_in_a_repository_is_ignored(repo, monkeypatch):
    repo.commit({".gitignore": "*.csv\n", "forced.csv": ""})
    monkeypatch.setenv("PATH", "")
    assert "forced.csv" in read(selected())


def test_an_excluded_folder_is_one_entry(folder):
    folder.write({"vendor/a/b": "", "vendor/c": "", "main.py": ""})
    assert skipped(selected(exclude=["vendor"])) == {"vendor/": "excluded"}


@posix_only
def test_links_and_pipes_are_listed_and_not_opened(folder):
    folder.write({"../outside/secret": "x"})
    os.symlink(".", "loop")
    os.symlink("../outside", "out")
    os.symlink("../outside/secret", "file")
    os.mkfifo(".gitignore")
    assert skipped(selected()) == {
        ".gitignore": "special file",
        **dict.fromkeys(["file", "loop", "out"], "symlink"),
    }


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_any_name_is_read(tree):
    files = dict.fromkeys([os.fsdecode(b"caf\xe9.txt"), "--help", "-", "a\nb", "back\\slash"], "x")
    tree.write(files)
    assert read(selected()) == files


def test_a_folder_that_cannot_be_listed_is_an_error(folder, monkeypatch):
    folder.write({"gone/a": "", "kept/b": ""})
    scandir = os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: scandir(path.replace("gone", "vanished")))
    items = selected()
    assert list(errors(items)) == ["gone/"]
    assert list(read(items)) == ["kept/b"]


def test_what_a_sparse_checkout_omits_is_mentioned(repo):
    repo.commit(dict.fromkeys(["top", "data/a", "data/b/c", "src/kept/a", "src/other/a", "vendor/a"], ""))
    repo.git("sparse-checkout", "set", "--cone", "src/kept")
    absent = "not in this sparse checkout"
    assert skipped(selected(exclude=["vendor/"])) == {"data/": absent, "src/other/": absent}
    assert skipped(selected("src")) == {"src/other/": absent}


@pytest.mark.parametrize("named", [".", "libs", "libs/empty"])
def test_an_empty_submodule_is_mentioned(repo, named):
    repo.git("update-index", "--add", "--cacheinfo", f"160000,{repo.commit()},libs/empty")
    (repo.path / "libs/empty").mkdir(parents=True)
    assert skipped(selected(named)) == {"libs/empty/": "submodule that is not checked out"}
