"""Boils a file's findings down to a few rows, for the formats that people read."""

from collections import Counter
from typing import NamedTuple

from hybridpii_lint.model import FileReport, Finding, Report

_LISTED_SINGLY = 3  # a field with more findings than this gets one row for all of them
_LISTED_IN_RUNNING_TEXT = 8


class Row(NamedTuple):
    finding: Finding
    size: int = 1  # how many findings it stands for


def outline(file: FileReport, report: Report, limit: int) -> tuple[list[Row], Counter[str]]:
    """At most `limit` rows in file order, and the number of findings of each type that they leave out."""
    ranked: list[tuple[int, float, int, Row]] = []
    turns: Counter[str] = Counter()
    for (field, name), findings in _groups(file).items():
        for row in _rows(findings, file.counts[field, name], limit):
            # Types take turns, so that a crowd of one kind cannot push out the single worst value.
            turns[name] += 1
            ranked.append((turns[name], -report.rules.types[name].weight, len(ranked), row))
    rows = [row for *_, row in sorted(ranked)[:limit]]
    rows.sort(key=lambda row: row.finding.location[:2])

    left_out: Counter[str] = Counter()
    for (_, name), count in file.counts.items():
        left_out[name] += count
    for finding, size in rows:
        left_out[finding.type] -= size
    return rows, +left_out


def _groups(file: FileReport) -> dict[tuple[str, str], list[Finding]]:
    """The first findings of each field and type, which is all that a row needs outside a history scan."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    missing = sum(min(count, _LISTED_IN_RUNNING_TEXT) for count in file.counts.values())
    for finding in file.findings:
        group = groups.setdefault((finding.field, finding.type), [])
        if finding.commit:
            group.append(finding)
        elif len(group) < _LISTED_IN_RUNNING_TEXT:
            group.append(finding)
            if not (missing := missing - 1):
                break
    return groups


def _rows(findings: list[Finding], count: int, limit: int) -> list[Row]:
    first = findings[0]
    if first.commit:
        commits: dict[object, list[Finding]] = {}
        for finding in findings:
            commits.setdefault((finding.commit, finding.still_present), []).append(finding)
        batches = [(batch, len(batch) if len(commits) > 1 else count) for batch in commits.values()]
    else:
        batches = [(findings, count)]
    singly = _LISTED_SINGLY if first.field else _LISTED_IN_RUNNING_TEXT
    return [
        row
        for batch, size in batches[:limit]
        for row in (map(Row, batch) if size <= singly else [Row(batch[0], size)])
    ]
