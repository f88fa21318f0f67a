"""Tells code, where people make values up, from comments and running text, where they quote real ones."""

import re
from bisect import bisect
from functools import lru_cache

from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.model import FileKind

CODE = (FileKind.SOURCE, FileKind.MANIFEST)
DOCUMENTATION = (FileKind.MANUAL, FileKind.PAGE)
HAND_WRITTEN = (*CODE, *DOCUMENTATION)
MOST_HAND_WRITTEN = 20  # with more values of one type, the records were pasted in

_LINE_LENGTH = 300  # how much of a line before a value is looked at
QUOTES = "\"'`"
_COMMENT = r"\s*(?:#|//|/?\*|--|<!--)|.*\s(?:#|//) "
_LOGIN = r"\b(?:ssh|scp|sftp|rsync) (?:(?:-|[\w.]*[/$])\S* +)*\Z"  # a command, up to its user@host
_SAMPLE_LINE = r"(?:>>>|\.\.\.) |(?: {2}|\t)\s*(?![-*+<\s])"


def is_code(candidate: Candidate, place: int, scope: Scope) -> bool:
    """Whether a value stands in code outside its comments, or is a string in a document's code sample."""
    line = _line_before(candidate, place, scope)
    if scope.kind in CODE:
        return any(line.count(quote) % 2 for quote in QUOTES) or not re.match(_COMMENT, line)
    if not line.endswith(tuple(QUOTES)):
        return False
    return (
        bool(line.count("`") % 2 or re.match(_SAMPLE_LINE, line))
        or bisect(_block_edges(scope.records.source.text), scope.records.offset(candidate, place)) % 2 == 1
    )


def is_login(candidate: Candidate, place: int, scope: Scope) -> bool:
    """Whether what looks like an email address is the user and host of a command."""
    return bool(re.search(_LOGIN, _line_before(candidate, place, scope)))


def _line_before(candidate: Candidate, place: int, scope: Scope) -> str:
    """The start of a value's line, if the file is code or documentation."""
    if scope.kind not in HAND_WRITTEN:
        return ""
    offset = scope.records.offset(candidate, place)
    return scope.records.source.text[max(offset - _LINE_LENGTH, 0) : offset].rpartition("\n")[2]


@lru_cache(1)
def _block_edges(text: str) -> list[int]:
    """Where blocks of code start and end, by turns: at Markdown's fences, and at HTML's `pre`."""
    return [edge.start() for edge in re.finditer(r"(?m)^ {0,3}```|</?pre\b", text)]
