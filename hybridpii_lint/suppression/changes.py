"""Which findings of a file are new since its base version.

Findings are compared, not lines, so moved lines, other encodings and binary documents need no patch.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property

from hybridpii_lint.model import Finding
from hybridpii_lint.suppression.records import Known, Row, Types, Value, rows, value_of


class Version:
    """One version of a file. `read_lines` gives a hash of each line, and is called only if need be."""

    def __init__(self, findings: Sequence[Finding], read_lines: Callable[[], list[int]]) -> None:
        self.findings = findings
        self.copies = Counter(map(value_of, findings))
        self._read_lines = read_lines

    @cached_property
    def lines(self) -> list[int]:
        return self._read_lines()

    def clues(self, finding: Finding, row: Row) -> tuple[Hashable, ...]:
        """What tells copies of a value apart: its record, its line with and without neighbours."""
        place = finding.location
        record = frozenset(map(value_of, row.findings))
        if not place.in_file:
            return record, place, place.where
        around = self.lines[max(place.line - 2, 0) : place.line + 1]
        return record, tuple(around), tuple(self.lines[place.line - 1 : place.line])


def added(new: Version, old: Version, types: Types) -> set[Finding]:
    """New values, more copies of old ones, values that changed hands, and the records of new people."""
    new_rows, old_rows = rows(new.findings, types), rows(old.findings, types)
    known = Known()
    for row in old_rows:
        known.learn(row, old.copies)

    found = {finding for finding in new.findings if value_of(finding) not in old.copies}
    rivals: dict[Value, list[tuple[list[bool], Finding]]] = defaultdict(list)
    if grown := {value for value in old.copies if new.copies[value] > old.copies[value]}:
        familiar = {
            clue
            for row in old_rows
            for finding in row.findings
            if value_of(finding) in grown
            for clue in old.clues(finding, row)
        }
        for row in new_rows:
            for finding in row.findings:
                if value_of(finding) in grown:
                    novelty = [clue not in familiar for clue in new.clues(finding, row)]
                    rivals[value_of(finding)].append(
                        ([bool(known.strangers(finding, row)), *novelty], finding)
                    )
    for value, copies in rivals.items():
        copies.sort(key=lambda copy: copy[0])
        found.update(finding for _, finding in copies[old.copies[value] :])

    for row in new_rows:
        if not found.isdisjoint(row.person):
            found.update(row.findings)
        else:
            found.update(finding for finding in row.findings if known.has_changed_hands(finding, row))
    found.update(filter(known.is_newly_linked, new.findings))
    return found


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
