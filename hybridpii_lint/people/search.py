"""Searches the segments of a file for the people on some lists, and makes findings of the matches."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from hybridpii_lint.filters import attribution
from hybridpii_lint.filters.candidates import RECORD_LENGTH, Candidate, Scope
from hybridpii_lint.filters.records import TextRecords
from hybridpii_lint.fusion import likelihood
from hybridpii_lint.labels import classify
from hybridpii_lint.model import (
    KNOWN_PEOPLE,
    FileKind,
    Finding,
    ListedRows,
    Location,
    Match,
    Segment,
    Span,
    Step,
    Steps,
    Table,
    TextSegment,
    Verdict,
    without_separators,
)
from hybridpii_lint.people.index import Kind, PeopleList
from hybridpii_lint.people.matching import Hit, LabelAt, Strength, hits_in, supporting_hits
from hybridpii_lint.readers.embedded.marks import without_colours
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.settings import GIT_AUTHORS
from hybridpii_lint.text.normalize import BARRIER, Text
from hybridpii_lint.text.source_map import JoinedCells
from hybridpii_lint.text.spans import merged_spans, without_overlaps

_CONFIDENCE = {Strength.POSSIBLE: 0.5, Strength.CERTAIN: 1.0}
_BETWEEN_CELLS = "\x1f"  # a name may reach across it, and a number may not
_CONFIRMED_KINDS = (Kind.NAME, Kind.EMAIL)  # beside these, a birth date or a short identifier is looked for
_MOST_ROWS = 20  # that a finding lists for a name which many people share
_NAME_PART = re.compile(
    r"""(?i)((?:(?:first|given|last|family|sur|[fl])[ _-]?name|first|given|last|family|姓|名))"""
    r"""[\\"'\]]* ?(?:=>|:=|[:=>(])[ \\"']*([^\W\d_]+(?:['-][^\W\d_]+| [A-Z][^\W\d_]+(?= *["',<\n]))*)"""
)
_SURNAME_KEY = r"""(?i)(?:last|family|sur|\bl)[ _-]?name|(?:last|family|姓)[\\"'\]]* ?[:=>]"""
_WITHIN_NAME = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u3099]|(?<=\w)(?:, |''|\\'|\. |[ .'_+・-]+)(?=\w))+")
_OWNER_IN_LINK = re.compile(r"\.(?:com|org|io)[/:]\Z")


class _Layout(LabelAt):
    """A segment as one folded text, with the way back. Running text stays as it is."""

    def __init__(self, segment: TextSegment) -> None:
        self.segment = segment
        text = without_colours(segment.text)
        self.text = Text(
            text, segment.label, segment.syntax, segment.data if text is segment.text else b""
        ).fold()

    def __call__(self, text: str, start: int) -> str:
        return super().__call__(text, start) or self.segment.label

    def beside(self, hit: Hit) -> Span:
        """The span of the text in which another value is beside this one."""
        return max(hit.start - RECORD_LENGTH // 2, 0), hit.end + RECORD_LENGTH // 2

    def locate(self, start: int, end: int) -> tuple[str, Location, Steps] | None:
        """A span as the file spells it, its location and its field. None if it is another block's."""
        start, end = self.text.original(start, end)
        if self.segment.own and start not in range(*self.segment.own):
            return None
        return self.segment.text[start:end], self.segment.locate(start, end), ()

    def split_names(self, people: PeopleList) -> Iterator[tuple[Hit, list[Span]]]:
        """The names whose parts stand under two keys, as in `first_name="Ann", age=3, last_name="Lee"`."""
        text = self.text.text
        keys = [self.text.offset(key.start()) for key in compile_regex(_SURNAME_KEY).finditer(self.text.data)]
        windows = merged_spans((max(at - RECORD_LENGTH // 2, 0), at + RECORD_LENGTH // 2) for at in keys)
        parts = [part for window in windows for part in _NAME_PART.finditer(text, *window)]
        pairs = [
            (one, other)
            for one, other in zip(parts, parts[1:], strict=False)  # noqa: RUF007
            if one[1] != other[1] and other.start() - one.end() <= RECORD_LENGTH // 2
        ]
        names = [f"{one[2]} {other[2]}" for one, other in pairs]
        joined, done = JoinedCells(names, BARRIER), 0
        for hit in sorted(hits_in(BARRIER.join(names), people, LabelAt()), key=lambda hit: hit.start):
            index, start, end = joined.in_cell(hit.start, hit.end)
            one, other = pairs[index]
            if hit.field.kind is Kind.NAME and end - start == len(names[index]) and one.start(2) >= done:
                done = other.end(2)
                hit = hit._replace(start=one.start(2), end=done, strength=Strength.POSSIBLE)
                yield hit, [one.span(2), other.span(2)]


class _TableLayout(_Layout):
    """A table as one text, a row to a line, with the parts of a name moved side by side."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._order = sorted(range(len(table.columns)), key=lambda index: _rank(table.columns[index].label))
        self._rows = list(zip(*(table.columns[index].cells for index in self._order), strict=True))
        self._lines = list(map(_BETWEEN_CELLS.join, self._rows))
        self._in_lines = JoinedCells(self._lines, BARRIER)
        self.text = Text(BARRIER.join(self._lines), syntax="data").fold()

    def __call__(self, text: str, start: int) -> str:
        _, column, in_cell, _ = self._place(start, start + 1)
        return (
            in_cell and LabelAt()(text, start)
        ) or f"{self._table.name} {self._table.columns[column].label}"

    def beside(self, hit: Hit) -> Span:
        text = self.text.text
        return text.rfind(BARRIER, 0, hit.start) + 1, text.find(BARRIER, hit.end) % (len(text) + 1)

    def locate(self, start: int, end: int) -> tuple[str, Location, Steps] | None:
        row, index, start, end = self._place(start, end)
        table, column = self._table, self._table.columns[index]
        outer = (Step("", name) for name in (table.member, table.name) if name)
        field = *outer, Step("column", column.caption or column.label or str(index + 1))
        return column.cells[row][start:end], column.locate(row, start, end), field

    def split_names(self, people: PeopleList) -> Iterator[tuple[Hit, list[Span]]]:
        return iter(())

    def _place(self, start: int, end: int) -> tuple[int, int, int, int]:
        """The row and column in which a span starts, and its span in that cell."""
        row, start, end = self._in_lines.in_cell(*self.text.original(start, end))
        index, start, end = JoinedCells(self._rows[row], _BETWEEN_CELLS).in_cell(start, end)
        return row, self._order[index], start, end


def _rank(header: str) -> tuple[bool, list[str], bool]:
    """A key that sorts each person's given name and surname side by side, and other columns after them."""
    label = classify(header)
    is_name = label.name_part or label.may_name_person
    if label.japanese_sign == "name-label" and not (is_name or header.isascii()):
        return False, ["reading" if re.search("[ぁ-ヿ]", header) else "kanji"], False
    whose = [word for word in label.words if word != label.name_part and not word.endswith("name")]
    return (False, whose, label.name_part == "middle") if is_name else (True, [], False)


class PeopleSearch:
    def __init__(self, lists: Sequence[tuple[str, PeopleList]], can_be_read_again: bool) -> None:
        """Each list comes with the words by which reports call it."""
        self.lists = lists
        self.can_be_read_again = can_be_read_again  # by each worker that does not inherit our memory

    def spans(self, text: str) -> list[Span]:
        """Where a short text that a report will show, such as a path, spells anybody's value."""
        folded = Text(text).fold()
        hits = (hit for _, people in self.lists for hit in hits_in(folded.text, people, LabelAt()))
        return [folded.original(hit.start, hit.end) for hit in hits if hit.strength]

    def findings(self, segment: Segment, name: str, rule: str) -> Iterator[Finding]:
        """The matches in a segment of the file called `name`. A finding's record is its first offset."""
        layout = _TableLayout(segment) if isinstance(segment, Table) else _Layout(segment)
        found = []
        for source, people in self.lists:
            matches = _confirmed(layout, people)
            if source == GIT_AUTHORS and matches:
                matches = _without_attribution(matches, layout, name, segment.file_type.kind)
            found += [(match, source, people) for match in matches]
        found.sort(key=lambda item: (-item[0].hit.strength, item[0].spans[0][0] - item[0].spans[0][1]))
        pieces = [(*span, *item) for item in found for span in item[0].spans]
        for start, end, (hit, _, record, reason), source, people in without_overlaps(pieces):
            if not (place := layout.locate(start, end)):
                continue
            value, location, field = place
            key = layout.text.text[start:end]
            rows = (
                [] if source == GIT_AUTHORS else [people.rows[person] for person in hit.people[:_MOST_ROWS]]
            )
            listed = ListedRows(source, tuple(rows), len(hit.people))
            confidence = _CONFIDENCE[hit.strength]
            yield Finding(
                hit.field.type.name,
                rule,
                value,
                key.lower() if "@" in key else without_separators(key),
                location,
                confidence,
                likelihood(confidence),
                (f"{reason}: {listed.description}",),
                field,
                record=(record,),
                listed=listed,
            )


class _ReportedHit(NamedTuple):
    """A hit that is reported. A name has a span for each of its parts that syntax separates."""

    hit: Hit
    spans: Sequence[Span]
    record: int
    reason: str


def _confirmed(layout: _Layout, people: PeopleList) -> list[_ReportedHit]:
    """The hits to report. Two different values of one person, side by side, make each other certain."""
    text = layout.text.text
    split = {hit[:2]: (hit, spans) for hit, spans in layout.split_names(people)}
    hits = [*hits_in(text, people, layout), *(hit for hit, _ in split.values())]
    places = {
        (layout.beside(it), tuple(it.people))
        for it in hits
        if it.strength and it.field.kind in _CONFIRMED_KINDS
    }
    for span, bearers in places:
        hits += supporting_hits(text, span, people, bearers)
    hits = _merged(hits)
    starts = [hit.start for hit in hits]
    matches = []
    for hit in hits:
        first, last = layout.beside(hit)
        others = [
            (other, shared)
            for other in hits[bisect_left(starts, first) : bisect_right(starts, last)]
            if _can_confirm(other, hit) and (shared := sorted({*hit.people}.intersection(other.people)))
        ]
        reason = "certain match" if hit.strength is Strength.CERTAIN else "possible match"
        record = min([hit.start, *(other.start for other, _ in others)])
        if others:
            reason = reason if hit.strength is Strength.CERTAIN else "certain beside another of their values"
            owners = min(others, key=lambda it: (len(it[1]), abs(it[0].start - hit.start)))[1]
            hit = hit._replace(people=owners, strength=Strength.CERTAIN)
        if hit.strength:
            spans = split[hit[:2]][1] if hit[:2] in split else _spans(text, hit)
            matches.append(_ReportedHit(hit, spans, record, reason))
    return matches


def _merged(hits: Sequence[Hit]) -> list[Hit]:
    """One hit for each span and kind, in text order. Ann Lee and Lee Ann both match either order."""
    groups: dict[tuple[int, int, str], list[Hit]] = {}
    for hit in hits:
        groups.setdefault((hit.start, hit.end, hit.field.kind.name), []).append(hit)
    return [
        group[0]
        if len(group) == 1
        else max(group, key=lambda hit: hit.strength)._replace(
            people=sorted({*chain(*(it.people for it in group))})
        )
        for _, group in sorted(groups.items())
    ]


def _can_confirm(other: Hit, hit: Hit) -> bool:
    """False if both are too weak, or if they are one piece of text, as a name within an email address is."""
    if not (hit.strength or other.strength) or other.field is hit.field:
        return False
    if Kind.NAME is other.field.kind is hit.field.kind:
        return False
    if other.end <= hit.start or hit.end <= other.start:
        return True
    inner, outer = (hit, other) if hit.field.kind is not Kind.NAME else (other, hit)
    return (
        outer.field.kind is Kind.NAME and outer.start < inner.start and inner.end < outer.end
    )  # a split name


def _spans(text: str, hit: Hit) -> list[Span]:
    """The spans to report. They leave out the syntax between a value's words, which `--fix` must keep."""
    if hit.field.kind is Kind.NAME or re.search(f'[{_BETWEEN_CELLS}\n"]', text[hit.start : hit.end]):
        return [piece.span() for piece in _WITHIN_NAME.finditer(text, hit.start, hit.end)]
    return [(hit.start, hit.end)]


def _without_attribution(
    matches: Sequence[_ReportedHit], layout: _Layout, name: str, kind: FileKind
) -> list[_ReportedHit]:
    """Drop what authors have published themselves: notices, author fields, and the links to their code."""
    text = layout.text.text
    candidates = [
        Candidate(
            match=Match(hit.start, hit.end, hit.field.type.name, KNOWN_PEOPLE, 1.0, ()),
            type=hit.field.type,
            score=1.0,
            verdict=Verdict.VALID,
            places=[hit.start],
            values={hit.start: text[hit.start : hit.end]},
            label=layout(text, hit.start) if isinstance(layout, _TableLayout) else layout.text.label,
            field=(),
            locate=lambda _: ("", Location(1, 1, 1, 1)),
        )
        for hit, *_ in matches
    ]
    marked = attribution.mark(candidates, Scope(name, kind, True, TextRecords(layout.text, candidates)))
    exempt = {candidate.places[0] for candidate in marked if candidate.verdict is Verdict.CREDIT}
    return [
        match
        for match in matches
        if match.hit.start not in exempt
        and not _OWNER_IN_LINK.search(text[max(match.hit.start - 5, 0) : match.hit.start])
    ]
