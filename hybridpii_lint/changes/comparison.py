"""Compares a file's records with earlier ones. `--diff`, `--push`, `--history` and the baseline all use this.

Findings are compared, not lines, so moved lines, other encodings and binary documents need no patch. Records
that are equal are paired off by their hashes. Only the rest are held in memory and compared value by value.
"""

from array import array
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import islice, pairwise
from operator import attrgetter
from typing import Literal, NamedTuple

from hybridpii_lint.changes.records import Records, Types, Value, facts_of, identifiers, person, value_of
from hybridpii_lint.model import Finding
from hybridpii_lint.suppression.decision import Decision, Fact

Change = Literal["same", "new", "affected"]
"""An affected finding is an old value on an untouched line, which has a new person or a new meaning."""

EarlierRecords = Callable[[], Iterable[Sequence[Fact]]]
Suspicion = Callable[[Mapping[int, Finding]], Mapping[int, Sequence[bool]]]
"""Given some records' first findings by number, the signs that each is the added one among equal records."""


class Outcome(NamedTuple):
    """What the comparison says of one finding. It has the `decision` of the earlier fact that it matches."""

    change: Change
    decision: Decision | None = None


NEW, AFFECTED = Outcome("new"), Outcome("affected")
Outcomes = tuple[Outcome, ...]
_compared, _decision = attrgetter("type", "key", "linked"), attrgetter("decision")


class Earlier:
    """The records that a file had before. With several `versions`, a record is old if any of them has it.

    `may_lack_names` is for a baseline of format 1, whose release found fewer names.
    """

    def __init__(
        self, versions: Sequence[EarlierRecords], types: Types, may_lack_names: bool = False
    ) -> None:
        self._versions = versions
        self._types = types
        self._may_lack_names = may_lack_names
        self._copies: dict[int, Sequence[Outcomes]] = {}  # by each record's hash, the outcomes of each copy
        self._keys = [array("q") for _ in versions]  # the hashes of each version's records
        alone = cache(lambda *decisions: (tuple(Outcome("same", decision) for decision in decisions),))
        for records, keys in zip(versions, self._keys, strict=True):
            copies: dict[int, Sequence[Outcomes]] = {}  # most records have one, and share its tuple
            repeated: dict[int, list[Outcomes]] = {}
            for facts in records():
                keys.append(key := _hash(facts))
                copy = alone(*map(_decision, facts))
                if key in copies:
                    repeated.setdefault(key, list(copies[key])).extend(copy)
                else:
                    copies[key] = copy
            copies.update(repeated)
            if not self._copies:
                self._copies = copies
                continue
            for key, found in copies.items():
                if len(found) > len(had := self._copies.get(key, ())):
                    self._copies[key] = [*had, *found[len(had) :]]

    @classmethod
    def of(cls, versions: Iterable[Iterable[Finding]], types: Types) -> "Earlier":
        """Make it from the findings of each earlier version."""
        return cls([partial(map, facts_of, Records(findings)) for findings in versions], types)

    def compare(
        self,
        records: Records,
        describe: Callable[[Sequence[Finding]], list[Fact]] = facts_of,
        suspicion: Suspicion = lambda _firsts: {},
    ) -> list[Outcomes]:
        """For each of `records`, the outcome of each of the facts that `describe` makes of it."""
        keys = array("q", map(_hash, map(describe, records)))
        paired = Counter(keys)
        handed_out = Counter[int]()  # of the records that are there several times
        outcomes: list[Outcomes] = []
        for key in keys:
            if not 0 < paired[key] <= len(copies := self._copies.get(key, ())):
                paired[key] = 0
                outcomes.append(())
            elif paired[key] == 1:
                outcomes.append(copies[0])
            else:
                outcomes.append(copies[handed_out[key]])
                handed_out[key] += 1
        if all(outcomes):
            return outcomes

        unpaired = self._unpaired(paired)
        suspects, firsts = {}, {}
        unjudged = len(outcomes) - outcomes[::-1].index(())  # the records after these need not be unpacked
        for number, record in enumerate(islice(records, unjudged)):
            if not outcomes[number]:
                facts = describe(record)
                if any(value_of(fact) in unpaired.copies for fact in facts):
                    suspects[number] = facts, [finding.location.line for finding in record]
                    firsts[number] = record[0]
                else:
                    outcomes[number] = (NEW,) * len(facts)
        signs = suspicion(firsts) if len(firsts) > 1 else {}

        def rank(number: int) -> tuple[int, ...]:
            strange = set(pairwise(keys[max(number - 1, 0) : number + 2])) - unpaired.neighbours
            return keys[number] not in self._copies, *signs.get(number, ()), len(strange)

        for number in sorted(suspects, key=rank):  # the most familiar take the earlier values first
            outcomes[number] = self._compare_values(*suspects[number], unpaired)
        if not any(NEW in found for found in outcomes):  # a report must point at something
            return [tuple(NEW if item is AFFECTED else item for item in found) for found in outcomes]
        return outcomes

    def _unpaired(self, paired: Counter[int]) -> "_Unpaired":
        unpaired = _Unpaired()
        for records, keys in zip(self._versions, self._keys, strict=True):
            seen: Counter[int] = Counter()
            numbers: set[int] = set()
            for number, key in enumerate(keys):
                nth = 1
                if len(self._copies[key]) > 1:
                    nth = seen[key] = seen[key] + 1
                if nth > paired[key]:
                    paired[key] += 1  # so that the next version does not add the same copy
                    numbers.add(number)
                if number in numbers or number - 1 in numbers:
                    unpaired.neighbours.add((keys[number - 1] if number else 0, key))
            for number, facts in enumerate(islice(records(), max(numbers, default=-1) + 1)):
                if number in numbers:
                    unpaired.add(facts, identifiers(facts, self._types))
        return unpaired

    def _compare_values(self, facts: Sequence[Fact], lines: Sequence[int], unpaired: "_Unpaired") -> Outcomes:
        """Judge a record that has changed. If its person is new, none of it is as it was."""
        people = list(map(value_of, person(facts, self._types)))
        strangers = [value for value in people if not unpaired.has(value, people)]
        if self._may_lack_names and (strangers != people or not unpaired.has_type_of(strangers)):
            strangers = []
        if strangers:
            values = map(value_of, facts)
            outcomes = [
                NEW if item in strangers or not unpaired.copies.get(item) else AFFECTED for item in values
            ]
        else:
            outcomes = [unpaired.take(fact, people) for fact in facts]
        touched = {line for line, outcome in zip(lines, outcomes, strict=False) if outcome is NEW}
        for index, line in enumerate(lines):
            if outcomes[index] is AFFECTED and (line in touched or (strangers and not touched)):
                outcomes[index] = NEW
        return tuple(outcomes)


class _Unpaired:
    """The values of the earlier records that were changed or removed, and whose they were."""

    def __init__(self) -> None:
        self.copies: dict[Value, deque[Decision | None]] = defaultdict(deque)
        self.neighbours: set[tuple[int, int]] = set()  # the hashes of such a record and of one beside it
        self._linked: set[Value] = set()
        self._decisions: dict[tuple[Value, Value], Decision | None] = {}  # by identifier and value
        self._types_of: set[tuple[Value, str]] = set()  # an identifier, and a type in its record
        self._owner_types: set[tuple[Value, str]] = set()  # a value, and a type of identifier in its record

    def add(self, facts: Sequence[Fact], owners: Sequence[Fact]) -> None:
        for fact in facts:
            self.copies[value := value_of(fact)].append(fact.decision)
            if fact.linked:
                self._linked.add(value)
            for owner in map(value_of, owners):
                if owner != value:
                    self._decisions[owner, value] = fact.decision
                    self._types_of.add((owner, fact.type))
                    self._owner_types.add((value, owner[0]))

    def has(self, value: Value, people: Sequence[Value]) -> bool:
        """Whether a copy of `value` is left, and it has not gone from one person to another.

        It has if this person had another value of its type, or if someone else had this value. That the two
        never stood together proves nothing: when an email address is taken out of a text, the birth date
        after it comes to stand beside the name.
        """
        return bool(self.copies.get(value)) and not any(
            (owner, value[0]) in self._types_of or (value, owner[0]) in self._owner_types
            for owner in people
            if owner != value and (owner, value) not in self._decisions
        )

    def has_type_of(self, values: Sequence[Value]) -> bool:
        """Whether a value of the same type as one of these is left, which they may have replaced."""
        types = {type for type, _ in values}
        return any(copies and type in types for (type, _), copies in self.copies.items())

    def take(self, fact: Fact, people: Sequence[Value]) -> Outcome:
        """Use up a copy of the fact's value, for a record about these `people`."""
        if not self.has(value := value_of(fact), people):
            return NEW
        decision = self.copies[value].popleft()
        if fact.linked and value not in self._linked:  # as when a header turns names into a list of patients
            return AFFECTED
        return Outcome("same", self._decisions.get((people[0], value), decision) if people else decision)


def _hash(facts: Iterable[Fact]) -> int:
    return hash(tuple(map(_compared, facts)))
