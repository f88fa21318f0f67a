"""Summarises a file's findings in a few rows, for the formats that people read."""

from collections import Counter
from typing import NamedTuple

from hybridpii_lint.model import FileReport, Finding, Report
from hybridpii_lint.reporters import wording

_LISTED_SINGLY = 3  # a field with more findings than this gets one row for all of them
_LISTED_IN_RUNNING_TEXT = 8


class SummaryRow(NamedTuple):
    finding: Finding
    size: int = 1  # how many findings it stands for


def outline(
    file: FileReport, report: Report, limit: int, *, only_failing: bool = False
) -> tuple[list[SummaryRow], Counter[str]]:
    """At most `limit` rows, and the number of findings of each type that they leave out.

    The rows that make the file fail come first, the gravest cause leading. Otherwise they are in file order.
    """
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in file.findings if file.leaks else file.sample or file.findings:  # a sample has few commits
        groups.setdefault((finding.field, finding.type), []).append(finding)

    ranked: list[tuple[bool, int, float, int, SummaryRow]] = []
    turns: Counter[tuple[str, bool]] = Counter()
    for (field, name), findings in groups.items():
        for row in _rows(findings, file.counts[field, name], file, limit):
            passes = not wording.cause(row.finding, file)
            # Types take turns, so that a crowd of one kind cannot push out the single worst value.
            turns[name, passes] += 1
            ranked.append((passes, turns[name, passes], -report.rules.types[name].weight, len(ranked), row))
    rows = [row for *_, row in sorted(ranked)[:limit]]
    if only_failing:
        rows = [row for row in rows if wording.cause(row.finding, file)] or rows
    causes = [*file.risk.causes.values(), wording.ADDS_UP, ""]
    rows.sort(key=lambda row: (causes.index(wording.cause(row.finding, file)), row.finding.location[:2]))

    left_out = wording.count_types([file])
    for finding, size in rows:
        left_out[finding.type] -= size
    return rows, +left_out


def _rows(findings: list[Finding], count: int, file: FileReport, limit: int) -> list[SummaryRow]:
    """The rows for one field, of whose `count` findings these are some or all. Like ones share a row."""
    alike: dict[object, list[Finding]] = {}
    for finding in findings:
        alike.setdefault(
            (wording.cause(finding, file), finding.commit, finding.still_present, finding.removed), []
        ).append(finding)
    singly = _LISTED_SINGLY if findings[0].field else _LISTED_IN_RUNNING_TEXT
    rows: list[SummaryRow] = []
    for batch in sorted(alike.values(), key=lambda batch: not wording.cause(batch[0], file))[:limit]:
        size = count if len(alike) == 1 else len(batch)
        rows += map(SummaryRow, batch) if size <= singly else [SummaryRow(batch[0], size)]
    return rows
