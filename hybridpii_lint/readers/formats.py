"""Hands a text to the reader of its format. A format's module is imported only when it turns up."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module

from hybridpii_lint import filetype
from hybridpii_lint.model import FileKind, FileType, Part, Passage, Segment, Syntax
from hybridpii_lint.readers.blocks import Source
from hybridpii_lint.readers.marks import CSV_FENCE, INSERT, embedded_marks
from hybridpii_lint.readers.sniff import HEAD, format_of

FORMATS = ("delimited", "json", "markup", "notebook", "sections", "sql", "xml", "yaml")
"""The modules in `text/` that read a format."""
_ALSO_IN_PROSE = ("", "markup", "sql")
_PROSE_KINDS = (FileKind.MANUAL, FileKind.PAGE, FileKind.TEXT)


def parts(name: str, source: Source) -> Iterator[Part]:
    """The parts of a text file. Their segments carry the file's type."""
    file_type = _type_of(name, source)
    if file_type.format:
        found = import_module(f"hybridpii_lint.readers.text.{file_type.format}").parts(
            source, file_type.syntax
        )
    else:
        found = _running_text(source, file_type.syntax)
    return (Part(partial(_typed_segments, part, file_type), part.text, part.line) for part in found)


def _type_of(name: str, source: Source) -> FileType:
    """Content decides over the name, except in code."""
    named, syntax, kind = filetype.of_text(name, source.peek(HEAD))
    if syntax == "code":
        return FileType("", syntax, kind)
    found = format_of(source, named if named in FORMATS else "")
    if found in _ALSO_IN_PROSE:
        return FileType(found, syntax, kind)
    return FileType(found, "data", FileKind.OTHER if kind in _PROSE_KINDS else kind)


def _typed_segments(part: Part, file_type: FileType) -> Iterator[Segment]:
    for segment in part.segments():
        is_source = isinstance(segment, Passage) and segment.syntax != "data"
        if file_type.format == "notebook" and not is_source:  # what a cell printed is data
            yield segment._replace(file_type=file_type._replace(kind=FileKind.OTHER))
        else:
            yield segment._replace(file_type=file_type)


def _running_text(source: Source, syntax: Syntax) -> Iterator[Part]:
    for block in source.blocks():
        data = block.text.encode(errors="replace")
        marks = embedded_marks(data)
        if INSERT in marks or (CSV_FENCE in marks and syntax == "prose"):
            from hybridpii_lint.readers.text import continued, embedded

            yield continued.part(block, "", syntax, embedded.parse)
        else:
            yield block.part(syntax, data)
