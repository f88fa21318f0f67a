import pytest

from tests.sources.selecting import errors, read, selected

SCISSORS = "------------------------ >8 ------------------------"


def kept(repo, text):
    repo.write({"MSG": text})
    [blob] = selected(commit_msg="MSG")
    assert blob.role == "message"
    return read([blob])["MSG"].rstrip()


def test_comments_and_the_diff_go_and_lines_keep_their_numbers(repo):
    assert kept(repo, f"Subject\n# Author: x\nBody\n# {SCISSORS}\r\n+a diff line\n") == "Subject\n\nBody"


@pytest.mark.parametrize("setting", [";", "auto"])
def test_the_comment_character_is_gits(repo, setting):
    repo.git("config", "core.commentChar", setting)
    assert kept(repo, "#12 Subject\n; a comment\n") == "#12 Subject"


def test_without_an_editor_git_records_lines_that_look_like_comments(repo, monkeypatch):
    monkeypatch.setenv("GIT_EDITOR", ":")
    assert kept(repo, "#12 Subject\n") == "#12 Subject"
    repo.git("config", "commit.cleanup", "strip")
    assert kept(repo, "#12 Subject\n") == ""


def test_verbatim_cleanup_keeps_comments(repo):
    repo.git("config", "commit.cleanup", "verbatim")
    assert kept(repo, "# kept\n") == "# kept"


def test_a_missing_file_is_an_error():
    assert list(errors(selected(commit_msg="MSG"))) == ["MSG"]


def test_text_below_the_scissors_is_read_where_git_records_it(repo, monkeypatch):
    assert kept(repo, f"Subject\n# {SCISSORS}\nbelow\n").endswith("below")
    verbose = f"Subject\n# {SCISSORS}\n# Do not modify\ndiff --git a b\n"
    assert kept(repo, verbose) == "Subject"
    monkeypatch.setenv("GIT_EDITOR", ":")
    assert kept(repo, verbose) == verbose.rstrip()
