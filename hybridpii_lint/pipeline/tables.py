"""Scans a table: whole columns at once where they hold one type, and the other cells as text."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.detectors import columns, credits
from hybridpii_lint.detectors.text import BARRIER, Text, fold
from hybridpii_lint.model import (
    IDENTIFYING,
    LINKABLE,
    VALUES_COUNTED,
    ColumnEvidence,
    Evidence,
    Finding,
    Table,
    Verdict,
)
from hybridpii_lint.pipeline import type_columns
from hybridpii_lint.pipeline.detection import Detectors, still_enabled
from hybridpii_lint.pipeline.recorder import Recorder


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
        self._columns = columns.ColumnDetector(detectors.patterns, detectors.fusion.floor)

    def scan(self, table: Table, name: str, recorder: Recorder) -> None:
        table = table._replace(
            columns=[column._replace(label=_folded(column.label)) for column in table.columns]
        )
        for rows in type_columns.split(table, self._detectors.patterns.vocabulary):
            self._scan(rows, name, recorder)

    def _scan(self, table: Table, name: str, recorder: Recorder) -> None:
        profiles = self._columns.profiles(table.columns, recorder.disabled)
        wholes = {
            index: self._without_terms(columns.evidence(profile.kind, column.cells), recorder.disabled)
            for index, (column, profile) in enumerate(zip(table.columns, profiles, strict=True))
            if profile.kind
        }
        hits = [
            hit
            for hit in self._hits(table, wholes, name, recorder.disabled)
            if hit.item.rule not in profiles[hit.column].by_chance
        ]
        rows = _Rows(table, name if self._detectors.hides_credits else "", recorder)
        rows.note_people(wholes, hits)
        for index, whole in wholes.items():
            rows.record_column(index, whole, whole.confidence * self._detectors.fusion.regex_weight)
        for hit in hits:
            rows.record_hit(hit)
        recorder.tally.people += len(rows.people & rows.reported)

    def _without_terms(self, whole: ColumnEvidence, disabled: frozenset[str]) -> ColumnEvidence:
        """A listed term outranks a name or a placeholder, so a cell that holds one is scanned as text."""
        if not (terms := self._detectors.terms):
            return whole
        verdicts = list(whole.verdicts)
        for row, value in enumerate(whole.values):
            may_yield = whole.type == "PERSON" or verdicts[row] is not Verdict.VALID
            if may_yield and still_enabled(terms.find(Text(value)), disabled):
                verdicts[row] = Verdict.INVALID
        return whole._replace(verdicts=verdicts)

    def _hits(
        self, table: Table, wholes: Mapping[int, ColumnEvidence], name: str, disabled: frozenset[str]
    ) -> Iterator[_Hit]:
        """What the detectors find in the cells that are not wholly of their column's type."""
        pending: list[tuple[int, Sequence[int], Sequence[str]]] = []
        texts = []
        for index, column in enumerate(table.columns):
            rows = (
                _with_verdict(wholes[index], Verdict.INVALID) if index in wholes else range(len(column.cells))
            )
            cells = [column.cells[row] for row in rows] if index in wholes else column.cells
            if any(cells):
                pending.append((index, rows, cells))
                texts.append(Text(columns.joined(cells), column.label, "data").fold())
        detected = self._detectors.detect(texts, name, disabled)
        for (index, rows, cells), text, (weighed, *_) in zip(pending, texts, detected, strict=True):
            starts = [0, *accumulate(len(cell) + len(BARRIER) for cell in cells)] if weighed else []
            for item, score in weighed:
                start, end = text.original(item.start, item.end)
                at = bisect_right(starts, start) - 1
                start, end = start - starts[at], min(end - starts[at], len(cells[at]))
                if start < end:
                    folded = text.text[item.start : item.end].partition(BARRIER)[0]
                    yield _Hit(index, rows[at], start, end, folded, item, score)


class _Rows:
    """Records a table's findings. A sensitive value only counts in a row that identifies someone."""

    def __init__(self, table: Table, name: str, recorder: Recorder) -> None:
        self._table = table
        self._name = name
        self._recorder = recorder
        self._segment = recorder.next_segment()
        self._owned: set[int] = set()
        self.people: set[int] = set()
        self.reported: set[int] = set()

    def note_people(self, wholes: Mapping[int, ColumnEvidence], hits: Sequence[_Hit]) -> None:
        for index, whole in wholes.items():
            if self._category(whole) in IDENTIFYING:
                self._note(index, whole.type, _with_verdict(whole, Verdict.VALID))
        for hit in hits:
            if self._category(hit.item) in IDENTIFYING and hit.item.verdict is Verdict.VALID:
                self._note(hit.column, hit.item.type, [hit.row])

    def _note(self, index: int, type: str, rows: Sequence[int]) -> None:
        self.people.update(rows)
        if self._recorder.types[type].weight and not self._is_credit(index, type):
            self._owned.update(rows)

    def record_hit(self, hit: _Hit) -> None:
        if self._category(hit.item) == "sensitive" and hit.row not in self.people:
            return
        column, field = self._table.columns[hit.column], self._field(hit.column)
        value, at = column.cells[hit.row][hit.start : hit.end], column.locate(hit.row, hit.start, hit.end)
        is_linked = self._category(hit.item) in LINKABLE and hit.row in self._owned
        make = self._recorder.maker(hit.item, hit.score, field)
        finding = make(value, hit.folded, at, (*self._segment, hit.row), is_linked)
        if self._recorder.record(finding, hit.item.verdict, self._is_credit(hit.column, hit.item.type)):
            self.reported.add(hit.row)

    def record_column(self, index: int, whole: ColumnEvidence, score: float) -> None:
        """A brief scan makes findings of only a few cells, and counts the rest."""
        recorder, column, field = self._recorder, self._table.columns[index], self._field(index)
        is_credit = self._is_credit(index, whole.type)

        make, cells, locate = recorder.maker(whole, score, field), column.cells, column.locate
        linked = self._owned if self._category(whole) in LINKABLE else ()

        def finding(row: int) -> Finding:
            value = cells[row].strip()
            start = cells[row].find(value)
            at = locate(row, start, start + len(value))
            return make(value, whole.values[row], at, (*self._segment, row), row in linked)

        for verdict in (Verdict.VALID, Verdict.SHARED, Verdict.PLACEHOLDER):
            rows = _with_verdict(whole, verdict)
            if self._category(whole) == "sensitive":
                rows = [row for row in rows if row in self.people]
            if (is_credit or verdict is Verdict.PLACEHOLDER) and not recorder.tally.lists_hidden:
                recorder.tally.count_hidden("credit" if is_credit else "placeholder", len(rows))
            elif is_credit or verdict is not Verdict.VALID or recorder.may_suppress:
                self.reported.update(
                    [row for row in rows if recorder.record(finding(row), verdict, is_credit)]
                )
            else:
                self.reported.update(rows)
                if recorder.tally.brief and (total := len(rows)) > VALUES_COUNTED:
                    rows = self._first_distinct(whole, rows)
                    recorder.tally.count(field, whole.type, total - len(rows))
                recorder.tally.add_all(list(map(finding, rows)))

    def _first_distinct(self, whole: ColumnEvidence, rows: Sequence[int]) -> list[int]:
        key_of = self._recorder.key_function(whole.type)
        first: dict[str, int] = {}
        for row in rows:
            first.setdefault(key_of(whole.values[row]), row)
            if len(first) == VALUES_COUNTED:
                break
        return list(first.values())

    def _category(self, item: Evidence | ColumnEvidence) -> str:
        return self._recorder.types[item.type].category

    def _is_credit(self, index: int, type: str) -> bool:
        key = f"{self._table.name} {self._table.columns[index].label}"
        return type in credits.CREDITED_TYPES and credits.covers_key(self._name, key)

    def _field(self, index: int) -> str:
        column = f"column {self._table.columns[index].label or index + 1}"
        return ", ".join(part for part in (self._table.member, self._table.name, column) if part)


@lru_cache(4096)
def _folded(label: str) -> str:
    return fold(label)


def _with_verdict(whole: ColumnEvidence, verdict: Verdict) -> Sequence[int]:
    count = whole.verdicts.count(verdict)
    if count in (0, len(whole.verdicts)):
        return range(count)
    return [row for row, other in enumerate(whole.verdicts) if other is verdict]
