"""Groups the findings that fail their files, so that one answer settles many."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from hybridpii_lint.model import Finding, Report
from hybridpii_lint.reporters import wording


class Item(NamedTuple):
    """A finding that makes its file fail."""

    path: str
    finding: Finding
    cause: str  # why it fails its file
    beside: Sequence[Finding]  # the harmless findings of its record or line, which share its answer
    domain: str = ""  # if allowing one would settle it


class Question(NamedTuple):
    """A group of findings that one answer settles."""

    by: str  # domain, column or value
    items: Sequence[Item]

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
    for by, group_of in (("domain", attrgetter("domain")), ("column", _column)):
        groups = [Question(by, group) for group in _grouped(items, group_of)]
        questions += [question for question in groups if question.values > 1]
        taken = {id(item) for question in questions for item in question.items}
        items = [item for item in items if id(item) not in taken]
    return sorted([*questions, *by_value(items)], key=lambda question: order[id(question.items[0])])


def by_value(items: Iterable[Item]) -> list[Question]:
    return [Question("value", group) for group in _grouped(items, _value)]


def _failing(report: Report) -> Iterator[Item]:
    for file in filter(attrgetter("over_limit"), report.files):
        harmless: dict[Hashable, list[Finding]] = {}  # by a table's row, or by a line of text
        for finding in file.findings:
            is_in_table = any(step.kind == "column" for step in finding.field_steps)
            place = finding.record if is_in_table else finding.location.line
            beside = harmless.setdefault(place, [])
            if cause := wording.cause(finding, file):
                yield Item(file.path, finding, cause, beside)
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
