"""Reads the XML parts of an Excel workbook as text, so that whatever is not edited stays as it is."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from html import unescape
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree
from xml.sax.saxutils import escape
from zipfile import ZipFile

from hybridpii_lint.fix.formats.formulas import column_index
from hybridpii_lint.readers.office.sheets import cell_name
from hybridpii_lint.text.source_map import Edit, edited

WORKBOOK = "xl/workbook.xml"
CELL_NAME = re.compile(r"([A-Z]{1,3})(\d+)")
_ROW_OR_CELL = re.compile(r"<((?:\w+:)?)(?:row\b([^>]*)>|c\b([^>]*?)(?:/>|>(.*?)</\1c>))", re.DOTALL)
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")


@cache
def element(name: str) -> re.Pattern[str]:
    """A regex for an element that is never nested. The groups are its prefix, attributes and content."""
    return re.compile(rf"<((?:\w+:)?)(?:{name})(?=[\s/>])([^>]*?)(?:/>|>(.*?)</\1(?:{name})>)", re.DOTALL)


@cache
def attribute_pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"""\s(?:{name})\s*=\s*(["'])(.*?)\1""", re.DOTALL)


def attribute(attributes: str, name: str) -> str:
    match = attribute_pattern(name).search(attributes)
    return unescape(match[2]) if match else ""


def with_attribute(attributes: str, name: str, value: str) -> str:
    """Set an attribute, or remove it if the value is empty."""
    return attribute_pattern(name).sub("", attributes) + (f' {name}="{value}"' if value else "")


def to_text(xml: str) -> str:
    return _ESCAPED.sub(lambda match: chr(int(match[1], 16)), unescape(xml))


def to_xml(text: str) -> str:
    return escape(_TO_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text))


def runs_text(xml: str) -> str:
    """The text of a string, which may be in several runs with a font each."""
    return "".join(to_text(run[3] or "") for run in element("t").finditer(element("rPh").sub("", xml)))


def edited_runs(xml: str, edits: Sequence[Edit]) -> str:
    """Edit the text of a string. A replacement takes the font of its start, and the phonetic reading goes."""
    offset = 0

    def edited_run(run: re.Match[str]) -> str:
        nonlocal offset
        text = to_text(run[3] or "")
        first, offset = offset, offset + len(text)
        own = [
            (max(start - first, 0), end - first, new if start >= first else "")
            for start, end, new in edits
            if start < offset and end > first
        ]
        new_text = edited(text, own)[0]
        is_spaced = new_text != new_text.strip()
        attributes = with_attribute(run[2], "xml:space", "preserve") if is_spaced else run[2]
        return f"<{run[1]}t{attributes}>{to_xml(new_text)}</{run[1]}t>" if own else run[0]

    return element("t").sub(edited_run, element("rPh").sub("", xml))


class Cell(NamedTuple):
    """A cell's element in the XML of its sheet."""

    row: int  # these two count from 0
    column: int
    start: int
    end: int
    prefix: str
    attributes: str
    content: str

    def child(self, name: str) -> re.Match[str] | None:
        return element(name).search(self.content)

    @property
    def type(self) -> str:
        return attribute(self.attributes, "t")

    @property
    def stored(self) -> str:
        """The number, the index of the shared string, or the cached result of the formula."""
        value = self.child("v")
        return (value and value[3]) or ""

    def with_content(self, type: str, content: str) -> Edit:
        attributes = self.attributes if type == self.type else with_attribute(self.attributes, "t", type)
        return self.start, self.end, f"<{self.prefix}c{attributes}>{content}</{self.prefix}c>"

    def with_stored(self, type: str, stored: str) -> Edit:
        """Keep the formula and store another value, or none."""
        formula = self.child("f")
        value = stored and f"<{self.prefix}v>{stored}</{self.prefix}v>"
        return self.with_content(type, (formula[0] if formula else "") + value)


def cells_of(sheet: str) -> Iterator[Cell]:
    """The cells in a sheet's XML. A row or cell without a position follows the one before it."""
    row = column = -1
    for match in _ROW_OR_CELL.finditer(sheet):
        if match[2] is not None:
            row, column = int(attribute(match[2], "r") or row + 2) - 1, -1
            continue
        name = CELL_NAME.fullmatch(attribute(match[3], "r"))
        row, column = (int(name[2]) - 1, column_index(name[1])) if name else (row, column + 1)
        yield Cell(row, column, *match.span(), match[1], match[3], match[4] or "")


class Package:
    """The parts of a workbook."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._edited: dict[str, str] = {}

    def __getitem__(self, part: str) -> str:
        return self._edited[part] if part in self._edited else self._archive.read(part).decode()

    def __setitem__(self, part: str, xml: str) -> None:
        if xml != self[part]:
            self._edited[part] = xml

    def parts(self, pattern: str) -> list[str]:
        return [part for part in self._archive.namelist() if re.fullmatch(pattern, part)]

    def linked(self, part: str, kind: str) -> dict[str, str]:
        """The parts of this kind that a part links to, by the id of the link."""
        folder, name = posixpath.split(part)
        return {
            link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"]))[1:]
            for links in self.parts(re.escape(f"{folder}/_rels/{name}.rels"))
            for link in ElementTree.fromstring(self[links])
            if link.attrib["Type"].endswith(f"/{kind}")
        }

    def sheets(self) -> dict[str, str]:
        """The part of each worksheet, by its name."""
        parts = self.linked(WORKBOOK, "worksheet")
        return {
            to_text(attribute(sheet[2], "name")): part
            for sheet in element("sheet").finditer(self[WORKBOOK])
            if (part := parts.get(attribute(sheet[2], r"\w+:id")))
        }

    def names(self) -> dict[str, str]:
        """The formula for each defined name, table and `table[column]`, in lower case."""
        names: dict[str, str] = {}
        for name in element("definedName").finditer(self[WORKBOOK]):
            key = attribute(name[2], "name").lower()
            names[key] = f"{names.get(key, '')},{unescape(name[3] or '')}"  # each sheet may have its own
        for sheet, part in self.sheets().items():
            prefix = "'" + sheet.replace("'", "''") + "'!"
            for table_part in self.linked(part, "table").values():
                table = ElementTree.fromstring(self[table_part])
                key, area = table.attrib["displayName"].lower(), table.attrib["ref"]
                names[key] = prefix + area
                first = column_index(area.partition(":")[0].rstrip("0123456789"))
                for index, column in enumerate(table.iterfind(".//{*}tableColumn"), first):
                    names[f"{key}[{column.attrib['name'].lower()}]"] = prefix + cell_name(0, index)
        return names

    def content(self) -> bytes:
        output = BytesIO()
        with ZipFile(output, "w") as new:
            for entry in self._archive.infolist():
                xml = self._edited.get(entry.filename)
                new.writestr(copy(entry), self._archive.read(entry) if xml is None else xml.encode())
        return output.getvalue()
