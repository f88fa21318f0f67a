"""Rich Text Format: text, tables, headers, notes, links, properties and pictures."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import BinaryIO

from striprtf.striprtf import rtf_to_text

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers.decode import encoding_of
from hybridpii_lint.readers.extracted import (
    failing_as,
    member_parts,
    numbered_row_parts,
    text_parts,
)
from hybridpii_lint.readers.limits import Nesting, load
from hybridpii_lint.regex import lazy_pattern

# striprtf drops these groups, which hold text, so they are turned into ordinary ones.
_SIDE_TEXT = lazy_pattern(
    r"(?:\\\*\s*)?\\(?:(?:header|footer)[lrf]?|footnote|annotation|shp|shpinst|shptxt|do|dptxbxtext|fldinst"
    r"|info|title|subject|keywords|doccomm)(?![a-z])"
)
_HEX_DATA = lazy_pattern(r"(?<=[\s}])[0-9a-fA-F]{32}[0-9a-fA-F\s]{200,}(?=\})")
_PICTURES = ("89504e47", "ffd8ff")  # PNG and JPEG
_CELL, _ROW = "\ue000", "\ue001"  # private characters, to mark where each ends


def read_rtf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    content = load(stream)
    source = content.decode(encoding_of(content.replace(b"\0", b"")), "replace")
    pictures = [
        "".join(data.split()) for data in _HEX_DATA.findall(source) if data.lower().startswith(_PICTURES)
    ]
    source = _HEX_DATA.sub("", source)
    yield from _body_parts(name, _text(source))
    if not _is_whole(source):  # a stray brace may have hidden some of it
        yield from text_parts(source, "source", read_as=name)
    for number, data in enumerate(pictures, 1):
        picture = BytesIO(bytes.fromhex(data[: len(data) // 2 * 2]))
        yield from member_parts(name, f"picture {number}", picture, nesting)


def _is_whole(source: str) -> bool:
    """Whether the first group ends where the file does."""
    depth = 0
    for brace in re.finditer(r"\\[\\{}]|([{}])", source):
        depth += {"{": 1, "}": -1}.get(brace[1], 0)
        if not depth:
            return not source[brace.end() :].strip("\0\r\n\t ")
    return False


def _text(source: str) -> str:
    source = _SIDE_TEXT.sub(r"\\line", source)
    source = re.sub(r"\\(cell|row)\b ?", lambda word: _CELL if word[1] == "cell" else _ROW, source)
    with failing_as("the RTF document is corrupt"):
        text: str = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # joins the halves of a pair


def _body_parts(name: str, text: str) -> Iterator[Part]:
    prose: list[str] = []
    tables: list[list[list[str]]] = []
    *rows, rest = text.split(_ROW)
    for row in rows:
        first, *cells = row.split(_CELL)
        before, _, first = first.rstrip("\n").rpartition("\n")
        if before.strip() or not tables:
            prose.append(before)
            tables.append([])
        tables[-1].append([cell.strip() for cell in [first, *cells]])
    yield from text_parts("\n".join([*prose, rest.replace(_CELL, "\t")]), "body", read_as=name)
    for number, table in enumerate(tables, 1):
        yield from numbered_row_parts(table, f"table {number}")
