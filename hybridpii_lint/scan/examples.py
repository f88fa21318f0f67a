"""Runs the examples of the rule files' lists. Each is a small file that goes through a whole scan."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import Blob, FileReport, Finding, ListExample, RuleSet
from hybridpii_lint.scan.assembly import file_report
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.settings import Settings

_Position = tuple[int, int]  # a line and a column


def failures(rules: RuleSet) -> Iterator[str]:
    """A message for each example that does not behave as its list says, under the default settings."""
    scanner = Scanner(Settings(), rules)
    for example in rules.list_examples:
        result = scanner.scan(Blob.of(example.file, re.sub("[«»]", "", example.text).encode()), Detail())
        report = file_report(scanner, example.file, result, Detail())
        if problem := result.skips[0].reason if result.skips else _problem(example, report):
            yield f"{example.origin}: {example.list}: {problem}"


def _problem(example: ListExample, report: FileReport) -> str:
    marks = [any(_overlaps(finding, *mark) for finding in report.findings) for mark in _marks(example.text)]
    if example.outcome == "ignore":
        return "should be ignored, but was reported" if any(marks or report.findings) else ""
    if not all(marks):
        return f"marked value {marks.index(False) + 1} should be reported, but was not"
    if example.outcome == "warn" and report.over_limit:
        return "should stay under the limit, but failed"
    if example.outcome == "report" and not report.over_limit:
        return "should fail, but stayed under the limit (that is `warn`)"
    return ""


def _marks(text: str) -> Iterator[tuple[_Position, _Position]]:
    def position(offset: int) -> _Position:
        lines = re.sub("[«»]", "", text[:offset]).split("\n")
        return len(lines), len(lines[-1]) + 1

    for match in re.finditer("«[^»]*»", text):
        yield position(match.start()), position(match.end())


def _overlaps(finding: Finding, start: _Position, end: _Position) -> bool:
    at = finding.location
    return (at.line, at.column) < end and start < (at.end_line, at.end_column)
