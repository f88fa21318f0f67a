"""Runs the examples of the rule files' lists. Each is a small file that goes through a whole scan."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import Blob, FileReport, ListExample, RuleSet
from hybridpii_lint.scan.assembly import file_report
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.source_map import Lines, substituted


def failures(rules: RuleSet) -> Iterator[str]:
    """A message for each example that does not behave as its list says, under the default settings."""
    scanner = Scanner(Settings(), rules)
    for example in rules.list_examples:
        result = scanner.scan(Blob.of(example.file, re.sub("[«»]", "", example.text).encode()), Detail())
        report = file_report(scanner, example.file, result, Detail())
        if problem := result.skips[0].reason if result.skips else _problem(example, report):
            yield f"{example.origin}: {example.list}: {problem}"


def _problem(example: ListExample, report: FileReport) -> str:
    text, offsets = substituted(example.text, "[«»]")
    found = [offsets.original(*Lines(text).span(finding.location)) for finding in report.findings]
    marked = [match.span() for match in re.finditer("«[^»]*»", example.text)]
    marks = [any(start < last and first < end for start, end in found) for first, last in marked]
    if example.outcome == "ignore":
        return "should be ignored, but was reported" if any(marks or report.findings) else ""
    if not all(marks):
        return f"marked value {marks.index(False) + 1} should be reported, but was not"
    if example.outcome == "warn" and report.over_limit:
        return "should stay under the limit, but failed"
    if example.outcome == "report" and not report.over_limit:
        return "should fail, but stayed under the limit (that is `warn`)"
    return ""
