"""Where in a file's history each value first stood.

Versions come in any order and are not kept. A record that many of them hold is stored once.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from hybridpii_lint.changes.records import (
    Known,
    Row,
    Types,
    Value,
    by_record,
    contents_of,
    row_of,
    value_of,
)
from hybridpii_lint.model import Finding

BEFORE_RANGE = -1  # in place of a version's number


class _Sighting(NamedTuple):
    version: int
    findings: Sequence[Finding]
    copies: Mapping[Value, int]  # of the record's values, in that version


class Appearance(NamedTuple):
    version: int
    finding: Finding
    is_listed: bool  # otherwise it is an old value on a line of its own, which counts with its new record


class Sightings:
    """The oldest version of each distinct record."""

    def __init__(self) -> None:
        self.records: dict[Hashable, _Sighting] = {}

    def note(self, version: int, findings: Sequence[Finding]) -> list[Finding]:
        """Take in the findings of a version, in file order. Returns those that were stored."""
        copies = Counter(map(value_of, findings))
        stored = []
        for record in by_record(findings):
            key = contents_of(record)
            if key not in self.records or version < self.records[key].version:
                counts = {value: copies[value] for value in map(value_of, record)}
                self.records[key] = _Sighting(version, record, counts)
                stored += record
        return stored


def first_appearances(sightings: Sightings, before: Sightings, types: Types) -> Iterator[Appearance]:
    """Each value once for each person that has it, unless it was there `before` the range."""
    known = Known()
    met: set[tuple[Value, ...]] = set()
    ordered = sorted(
        [*before.records.values(), *sightings.records.values()],
        key=lambda sighting: (sighting.version, sighting.findings[0].location),
    )
    for version, group in groupby(ordered, lambda sighting: sighting.version):
        rows = [(row_of(sighting.findings, types), sighting.copies) for sighting in group]
        if version != BEFORE_RANGE:
            for finding, row, is_listed in _new_in_version(rows, known):
                person = () if finding in row.person else map(value_of, row.person)
                if (fact := (value_of(finding), *person)) not in met:
                    met.add(fact)
                    yield Appearance(version, finding, is_listed)
                elif value_of(finding) in known.copies and known.is_newly_linked(finding):
                    yield Appearance(version, finding, is_listed=False)
        for row, copies in rows:
            known.learn(row, copies)


def _new_in_version(
    rows: Sequence[tuple[Row, Mapping[Value, int]]], known: Known
) -> list[tuple[Finding, Row, bool]]:
    """Each with whether it is listed."""
    found, linked = [], []
    for row, copies in rows:
        new = _new_in_row(row, copies, known)
        changed = {finding.location.line for finding in new if value_of(finding) not in known.copies}
        found += [(finding, row, not changed or finding.location.line in changed) for finding in new]
        linked += [
            (finding, row) for finding in filter(known.is_newly_linked, row.findings) if finding not in new
        ]
    return found + [(finding, row, not found) for finding, row in linked]


def _new_in_row(row: Row, copies: Mapping[Value, int], known: Known) -> Sequence[Finding]:
    if any(value_of(finding) not in known.copies for finding in row.person):
        return row.findings
    return [
        finding
        for finding in row.findings
        if (value := value_of(finding)) not in known.copies
        or (copies[value] > known.copies[value] and known.strangers(finding, row))
        or known.has_changed_hands(finding, row)
    ]
