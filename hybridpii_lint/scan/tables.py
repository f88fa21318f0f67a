"""Scans a table: whole columns at once where they hold one type, and the other cells as text."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial

from hybridpii_lint.detectors import columns
from hybridpii_lint.detectors.cells import joined
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.filters.records import TableRecords
from hybridpii_lint.labels import Label, classify, is_label
from hybridpii_lint.model import Column, ColumnMatch, Location, Part, Step, Steps, Table, Verdict
from hybridpii_lint.readers.tables.grid import sample
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.scan.detection import Detectors, still_enabled
from hybridpii_lint.scan.recorder import Detected, Recorder
from hybridpii_lint.text.normalize import BARRIER, Text, fold
from hybridpii_lint.text.source_map import JoinedCells

_FOOTER = 3  # rows
_folded = lru_cache(4096)(fold)  # every run of rows has the same labels
_LONGEST_TYPE = 40
_REPORTABLE = [verdict for verdict in Verdict if verdict is not Verdict.INVALID]
_KEY = lazy_pattern(r"[a-z_]{1,40}name")
_MOST_GROUPS = 200  # rows of further types keep their header


class TableScanner:
    def __init__(self, detectors: Detectors) -> None:
        self._detectors = detectors
        self._columns = columns.ColumnDetector(detectors.patterns, detectors.fusion.floor)

    def scan(self, table: Table, name: str, part: Part, recorder: Recorder) -> None:
        table = table._replace(
            columns=[column._replace(label=_folded(column.label)) for column in table.columns]
        )
        for rows in _split_by_type(table):
            self._scan(rows, name, part, recorder)

    def _scan(self, table: Table, name: str, part: Part, recorder: Recorder) -> None:
        title = f"{name.rpartition('/')[2]} {table.name}"
        profiles = self._columns.profiles(table.columns, title, recorder.disabled)
        wholes = {
            index: self._without_terms(columns.evidence(profile.kind, column.cells), recorder.disabled)
            for index, (column, profile) in enumerate(zip(table.columns, profiles, strict=True))
            if profile.kind
        }
        candidates = list(self._column_candidates(table, wholes, recorder))
        candidates += [
            candidate
            for index, candidate in self._cell_candidates(table, wholes, name, recorder)
            if candidate.match.rule not in profiles[index].by_chance
        ]
        if candidates:
            scope = Scope(name, table.file_type.kind, recorder.is_quiet, TableRecords(table, name, part))
            detected = Detected(_without_sums(candidates, table), scope, is_table=True)
            recorder.add(detected, table.file_type)

    def _without_terms(self, whole: ColumnMatch, disabled: frozenset[str]) -> ColumnMatch:
        """A listed term outranks a name or a placeholder, so a cell that holds one is scanned as text."""
        if not (terms := self._detectors.terms):
            return whole
        verdicts = list(whole.verdicts)
        for row, value in enumerate(whole.values):
            may_yield = whole.type == "PERSON" or verdicts[row] is not Verdict.VALID
            if may_yield and still_enabled(terms.find(Text(value)), disabled):
                verdicts[row] = Verdict.INVALID
        return whole._replace(verdicts=verdicts)

    def _column_candidates(
        self, table: Table, wholes: Mapping[int, ColumnMatch], recorder: Recorder
    ) -> Iterator[Candidate]:
        for index, whole in wholes.items():
            column = table.columns[index]
            left = len(whole.verdicts)
            for verdict in _REPORTABLE:
                rows = _with_verdict(whole, verdict) if left else ()
                left -= len(rows)
                if rows:
                    yield Candidate(
                        match=whole,
                        type=recorder.types[whole.type],
                        score=whole.confidence * self._detectors.fusion.regex_weight,
                        verdict=verdict,
                        places=rows,
                        values=whole.values,
                        label=column.label,
                        field=_field(table, index),
                        locate=partial(_locate_cell, column),
                    )

    def _cell_candidates(
        self, table: Table, wholes: Mapping[int, ColumnMatch], name: str, recorder: Recorder
    ) -> Iterator[tuple[int, Candidate]]:
        """What the detectors find in the cells that are not wholly of their column's type, by column."""
        pending: list[tuple[int, Sequence[int], Sequence[str]]] = []
        texts = []
        for index, column in enumerate(table.columns):
            rows = (
                _with_verdict(wholes[index], Verdict.INVALID) if index in wholes else range(len(column.cells))
            )
            cells = [column.cells[row] for row in rows] if index in wholes else column.cells
            if any(cells):
                pending.append((index, rows, cells))
                texts.append(Text(joined(cells), column.label, "data").fold())
        detected = self._detectors.detect(texts, name, table.file_type.kind, recorder.disabled)
        for (index, rows, cells), text, scored in zip(pending, texts, detected, strict=True):
            in_text = JoinedCells(cells, BARRIER)
            column, field = table.columns[index], _field(table, index)
            for item, score in scored:
                at, start, end = in_text.in_cell(*text.original(item.start, item.end))
                if start < end:
                    candidate = Candidate(
                        match=item,
                        type=recorder.types[item.type],
                        score=score,
                        verdict=item.verdict,
                        places=[rows[at]],
                        values={rows[at]: text.text[item.start : item.end].partition(BARRIER)[0]},
                        label=column.label,
                        field=field,
                        locate=partial(_locate_in_cell, column, start, end),
                        is_off_column=True,
                    )
                    yield index, candidate


def _without_sums(candidates: list[Candidate], table: Table) -> list[Candidate]:
    """Drop the plain digits in a row of totals, which identify nobody."""
    first = table.columns[0].cells
    totals = {row for row in range(len(first))[-_FOOTER:] if classify(first[row]).is_total}
    if not totals:
        return candidates
    return [
        it._replace(places=places)
        for it in candidates
        if (places := [row for row in it.places if not (row in totals and it.values[row].isdigit())])
    ]


def _field(table: Table, index: int) -> Steps:
    column = table.columns[index]
    outer = (Step("", name) for name in (table.member, table.name) if name)
    return *outer, Step("column", column.caption or column.label or str(index + 1))


def _locate_cell(column: Column, row: int) -> tuple[str, Location]:
    value = column.cells[row].strip()
    start = column.cells[row].find(value)
    return value, column.locate(row, start, start + len(value))


def _locate_in_cell(column: Column, start: int, end: int, row: int) -> tuple[str, Location]:
    return column.cells[row][start:end], column.locate(row, start, end)


def _with_verdict(whole: ColumnMatch, verdict: Verdict) -> Sequence[int]:
    count = whole.verdicts.count(verdict)
    if count in (0, len(whole.verdicts)):
        return range(count)
    return [row for row, other in enumerate(whole.verdicts) if other is verdict]


def _split_by_type(table: Table) -> Iterator[Table]:
    """Split a table in which one column says what another holds, as `id_type` does for `id_number`.

    The rows of each type become a table of their own, with the type as the header of their values.
    """
    columns = table.columns
    pairs = [*_type_and_value_columns([classify(it.label) for it in columns]), *_keys_and_values(columns)]
    labels = {values: _labels_by_row(columns[types], columns[values]) for types, values in pairs}
    if not any(map(any, labels.values())):
        yield table
        return
    groups: dict[tuple[str, ...], list[int]] = {}
    for row, key in enumerate(zip(*labels.values(), strict=True)):
        groups.setdefault(key if key in groups or len(groups) < _MOST_GROUPS else (), []).append(row)
    for key, rows in groups.items():
        headers = dict(zip(labels, key, strict=False))
        narrowed = [_narrowed(column, rows, headers.get(index, "")) for index, column in enumerate(columns)]
        yield table._replace(columns=narrowed)


def _type_and_value_columns(headers: Sequence[Label]) -> Iterator[tuple[int, int]]:
    """The index of each column of types, with that of the values which follow it or stand just before."""
    for index, header in enumerate(headers):
        if header.type_of is not None:
            near = [at for at in (index + 1, index + 2, index - 1) if 0 <= at < len(headers)]
            yield from [(index, at) for at in near if headers[at].holds_values_of(header.type_of)][:1]


def _keys_and_values(columns: Sequence[Column]) -> Iterator[tuple[int, int]]:
    """The last two columns, if they have no headers and hold keys and values, as in `wp_usermeta`."""
    if len(columns) > len(("key", "value")) and not (columns[-2].label or columns[-1].label):
        keys = {cell for cell in columns[-2].cells if "_" in cell and _KEY.fullmatch(cell)}
        if any(classify(key).name_part and classify(key).may_name_person for key in keys):
            yield len(columns) - 2, len(columns) - 1


def _labels_by_row(types: Column, values: Column) -> list[str]:
    """For each row, whatever in its type and in the headers names personal data."""

    def label(cell: str) -> str:
        name = fold(cell.strip()) if len(cell) <= _LONGEST_TYPE else ""
        return name if is_label(name) and (classify(name).is_personal or classify(name).supports) else ""

    subject = classify(types.label).type_of or ""
    if not subject and all(map(str.isdigit, values.sample)):  # as in visits by mobile, desktop and tablet
        kinds = set(types.sample)
        if 4 * sum(map(bool, map(label, kinds))) < 3 * len(kinds):
            return [""] * len(types.cells)
    header = label(values.label) or label(subject)  # phone_type says more than its "home"
    known = {cell: f"{header} {label(cell)}".strip() for cell in set(types.cells)}
    return [known[cell] for cell in types.cells]


def _narrowed(column: Column, rows: Sequence[int], header: str) -> Column:
    cells = [column.cells[row] for row in rows]
    return Column(
        header or column.label,
        cells,
        sample(cells) if header else column.sample,
        column.source_map.rows(rows),
    )
