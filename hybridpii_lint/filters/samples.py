"""Tells code, where people make values up, from comments and running text, where they quote real ones."""

import re
from bisect import bisect
from functools import lru_cache

from hybridpii_lint.filters.candidates import Scope
from hybridpii_lint.model import FileKind

CODE = (FileKind.SOURCE, FileKind.MANIFEST)
DOCUMENTATION = (FileKind.MANUAL, FileKind.PAGE)
MOST_HAND_WRITTEN = 20  # with more values of one type, the records were pasted in

_LINE_LENGTH = 300  # how much of a line before a value is looked at
QUOTES = "\"'`"
_COMMENT = r"\s*(?:#|//|/?\*|--|<!--)|.*\s(?:#|//) "
_LOGIN = r"\b(?:ssh|scp|sftp|rsync) (?:(?:-|[\w.]*[/$])\S* +)*\Z"  # a command, up to its user@host
_SAMPLE_LINE = r"(?:>>>|\.\.\.) |(?: {2}|\t)\s*(?![-*+<\s])"


def is_code(place: int, scope: Scope) -> bool:
    """Whether a value stands in code outside its comments, or is a string in a document's code sample."""
    if not scope.text:
        return scope.kind in CODE
    text = scope.text.text
    line = text[max(place - _LINE_LENGTH, 0) : place].rpartition("\n")[2]
    if scope.kind in CODE:
        return any(line.count(quote) % 2 for quote in QUOTES) or not re.match(_COMMENT, line)
    if scope.kind not in DOCUMENTATION or not line.endswith(tuple(QUOTES)):
        return False
    return (
        bool(line.count("`") % 2 or re.match(_SAMPLE_LINE, line))
        or bisect(_block_edges(text), place) % 2 == 1
    )


def is_login(place: int, scope: Scope) -> bool:
    """Whether what looks like a mailbox is the user and host of a command."""
    if not scope.text or scope.kind not in (*CODE, *DOCUMENTATION):
        return False
    return bool(re.search(_LOGIN, scope.text.text[max(place - _LINE_LENGTH, 0) : place]))


@lru_cache(1)
def _block_edges(text: str) -> list[int]:
    """Where blocks of code start and end, by turns: at Markdown's fences, and at HTML's `pre`."""
    return [edge.start() for edge in re.finditer(r"(?m)^ {0,3}```|</?pre\b", text)]
