"""The hooks as users get them: installed by pre-commit with pip, and run by `git commit` and `git push`."""

import os
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from tests.repos import Repo

PROJECT = Path(__file__).parent.parent
PRE_COMMIT = (sys.executable, "-m", "pre_commit")
SSN = "527-48-1936"
LEAK = f"ssn: {SSN}\n"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """The `repo` and `rev` of a repository that holds this working copy."""
    copy = tmp_path_factory.mktemp("published")
    for name in ("hybridpii_lint", "rules"):
        shutil.copytree(PROJECT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (".pre-commit-hooks.yaml", "pyproject.toml", "README.md", "LICENSE", "NOTICE.md"):
        shutil.copy(PROJECT / name, copy)
    repo = Repo.init(copy)
    repo.git("add", ".")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("pre-commit")))
        yield {"repo": str(copy), "rev": repo.commit()}


@pytest.fixture
def repo(tmp_path):
    repo = Repo.init(tmp_path / "work")
    repo.git("remote", "add", "origin", str(Repo.init(tmp_path / "origin", "--bare").path))
    return repo


@pytest.fixture
def install(repo, published):
    def install(hook="hybridpii-lint", stage="pre-commit", **keys):
        config = {"repos": [published | {"hooks": [{"id": hook, **keys}]}]}
        repo.stage({".pre-commit-config.yaml": yaml.safe_dump(config)})
        done = repo.run(*PRE_COMMIT, "install", "--install-hooks", "--hook-type", stage)
        assert done.returncode == 0, done.stdout

    return install


def commit(repo, *arguments, message="Change"):
    return repo.run("git", "commit", "--message", message, *arguments)


def push(repo, *refs):
    return repo.run("git", "push", "origin", *refs)


def assert_blocked(done, *names):
    output = done.stdout + done.stderr
    assert done.returncode == 1
    assert "exit code: 1" in output, output
    assert all(name in output for name in names), output
    assert SSN not in output


def assert_passed(done):
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Passed" in done.stdout + done.stderr


def test_a_first_commit_is_judged_by_what_is_staged(repo, install):
    install()
    repo.stage({"staff.yaml": LEAK})
    repo.write({"staff.yaml": "cleaned: true\n"})
    assert_blocked(commit(repo), "staff.yaml")
    repo.git("add", "staff.yaml")
    repo.write({"staff.yaml": LEAK, "untracked.yaml": LEAK})
    assert_passed(commit(repo))


@pytest.mark.parametrize("linked", [False, True], ids=["main worktree", "linked worktree"])
@pytest.mark.parametrize(
    "hook", [{}, {"args": ["--staged"], "pass_filenames": False}], ids=["names", "index"]
)
def test_commit_all_and_commit_path(repo, install, tmp_path, linked, hook):
    install(**hook)
    repo.stage({"staff.yaml": "", "notes.txt": ""})
    commit(repo, "--no-verify")
    if linked:
        repo.git("worktree", "add", "--quiet", str(tmp_path / "linked"))
        repo = Repo(tmp_path / "linked")
    repo.write({"staff.yaml": LEAK, "notes.txt": "harmless\n"})
    assert_blocked(commit(repo, "--all"), "staff.yaml")
    assert_blocked(commit(repo, "staff.yaml"), "staff.yaml")
    repo.git("add", "staff.yaml")
    assert_passed(commit(repo, "notes.txt"))


def test_pre_commit_run_scans_the_files_it_is_given(repo, install):
    repo.commit({"staff.yaml": LEAK, "notes.txt": "harmless\n"})
    install()
    assert_blocked(repo.run(*PRE_COMMIT, "run", "--all-files"), "staff.yaml")
    assert_blocked(repo.run(*PRE_COMMIT, "run", "--files", "staff.yaml"), "staff.yaml")
    assert_passed(repo.run(*PRE_COMMIT, "run", "--files", "notes.txt"))


def test_a_baseline_lets_old_data_through_the_hook(repo, install):
    repo.commit({"staff.yaml": LEAK})
    repo.run(sys.executable, "-m", "hybridpii_lint", "--update-baseline")
    repo.git("add", "--all")
    install()
    repo.stage({"staff.yaml": None, "people/staff.yaml": "# moved\n" + LEAK})
    assert_passed(commit(repo))
    repo.stage({"people/staff.yaml": "ssn: 219-47-6031\n"})
    assert_blocked(commit(repo), "people/staff.yaml")


def test_args_apply_and_a_warning_shows_on_a_passing_run(repo, install):
    install(args=["--max-risk", "100"])
    repo.stage({"staff.yaml": LEAK})
    done = commit(repo)
    assert_passed(done)
    assert "staff.yaml" in done.stderr


def test_a_name_like_an_option_is_scanned_and_not_obeyed(repo, install):
    install(args=["--jobs", "1"])
    names = ["--help", "--max-risk=100", "--staged", "--", "-"]
    repo.stage(dict.fromkeys(names, LEAK))
    assert_blocked(commit(repo), *(f"{name}:1:6" for name in names))


def test_the_ner_hook_without_its_models_fails_and_says_what_to_install(repo, install):
    install("hybridpii-lint-ner", additional_dependencies=[])
    done = commit(repo)
    assert "exit code: 2" in done.stderr
    assert "additional_dependencies" in done.stderr
    assert "pip install" not in done.stderr


def test_a_message_is_scanned_but_its_trailers_are_credits(repo, install):
    install("hybridpii-lint-commit-msg", "commit-msg", args=["--max-risk", "30"])
    assert_blocked(commit(repo, message=f"#12 Fix the record with SSN {SSN}"), "COMMIT_EDITMSG:1")
    person = "Maren Oakhollow <maren.oakhollow@gmail.com>"
    assert_passed(commit(repo, message=f"Fix\n\nSigned-off-by: {person}\nCo-authored-by: {person}"))


@pytest.mark.skipif(os.name != "posix", reason="uses `true` as the editor")
def test_the_diff_that_git_shows_in_the_editor_is_not_the_message(repo, install):
    repo.commit({"staff.yaml": LEAK})
    install("hybridpii-lint-commit-msg", "commit-msg")
    repo.stage({"staff.yaml": None})
    assert_passed(repo.run("git", "commit", "--verbose", "--edit", "--message", "Remove", GIT_EDITOR="true"))


def test_a_first_push_is_scanned_from_its_root(repo, install):
    install("hybridpii-lint-push", "pre-push")
    root = repo.commit({"staff.yaml": LEAK})
    repo.commit({"staff.yaml": None})
    assert_blocked(push(repo, "main"), "staff.yaml", root[:7])


def test_a_push_is_stopped_only_by_what_it_adds(repo, install):
    install("hybridpii-lint-push", "pre-push")
    repo.commit({"old.yaml": LEAK})
    repo.git("push", "--no-verify", "origin", "main")
    repo.commit({"old.yaml": "# moved down\n" + LEAK})
    assert_passed(push(repo, "main"))
    repo.commit({"staff.yaml": LEAK})
    repo.commit({"staff.yaml": None})
    assert_blocked(push(repo, "main"), "staff.yaml")


def test_a_new_branch_is_scanned_though_not_checked_out(repo, install):
    install("hybridpii-lint-push", "pre-push")
    repo.commit()
    assert_passed(push(repo, "main"))
    repo.git("switch", "--create", "topic")
    repo.commit({"staff.yaml": LEAK})
    last = repo.commit(message=f"Mention SSN {SSN}")
    repo.git("switch", "main")
    assert_blocked(push(repo, "topic"), "staff.yaml", f"commit {last[:12]}")


def test_a_commit_hook_can_count_only_what_is_added(repo, install):
    repo.commit({"staff.yaml": LEAK})
    install(args=["--staged", "--diff", "HEAD"])
    repo.stage({"staff.yaml": "# moved down\n" + LEAK})
    assert_passed(commit(repo))
    repo.stage({"copy.yaml": LEAK})
    assert_blocked(commit(repo), "copy.yaml")


def install_plain_push_hook(repo):
    linter = Path(sys.executable).with_name("hybridpii-lint")
    line = f"exec env PRE_COMMIT_REMOTE_NAME=\"$1\" '{linter}' --push"
    repo.write({".git/hooks/pre-push": f"#!/bin/sh\n{line}\n"})
    (repo.path / ".git/hooks/pre-push").chmod(0o755)


def test_what_origin_has_is_still_stopped_on_its_way_elsewhere(repo, tmp_path):
    repo.commit({"staff.yaml": LEAK})
    push(repo, "main")
    install_plain_push_hook(repo)
    assert push(repo, "main:copy").returncode == 0
    public = Repo.init(tmp_path / "public", "--bare")
    assert "staff.yaml" in repo.run("git", "push", str(public.path), "main").stdout


def test_a_plain_push_hook_sees_every_ref(repo):
    install_plain_push_hook(repo)
    repo.commit()
    repo.git("switch", "--create", "topic")
    repo.commit({"staff.yaml": LEAK})
    repo.git("switch", "main")
    done = push(repo, "main", "topic")
    assert done.returncode == 1
    assert "staff.yaml" in done.stdout
    assert push(repo, "main").returncode == 0
