"""Tells Office and OpenDocument files from ordinary zip archives, and reads their parts."""

import re
from collections.abc import Iterator
from typing import BinaryIO
from zipfile import ZipFile

from hybridpii_lint.model import Damaged, Part, Skip, Unreadable
from hybridpii_lint.readers.archives import cut_zip_members, open_zip, open_zip_member, zip_members
from hybridpii_lint.readers.limits import MB, Nesting, seekable
from hybridpii_lint.readers.office.office_open_xml import OfficeOpenXml
from hybridpii_lint.readers.office.open_document import OpenDocument
from hybridpii_lint.readers.office.properties import Properties
from hybridpii_lint.readers.office.xlsx import read_sheets

_MAIN_PARTS = ("word/document", "ppt/presentation.", "xl/workbook.")
# The parts of Office files that hold text, and what to call them in a report.
_TEXT_PARTS = {
    r"word/document\d*\.xml": "body",
    r"word/(header|footer)\d*\.xml": r"\1",
    r"word/(footnotes|endnotes|comments)\.xml": r"\1",
    r"word/glossary/document\.xml": "building blocks",
    r"ppt/slides/slide(\d*)\.xml": r"slide \1",
    r"ppt/notesSlides/[^/]+\.xml": "speaker notes",
    r"ppt/(?:slideMasters|slideLayouts|notesMasters|handoutMasters)/[^/]+\.xml": "slide master",
    r"(?:ppt|xl)/(?:comments|threadedComments)[^.]*\.xml": "comments",
    r"xl/drawings/[^/]+\.xml": "text box",
    r"\w+/diagrams/data\d*\.xml": "diagram",
    r"\w+/charts/chart\d*\.xml": "chart",
}
_PROPERTIES = r"docProps/[^/]+\.xml|package/services/metadata/core-properties/[^/]+\.psmdcp"
_EMBEDDED = r"\w+/(?:embeddings|media)/[^/]+|word/[^/]+\.(?:html?|mht|docx|txt|rtf)"


def read_zip(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    stream = seekable(stream)
    try:
        archive = open_zip(stream, nesting)
    except Damaged:
        yield from cut_zip_members(name, stream, nesting)
        raise
    names = set(archive.namelist())
    if "[Content_Types].xml" in names and any(part.startswith(_MAIN_PARTS) for part in names):
        if not names.isdisjoint(["xl/workbook.xml", "xl/workbook.bin"]):
            yield from read_sheets(stream, archive)
        yield from _read_office(name, archive, nesting)
    elif {"content.xml", "META-INF/manifest.xml"} <= names:
        yield from _read_open_document(name, archive, nesting)
    else:
        yield from zip_members(name, archive, archive.infolist(), nesting)


def _read_office(name: str, archive: ZipFile, nesting: Nesting) -> Iterator[Part | Skip]:
    for entry in archive.infolist():
        part = entry.filename
        if not entry.file_size and not _place(part):  # some writers leave the properties or links empty
            continue
        if part.endswith(".rels"):  # the links of the part that it is named after
            place = _place(part.replace("_rels/", "").removesuffix(".rels"))
            yield from OfficeOpenXml(place).read(open_zip_member(archive, entry))
        elif place := _place(part):
            yield from OfficeOpenXml(place).read(open_zip_member(archive, entry))
        elif re.fullmatch(_PROPERTIES, part):
            yield from Properties().read(open_zip_member(archive, entry))
    embedded = [entry for entry in archive.infolist() if re.fullmatch(_EMBEDDED, entry.filename)]
    yield from zip_members(name, archive, embedded, nesting)


def _place(part: str) -> str:
    for pattern, place in _TEXT_PARTS.items():
        if match := re.fullmatch(pattern, part):
            return match.expand(place)
    return ""


def _read_open_document(name: str, archive: ZipFile, nesting: Nesting) -> Iterator[Part | Skip]:
    if b"encryption-data" in open_zip_member(archive, archive.getinfo("META-INF/manifest.xml")).read(MB):
        raise Unreadable("it is encrypted")
    for entry in archive.infolist():
        folder, _, file = entry.filename.rpartition("/")
        if file in ("content.xml", "styles.xml"):
            place = "embedded object" if folder else "body" if file == "content.xml" else "header or footer"
            yield from OpenDocument(place).read(open_zip_member(archive, entry))
        elif file == "meta.xml":
            yield from Properties().read(open_zip_member(archive, entry))
        elif folder == "Pictures":
            yield from zip_members(name, archive, [entry], nesting)
