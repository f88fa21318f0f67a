"""Reads a cell or string that holds another format, such as JSON in SQL or HL7 in a spreadsheet.

The cells of a column are joined, unescaped and read as one text, so their records form one table. Whatever
no reader takes stays in its cell or running text.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from hybridpii_lint.labels import classify
from hybridpii_lint.model import Column, Location, Segment, Table, TextSegment
from hybridpii_lint.readers.blocks import Parsed
from hybridpii_lint.readers.embedded import escapes, finders
from hybridpii_lint.readers.embedded.marks import (
    BETWEEN_CELLS,
    SPOKEN,
    Mark,
    Marks,
    cells_may_hold_records,
    marks_of,
    may_be_drawn,
)
from hybridpii_lint.readers.respelling import respelled, respelled_cells
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.readers.text import dialogue, json, markup, spoken, streams, trees
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank

_DEEPEST = 4  # formats within formats, and layers of escapes
_MOST_IN_A_ROW = 4  # records of one cell that are parts of its row. More are a table of their own.
_JSON_START = lazy_pattern(r"""(?:\s*+[{\[]){1,9}+\s*+["']""")
_ESCAPED_START = lazy_pattern(r"""(?:\s*+[{\["]){1,9}+\s*+\\++["']""")


class _InColumn(SourceMap):
    """A temporary map whose locations hold a cell's row as their line, and offsets as their columns."""

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return Location(row, start, row, end)


class _InFile(SourceMap):
    """Converts the temporary locations of `_InColumn` to positions in the file."""

    def __init__(self, inner: SourceMap, outer: SourceMap) -> None:
        self._inner, self._outer = inner, outer

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        at = self._inner.locate(start, end, row, column)
        in_file = self._outer.locate(at.column, at.end_column, at.line)
        return in_file._replace(steps=in_file.steps + at.steps, in_file=in_file.in_file and at.in_file)


def of_text(segment: TextSegment, marks: Marks | None) -> list[Segment]:
    """The tables that a running text holds, and then the rest of that text."""
    found, taken = _read(segment.text, _InColumn(), 0, marks, is_code=segment.syntax == "code")
    own = range(*segment.own or (len(segment.text),))
    if spans := [(at.column, at.end_column) for at in taken if at.column in own]:
        segment = segment._replace(text=blank(segment.text, spans), data=b"")
    if segment.own:
        found = [part for inner in found for part in _starting_in(own, inner)]
    tables = [_moved(inner, segment.source_map, segment) for inner in found]
    if marks and Mark.SPOKEN in marks.kinds:
        segment = respelled(segment, spoken.values)
    return [*tables, dialogue.with_labels(segment) if marks and Mark.QUESTION in marks.kinds else segment]


def _starting_in(own: range, inner: Segment) -> Iterator[Segment]:
    """Leave out the values of the neighbouring blocks, which were read only for their keys and brackets."""
    if isinstance(inner, TextSegment):
        start, end = (
            bisect_left(range(len(inner.text)), edge, key=lambda at: inner.locate(at, at + 1).column)
            for edge in (own.start, own.stop)
        )
        if start < end:
            yield inner._replace(own=(start, end))
        return
    columns = []
    for column in inner.columns:
        cells = list(column.cells)
        for rows in (range(len(cells)), reversed(range(len(cells)))):
            for row in filter(cells.__getitem__, rows):
                if column.locate(row, 0, 1).column in own:
                    break
                cells[row] = ""
        if any(cells):
            columns.append(column._replace(cells=cells))
    if columns:
        yield inner._replace(columns=columns)


def of_table(table: Table, depth: int = 0) -> list[Segment]:
    """The table with further columns for the records in its cells, and then the longer lists in its cells."""
    columns: list[Column] = []
    table, others = streams.of_table(table)
    for column in table.columns:
        if depth >= _DEEPEST or not cells_may_hold_records(column.cells):
            columns.append(column)
            continue
        found, taken = _read_cells(column.cells, depth, is_yaml=table.file_type.format == "yaml")
        columns.append(_with_spoken_values(_without(column, taken)))
        role = _role(column.label)
        for inner in found:
            if isinstance(inner, Table):
                parts, inner = _split(inner, _role(inner.name) or role, len(column.cells))
                columns += [_moved_column(part, column.source_map) for part in parts]
                inner = inner._replace(name=" ".join(filter(None, (role or table.name, inner.name))))
            if isinstance(inner, TextSegment) or inner.columns:
                others.append(_moved(inner, column.source_map, table))
    return [table._replace(columns=columns), *others]


def _with_spoken_values(column: Column) -> Column:
    if not re.search(SPOKEN, "\0".join(column.cells)):
        return column
    return respelled_cells(column, range(len(column.cells)), spoken.values)


def _read_cells(cells: Sequence[str], depth: int, is_yaml: bool) -> tuple[list[Segment], list[Location]]:
    """Read the cells that are JSON with its reader, which takes every value, and the others as text."""
    found: list[Segment] = []
    taken: list[Location] = []
    is_json = [bool(_JSON_START.match(cell) or _ESCAPED_START.match(cell)) for cell in cells]
    for as_json in sorted(set(is_json)):
        chosen = [cell if kind == as_json else "" for cell, kind in zip(cells, is_json, strict=True)]
        text, source_map = BETWEEN_CELLS.join(chosen), _InColumn().joined(chosen, BETWEEN_CELLS)
        if is_yaml:
            text, source_map = escapes.unfolded(text, source_map)
        if not as_json and may_be_drawn(text.encode(errors="replace")):
            drawn, in_tables = markup.parse(text, source_map, 0)
            found += drawn
            taken += [source_map.locate(*span) for span in in_tables]
            text = blank(text, in_tables)
        more, spans = _read(text, source_map, depth, as_json=as_json)
        found += more
        taken += spans
    return found, taken


def _read(
    text: str,
    source_map: SourceMap,
    depth: int,
    marks: Marks | None = None,
    as_json: bool = False,
    is_code: bool = False,
) -> tuple[list[Segment], list[Location]]:
    """Read a text as it stands, and what is left of it again after undoing each layer of escapes."""
    found: list[Segment] = []
    taken: list[Location] = []
    for layer in range(depth, _DEEPEST):
        marks = marks or marks_of(text)
        segments, spans = (
            _json(text, source_map) if as_json else finders.parse(text, source_map, marks, is_code)
        )
        for segment in segments:
            found += of_table(segment, layer + 1) if isinstance(segment, Table) else [segment]
        taken += [source_map.locate(*span) for span in spans]
        if not (
            unescaped := Mark.ESCAPED in marks.kinds
            and escapes.undone(blank(text, spans), source_map, marks.kinds)
        ):
            break
        (text, source_map), marks = unescaped, None
    return found, taken


def _json(text: str, source_map: SourceMap) -> Parsed:
    """Parse each cell as one record, as in JSON Lines. One with escaped quotes waits for the next layer."""
    cells = text.split(BETWEEN_CELLS)
    ready = BETWEEN_CELLS.join(" " * len(cell) if _ESCAPED_START.match(cell) else cell for cell in cells)
    return trees.parse(lambda text: [json.roots(text)], ready, source_map, 0)


def _role(caption: str) -> str:
    """The part of a caption that says who its people are, as `patients` does in `data.patients`."""
    labels = map(classify, reversed(caption.split(".")))
    return next((label.text for label in labels if label.roles or label.has_public_role), "")


def _split(inner: Table, role: str, height: int) -> tuple[list[Column], Table]:
    """Divide the records found in a column's cells between the outer table and a table of their own.

    A cell with only a few records gives further columns of its own row. The records of longer lists make the
    new table.
    """
    in_cell: dict[int, list[int]] = {}
    for record in range(max((len(column.cells) for column in inner.columns), default=0)):
        if filled := next((column for column in inner.columns if column.cells[record]), None):
            in_cell.setdefault(filled.locate(record, 0, 1).line, []).append(record)
    few = {row: records for row, records in in_cell.items() if len(records) <= _MOST_IN_A_ROW}
    parts = []
    for nth in range(max(map(len, few.values()), default=0)):
        records = [few[row][nth] if nth < len(few.get(row, ())) else -1 for row in range(height)]
        for column in _selected(inner, records):
            is_bare = role and "." not in column.label and column.label != role
            parts.append(column._replace(label=f"{role}.{column.label}".strip(".")) if is_bare else column)
    rest = [record for row, records in in_cell.items() if row not in few for record in records]
    return parts, inner._replace(columns=list(_selected(inner, rest)))


def _selected(table: Table, rows: Sequence[int]) -> Iterator[Column]:
    """The columns with only these rows, where -1 stands for an empty one."""
    for column in table.columns:
        if any(cells := [column.cells[row] if row >= 0 else "" for row in rows]):
            yield column._replace(cells=cells, source_map=column.source_map.rows(rows))


def _without(column: Column, taken: Sequence[Location]) -> Column:
    """The column with spaces in place of the values that other columns now hold."""
    spans: dict[int, list[tuple[int, int]]] = {}
    for at in taken:
        spans.setdefault(at.line, []).append((at.column, at.end_column))
    cells = [blank(cell, spans[row]) if row in spans else cell for row, cell in enumerate(column.cells)]
    return column._replace(cells=cells, sample=grid.sample(cells)) if spans else column


def _moved(inner: Segment, source_map: SourceMap, outer: Segment) -> Segment:
    """The segment with positions in the file, and with the type of what holds it."""
    inner = inner._replace(member=outer.member, file_type=outer.file_type)
    if isinstance(inner, TextSegment):
        return inner._replace(source_map=_InFile(inner.source_map, source_map))
    return inner._replace(columns=[_moved_column(column, source_map) for column in inner.columns])


def _moved_column(column: Column, source_map: SourceMap) -> Column:
    return column._replace(source_map=_InFile(column.source_map, source_map))
