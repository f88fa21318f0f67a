"""`--commit-msg`: the message that git is about to record."""

import os
import re
from functools import partial
from io import BytesIO

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources import git
from hybridpii_lint.sources.paths import failed, open_file, relative

_SCISSORS = re.compile(rb"^\S+ -{24} >8 -{24}\r?$", re.MULTILINE)
_AUTOMATIC_MARKS = b"#;@!$%^&|:"


def draft_message(path: str) -> Blob | Skip:
    """The file without what git will drop from it. Comment lines are emptied, so lines keep their numbers."""
    path = relative(path)
    try:
        with open_file(path) as file:
            text = file.read()
    except OSError as error:
        return failed(path, error)
    if scissors := _SCISSORS.search(text):
        text = text[: scissors.end()]
    if _drops_comments():
        mark = _comment_mark(text)
        text = b"\n".join(b"" if line.startswith(mark) else line for line in text.split(b"\n"))
    return Blob(path, len(text), partial(BytesIO, text), "message")


def _drops_comments() -> bool:
    """By default only after an editor: `git commit -m "#12 ..."` records that line."""
    cleanup = git.config("commit.cleanup") or "default"
    return cleanup == "strip" or (cleanup == "default" and os.environ.get("GIT_EDITOR") != ":")


def _comment_mark(text: bytes) -> bytes:
    mark = git.config("core.commentString") or git.config("core.commentChar") or "#"
    if mark != "auto":
        return os.fsencode(mark)
    last = text.rstrip().rpartition(b"\n")[2][:1]  # git's own comments come last
    return last if last and last in _AUTOMATIC_MARKS else b"#"
