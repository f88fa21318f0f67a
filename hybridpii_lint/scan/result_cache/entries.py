"""Turns a file's result into an entry of the cache, which has positions in place of the file's text.

Every string in a result must be either one of our own words or made of spans of the file, or else there is no
entry. So a value that was read from a picture is never stored, and neither is one in a field that is added to
`FileResult` later. Loading an entry takes the spans from the file again.

An entry is compressed JSON, so it cannot run code. Each object in it has one key, which names its kind.
"""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, count, islice, product
from typing import Any

from hybridpii_lint.labels.lexicon import role_entries
from hybridpii_lint.model import Finding, Hidden, Identities, Location, Skip, Step, without_separators
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings, PackedValues, as_columns, from_columns
from hybridpii_lint.scan.result_cache.contents import Content, encoded, places_of
from hybridpii_lint.text.normalize import Text

_Piece = tuple[int, int, int] | str
"""A span of the file's bytes with the number of a spelling, or else text of our own."""

_KEY_PUNCTUATION = " ._-#[]/:@"  # readers put these between the words of a key, as in `fields.name`
_WORD = re.compile(r"[^\W_]+")
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    str.lower,
    without_separators,
    lambda value: without_separators("".join(value.partition(",")[::-1])),  # as "Lee, Ann" is counted
    lambda value: _folded(value).lower(),
    lambda value: without_separators(_folded(value)),
)
_LONGEST_JOINED = 200  # characters in a string that is put together from several pieces
_COLUMN_NUMBERS = frozenset(map(str, range(1, 100)))  # a column without a header is known by its number
_TEXT = "text"  # the kind of a string that comes from the file
_COLUMN = "column"  # the distinct values of one field of the findings, and the index of each finding's
# Every other kind of object that an entry may hold, with the function that makes one from its items.
_KINDS: dict[str, Callable[[Any], object]] = {
    **{kind.__name__: kind._make for kind in (Finding, Location, Step, Hidden, Identities, Skip)},
    **{kind.__name__: kind for kind in (tuple, dict, PackedValues)},
    Findings.__name__: lambda columns: Findings(from_columns(columns)),
    _COLUMN: lambda column: list(map(column[0].__getitem__, column[1])),
    Counter.__name__: lambda pairs: Counter(dict(pairs)),
}


class _NotInFile(Exception):
    """A result holds something that cannot be given as positions."""


def dump(result: FileResult, contents: Sequence[Content]) -> bytes | None:
    """The entry for a result, with positions in the first of a file's `contents` that has all its text.

    It is empty for a file that was read and holds nothing, and None if there can be no entry.
    """
    if result.was_read and not (result.findings or result.hidden_counts or result.skips or result.directives):
        return b""
    # `inline` has a hash of each line, and only matters if a directive hid something.
    fields = vars(result) | {"inline": None, "skips": [skip._replace(path="") for skip in result.skips]}
    for number, content in enumerate(contents):
        with suppress(_NotInFile):
            plain = _Encoder(result, content).plain([item for item in fields.items() if item[1]])
            return bytes([number]) + zlib.compress(json.dumps(plain, separators=(",", ":")).encode(), 1)
    return None


def load(entry: bytes, contents: Sequence[Content]) -> FileResult | None:
    """The result that a non-empty entry stands for, given the same file. Its skips have no path."""

    def make(item: dict[str, Any]) -> object:
        kind, items = item.popitem()
        if kind != _TEXT:
            return _KINDS[kind](items)
        spelled = partial(_spelled, contents[entry[0]].data)
        return "\0".join(["".join(map(spelled, pieces)) for pieces in items])

    result = FileResult(brief=False, lists_hidden=False)
    try:
        fields = dict(json.loads(zlib.decompress(entry[1:]).decode(), object_hook=make))
    except (ValueError, LookupError, TypeError, zlib.error):  # we did not write it
        return None
    vars(result).update(fields)
    return result


class _Encoder:
    """Writes each string that comes from the file as a list of records, each of which is a list of pieces."""

    def __init__(self, result: FileResult, content: Content) -> None:
        findings = [*result.findings, *(item.finding for item in result.hidden)]
        values = {text for finding in findings for text in (finding.value, finding.key)}
        self._own_words = {"", *_KEY_PUNCTUATION, *_own_words(result, findings)} - values
        self._pieces: dict[str, _Piece] = {mark: mark for mark in _KEY_PUNCTUATION}
        for text, piece in chain(_pieces(findings, content), _skip_pieces(result.skips, content)):
            self._pieces.setdefault(text, piece)

    def plain(self, item: Any) -> object:
        """The item as JSON can hold it."""
        kind = type(item)
        if kind is str:
            return item if item in self._own_words else {_TEXT: list(map(self._in_pieces, item.split("\0")))}
        if item is None or kind in (bool, int, float):
            return item
        if kind is list:
            return list(map(self.plain, item))
        if kind is Findings:
            return {kind.__name__: self._columns(as_columns(item))}
        if kind.__name__ not in _KINDS:
            raise _NotInFile
        return {kind.__name__: list(map(self.plain, item.items() if isinstance(item, dict) else item))}

    def _columns(self, column: Sequence[Any]) -> object:
        if isinstance(column, list):
            return list(map(self._columns, column))
        indexes = dict(zip(dict.fromkeys(column), count()))
        return {_COLUMN: [list(map(self.plain, indexes)), list(map(indexes.__getitem__, column))]}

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


def _own_words(result: FileResult, findings: list[Finding]) -> Iterator[str]:
    """The strings in a result that come from our code and the rules, and never from the file."""
    yield from (*vars(result), *result.hidden_counts)
    for finding in findings:
        yield from (finding.type, finding.rule, finding.likelihood, finding.link, *finding.reasons)
        for kind, name in (*finding.field_steps, *finding.location.steps):
            yield from (kind, name) if kind == "column" and name in _COLUMN_NUMBERS else (kind,)
    for people in result.people:
        yield from people.kinds
    yield from (skip.inner_reason or skip.reason for skip in result.skips if not skip.error)


def _pieces(findings: list[Finding], content: Content) -> Iterator[tuple[str, _Piece]]:
    """Each spelling of the findings' values, and the words of the keys above them.

    A value is looked for at its own place, as the position of the same text elsewhere could give it away. A
    word is looked for outside the values, as the "1" of "column 1" could give a digit away.
    """
    if not findings:
        return
    data, times_found = content.data, Counter(finding.value for finding in findings)
    without_values = bytearray(data)
    for finding in findings:
        value = encoded(finding.value)
        places = [content.offset_of(finding)]
        if places[0] < 0:  # any of its places will do, if each of them is a finding
            places = list(islice(_as_whole_word(value, data), times_found[finding.value] + 1))
            if not 0 < len(places) <= times_found[finding.value]:
                raise _NotInFile
        for start in places:
            without_values[start : start + len(value)] = bytes(len(value))
        for piece in product(places[:1], [places[0] + len(value)], range(len(_SPELLINGS))):
            yield _spelled(data, piece), piece
    names = {step.name for it in findings for step in (*it.field_steps, *it.location.steps)}
    for word in set(_WORD.findall(" ".join([*names, *(finding.subject for finding in findings)]))):
        if (at := next(_as_whole_word(wanted := word.encode(), without_values), -1)) >= 0:
            yield word, (at, at + len(wanted), 0)
        elif word in role_entries():  # a table of clients is called "customer"
            yield word, word


def _as_whole_word(word: bytes, data: bytes | bytearray) -> Iterator[int]:
    """The offsets at which `word` has no letter or digit beside it."""
    for at in places_of(word, data.find):
        if not (data[at - 1 : at].isalnum() or data[at + len(word) : at + len(word) + 1].isalnum()):
            yield at


def _skip_pieces(skips: list[Skip], content: Content) -> Iterator[tuple[str, _Piece]]:
    """The parts of a reason such as "logo.png: image", which starts with the name of an archive's member."""
    for skip in skips:
        member = skip.reason.removesuffix(f": {skip.inner_reason}")
        if skip.inner_reason and (at := content.data.find(wanted := encoded(member))) >= 0:
            yield wanted.decode(), (at, at + len(wanted), 0)
            yield skip.inner_reason, skip.inner_reason


def _spelled(data: bytes, piece: _Piece) -> str:
    if isinstance(piece, str):
        return piece
    start, end, spelling = piece
    return _SPELLINGS[spelling](data[start:end].decode())


def _folded(value: str) -> str:
    """The value as the detectors read it: without escapes, and with plain digits and letters."""
    return Text(value, syntax="data").fold().text
