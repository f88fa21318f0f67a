"""Writes replacements where a value does not stand as plain text. What they are is decided elsewhere."""

from collections.abc import Sequence
from typing import NamedTuple

from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Finding, Unreadable

NOT_PLAIN_TEXT = "it holds data that is not plain text; edit or remove it"


class Change(NamedTuple):
    """A finding, and the text that replaces `finding.value`. A number or a date keeps its spelling."""

    finding: Finding
    new: str


def rewrite_document(path: str, content: bytes, changes: Sequence[Change]) -> bytes:
    """The content of a binary file with these changes. Raises Unreadable if it cannot be made."""
    raise Unreadable(NOT_PLAIN_TEXT)


def text_edits(path: str, file: TextFile, changes: Sequence[Change]) -> list[tuple[int, int, str]]:
    """Edits of `file.text` for the values that are encoded in it. They win over others that they overlap.

    Raises Unreadable, with the reason, if the values cannot be changed.
    """
    raise Unreadable(NOT_PLAIN_TEXT)
