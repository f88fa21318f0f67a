"""Groups findings by record, and says whom a record is about."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import TypeVar

from hybridpii_lint.model import IDENTIFYING, DataType, Finding, Record, without_separators
from hybridpii_lint.suppression.decision import RECORD_ID, Fact

Value = tuple[str, str]  # the type and the key
Types = Mapping[str, DataType]
Item = TypeVar("Item", Finding, Fact)

_MOST_IDENTIFIERS = 8  # each is paired with every other value of its record

value_of: Callable[[Finding | Fact], Value] = attrgetter("type", "key")


class Records:
    """The findings of one version of a file, one record at a time. A finding without a record stands alone.

    It can be iterated many times. Only unfinished records are held, so packed findings stay packed.
    """

    def __init__(self, findings: Iterable[Finding]) -> None:
        self._findings = findings
        last = {finding.record: index for index, finding in enumerate(findings)}
        self._ends = bytearray(max(last.values(), default=0) + 1)  # true at each record's last finding
        for index in last.values():
            self._ends[index] = True

    def __iter__(self) -> Iterator[list[Finding]]:
        unfinished: dict[Record, list[Finding]] = {}
        for index, finding in enumerate(self._findings):
            unfinished.setdefault(finding.record, []).append(finding)
            if self._ends[index] or not finding.record:
                yield unfinished.pop(finding.record)


def facts_of(record: Sequence[Finding]) -> list[Fact]:
    """One fact for each finding, and a last one for the record's id if that is not a finding itself."""
    facts = [Fact(finding.type, finding.key, finding.linked, finding.shared) for finding in record]
    if subject := max(finding.subject for finding in record):
        key = without_separators(subject)
        if all(fact.key != key for fact in facts):
            facts.append(Fact(RECORD_ID, key, False))
    return facts


def identifiers(record: Sequence[Item], types: Types) -> list[Item]:
    """The values of a record that single someone out."""
    return [item for group in _identifier_groups(record, types) for item in group]


def person(record: Sequence[Item], types: Types) -> list[Item]:
    """The values that say whose record it is: its names, else its other identifiers, else its birth date."""
    return next(filter(None, _identifier_groups(record, types)), [])


def _identifier_groups(record: Sequence[Item], types: Types) -> list[list[Item]]:
    names, others, births = groups = list[Item](), list[Item](), list[Item]()
    for item in record:
        if item.type == RECORD_ID:
            others.append(item)
        elif not item.shared and (type := types.get(item.type)) and type.weight:
            if type.category in IDENTIFYING:
                (names if type.category == "name" else others).append(item)
            elif type.category == "birth":
                births.append(item)
    return [group[:_MOST_IDENTIFIERS] for group in groups]
