"""Turns a file's result into an entry of the cache, which has positions in place of the file's text.

Every string in a result must be either one of our own words or made of spans of the file, or else there is no
entry. So a value that was unpacked, decoded or read from a picture is never stored, and neither is one in a
field that is added to `FileResult` later. Loading an entry takes the spans from the file again.
"""

import pickle
import re
import zlib
from collections.abc import Callable, Iterator
from copy import copy
from io import BytesIO
from itertools import accumulate, product
from typing import Any

from hybridpii_lint.model import Finding, without_separators
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings, PackedValues
from hybridpii_lint.text.normalize import Text

Content = Callable[[], bytes]
"""Reads the whole file. Most entries need none of it."""

_Piece = tuple[int, int, int] | str
"""A span of the file's bytes with the number of a spelling, or one of `_KEY_PUNCTUATION`."""

_KEY_PUNCTUATION = " ._-#[]/:@"  # readers put these between the words of a key, as in `fields.name`
_WORD = re.compile(r"[^\W_]+")
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    str.lower,
    without_separators,
    lambda value: without_separators("".join(value.partition(",")[::-1])),  # as "Lee, Ann" is counted
    lambda value: without_separators(Text(value, syntax="data").fold().text),  # without escapes too
)
_PROTOCOL = 3  # later ones would pass the names of classes to `persistent_id`
_LONGEST_JOINED = 200  # characters in a string that is put together from several pieces


class _NotInFile(Exception):
    """A result holds something that cannot be given as positions."""


def dump(result: FileResult, content: Content) -> bytes | None:
    """The entry for a result, if it can have one. It is empty for a file that was read and holds nothing."""
    if result.was_read and not (result.findings or result.hidden_counts or result.skips or result.directives):
        return b""
    result = copy(result)
    result.inline = None  # it has a hash of each line, and only matters if a directive hid something
    result.skips = [skip._replace(path="") for skip in result.skips]
    stream = BytesIO()
    try:
        _Pickler(stream, result, content).dump(result)
    except _NotInFile:
        return None
    return zlib.compress(stream.getvalue(), 1)


def load(entry: bytes, content: Content) -> FileResult:
    """The result that a non-empty entry stands for, given the same file."""
    result: FileResult = _Unpickler(BytesIO(zlib.decompress(entry)), content).load()
    return result


class _Pickler(pickle.Pickler):
    """Writes each string that comes from the file as a list of records, each of which is a list of pieces."""

    def __init__(self, stream: BytesIO, result: FileResult, content: Content) -> None:
        super().__init__(stream, _PROTOCOL)
        findings = [*result.findings, *(item.finding for item in result.hidden)]
        self._own_words = {"", *_KEY_PUNCTUATION, *_own_words(result, findings)}
        self._pieces: dict[str, _Piece] = {mark: mark for mark in _KEY_PUNCTUATION}
        self._written: dict[str, list[list[_Piece]]] = {}
        for text, piece in _pieces(findings, content()) if findings else ():
            self._pieces.setdefault(text, piece)

    def reducer_override(self, item: object) -> Any:
        return (type(item), (list(item),)) if isinstance(item, Findings | PackedValues) else NotImplemented

    def persistent_id(self, item: object) -> object:
        if isinstance(item, bytes | bytearray):
            raise _NotInFile
        if not isinstance(item, str) or item in self._own_words:
            return None
        if item not in self._written:
            self._written[item] = [self._in_pieces(text) for text in item.split("\0")]
        return self._written[item]

    def _in_pieces(self, text: str) -> list[_Piece]:
        """Find a text, or else its parts, as a name may be joined from two cells."""
        if text in self._pieces:
            return [self._pieces[text]]
        ways: dict[int, list[_Piece]] = {0: []}  # to make each beginning of the text, by its length
        for start in range(len(text) if len(text) <= _LONGEST_JOINED else 0):
            for end in range(start + 1, len(text) + 1) if start in ways else ():
                if piece := self._pieces.get(text[start:end]):
                    ways.setdefault(end, [*ways[start], piece])
        if len(text) not in ways:
            raise _NotInFile
        return ways[len(text)]


class _Unpickler(pickle.Unpickler):
    def __init__(self, stream: BytesIO, content: Content) -> None:
        super().__init__(stream)
        self._content = content
        self._data = b""

    def persistent_load(self, records: list[list[_Piece]]) -> str:
        data = self._data = self._data or self._content()
        return "\0".join(["".join([_spelled(data, piece) for piece in pieces]) for pieces in records])


def _own_words(result: FileResult, findings: list[Finding]) -> Iterator[str]:
    """The strings in a result that come from our code and the rules, and never from the file."""
    yield from (*vars(result), *result.hidden_counts)
    for finding in findings:
        yield from (finding.type, finding.rule, finding.likelihood, finding.link, *finding.reasons)
        yield from (step.kind for step in (*finding.field_steps, *finding.location.steps))
    for people in result.people:
        yield from people.kinds
    yield from (skip.reason for skip in result.skips if not skip.may_quote_file)


def _pieces(findings: list[Finding], data: bytes) -> Iterator[tuple[str, _Piece]]:
    """Each spelling of the findings' values, and of the words in the keys above them.

    A value is looked for at its own place. The position of the same text elsewhere could give it away.
    """
    line_starts = [0, *accumulate(map(len, data.splitlines(keepends=True)))]
    for finding in findings:
        place, value = finding.location, finding.value.encode(errors="replace")
        if place.in_file and place.end_line < len(line_starts):
            start = data.find(
                value, line_starts[place.line - 1] + place.column - 1, line_starts[place.end_line]
            )
        else:  # as in a mail's body; if the value stands only once in the file, that is its place
            start = data.find(value) if data.count(value) == 1 else -1
        if start < 0:
            raise _NotInFile
        end = start + len(value)
        yield from (
            (_spelled(data, piece), piece) for piece in product([start], [end], range(len(_SPELLINGS)))
        )
        for name in {finding.subject, *(step.name for step in (*finding.field_steps, *place.steps))}:
            for word in _WORD.findall(name):
                if (at := data.rfind(wanted := word.encode(), 0, end)) >= 0 or (at := data.find(wanted)) >= 0:
                    yield word, (at, at + len(wanted), 0)


def _spelled(data: bytes, piece: _Piece) -> str:
    if isinstance(piece, str):
        return piece
    start, end, spelling = piece
    return _SPELLINGS[spelling](data[start:end].decode())
