"""vCards as a table: a row for each card, a column for each property, and positions in the file's text."""

import re
from binascii import a2b_qp
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import accumulate
from typing import BinaryIO, NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.model import Column, Location, Part, Segment, Skip, Span, Table
from hybridpii_lint.readers.blocks import Block, Place, Source
from hybridpii_lint.readers.decode import CHUNK, decode, text_of
from hybridpii_lint.readers.extracted import field_labels
from hybridpii_lint.readers.labels import tidy
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.tables.grid import sample

_PROPERTY = re.compile(
    r"^(?:[\w-]{1,40}\.)?(?P<name>[A-Za-z][\w-]{0,60})(?P<parameters>;[^:\n]{0,300})?:"
    r"(?P<value>(?:[^\n]*=\r?\n(?![\w.-]+[:;])|[^\n]*\n[ \t])*+[^\r\n]*)",
    re.MULTILINE,
)
_FOLD = re.compile(r"\r?\n[ \t]")
_NAME_PARTS = ("last name", "first name", "middle name")
_MAX_COLUMNS = 200


class _Value(NamedTuple):
    text: str
    start: int
    raw: str  # as it stands in the file
    is_decoded: bool = False


_Card = dict[tuple[str, int], _Value]  # by label, and by how often it has stood in the card


def read_vcard(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    source = Source(decode(stream.read(CHUNK), stream))
    for block in source.blocks(lambda text, low, high: text.find("BEGIN:VCARD", low, high)):
        yield Part(partial(_segments, block), block.text, block.line)


def _segments(block: Block) -> list[Segment]:
    cards: list[_Card] = [{}]
    keys: dict[tuple[str, int], None] = {}
    taken: list[Span] = []
    for match in _PROPERTY.finditer(block.text):
        name = match["name"].upper()
        if name == "BEGIN":
            cards.append({})
        elif name in word_lists.words("vcard-machine-fields"):
            taken.append(match.span())
        elif len(keys) < _MAX_COLUMNS:  # any more are read as running text
            taken.append(match.span())
            for label, value in _values(name, match):
                key = next((label, n) for n in range(len(keys) + 1) if (label, n) not in cards[-1])
                cards[-1][key], keys[key] = value, None
    columns = []
    for key in keys:
        values = [card.get(key, _Value("", 0, "")) for card in cards]
        cells = [value.text for value in values]
        columns.append(Column(key[0], cells, sample(cells), partial(_locate, block.place, values, key[0])))
    return [Table(columns), block.text_segment("data", taken)]


def _values(name: str, match: re.Match[str]) -> Iterator[tuple[str, _Value]]:
    parameters = (match["parameters"] or "").upper()
    start = match.start("value")
    if name == "N":
        pieces = match["value"].split(";", len(_NAME_PARTS))
        for label, piece in zip((*_NAME_PARTS, "title"), pieces, strict=False):
            yield label, _value(piece, start, parameters)
            start += len(piece) + 1
    else:
        value = _value(match["value"], start, parameters)
        label = field_labels("vcard-fields").get(name) or tidy(
            name.lower().removeprefix("x-").replace("-", "_")
        )
        yield label, value._replace(text=value.text.replace(";", ",")) if name == "ADR" else value


def _value(raw: str, start: int, parameters: str) -> _Value:
    if "QUOTED-PRINTABLE" not in parameters:
        return _Value(_FOLD.sub("", raw), start, raw)
    return _Value(text_of(a2b_qp(raw.encode())), start, raw, is_decoded=True)


def _locate(place: Place, values: list[_Value], label: str, row: int, start: int, end: int) -> Location:
    value = values[row]
    where = f"property {label}"
    if value.is_decoded:
        return place(value.start, value.start + len(value.raw), where)._replace(in_file=False)
    positions, shifts = _folds(value.raw)
    start += shifts[bisect_right(positions, start)]
    end += shifts[bisect_right(positions, end - 1)]
    return place(value.start + start, value.start + end, where)


@lru_cache(1)
def _folds(raw: str) -> tuple[list[int], list[int]]:
    """Where the folds lie in the unfolded text, and how far each number of them moves a position."""
    folds = list(_FOLD.finditer(raw))
    shifts = list(accumulate((len(fold[0]) for fold in folds), initial=0))
    return [fold.start() - shift for fold, shift in zip(folds, shifts, strict=False)], shifts
