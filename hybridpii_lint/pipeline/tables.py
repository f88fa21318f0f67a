"""Scans a table: whole columns at once where they hold one type, and the other cells as text."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.detectors import columns
from hybridpii_lint.detectors.text import BARRIER, Text
from hybridpii_lint.model import IDENTIFYING, ColumnEvidence, Evidence, Finding, Table, Verdict
from hybridpii_lint.pipeline.detection import Detectors
from hybridpii_lint.pipeline.recorder import Recorder
from hybridpii_lint.risk import VALUES_COUNTED


class _Hit(NamedTuple):
    """Something found inside a cell."""

    column: int
    row: int
    start: int
    end: int
    folded: str
    item: Evidence
    score: float


class TableScanner:
    def __init__(self, detectors: Detectors) -> None:
        self._detectors = detectors
        self._columns = columns.ColumnDetector(
            detectors.patterns, detectors.fusion.floor, detectors.finds_names
        )

    def scan(self, table: Table, name: str, recorder: Recorder) -> None:
        def category(item: Evidence | ColumnEvidence) -> str:
            return recorder.types[item.type].category

        profiles = self._columns.profiles(table.columns)
        wholes = {
            index: columns.evidence(profile.kind, table.columns[index].cells)
            for index, profile in enumerate(profiles)
            if profile.kind
        }
        hits = [
            hit
            for hit in self._hits(table, wholes, name)
            if hit.item.rule not in profiles[hit.column].by_chance and recorder.is_enabled(hit.item)
        ]
        wholes = {index: whole for index, whole in wholes.items() if recorder.is_enabled(whole)}

        # A sensitive value only counts in a row that identifies someone.
        people = {
            hit.row for hit in hits if category(hit.item) in IDENTIFYING and hit.item.verdict is Verdict.VALID
        }
        for whole in wholes.values():
            if category(whole) in IDENTIFYING:
                people.update(_rows(whole, Verdict.VALID))
        reported: set[int] = set()
        for index, whole in wholes.items():
            score = whole.confidence * self._detectors.fusion.regex_weight
            for verdict in (Verdict.VALID, Verdict.SHARED, Verdict.PLACEHOLDER):
                rows = _rows(whole, verdict)
                if category(whole) == "sensitive":
                    rows = [row for row in rows if row in people]
                reported.update(_record_cells(table, index, whole, score, verdict, rows, recorder))
        for hit in hits:
            if category(hit.item) != "sensitive" or hit.row in people:
                column = table.columns[hit.column]
                value, at = (
                    column.cells[hit.row][hit.start : hit.end],
                    column.locate(hit.row, hit.start, hit.end),
                )
                finding = recorder.finding(
                    hit.item, hit.score, value, hit.folded, at, _field(table, hit.column)
                )
                if recorder.record(finding, hit.item.verdict):
                    reported.add(hit.row)
        recorder.tally.people += len(people & reported)

    def _hits(self, table: Table, wholes: dict[int, ColumnEvidence], name: str) -> Iterator[_Hit]:
        """What the detectors find in the cells that are not wholly of their column's type."""
        pending: list[tuple[int, Sequence[int], Sequence[str]]] = []
        for index, column in enumerate(table.columns):
            rows: Sequence[int] = range(len(column.cells))
            cells = column.cells
            if index in wholes:
                rows = _rows(wholes[index], Verdict.INVALID)
                cells = [column.cells[row] for row in rows]
            if any(cells):
                pending.append((index, rows, cells))
        texts = [
            Text(columns.joined(cells), table.columns[index].label, "data").fold()
            for index, _, cells in pending
        ]
        for (index, rows, cells), text, detected in zip(
            pending, texts, self._detectors.detect(texts, name), strict=True
        ):
            recorded = detected.weighed
            starts = [0, *accumulate(len(cell) + len(BARRIER) for cell in cells)] if recorded else []
            for item, score in recorded:
                start, end = text.original(item.start, item.end)
                at = bisect_right(starts, start) - 1
                start, end = start - starts[at], min(end - starts[at], len(cells[at]))
                if start < end:
                    folded = text.text[item.start : item.end].partition(BARRIER)[0]
                    yield _Hit(index, rows[at], start, end, folded, item, score)


def _rows(whole: ColumnEvidence, verdict: Verdict) -> Sequence[int]:
    count = whole.verdicts.count(verdict)
    if count in (0, len(whole.verdicts)):
        return range(count)
    return [row for row, other in enumerate(whole.verdicts) if other is verdict]


def _record_cells(
    table: Table,
    index: int,
    whole: ColumnEvidence,
    score: float,
    verdict: Verdict,
    rows: Sequence[int],
    recorder: Recorder,
) -> Collection[int]:
    """Record whole cells and return the rows that are reported. A brief scan only counts most of them."""
    column, field = table.columns[index], _field(table, index)

    def record(rows: Iterable[int]) -> list[int]:
        return [row for row in rows if recorder.record(finding(row), verdict)]

    def finding(row: int) -> Finding:
        cell = column.cells[row]
        value = cell.strip()
        start = cell.find(value)
        return recorder.finding(
            whole, score, value, whole.values[row], column.locate(row, start, start + len(value)), field
        )

    if verdict is Verdict.PLACEHOLDER and not recorder.tally.lists_hidden:
        recorder.tally.count_hidden("placeholder", len(rows))
        return ()
    if recorder.needs_every_finding or verdict is Verdict.PLACEHOLDER:
        return record(rows)
    key_of = recorder.key_function(whole.type)
    first_rows: dict[str, int] = {}
    for row in rows:
        first_rows.setdefault(key_of(whole.values[row]), row)
        if len(first_rows) == VALUES_COUNTED:
            break
    chosen = rows if len(rows) <= VALUES_COUNTED else list(first_rows.values())
    record(chosen)
    if len(rows) > len(chosen):
        recorder.tally.count(field, whole.type, len(rows) - len(chosen))
    return rows


def _field(table: Table, index: int) -> str:
    column = f"column {table.columns[index].label or index + 1}"
    return ", ".join(part for part in (table.member, table.name, column) if part)
