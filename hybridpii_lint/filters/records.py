"""Groups the values of a table or of running text into records, so that the filters can treat both alike."""

import re
from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from hybridpii_lint.filters.candidates import RECORD_LENGTH, Candidate, places_of
from hybridpii_lint.filters.samples import HAND_WRITTEN
from hybridpii_lint.labels import classify
from hybridpii_lint.labels.captions import caption_before
from hybridpii_lint.model import IDENTIFYING, Part, Table
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.normalize import Text

# A bracket, a blank line, or the end of a line that does not go on.
_STRUCTURE = lazy_pattern(r"[()\[\]{}\n](?:(?<=\n)[ \t\r]*\n|(?<![,(\[{]\n)(?<![,(\[{]\r\n))")
_NUMBER_FIELD = (
    r"""(?<![\w.-])([\w.-]++(?: \w++)?+)[\\"'*]*+ ?(?:=>|[:=>])[ \\"'*]*+([A-Za-z_-]{0,8}+\d[\w-]*+)"""
)
_LONGEST_GAP = 100  # characters between two names of a list, which leaves room for one that was missed
_ITEM_START = r"(?:\A|[\n,、\[(])[\W\d]*\Z"
_ITEM_END = r"(?!\]\()[^\w\n]*(?:[\n,、\])(]|\Z)"  # a name with a link is a public one
_AFTER_KEY = lazy_pattern(r"[:=]>?[^\w\n]{0,3}\Z")
_ITEM_MARGIN = 20  # characters


class TableRecords:
    """The `Records` of a table. Each row is a record, and a value's place is its row."""

    def __init__(self, table: Table, path: str, part: Part) -> None:
        self.caption = table.name
        self.fields: Sequence[tuple[str, Sequence[str]]] = [(it.label, it.cells) for it in table.columns]
        self._path, self._part = path, part
        self.source, self._lines = _with_lines(part.text if table.file_type.kind in HAND_WRITTEN else "")

    def offset(self, candidate: Candidate, place: int) -> int:
        at = candidate.locate(place)[1]
        line = at.line - self._part.line
        is_there = at.in_file and 0 <= line < len(self._lines)
        return self._lines[line] + at.column - 1 if is_there else len(self.source.text)

    def around(self, candidate: Candidate, place: int, reach: int) -> tuple[str, str]:
        value = candidate.values[place]
        if self.source.text.startswith(value, offset := self.offset(candidate, place)):
            return _around(self.source.text, offset, offset + len(value), reach)
        row = [(label, cells[place]) for label, cells in self.fields if place < len(cells) and cells[place]]
        own = next((cell for label, cell in row if label == candidate.label and value in cell), value)
        before, after = _around(own, own.index(value), own.index(value) + len(value), reach)
        others = "".join(f"{label}: {cell[:reach]}\n" for label, cell in row if cell is not own)
        return f"{self.caption}\n{others}{candidate.label}: {before}", after

    def enclosing_text(self, candidate: Candidate, place: int) -> str:
        at, lines = candidate.locate(place)[1], self._lines_of_part
        line = at.line - self._part.line
        if not (self.caption and at.in_file and 0 <= line < len(lines)):
            return ""
        offset = lines[line] + at.column - 1
        return " ".join(_around(self._part.text, offset, offset, RECORD_LENGTH))

    @cached_property
    def _lines_of_part(self) -> list[int]:
        return _with_lines(self._part.text)[1]

    def record_of(self, place: int) -> int:
        return place

    def nearest(self, places: Iterable[int], others: Collection[int], reach: int) -> Mapping[int, int]:
        return {row: row for row in places if row in others}

    def join(self, owners: Mapping[int, int]) -> None:
        """A value is only ever tied to its own row."""

    @cached_property
    def person_numbers(self) -> Mapping[int, str]:
        titles = classify(f"{self._path.rpartition('/')[2]} {self.caption}")
        is_about_them = bool(titles.roles) and titles.has_numbered_role
        return {
            row: cell.strip()
            for header, cells in self.fields
            if (label := classify(header)).is_person_number or (is_about_them and label.is_id)
            for row, cell in enumerate(cells)
            if any(map(str.isdigit, cell))
        }

    def lists(self, names: Sequence[Candidate]) -> Iterable[tuple[str, Collection[int]]]:
        return [(self.caption, places_of(names))]


@lru_cache(1)  # the tables of one part share it
def _with_lines(text: str) -> tuple[Text, list[int]]:
    """A text, and the offset at which each of its lines starts."""
    return Text(text), [0, *(line.end() for line in re.finditer("\n", text))] if text else []


class TextRecords:
    """The `Records` of running text, in which a value's place is its offset.

    A record is the enclosing brackets, else a block of labelled values or a line. It also ends where a name
    or identifier comes again under the same label. Linkage joins what is left to the nearest identifier.
    """

    caption = ""
    fields: Sequence[tuple[str, Sequence[str]]] = ()

    def __init__(self, text: Text, candidates: Sequence[Candidate]) -> None:
        self.source = text
        self._candidates = candidates

    def offset(self, candidate: Candidate, place: int) -> int:
        return place

    def around(self, candidate: Candidate, place: int, reach: int) -> tuple[str, str]:
        return _around(self.source.text, place, place + len(candidate.values[place]), reach)

    def enclosing_text(self, candidate: Candidate, place: int) -> str:
        return ""

    def record_of(self, place: int) -> int:
        return self._records[place]

    def nearest(self, places: Iterable[int], others: Collection[int], reach: int) -> Mapping[int, int]:
        """Prefer the same record, then the last value before a place, then the first one after it."""
        starts, ends, records = sorted(others), self._ends, self._records
        if not reach:
            firsts = {records[other]: other for other in reversed(starts)}
            return {place: firsts[records[place]] for place in places if records[place] in firsts}
        owners = {}
        for place in places:
            index = bisect(starts, place)
            sides = starts[max(index - 1, 0) : index + 1]
            if near := [other for other in sides if max(other - ends[place], place - ends[other]) <= reach]:
                owners[place] = near[-1] if records[near[-1]] == records[place] else near[0]
        return owners

    def join(self, owners: Mapping[int, int]) -> None:
        self._records.update({place: self._records[owner] for place, owner in owners.items()})

    @cached_property
    def person_numbers(self) -> Mapping[int, str]:
        return {field.start(2): field[2] for field in self._number_fields}

    def lists(self, names: Sequence[Candidate]) -> Iterator[tuple[str, Collection[int]]]:
        """A list is a run of names that have a label or are whole items: lines, or parts between commas."""
        text, ends = self.source.text, self._ends
        starts = sorted(places_of(names))
        labelled = {start for start in starts if _AFTER_KEY.search(text, max(start - _ITEM_MARGIN, 0), start)}
        runs: list[list[int]] = []
        for start in starts:
            if start in labelled or _is_item(text, start, ends[start]):
                longest_gap = RECORD_LENGTH if start in labelled else _LONGEST_GAP
                if not runs or start - ends[runs[-1][-1]] > longest_gap:
                    runs.append([])
                runs[-1].append(start)
        for run in runs:  # the first name's own key may stand between it and the caption
            line = text.rfind("\n", 0, run[0]) + 1 if run[0] in labelled else run[0]
            yield f"{caption_before(text, line)} {caption_before(text, run[0])}", run

    @cached_property
    def _number_fields(self) -> list[re.Match[str]]:
        """Each person's number with its key. They matter only to values that can be linked."""
        if not any(candidate.is_linkable for candidate in self._candidates):
            return []
        return [
            field
            for field in re.finditer(_NUMBER_FIELD, self.source.text)
            if classify(field[1]).is_person_number or classify(field[1].rpartition(" ")[2]).is_person_number
        ]

    @cached_property
    def _ends(self) -> dict[int, int]:
        ends = {field.start(2): field.end() for field in self._number_fields}
        return ends | {at: at + len(it.values[at]) for it in self._candidates for at in it.places}

    @cached_property
    def _records(self) -> dict[int, int]:
        """For each place, that of the first value in its record."""
        fields = {field.start(2): (field[1], "number") for field in self._number_fields}
        for it in self._candidates:
            identifier = it.type.name if it.type.category in IDENTIFYING else ""
            fields.update(dict.fromkeys(it.places, (_key(it.label), identifier)))
        text, records = self.source.text, {}
        first = last = -RECORD_LENGTH - 1
        seen: set[tuple[str, str]] = set()

        def goes_with(other: int, place: int) -> bool:
            signs = _STRUCTURE.findall(text, other, place)
            return not signs or _is_one_record(signs, is_block=bool(fields[place][0] and fields[other][0]))

        for place in sorted(fields):
            field = fields[place]
            is_next = place - first > RECORD_LENGTH or (field[1] and field in seen)
            if is_next or not (goes_with(last, place) or goes_with(first, place)):
                first, seen = place, set()
            seen.update((field, ("", field[1])))  # a value without a label repeats any of its type
            records[place], last = first, place
        return records


def _around(text: str, start: int, end: int, reach: int) -> tuple[str, str]:
    return text[max(start - reach, 0) : start], text[end : end + reach]


def _is_item(text: str, start: int, end: int) -> bool:
    before, after = _around(text, start, end, _ITEM_MARGIN)
    return bool(re.search(_ITEM_START, before) and re.match(_ITEM_END, after))


def _key(label: str) -> str:
    """A label without the words that happen to stand before its key, as a log's time and message do."""
    return label if " " not in label or classify(label).is_field else label.rpartition(" ")[2]


def _is_one_record(signs: Sequence[str], is_block: bool) -> bool:
    """Whether the signs between two values leave them side by side, or one nested in the other's record."""
    depth = lowest = 0
    line_ends = set()
    for sign in signs:
        if sign == "\n":
            line_ends.add(depth)
        elif sign.isspace():
            return False
        else:
            depth += 1 if sign in "([{" else -1
            lowest = min(lowest, depth)
    return (is_block and lowest == depth == 0) or (lowest in (0, depth) and lowest not in line_ends)
