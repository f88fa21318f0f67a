"""Reads a list of people from any table, and works out what its columns are."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import BufferedReader, FileIO
from itertools import chain
from typing import NamedTuple

from hybridpii_lint import readers
from hybridpii_lint.detectors.columns import ColumnDetector
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.labels import Label, Subject, classify, is_field
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import (
    Blob,
    Column,
    DataType,
    FileKind,
    FileType,
    LintError,
    Location,
    RuleSet,
    Skip,
    Table,
    TextSegment,
    Unreadable,
)
from hybridpii_lint.people.index import Field, Kind, PeopleList
from hybridpii_lint.text.masking import mask_obvious_values
from hybridpii_lint.text.normalize import fold
from hybridpii_lint.text.source_map import SourceMap

_KINDS = {
    "PERSON": Kind.NAME,
    "EMAIL": Kind.EMAIL,
    "PHONE": Kind.PHONE,
    "USERNAME": Kind.LOGIN,
    "ADDRESS": Kind.ADDRESS,
    "DATE_OF_BIRTH": Kind.BIRTH,
}
_IDENTIFIERS = ("identifier", "financial", "tracking")  # categories
_OWN_ID = "CUSTOMER_ID"
_NEARLY_ALL = 0.9
_EMAIL = r"[^\s<>,;:()\"]+@[^\s<>,;()\"]+\.[^\W\d_]+"
_MOST_IN_A_CELL = 3
_SAMPLE = 50  # lines
_CODE = r"\A(?=.*[A-Za-z])(?=.*\d)(?!\d{4}-\d\d-)[\w-]{6,}\Z"  # such as K-10023, and no timestamp


class _FieldColumns(NamedTuple):
    """The columns that make up one field. A name may take several."""

    field: Field
    columns: tuple[int, ...]


class _OneCellALine(SourceMap):
    """The map of a column that has one cell on each line."""

    def __init__(self, first: int) -> None:
        self._first = first

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return Location(self._first + row, start + 1, self._first + row, end + 1)


def read_list(file: str, detector: ColumnDetector, rules: RuleSet) -> PeopleList:
    """Raises LintError unless all of the file can be read and it has a column to search by."""
    people = PeopleList()
    fields: dict[tuple[object, ...], Field] = {}
    layouts: dict[tuple[object, ...], list[_FieldColumns]] = {}
    described: dict[str, str] = {}
    for table in _tables(file):
        layout = table.name, *((column.label, tuple(column.sample)) for column in table.columns)
        if layout not in layouts:
            types = _types(table, detector, rules)
            layouts[layout] = list(_sources(table.columns, types, fields))
            _describe(table.columns, layouts[layout], described)
        if sources := layouts[layout]:
            columns = chain.from_iterable(_cells(source, table, fields) for source in sources)
            people.extend(_rows(table, people), columns)
    if not any(map(len, people.fields)):
        raise LintError(
            f"{file}: it has no column to search by. A list of people is a table with one person a row, and"
            " a header such as name, first_name and last_name, email, phone or customer_id"
        )
    people.description = [f"{column}: {use or 'not used'}" for column, use in described.items()]
    return people


def _tables(file: str) -> Iterator[Table]:
    """The tables of a file. Plain text is a table of one column."""
    sample: list[str] = []
    try:
        for part in readers.read(Blob(file, os.path.getsize(file), lambda: BufferedReader(FileIO(file)))):
            if isinstance(part, Skip):
                if part.error:
                    raise Unreadable(part.reason)
                continue
            for segment in part.segments():
                if isinstance(segment, Table) and segment.columns and segment.columns[0].cells:
                    yield segment
                elif isinstance(segment, TextSegment) and not segment.file_type.format and part.text:
                    lines = part.text.splitlines()
                    sample = sample or list(filter(None, lines))[:_SAMPLE]
                    yield _one_column(lines, part.line, sample)
                    break
    except Unreadable as error:
        raise LintError(f"{file}: the list of people cannot be read: {error}") from None


def _one_column(lines: list[str], first_line: int, sample: list[str]) -> Table:
    label = sample[0] if sample and is_field(sample[0]) else ""
    skipped = int(first_line == 1 and lines[0] == label and len(lines) > 1)
    column = Column(label, lines[skipped:], sample[bool(label) :], _OneCellALine(first_line + skipped))
    return Table([column], file_type=FileType("delimited", "data", FileKind.OTHER))


def _rows(table: Table, people: PeopleList) -> Sequence[int]:
    """The rows' numbers: their lines in a CSV file, their rows in a sheet, and otherwise a count from 1."""
    column, count = table.columns[0], len(table.columns[0].cells)
    first, last = column.locate(0, 0, 0), column.locate(count - 1, 0, 0)
    if table.file_type.format != "delimited" and not any(step.kind == "sheet" for step in first.steps):
        return range(len(people.rows) + 1, len(people.rows) + 1 + count)
    if last.line - first.line == count - 1:
        return range(first.line, last.line + 1)
    return [column.locate(row, 0, 0).line for row in range(count)]


def _types(table: Table, detector: ColumnDetector, rules: RuleSet) -> list[DataType | None]:
    """What each column holds: what a scan would take it for, unless its header or shape says more."""
    columns = [column._replace(label=fold(column.label)) for column in table.columns]
    profiles = detector.profiles(columns, f"people {table.name}", frozenset())
    names = [
        _type_name(classify(column.label), column.sample, profile.kind.type if profile.kind else "", rules)
        for column, profile in zip(columns, profiles, strict=True)
    ]
    return [rules.types.get(name) for name in names]


def _type_name(label: Label, sample: Sequence[str], detected: str, rules: RuleSet) -> str:
    cells = [fold(cell).strip() for cell in sample if cell.strip()]

    def mostly(regex: str) -> bool:
        return 2 * sum(bool(re.search(regex, cell)) for cell in cells) > len(cells)

    def is_headed(means: str) -> bool:
        return not label.endings.isdisjoint(meaning("list-columns", means))

    supported = sorted({rules.rules[rule].type for rule in label.supports})
    if label.is_other_party or is_headed("other-party"):
        return ""
    if mostly(rf"{_EMAIL}>?\Z") or is_headed("email"):
        return "EMAIL"
    if is_headed("login") and not mostly(r"\A[\d/: .-]{8}"):  # `last_login` is a date
        return "USERNAME"
    if "PHONE" in supported:
        return "PHONE"
    is_theirs = label.is_id or label.is_person_number or bool(label.number_of and label.roles)
    if is_theirs or is_headed("id"):
        return detected if detected and detected in supported else _OWN_ID
    if detected:
        return detected
    if supported and (mostly(r"\d") or not cells):
        return supported[0]
    is_name = label.subject is Subject.PERSON or label.name_part or label.japanese_sign == "name-label"
    if is_headed("name") or (label.subject is Subject.LIKELY_PERSON and label.is_personal):
        things = [
            cell for cell in cells if " " in cell and all(look_up(word).common for word in cell.split())
        ]
        is_name = is_name or 2 * len(things) <= len(cells)
    if is_name and label.subject is not Subject.THING and not mostly(r"\d"):
        return "PERSON"
    is_distinct = len(set(cells)) >= _NEARLY_ALL * len(cells)
    is_code = mostly(_CODE) or (label.number_of and mostly(r"\A[\d-]{6,}\Z"))
    return (
        _OWN_ID
        if is_code and is_distinct and not (label.is_personal or label.subject is Subject.THING)
        else ""
    )


def _sources(
    columns: Sequence[Column], types: Sequence[DataType | None], fields: dict[tuple[object, ...], Field]
) -> Iterator[_FieldColumns]:
    """The fields of a table. Tables with the same headers share theirs, which are kept in `fields`."""
    names = [index for index, type in enumerate(types) if type and type.name == "PERSON"]
    groups = [*_names(columns, names), *((index,) for index in range(len(columns)) if index not in names)]
    repeats: Counter[object] = Counter()  # the items of an array are columns with one label
    for group in groups:
        if type := types[group[0]]:
            kind = _KINDS.get(type.name, Kind.IDENTIFIER if type.category in _IDENTIFIERS else None)
            key = type.name, *(columns[index].label or index for index in group)
            repeats[key] += 1
            key = *key, repeats[key]
            if kind:
                yield _FieldColumns(fields.setdefault(key, Field(kind, type, columns[group[0]].label)), group)


def _names(columns: Sequence[Column], indexes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Group the columns of names into whole names. Parts go together if they are in the same script."""
    parts: dict[bool, list[int]] = {}
    for index in indexes:
        label, cells = classify(columns[index].label), list(filter(None, columns[index].sample))
        if not label.name_part and 2 * sum(len(cell.split()) > 1 for cell in cells) > len(cells):
            yield (index,)
        else:
            is_kana = 2 * sum(bool(re.fullmatch("[ぁ-ヿｦ-ﾟ]+", cell)) for cell in cells) > len(cells)
            is_reading = is_kana and not label.endings.isdisjoint(meaning("list-columns", "reading"))
            parts.setdefault(is_reading, []).append(index)
    for group in parts.values():
        middles = [index for index in group if classify(columns[index].label).name_part == "middle"]
        main = [index for index in group if index not in middles]
        if len(main) == 1 and not classify(columns[main[0]].label).name_part:
            yield (main[0],)  # a name in kanji needs no space
        surnames = [index for index in main if classify(columns[index].label).is_surname]
        givens = [index for index in main if index not in surnames]
        if surnames and givens:
            yield from ((given, *middles[:1], surname) for given in givens for surname in surnames)
        elif not surnames:
            yield from zip(main[::2], main[1::2], strict=False)


def _cells(
    source: _FieldColumns, table: Table, fields: dict[tuple[object, ...], Field]
) -> Iterator[tuple[Field, Sequence[str]]]:
    """A field's values. Where a cell lists several addresses or numbers, the later ones get fields too."""
    field, (first, *rest) = source.field, [table.columns[index].cells for index in source.columns]
    if rest:  # without its given name or surname, a name is only half of one
        yield field, [" ".join(filter(None, row)) if row[0] and row[-1] else "" for row in zip(first, *rest)]  # noqa: B905
    elif field.kind in (Kind.EMAIL, Kind.PHONE) and re.search(r"[,;|<:\n]| / ", "".join(first)):
        values = [
            re.findall(_EMAIL if field.kind is Kind.EMAIL else r"(?:(?! / )[^,;|\n])+", it) for it in first
        ]
        for nth in range(min(max(map(len, values)), _MOST_IN_A_CELL)):
            other = fields.setdefault((field, nth), Field(field.kind, field.type, field.label))
            yield other if nth else field, ["".join(found[nth : nth + 1]) for found in values]
    else:
        yield field, first


def _describe(columns: Sequence[Column], sources: Sequence[_FieldColumns], described: dict[str, str]) -> None:
    """Note the use of each column. Only a header that the classifier knows is repeated: it may be a value."""
    uses = {index: source for source in sources for index in source.columns}
    for index, column in enumerate(columns):
        label = classify(column.label)
        is_safe = (
            label.is_field or label.number_of or label.name_part or re.fullmatch("[a-z_]+", column.label)
        )
        name = mask_obvious_values(column.label) if is_safe else f"column {index + 1}"
        use = ""
        if source := uses.get(index):
            use = "part of a name" if len(source.columns) > 1 else source.field.kind.value
        described[name] = described.get(name) or use
