"""The way back from text that a reader has decoded, cut or rearranged to a position in the file.

A reader starts from a map that knows positions, such as `Lines`, and derives a new map for each thing
that it does to the text. Maps are plain data, and work out a position only when a finding needs one.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, count
from operator import add

from hybridpii_lint.model import Location, Span, Step, Steps

Edit = tuple[int, int, str]
"""The start and end of a span, and the text that replaces it."""
CellStarts = Sequence[Sequence[int]] | Mapping[int, Sequence[int]]
"""For each row of a table, the offsets at which its cells start."""

_INDEXED_AHEAD = 2048  # characters


class OffsetMap:
    """Converts spans of an edited text to spans of the original."""

    def __init__(self) -> None:
        self._starts: list[int] = []  # of each replacement, in the edited text
        self._edits: list[tuple[int, int, int]] = []  # its end there, and the span that it replaced
        self._growth = 0

    def add(self, start: int, end: int, length: int) -> None:
        """Note that `length` characters replaced a span of the original. Spans must come in order."""
        at = start + self._growth
        self._starts.append(at)
        self._edits.append((at + length, start, end))
        self._growth = at + length - end

    def original(self, start: int, end: int) -> Span:
        """The span that was edited into this one. It leaves out what was deleted just before or after."""
        first, last = bisect_right(self._starts, start), bisect_left(self._starts, end)
        if first:
            new_end, old_start, old_end = self._edits[first - 1]
            start = old_start if start < new_end else old_end + start - new_end
        if last:
            new_end, _, old_end = self._edits[last - 1]
            end = old_end if end < new_end else old_end + end - new_end
        return start, end


def edited(text: str, edits: Iterable[Edit]) -> tuple[str, OffsetMap]:
    """Apply edits, which must be in order and not overlap. Returns the new text and its way back."""
    pieces: list[str] = []
    offsets, done = OffsetMap(), 0
    for start, end, new in edits:
        pieces += (text[done:start], new)
        offsets.add(start, end, len(new))
        done = end
    return "".join([*pieces, text[done:]]), offsets


def excerpt(text: str, spans: Sequence[Span], separator: str = "") -> tuple[str, OffsetMap]:
    """Join these spans of a text, which must be in order and not overlap."""
    offsets, done = OffsetMap(), 0
    for index, (start, end) in enumerate(spans):
        offsets.add(done, start, len(separator) if index else 0)
        done = end
    return separator.join([text[start:end] for start, end in spans]), offsets


def substituted(
    text: str, regex: str | re.Pattern[str], replace: Callable[[str], str] | None = None
) -> tuple[str, OffsetMap]:
    """Replace each match of the regex by what `replace` makes of it, or delete it."""
    matches = (re.compile(regex) if isinstance(regex, str) else regex).finditer(text)
    return edited(text, ((*match.span(), replace(match[0]) if replace else "") for match in matches))


class SourceMap:
    """Finds the position in the file of a span of a text, or of a span of one cell of a table."""

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        """Rows and columns count from 0. The map of a text ignores them."""
        raise NotImplementedError

    def shifted(self, offset: int) -> "SourceMap":
        """Derive the map of the text that starts at this offset."""
        return _Moved(self, offset, 0, 0, ()) if offset else self

    def through(self, offsets: OffsetMap) -> "SourceMap":
        """Derive the map of an edited copy of the text."""
        return _Edited(self, offsets)

    def named(self, kind: str, name: str) -> "SourceMap":
        """The same map with a step added to each location, such as `key email`, unless the name is empty."""
        return _Moved(self, 0, 0, 0, (Step(kind, name),)) if name else self

    def inside(self, where: str | Steps, at: Location | None = None) -> "SourceMap":
        """The map of content that was extracted from `where`, such as an archive's member.

        Lines then count within that content, unless `at` gives one position in the file for all of it.
        """
        if isinstance(where, str):
            where = (Step("", where),) if where else ()
        return _Extracted(self, where, at)

    def sliced(self, starts: CellStarts) -> "SourceMap":
        """Derive the map of a table whose cells are slices of the text."""
        return _Sliced(self, starts)

    def cell(self, row: int, column: int = 0) -> "SourceMap":
        """Derive the map of one cell of the table, which also serves for the table from that cell on."""
        return _Moved(self, 0, row, column, ()) if row or column else self

    def rows(self, indexes: Sequence[int]) -> "SourceMap":
        """Derive the map of a table that has only these rows."""
        return _Selected(self, indexes)

    def transposed(self) -> "SourceMap":
        """Derive the map of the table with its rows and columns swapped."""
        return _Transposed(self)

    def joined(self, cells: Sequence[str], separator: str) -> "SourceMap":
        """The map of `separator.join(cells)`, where the cells are those of our first column.

        Without a separator, a value may run over several cells. It is then no span of the file.
        """
        return _Joined(self, JoinedCells(cells, separator), is_seamless=not separator)


class Lines(SourceMap):
    """Counts lines and columns in a text that starts at `line` and `column`, and goes on in `after`."""

    def __init__(self, text: str, line: int = 1, column: int = 1, after: str = "") -> None:
        self._text, self._line, self._after = text, line, after
        self._starts = [1 - column]  # of the lines
        self._indexed = 0

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        starts = self._starts
        if end > self._indexed:
            self._index(end)
        first = max(bisect_right(starts, start) - 1, 0)
        last = max(bisect_right(starts, end - 1) - 1, first)
        return Location(
            self._line + first, start - starts[first] + 1, self._line + last, end - starts[last] + 1
        )

    def span(self, at: Location) -> Span:
        """The offsets of a position; an empty span if the text has no such lines."""
        if self._indexed < len(self._text):
            self._index(len(self._text))
        first, last = at.line - self._line, at.end_line - self._line
        if last >= len(self._starts):
            return 0, 0
        return self._starts[first] + at.column - 1, self._starts[last] + at.end_column - 1

    def _index(self, end: int) -> None:
        """Note where lines start, to a little beyond `end`: a file often has findings only near its top."""
        start, self._indexed, size = self._indexed, end + _INDEXED_AHEAD, len(self._text)
        piece = self._text[start : self._indexed]
        piece += self._after[max(start - size, 0) : max(self._indexed - size, 0)]
        self._starts += map(add, accumulate(map(len, piece.split("\n")[:-1])), count(start + 1))


class Fixed(SourceMap):
    """Gives every span the same position."""

    def __init__(self, at: Location) -> None:
        self._at = at

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return self._at


class PerRow(SourceMap):
    """The map of a table in which each row has a map of its own."""

    def __init__(self, maps: Sequence[SourceMap]) -> None:
        self._maps = maps

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return self._maps[row].locate(start, end, 0, column)


class LazyCellStarts(dict[int, Sequence[int]]):
    """`CellStarts` that are worked out from a row's own start, and only for the rows with findings."""

    def __init__(self, row_starts: Sequence[int], find: Callable[[int], Sequence[int]]) -> None:
        self._row_starts, self._find = row_starts, find

    def __missing__(self, row: int) -> Sequence[int]:
        return self.setdefault(row, self._find(self._row_starts[row]))


class JoinedCells:
    """Converts spans of `separator.join(cells)` to spans of single cells."""

    def __init__(self, cells: Sequence[str], separator: str) -> None:
        self._cells, self._gap = cells, len(separator)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(cell) + self._gap for cell in self._cells)]

    def in_cell(self, start: int, end: int) -> tuple[int, int, int]:
        """The index of the cell in which a span starts, and the part of the span that is in that cell."""
        index = bisect_right(self._starts, start) - 1
        at, size = self._starts[index], len(self._cells[index])
        return index, min(start - at, size), min(end - at, size)


class _Moved(SourceMap):
    def __init__(self, parent: SourceMap, offset: int, row: int, column: int, steps: Steps) -> None:
        self._parent: SourceMap = parent
        self._offset: int = offset
        self._row: int = row
        self._column: int = column
        self._steps: Steps = steps
        if isinstance(parent, _Moved):  # two moves are one
            self._parent, self._steps = parent._parent, parent._steps + steps
            self._offset += parent._offset
            self._row += parent._row
            self._column += parent._column

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        offset, steps = self._offset, self._steps
        at = self._parent.locate(start + offset, end + offset, row + self._row, column + self._column)
        return tuple.__new__(Location, (*at[:4], at.steps + steps, *at[5:])) if steps else at


class _Edited(SourceMap):
    def __init__(self, parent: SourceMap, offsets: OffsetMap) -> None:
        self._parent, self._offsets = parent, offsets

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return self._parent.locate(*self._offsets.original(start, end))


class _Extracted(SourceMap):
    def __init__(self, parent: SourceMap, steps: Steps, at: Location | None) -> None:
        self._parent, self._steps, self._at = parent, steps, at

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        inner = self._parent.locate(start, end, row, column)
        steps = self._steps + inner.steps
        if self._at:
            return self._at._replace(steps=steps, inner=(inner[:4], *inner.inner))
        return Location(*inner[:4], steps, False, inner.inner)


class _Sliced(SourceMap):
    def __init__(self, parent: SourceMap, starts: CellStarts) -> None:
        self._parent, self._starts = parent, starts

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        at = self._starts[row][column]
        return self._parent.locate(at + start, at + end)


class _Selected(SourceMap):
    def __init__(self, parent: SourceMap, rows: Sequence[int]) -> None:
        self._parent, self._rows = parent, rows

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return self._parent.locate(start, end, self._rows[row], column)


class _Transposed(SourceMap):
    def __init__(self, parent: SourceMap) -> None:
        self._parent = parent

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return self._parent.locate(start, end, column, row)


class _Joined(SourceMap):
    def __init__(self, parent: SourceMap, cells: JoinedCells, is_seamless: bool) -> None:
        self._parent, self._cells, self._is_seamless = parent, cells, is_seamless

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        index, first, last = self._cells.in_cell(start, end)
        at = self._parent.locate(first, last, index)
        return at._replace(in_file=False) if self._is_seamless and last - first < end - start else at
