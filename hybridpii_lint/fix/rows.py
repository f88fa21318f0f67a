"""Finds the rows that hold a file's findings, and the cells there that only complete a finding.

A birth year is reported for the whole date, and a street for the whole address. Their other parts would still
single the person out, so they change too.
"""

import re
import sys
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, islice
from operator import itemgetter
from typing import NamedTuple

from hybridpii_lint import readers
from hybridpii_lint.fix.fields import PART
from hybridpii_lint.fix.formats.cells import may_be_called
from hybridpii_lint.labels import classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.labels.parts import address_part, is_birth_month_or_day
from hybridpii_lint.model import Blob, Column, Finding, Location, Part, Segment, Step, Table, Unreadable
from hybridpii_lint.text.masking import STARS
from hybridpii_lint.text.normalize import fold
from hybridpii_lint.text.search import search_key

_MONTH_OR_DAY = re.compile(r"\d\d?(?:\.0|st|nd|rd|th|[月日])?|[A-Za-z]{3,9}\.?")
_ALWAYS_PARSED = 1 << 20  # bytes
_LOGIN = re.compile(r"[\w.-]+")
_POSTCODE = re.compile(r"〒? ?(?=.*\d)[A-Za-z\d -]{4,10}")
_NO_DWELLING = re.compile(r"(?i)\W*(?:null|nil|none|nan|n/?a|n|true|false|なし)?\W*|.*[@:{$<].*|[\d.]{7,}")


class Held(NamedTuple):
    """A finding in a row."""

    finding: Finding
    label: str
    fills_cell: bool


class Row(NamedTuple):
    table: Table
    number: int  # an index into the cells of the table's columns
    held: list[Held]


def segments_of(blob: Blob) -> Iterator[Segment]:
    with suppress(Unreadable):  # the scan has reported it
        for part in readers.read(blob):
            yield from part.segments() if isinstance(part, Part) else ()


def rows_holding(
    blob: Blob,
    sought: Iterable[Finding],
    others: Iterable[Finding],
    is_wanted: Callable[[Table], object] = bool,
) -> Iterator[Row]:
    """The rows that hold a sought finding, each with the `others` that it holds too.

    A record in JSON or in code is a row as well.
    """
    in_fields = (finding for finding in sought if finding.field_steps)
    if not (head := list(islice(in_fields, 1))):
        return
    # They hold every finding as an object, so they wait for the first table that is wanted.
    places = cache(lambda: (_Places(chain(head, in_fields)), _Places(others)))
    for table in segments_of(blob):
        if not (isinstance(table, Table) and is_wanted(table)):
            continue
        first, second = places()
        rows: defaultdict[int, list[Held]] = defaultdict(list)
        for column in first.columns(table):
            for number in range(len(column.cells)):
                if held := first.held(column, number):
                    rows[number] += held
        columns = second.columns(table)
        for number, held in rows.items():
            yield Row(table, number, held + [it for column in columns for it in second.held(column, number)])


class _Places:
    """Tells which of some findings stand in a cell."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.labels: set[str] = set()
        self._by_line: defaultdict[object, list[tuple[int, Finding]]] = defaultdict(list)
        for finding in findings:
            if finding.field_steps:
                line, start, _ = _place(finding.location)
                insort(self._by_line[line], (start, finding), key=itemgetter(0))
                self.labels.add(fold(finding.label))

    def columns(self, table: Table) -> list[Column]:
        """The columns that may hold any, each with the caption that reports give it."""
        named = (
            column._replace(caption=fold(column.caption or column.label or str(number)))
            for number, column in enumerate(table.columns, 1)
        )
        return [it for it in named if any(may_be_called(it.caption, label) for label in self.labels)]

    def held(self, column: Column, number: int) -> list[Held]:
        if not (cell := column.cells[number]):
            return []
        line, start, end = _place(at := column.locate(number, 0, len(cell)))
        on_line = self._by_line.get(line, [])
        low, high = (bisect_left(on_line, edge, key=itemgetter(0)) for edge in (start, end))
        return [
            Held(it, column.label, len(cell.strip()) <= len(it.value))
            for _, it in on_line[low:high]
            if at.in_file or _is_in_extracted(it, at, cell, column.caption)
        ]


def _place(at: Location) -> tuple[object, int, int]:
    """A key for the line on which a span starts, and its columns there."""
    *outer, (line, start, end_line, end) = (at[:4], *at.inner)
    return (*outer, line), start, end if end_line == line else sys.maxsize


def _is_in_extracted(finding: Finding, at: Location, cell: str, caption: str) -> bool:
    """In a database or workbook, cells share their line and columns, so their steps tell them apart."""
    steps = zip(at.steps, finding.location.steps, strict=False)
    return (
        finding.value in cell
        and may_be_called(caption, fold(finding.label))
        and all(ours.kind == its.kind and may_be_called(ours.name, its.name) for ours, its in steps)
    )


def parts_beside(blob: Blob, findings: Iterable[Finding], known: Iterable[Finding]) -> Iterator[Finding]:
    """The months and days beside birth years, and the postcodes and dwellings beside addresses.

    A cell that holds one of the `known` findings has been judged by itself, and is not among them.
    """
    wholes = {it for it in findings if it.type == "ADDRESS" or _is_birth_year(it)}
    if not wholes:
        return
    labels = {it.label for it in wholes}
    completing = cache(lambda *key: list(_completing(*key)))

    def has_parts(table: Table) -> bool:
        return any(_is_part(it.label) and it.label not in labels for it in table.columns) or len(labels) > 1

    in_parts = (it for it in known if _is_part(it.label) and it not in wholes)
    for table, number, held in rows_holding(blob, wholes, in_parts, has_parts):
        taken = {it.label for it in held}
        headers = tuple(column.label for column in table.columns)
        for whole, label, _ in (it for it in held if it.finding in wholes):
            for column in (table.columns[index] for index in completing(whole.type, label, headers)):
                if column.label not in taken and _fits(fold(column.cells[number]).strip(), column.label):
                    taken.add(column.label)
                    yield _part(whole, column, number)


def logins_beside(blob: Blob, findings: Iterable[Finding], known: Iterable[Finding]) -> Iterator[Finding]:
    """The logins that spell a name in their own row, as `ofarrowby` does, and so would give it away."""
    words = meaning("list-columns", "login")
    if blob.size > _ALWAYS_PARSED and not _may_hold(blob, words):
        return

    def logins(table: Table) -> list[Column]:
        return [it for it in table.columns if not classify(it.label).endings.isdisjoint(words)]

    names = (it for it in findings if it.type == "PERSON")
    judged = (it for it in known if not classify(it.label).endings.isdisjoint(words))
    for table, number, held in rows_holding(blob, names, judged, logins):
        spelled = {search_key(word) for it in held for word in it.finding.value.split()}
        for column in logins(table):
            login, is_free = column.cells[number], all(it.label != column.label for it in held)
            if (
                is_free
                and _LOGIN.fullmatch(login)
                and any(len(it) > 3 and it in login.lower() for it in spelled)
            ):
                part = _part(held[0].finding, column, number)
                yield part._replace(type="USERNAME", rule="", key=login.lower())


def _may_hold(blob: Blob, headers: Iterable[str]) -> bool:
    """False if a search of the file's bytes shows that it has none of these headers."""
    with blob.open() as stream:
        content = stream.read()
    is_compressed = content.startswith((b"PK", b"\x1f\x8b"))
    content = content.lower().translate(None, b"_- \0")
    spellings = {header.encode(codec, "ignore") for header in headers for codec in ("utf-8", "cp932")}
    return is_compressed or any(spelling.lower() in content for spelling in spellings)


def _is_birth_year(finding: Finding) -> bool:
    return finding.type == "DATE_OF_BIRTH" and len(finding.value) == len("1984")


def _is_part(label: str) -> bool:
    return bool(address_part(label) or is_birth_month_or_day(label))


def _completing(type: str, label: str, headers: Sequence[str]) -> Iterator[int]:
    """The columns that complete the value under a label. `billing_zip` does not go with `shipping_street`."""
    for index, header in enumerate(headers):
        if type != "ADDRESS":
            yield from [index] * is_birth_month_or_day(header)
        elif address_part(header) and _owner(header) in ((), _owner(label)):
            yield index


def _owner(label: str) -> tuple[str, ...]:
    """The words that say which of several addresses a label is for, such as "billing"."""
    words = tuple(classify(label).words)
    while cuts := [n for n in range(len(words)) if address_part("".join(words[n:]))]:
        words = words[: cuts[0]]
    return words


def _fits(cell: str, label: str) -> bool:
    if is_birth_month_or_day(label):
        return bool(_MONTH_OR_DAY.fullmatch(cell)) and (cell[0].isdigit() or not _NO_DWELLING.fullmatch(cell))
    return bool(
        _POSTCODE.fullmatch(cell) if address_part(label) == "postcode" else not _NO_DWELLING.fullmatch(cell)
    )


def _part(whole: Finding, column: Column, number: int) -> Finding:
    cell = column.cells[number]
    start = cell.index(value := cell.strip())
    label = (
        column.label.rpartition(".")[2] if STARS[0] in whole.label else column.label
    )  # a key may be a name
    return whole._replace(
        rule=PART,
        listed=None,
        value=value,
        key=f"{PART} {value}",
        location=column.locate(number, start, start + len(value)),
        field_steps=(*whole.field_steps[:-1], Step("column", label)),
    )
