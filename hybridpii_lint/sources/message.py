"""`--commit-msg`: the message that git is about to record."""

import os
import re

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources import git
from hybridpii_lint.sources.paths import failed, open_file, relative

_SCISSORS = re.compile(rb"^(\S+) -{24} >8 -{24}\r?$", re.MULTILINE)
_AUTOMATIC_MARKS = b"#;@!$%^&|:"


def draft_message(path: str) -> Blob | Skip:
    """The file without what git will drop from it. Comment lines are emptied, so lines keep their numbers."""
    path = relative(path)
    try:
        with open_file(path) as file:
            text = file.read()
    except OSError as error:
        return failed(path, error)
    if (scissors := _SCISSORS.search(text)) and _cuts_at_scissors(scissors[1], text[scissors.end() :]):
        text = text[: scissors.end()]
    if _drops_comments():
        mark = _comment_mark(text)
        text = b"\n".join(b"" if line.startswith(mark) else line for line in text.split(b"\n"))
    return Blob.of(path, text, role="message")


def _cuts_at_scissors(comment_mark: bytes, below: bytes) -> bool:
    """Git cuts only in an editor session, and there it puts its own comments and a diff below the line."""
    if not _has_editor():
        return False
    is_gits = below.lstrip().startswith((comment_mark, b"diff ", b"+"))
    return is_gits or git.config("commit.cleanup") == "scissors"


def _has_editor() -> bool:
    """Git tells its hooks of `-m` and `-F` by this variable."""
    return os.environ.get("GIT_EDITOR") != ":"


def _drops_comments() -> bool:
    """By default only after an editor: `git commit -m "#12 ..."` records that line."""
    cleanup = git.config("commit.cleanup") or "default"
    return cleanup == "strip" or (cleanup == "default" and _has_editor())


def _comment_mark(text: bytes) -> bytes:
    mark = git.config("core.commentString") or git.config("core.commentChar") or "#"
    if mark != "auto":
        return os.fsencode(mark)
    last = text.rstrip().rpartition(b"\n")[2][:1]  # git's own comments come last
    return last if last and last in _AUTOMATIC_MARKS else b"#"
