from hybridpii_lint.sources import git


def test_git_holds_only_the_bytes_that_are_committed(repo):
    repo.commit({"sub/0:same": "a", "edited": "b"})
    repo.stage({"staged": "a"})
    repo.write({"edited": "c", "untracked": "a", "../outside": "a"})
    paths = ("sub/0:same", "edited", "staged", "untracked", "../outside")
    assert [path for path in paths if git.holds(path)] == ["sub/0:same"]


def test_a_linked_worktree_shares_the_git_folder(repo, tmp_path, monkeypatch):
    repo.commit()
    repo.git("worktree", "add", str(tmp_path / "linked"))
    monkeypatch.chdir(tmp_path / "linked")
    assert (repo.path / ".git").samefile(git.common_dir())
