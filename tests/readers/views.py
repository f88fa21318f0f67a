"""What the readers make of a file, in forms that are easy to compare."""

import io
import re

from hybridpii_lint.model import TextSegment
from hybridpii_lint.readers import read_stream


def parts_of(name, content):
    return list(read_stream(name, io.BytesIO(content.encode() if isinstance(content, str) else content)))


def segments_of(name, content):
    return [segment for part in parts_of(name, content) for segment in part.segments()]


def columns_of(segments):
    """The filled cells by label. Columns without one go by their `where`."""
    found = {}
    for table in segments:
        for column in getattr(table, "columns", ()):
            for index, cell in enumerate(column.cells):
                if cell:
                    found.setdefault(column.label or column.locate(index, 0, 1).where, []).append(cell)
    return found


def columns(name, content):
    return columns_of(segments_of(name, content))


def occurrences(segments, pattern):
    """The text, label and location of each match, as a detector would come upon them."""
    pattern = re.compile(pattern)
    for segment in segments:
        if isinstance(segment, TextSegment):
            low, high = segment.own or (0, len(segment.text))
            for match in pattern.finditer(segment.text):
                if low <= match.start() < high:
                    yield match[0], segment.label, segment.locate(*match.span())
        else:
            for column in segment.columns:
                for index, cell in enumerate(column.cells):
                    for match in pattern.finditer(cell):
                        yield match[0], column.label, column.locate(index, *match.span())


def cutter(text):
    """A function that gives the piece of `text` at a location."""
    starts = [0, *(match.end() for match in re.finditer(r"\r\n|\r|\n", text))]
    return lambda at: text[starts[at.line - 1] + at.column - 1 : starts[at.end_line - 1] + at.end_column - 1]
