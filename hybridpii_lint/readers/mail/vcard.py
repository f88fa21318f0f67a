"""vCards as a table: a row for each card, a column for each property, and positions in the file's text."""

import re
from binascii import a2b_qp
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.labels import tidy
from hybridpii_lint.model import Column, Part, Segment, Skip, Span, Table
from hybridpii_lint.readers.blocks import Block, TextStream
from hybridpii_lint.readers.decode import CHUNK, decode, text_of
from hybridpii_lint.readers.extracted import field_labels
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.tables.grid import sample
from hybridpii_lint.readers.text.folded import FOLD
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Fixed, PerRow, SourceMap, substituted

_PROPERTY = lazy_pattern(
    r"^(?:[\w-]{1,40}\.)?(?P<name>[A-Za-z][\w-]{0,60})(?P<parameters>;[^:\n]{0,300})?:"
    r"(?P<value>(?:[^\n]*=\r?\n(?![\w.-]+[:;])|[^\n]*\n[ \t])*+[^\r\n]*)",
    re.MULTILINE,
)
_NAME_PARTS = ("last name", "first name", "middle name")
_MAX_COLUMNS = 200


class _Value(NamedTuple):
    text: str
    source_map: SourceMap


_Card = dict[tuple[str, int], _Value]  # by label, and by how often it has stood in the card


def read_vcard(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    source = TextStream(decode(stream.read(CHUNK), stream))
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
            for label, value in _values(name, match, block.source_map):
                key = next((label, n) for n in range(len(keys) + 1) if (label, n) not in cards[-1])
                cards[-1][key], keys[key] = value, None
    columns = []
    for key in keys:
        values = [card.get(key, _Value("", block.source_map)) for card in cards]
        cells = [value.text for value in values]
        in_cells = PerRow([value.source_map for value in values]).named("property", key[0])
        columns.append(Column(key[0], cells, sample(cells), in_cells))
    return [Table(columns), block.text_segment("data", taken)]


def _values(name: str, match: re.Match[str], source_map: SourceMap) -> Iterator[tuple[str, _Value]]:
    parameters = (match["parameters"] or "").upper()
    start = match.start("value")
    if name == "N":
        pieces = match["value"].split(";", len(_NAME_PARTS))
        for label, piece in zip((*_NAME_PARTS, "title"), pieces, strict=False):
            yield label, _value(piece, source_map.shifted(start), parameters)
            start += len(piece) + 1
    else:
        value = _value(match["value"], source_map.shifted(start), parameters)
        label = field_labels("vcard-fields").get(name) or tidy(
            name.lower().removeprefix("x-").replace("-", "_")
        )
        yield label, value._replace(text=value.text.replace(";", ",")) if name == "ADR" else value


def _value(raw: str, source_map: SourceMap, parameters: str) -> _Value:
    if "QUOTED-PRINTABLE" in parameters:
        whole = source_map.locate(0, len(raw))._replace(in_file=False)
        return _Value(text_of(a2b_qp(raw.encode())), Fixed(whole))
    if "\n" not in raw:
        return _Value(raw, source_map)
    text, offsets = substituted(raw, FOLD)
    return _Value(text, source_map.through(offsets))
