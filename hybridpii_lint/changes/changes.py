"""Which findings of a file are new since its base version.

Findings are compared, not lines, so moved lines, other encodings and binary documents need no patch.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter

from hybridpii_lint.changes.records import (
    Known,
    Row,
    Types,
    Value,
    by_record,
    contents_of,
    of_new_people,
    row_of,
    value_of,
)
from hybridpii_lint.model import Finding


class Version:
    """One version of a file. `read_lines` gives a hash of each line, and is called only if need be."""

    def __init__(self, findings: Iterable[Finding], read_lines: Callable[[], list[int]]) -> None:
        self.records = by_record(findings)
        self.copies = Counter(map(value_of, chain.from_iterable(self.records)))
        self._read_lines = read_lines

    @cached_property
    def lines(self) -> list[int]:
        return self._read_lines()

    def places_of(self, values: Container[Value]) -> Iterator[tuple[Finding, tuple[Hashable, ...]]]:
        """Each copy, with what tells it from others: its record, and its line with and without neighbours."""
        for record in self.records:
            for finding in record:
                if value_of(finding) in values:
                    place, contents = finding.location, contents_of(record)
                    if place.in_file:
                        around = tuple(self.lines[max(place.line - 2, 0) : place.line + 1])
                        yield finding, (contents, around, tuple(self.lines[place.line - 1 : place.line]))
                    else:
                        yield finding, (contents, place, place.where)


def added(new: Version, old: Version, types: Types) -> set[Finding]:
    """New values, more copies of old ones, values that changed hands, and the records of new people."""
    as_before = set(map(contents_of, old.records))
    changed = [row_of(record, types) for record in new.records if contents_of(record) not in as_before]
    known = _known_about(changed, old, types)
    strays = {finding for row in changed for finding in row.findings if known.strangers(finding, row)}

    found = {finding for row in changed for finding in row.findings if value_of(finding) not in old.copies}
    found |= _more_copies(new, old, strays)
    found |= of_new_people(new.records, found, types)
    for row in changed:
        for finding in row.findings:
            if known.has_changed_hands(finding, row) or known.is_newly_linked(finding):
                found.add(finding)
    return found


def _known_about(rows: Sequence[Row], old: Version, types: Types) -> Known:
    """A long table has few rows that bear on a change, so only those are learnt."""
    known = Known()
    people = {value_of(finding) for row in rows for finding in row.person}
    for record in old.records:
        if people.isdisjoint(map(value_of, record)):
            known.learn_linkage(record)
        else:
            known.learn(row_of(record, types), old.copies)
    return known


def _more_copies(new: Version, old: Version, strays: set[Finding]) -> set[Finding]:
    """The least familiar copies are the added ones, and first of all the `strays` beside another person."""
    grown = {value for value, number in old.copies.items() if new.copies[value] > number}
    if not grown:
        return set()
    familiar = {clue for _, clues in old.places_of(grown) for clue in clues}
    rivals: dict[Value, list[tuple[list[bool], Finding]]] = defaultdict(list)
    for finding, clues in new.places_of(grown):
        novelty = [finding in strays, *(clue not in familiar for clue in clues)]
        rivals[value_of(finding)].append((novelty, finding))
    return {
        finding
        for value, copies in rivals.items()
        for _, finding in sorted(copies, key=itemgetter(0))[old.copies[value] :]
    }


def on_untouched_lines(findings: set[Finding], new: Version, old: Version) -> set[Finding]:
    """Those whose lines the base has too, and no less often. If that is true of all, none is singled out."""
    if not any(finding.location.in_file for finding in findings):
        return set()
    touched = Counter(new.lines) - Counter(old.lines)
    untouched = {
        finding
        for finding in findings
        if (place := finding.location).in_file
        and not any(line in touched for line in new.lines[place.line - 1 : place.end_line])
    }
    return untouched if len(untouched) < len(findings) else set()
