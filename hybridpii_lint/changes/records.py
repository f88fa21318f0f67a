"""Findings by record, so that a value can be new for one person and old for another."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from hybridpii_lint.model import IDENTIFYING, DataType, Finding, Record

Value = tuple[str, str]  # the type and the key
Types = Mapping[str, DataType]

value_of: Callable[[Finding], Value] = attrgetter("type", "key")
_fact = attrgetter("type", "key", "linked")
_MOST_IDENTIFIERS = 8  # each is paired with every other value of its record


class Row(NamedTuple):
    """The findings of one record."""

    findings: Sequence[Finding]
    identifiers: Sequence[Finding]  # those that single someone out
    person: Sequence[Finding]  # the names among them, or else all of them


def by_record(findings: Iterable[Finding]) -> list[list[Finding]]:
    """A finding that has no record stands alone."""
    groups: dict[Record | int, list[Finding]] = {}
    for index, finding in enumerate(findings):
        groups.setdefault(finding.record or index, []).append(finding)
    return list(groups.values())


def row_of(findings: Sequence[Finding], types: Types) -> Row:
    """Where nothing else says whose a record is, a birth date does."""

    def having(*categories: str) -> list[Finding]:
        return [
            finding
            for finding in findings
            if not finding.shared
            and types[finding.type].weight
            and types[finding.type].category in categories
        ][:_MOST_IDENTIFIERS]

    names, others = having("name"), having(*(name for name in IDENTIFYING if name != "name"))
    births = having("birth")
    return Row(findings, [*names, *others, *births], names or others or births)


def rows(findings: Iterable[Finding], types: Types) -> list[Row]:
    return [row_of(group, types) for group in by_record(findings)]


def contents_of(record: Iterable[Finding]) -> Hashable:
    """Equal for records that say the same, wherever they stand."""
    return tuple(map(_fact, record))


def of_new_people(records: Iterable[Sequence[Finding]], new: set[Finding], types: Types) -> set[Finding]:
    """All the findings of the records whose person is among the `new` ones."""
    return {
        finding
        for record in records
        if not new.isdisjoint(record) and not new.isdisjoint(row_of(record, types).person)
        for finding in record
    }


class Known:
    """What earlier versions of a file held, and about whom."""

    def __init__(self) -> None:
        self.copies: Counter[Value] = Counter()  # the most that one version held
        self._linked: set[Value] = set()
        self._links: set[tuple[Value, Value | str]] = set()  # from an identifier to a value, and to its type

    def learn(self, row: Row, copies: Mapping[Value, int]) -> None:
        """`copies` counts the values in the row's version of the file."""
        identifiers = list(map(value_of, row.identifiers))
        self.learn_linkage(row.findings)
        for value in map(value_of, row.findings):
            self.copies[value] = max(self.copies[value], copies[value])
            for identifier in identifiers:
                if identifier != value:
                    self._links.update(((identifier, value), (identifier, value[0])))

    def learn_linkage(self, findings: Iterable[Finding]) -> None:
        self._linked.update(value_of(finding) for finding in findings if finding.linked)

    def strangers(self, finding: Finding, row: Row) -> list[Value]:
        """The values of the row's person that never stood beside this one."""
        if finding in row.person:
            return []
        value = value_of(finding)
        return [person for person in map(value_of, row.person) if (person, value) not in self._links]

    def is_newly_linked(self, finding: Finding) -> bool:
        """Whether it was nobody's, as before a table became a roster or got an allowed mailbox."""
        return finding.linked and value_of(finding) not in self._linked

    def has_changed_hands(self, finding: Finding, row: Row) -> bool:
        """Whether the person had another value of this type before.

        A missing link alone proves nothing: when a mailbox is taken out of a text, the birth date after it
        comes to stand beside the name.
        """
        return any((person, finding.type) in self._links for person in self.strangers(finding, row))
