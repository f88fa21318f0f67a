"""Tells code, where people make values up, from comments and running text, where they quote real ones."""

import re

from hybridpii_lint.filters.claims import Scope
from hybridpii_lint.model import FileKind

CODE = (FileKind.SOURCE, FileKind.MANIFEST)
DOCUMENTATION = (FileKind.MANUAL, FileKind.PAGE)
MOST_HAND_WRITTEN = 20  # with more values of one type, the records were pasted in

_LINE_LENGTH = 300  # how much of a line before a value is looked at
_BLOCK_LENGTH = 20_000  # and of a block of code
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
    return bool(line.count("`") % 2 or re.match(_SAMPLE_LINE, line)) or _is_in_block(text, place)


def is_login(place: int, scope: Scope) -> bool:
    """Whether what looks like a mailbox is the user and host of a command."""
    if not scope.text or scope.kind not in (*CODE, *DOCUMENTATION):
        return False
    return bool(re.search(_LOGIN, scope.text.text[max(place - _LINE_LENGTH, 0) : place]))


def _is_in_block(text: str, place: int) -> bool:
    """Between Markdown's fences, or in HTML's `pre`."""
    start = max(place - _BLOCK_LENGTH, 0)
    fences = text.count("\n```", 0, place) + text.startswith("```")
    return fences % 2 == 1 or text.rfind("<pre", start, place) > text.rfind("</pre", start, place)
