"""Hands a text to the reader of its format. A format's module is imported only when it turns up."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from hybridpii_lint import filetype
from hybridpii_lint.model import FileKind, FileType, Part, Segment, Syntax, TextSegment
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.embedded import with_records
from hybridpii_lint.readers.sniff import HEAD, format_of

FORMATS = (
    "delimited",
    "folded",
    "interchange",
    "json",
    "latex",
    "markup",
    "notebook",
    "sections",
    "sql",
    "xml",
    "yaml",
)
"""The modules in `readers/text/` that read a format. Each has a function `parts(source, syntax)`."""
_ALSO_IN_PROSE = ("", "latex", "markup", "sql")
_PROSE_KINDS = (FileKind.MANUAL, FileKind.PAGE, FileKind.TEXT)
_WITHOUT_LABELS = (FileKind.LOCK, FileKind.CATALOGUE)  # their keys are not labels
_UNDECIDED_KINDS = (FileKind.SOURCE, FileKind.OTHER)
_CATALOGUE_SAMPLE = 1 << 14  # characters
_CATALOGUE_FORMATS = ("", "json", "sections", "yaml")


def parts(name: str, source: TextStream) -> Iterator[Part]:
    """Read a text file with the reader of its format, and give each segment the file's type."""
    file_type = type_of(name, source)
    if file_type.format and file_type.kind not in _WITHOUT_LABELS:
        reader = import_module(f"hybridpii_lint.readers.text.{file_type.format}")
        found = reader.parts(source, file_type.syntax)
    else:
        found = blocks.parts(source, file_type.syntax)
    return (Part(partial(_typed_segments, part, file_type), part.text, part.line) for part in found)


def type_of(name: str, source: TextStream) -> FileType:
    """Decide a text file's format, syntax and kind. Its content overrules its name, unless it is code."""
    named, syntax, kind = filetype.of_text(name, source.peek(HEAD))
    found = "" if syntax == "code" else format_of(source, named if named in FORMATS else "")
    if found not in _ALSO_IN_PROSE:
        syntax = "data"
        if kind in _PROSE_KINDS or (found == "delimited" and kind in _WITHOUT_LABELS):
            kind = FileKind.OTHER
    may_be_catalogue = found in _CATALOGUE_FORMATS and syntax != "prose" and kind in _UNDECIDED_KINDS
    if may_be_catalogue and _is_catalogue(name, source, found, syntax):
        kind = FileKind.CATALOGUE
    return FileType(found, syntax, kind)


def _is_catalogue(name: str, source: TextStream, found: str, syntax: Syntax) -> bool:
    if not (filetype.suggests_catalogue(name) or (found == "yaml" and _has_locale_root(source.peek(HEAD)))):
        return False
    from hybridpii_lint.readers.catalogues import holds_messages

    return holds_messages(source.peek(_CATALOGUE_SAMPLE), is_code=syntax == "code")


def _has_locale_root(head: str) -> bool:
    """True if a YAML file's only top-level key is a locale, as in the translations of Rails."""
    roots = [line.rstrip() for line in head.split("\n") if line[:1].isalpha()]
    return len(roots) == 1 and roots[0].endswith(":") and filetype.is_locale(roots[0][:-1].split("-"))


def _typed_segments(part: Part, file_type: FileType) -> Iterator[Segment]:
    """Parse a part, find the records embedded in its segments, and set the file's type on each."""
    segments = (segment._replace(file_type=file_type) for segment in part.segments())
    for segment in segments if file_type.kind in _WITHOUT_LABELS else with_records(segments):
        is_source = isinstance(segment, TextSegment) and segment.syntax != "data"
        if file_type.format == "notebook" and not is_source:  # what a cell printed is data
            segment = segment._replace(file_type=file_type._replace(kind=FileKind.OTHER))
        yield segment
