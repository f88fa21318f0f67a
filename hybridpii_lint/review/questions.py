"""Groups the findings that fail their files, so that one answer settles many."""

import posixpath
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from hybridpii_lint.model import Finding, Record, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.advice import MANY_FILES, can_be_allowed_once

_MOST_REPEATED = 5  # more values than this in many files are copies of a table, and are asked about by column


class Item(NamedTuple):
    """A finding that makes its file fail."""

    path: str
    finding: Finding
    cause: str  # why it fails its file
    beside: Sequence[Finding]  # the harmless findings of its record or line, which share its answer
    record: Sequence[Finding]  # all that was found in its record, hidden or not
    domain: str = ""  # if allowing one would settle it

    def lies_in(self, place: str) -> bool:
        """Whether it is in a file, or in a folder whose path ends in a slash."""
        return place in ("./", self.path) or (place.endswith("/") and self.path.startswith(place))


class Question(NamedTuple):
    """A group of findings that one answer settles."""

    by: str  # domain, column, value or place
    items: Sequence[Item]
    place: str = ""  # the file or folder, if the user has asked for all of one

    @property
    def wider_place(self) -> str:
        """The first finding's file, or the folder above the question's place. Empty if there is none."""
        if not self.place:
            return self.items[0].path
        return "" if self.place == "./" else (posixpath.dirname(self.place.rstrip("/")) or ".") + "/"

    @property
    def paths(self) -> set[str]:
        return {item.path for item in self.items}

    @property
    def domain(self) -> str:
        domains = {item.domain for item in self.items}
        return domains.pop() if len(domains) == 1 else ""

    @property
    def values(self) -> int:
        return len(set(map(_value, self.items)))


def questions_for(report: Report, domain_of: Callable[[Item], str]) -> list[Question]:
    """The questions to ask, worst file first. A domain or column with several values is one question."""
    items = [item._replace(domain=domain_of(item)) for item in _failing(report)]
    order = {id(item): index for index, item in enumerate(items)}
    questions: list[Question] = []
    for by, group_of in (("domain", attrgetter("domain")), ("value", _value), ("column", _column)):
        groups = [Question(by, group) for group in _grouped(items, group_of)]
        questions += _in_many_files(groups, report) if by == "value" else [q for q in groups if q.values > 1]
        taken = {id(item) for question in questions for item in question.items}
        items = [item for item in items if id(item) not in taken]
    return sorted([*questions, *by_value(items)], key=lambda question: order[id(question.items[0])])


def by_value(items: Iterable[Item]) -> list[Question]:
    return [Question("value", group) for group in _grouped(items, _value)]


def _in_many_files(questions: Iterable[Question], report: Report) -> list[Question]:
    """The values that are asked about apart from their columns, so that they can be allowed once."""
    repeated = [
        question
        for question in questions
        if len(question.paths) >= MANY_FILES and can_be_allowed_once(question.items[0].finding, report.rules)
    ]
    return repeated if len(repeated) <= _MOST_REPEATED else []


def _failing(report: Report) -> Iterator[Item]:
    for file in filter(attrgetter("over_limit"), report.files):
        harmless: dict[Hashable, list[Finding]] = {}  # by a table's row, or by a line of text
        records: dict[Record, list[Finding]] = {}
        for hidden in file.hidden:
            records.setdefault(hidden.finding.record, []).append(hidden.finding)
        for finding in file.findings:
            record = records.setdefault(finding.record, []) if finding.record else []
            record.append(finding)
            is_in_table = any(step.kind == "column" for step in finding.field_steps)
            place = finding.record if is_in_table else finding.location.line
            beside = harmless.setdefault(place, [])
            if cause := wording.cause(finding, file):
                yield Item(file.path, finding, cause, beside, record)
            else:
                beside.append(finding)


def _grouped(items: Iterable[Item], group_of: Callable[[Item], Hashable]) -> Iterable[list[Item]]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        if group := group_of(item):
            groups.setdefault(group, []).append(item)
    return groups.values()


def _column(item: Item) -> Hashable:
    return item.finding.field and (item.path, item.finding.field, item.finding.type)


def _value(item: Item) -> Hashable:
    return item.finding.type, item.finding.key
