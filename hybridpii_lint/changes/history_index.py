"""Collects the first appearance of each value in a range of commits, for `--history` and `--push`."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from hybridpii_lint.changes.comparison import NEW, Earlier, Outcome, Outcomes
from hybridpii_lint.changes.leaks import Fates
from hybridpii_lint.changes.records import Records, Types, Value, facts_of, person, value_of
from hybridpii_lint.model import Blob, Commit, Finding, Hidden, Record, Version
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings

Search = Callable[[Blob, Sequence[Finding]], tuple[set[Finding], bool]]
"""Gives the findings whose values a file holds, and whether all of it was read."""

_contents = attrgetter("type", "key", "linked", "shared", "subject")


class _Appearance(NamedTuple):
    version: int  # its index
    finding: Finding
    outcome: Outcome
    record: Sequence[Finding]


class PathHistory(NamedTuple):
    """What a range of commits brought into one path."""

    path: str
    result: FileResult
    found: list[tuple[Finding, Outcome]]  # the new findings with their commits, each once for each person
    records: Mapping[tuple[Commit | None, Record], Sequence[Finding]]  # the whole records that hold them


class HistoryIndex:
    """Takes in the scans of `versions`, which stand oldest first, and gives one result for each path.

    Each version is compared with what its file held before the range, as `--diff` would compare it. Memory
    grows with the number of distinct values, and not with the number of versions.
    """

    def __init__(self, versions: Sequence[Version], types: Types) -> None:
        self._versions = versions
        self._types = types
        # By path. An appearance is known by its value, by whose it is, and by whether it is linked.
        self._totals: dict[str, FileResult] = {}
        self._first: dict[str, dict[tuple[Value, Value, bool], _Appearance]] = defaultdict(dict)
        self._oldest: dict[str, dict[int, int]] = defaultdict(dict)  # a version, by the hash of a record
        self._hidden: dict[str, dict[tuple[Value, str], tuple[int, Hidden]]] = defaultdict(dict)
        # By lineage.
        self._before: dict[str, list[Findings]] = defaultdict(list)
        self._earlier: dict[str, Earlier] = {}
        self._head_files: dict[str, list[Blob]] = defaultdict(list)
        self._head_values: dict[str, set[Value]] = defaultdict(set)
        self._holders: dict[str, dict[Value, int]] = defaultdict(
            dict
        )  # a bit for each version with the value
        numbers: dict[str, Iterator[int]] = defaultdict(count)
        self._numbers = [next(numbers[version.lineage]) for version in versions]  # within the lineage

    def add(self, index: int, result: FileResult, accepted: Sequence[Outcomes] = ()) -> None:
        """Take in one version, and what the baseline says of it. Those before the range must come first."""
        version = self._versions[index]
        if version.lineage and result.findings:
            holders, bit = self._holders[version.lineage], 1 << self._numbers[index]
            for value in map(value_of, result.findings):
                holders[value] = holders.get(value, 0) | bit
        if version.before_range:
            self.add_earlier(version.lineage, result.findings)
        if version.at_head:
            self._head_files[version.lineage].append(version.blob)
            self._head_values[version.lineage].update(map(value_of, result.findings))
        if not version.commit:
            return
        if result.findings:
            self._add_findings(index, Records(result.findings), accepted)
        hidden = self._hidden[version.path]
        for item in result.hidden:
            key = value_of(item.finding), item.why
            if key not in hidden or index < hidden[key][0]:
                hidden[key] = index, item
        total = self._totals.setdefault(
            version.path, FileResult(brief=False, lists_hidden=result.lists_hidden)
        )
        result.findings, result.hidden, result.people = Findings(), [], []
        total.merge(result)

    def add_earlier(self, lineage: str, findings: Findings) -> None:
        """Take in what a file held before the range."""
        self._before[lineage].append(findings)

    def has_earlier(self, lineage: str) -> bool:
        return lineage in self._before

    def _add_findings(self, index: int, records: Records, accepted: Sequence[Outcomes]) -> None:
        version = self._versions[index]
        if version.lineage not in self._earlier and (before := self._before.get(version.lineage)):
            self._earlier[version.lineage] = Earlier.of(before, self._types)
        changes = earlier.compare(records) if (earlier := self._earlier.get(version.lineage)) else []
        first, oldest = self._first[version.path], self._oldest[version.path]
        for number, record in enumerate(records):
            contents = hash((*map(_contents, record), changes[number] if changes else None))
            if oldest.get(contents, index + 1) <= index:  # most records are in many versions
                continue
            oldest[contents] = index
            people = list(map(value_of, person(facts_of(record), self._types)))
            for position, finding in enumerate(record):
                change = (changes[number][position] if changes else NEW).change
                value = value_of(finding)
                key = value, value if value in people or not people else people[0], finding.linked
                if change != "same" and (key not in first or index < first[key].version):
                    decision = accepted[number][position].decision if accepted else None
                    first[key] = _Appearance(index, finding, Outcome(change, decision), record)

    def files(self, search: Search | None, tops: Sequence[str] = ()) -> Iterator[PathHistory]:
        """What is new in each path. With the `tops` of the repositories, each finding's fate is traced.

        Without a `search`, nothing is said of whether HEAD holds a value.
        """
        lineages = {version.lineage for version in self._versions if self._first.get(version.path)}
        fates = Fates((version for version in self._versions if version.lineage in lineages), tops)
        for path, version in {item.path: item for item in self._versions if item.commit}.items():
            first = sorted(self._first.pop(path, {}).items(), key=lambda item: item[1].version)
            present = self._presence(version, [appearance.finding for _, appearance in first], search)
            listed: set[tuple[Value, Value]] = set()
            found, records = [], {}
            for (value, owner, linked), (index, finding, outcome, record) in first:
                if (value, owner) in listed:
                    if not linked:
                        continue
                    outcome = outcome._replace(change="affected")  # it was linked later, and so weighs more
                elif outcome.change == "new":
                    listed.add((value, owner))
                commit = self._versions[index].commit
                finding = finding._replace(commit=commit, still_present=present.get(value))
                if tops:  # in older versions the value was someone else's
                    holders = self._holders[version.lineage].get(value, 0) & -(1 << self._numbers[index])
                    finding = fates.completed(finding, version, holders)
                found.append((finding, outcome))
                if (commit, finding.record) not in records:
                    records[commit, finding.record] = [record[0]._replace(commit=commit), *record[1:]]
            self._totals[path].hidden = [item for _, item in self._hidden[path].values()]
            yield PathHistory(path, self._totals[path], found, records)

    def _presence(
        self, version: Version, findings: Sequence[Finding], search: Search | None
    ) -> dict[Value, bool | None]:
        """Whether HEAD holds each value, seen by a rule or not. That is unknown if HEAD's file is unread."""
        if not search or version.blob.role == "message":
            return {}
        found = self._head_values[version.lineage]
        unseen = [finding for finding in findings if value_of(finding) not in found]
        is_known = True
        for file in self._head_files[version.lineage] if unseen else ():
            held, was_read = search(file, unseen)
            found.update(map(value_of, held))
            is_known &= was_read
        absent = False if is_known else None
        return {value: value in found or absent for value in map(value_of, findings)}
