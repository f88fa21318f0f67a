"""Groups findings by record, and says whom a record is about."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from itertools import count
from operator import attrgetter
from typing import TypeVar

from hybridpii_lint.model import IDENTIFYING, DataType, Finding, Record, without_separators
from hybridpii_lint.suppression.decision import RECORD_ID, Fact
from hybridpii_lint.suppression.fingerprints import fingerprint

Value = tuple[str, str]  # the type and the key
Types = Mapping[str, DataType]
Item = TypeVar("Item", Finding, Fact)

_MOST_IDENTIFIERS = 8  # each is paired with every other value of its record

value_of: Callable[[Finding | Fact], Value] = attrgetter("type", "key")
_subject: Callable[[Finding], str] = attrgetter("subject")
_fact: Callable[[Iterable[object]], Fact] = partial(tuple.__new__, Fact)  # twice as fast as the class
_shared_fact = cache(Fact)  # fingerprints are few, so records share their facts


class Records:
    """The findings of one version of a file, one record at a time. A finding without a record stands alone.

    It can be iterated many times. Only unfinished records are held, so packed findings stay packed.
    """

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = findings

    @cached_property
    def _ends(self) -> bytearray:
        """For each finding, whether it is the last of its record. Hashes take half the room of records."""
        last = dict(zip(map(hash, map(attrgetter("record"), self.findings)), count()))
        ends = bytearray(max(last.values(), default=0) + 1)
        for index in last.values():
            ends[index] = True
        return ends

    def __iter__(self) -> Iterator[list[Finding]]:
        unfinished: dict[Record, list[Finding]] = defaultdict(list)
        for finding, is_last in zip(self.findings, self._ends, strict=False):
            unfinished[record := finding.record].append(finding)
            if is_last or not record:
                yield unfinished.pop(record)


def facts_of(record: Sequence[Finding]) -> list[Fact]:
    """One fact for each finding, and a last one for the record's id if that is not a finding itself."""
    facts = [_fact((it.type, it.key, bool(it.link), it.shared, None)) for it in record]
    return facts + record_id(record)


def fingerprinted(record: Sequence[Finding]) -> list[Fact]:
    """The facts of a record as a baseline stores them, with a fingerprint in place of each value."""
    facts = [_shared_fact(it.type, fingerprint(it), bool(it.link), it.shared) for it in record]
    return facts + [fact._replace(key=fingerprint(fact)) for fact in record_id(record)]


def fingerprints_of(records: Records) -> Iterator[str]:
    """The fingerprints of all findings and record ids, by which a renamed file is recognised."""
    for record in records:
        yield from (fact.key for fact in fingerprinted(record))


def record_id(record: Sequence[Finding]) -> list[Fact]:
    """The fact for the record's id, if it has one that is not a finding itself."""
    if not (subject := max(map(_subject, record))):
        return []
    key = without_separators(subject)
    return [Fact(RECORD_ID, key, False)] if all(finding.key != key for finding in record) else []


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
