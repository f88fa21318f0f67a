"""The formats in which clinics, insurers, banks and genealogists exchange records.

A module here knows one syntax. What the fields mean is in `rules/record-formats.yaml`.
"""

import re
from collections.abc import Callable, Container, Iterator
from functools import partial
from typing import NamedTuple

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import Block, Parsed, TextStream
from hybridpii_lint.readers.interchange_marks import standard_of
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.interchange import elements, fields, fixed_width, segments, tagged
from hybridpii_lint.text.source_map import SourceMap


class _Reader(NamedTuple):
    fields_of: Callable[[str, Container[str]], Iterator[fields.Field]]  # from a text and the keys that matter
    record_start: str  # a regex for the places at which a long file is best cut
    header: str = ""  # a regex for what says how the text behind it is read
    escape: str = ""  # a regex for what stands between words of free text


_READERS = {
    "hl7": _Reader(segments.of_hl7, r"MSH\W", segments.HL7_HEADER, segments.hl7_escape("\\")),
    "hl7-xml": _Reader(segments.of_hl7_xml, r"<(?:\w+:)?MSH>"),
    "x12": _Reader(segments.of_x12, r"(?<=\W)(?:HL|INS|CLP|ST)[^\w\s]\w", segments.X12_HEADER),
    "nacha": _Reader(fixed_width.of_nacha, fixed_width.ENTRY, fixed_width.BATCH_HEADER),
    "zengin": _Reader(fixed_width.of_zengin, fixed_width.ZENGIN_ENTRY, fixed_width.ZENGIN_HEADER),
    "gedcom": _Reader(tagged.of_gedcom, r"(?<=\n)0 @"),
    "dicom": _Reader(tagged.of_dicom_json, r'"0010,?0010"'),
    "mt940": _Reader(tagged.of_mt940, r"(?<=\n):(?:20|61):"),
    "ofx": _Reader(elements.of_markup, "<STMTTRN>"),
    "cda": _Reader(elements.of_markup, r"<(?:entry|component)\b"),
}


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    standard = standard_of(source)
    reader = _READERS[standard]
    return continued.parts(
        source, syntax, partial(parse, standard), partial(_cut, reader), partial(_last_header, reader)
    )


def parse(standard: str, text: str, source_map: SourceMap, seen: int) -> Parsed:
    reader, meanings = _READERS[standard], fields.meanings(standard.removesuffix("-xml"))
    tables, taken = fields.tables(reader.fields_of(text, meanings), meanings, source_map)
    return tables, taken + [found.span() for found in _matches(reader.escape, text)]


def _cut(reader: _Reader, text: str, low: int, high: int) -> int:
    start = re.compile(reader.record_start).search(text, low, high)
    return start.start() if start else -1


def _last_header(reader: _Reader, opening: str, block: Block) -> str:
    headers = _matches(reader.header, block.text)
    return f"{headers[-1][0]}\n" if headers else opening


def _matches(regex: str, text: str) -> list[re.Match[str]]:
    return list(re.finditer(regex, text)) if regex else []
