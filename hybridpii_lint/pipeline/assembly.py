"""Scores the tallies and puts the report together."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from hybridpii_lint import risk
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Blob, FileReport, Finding, Report, Skip, Stale, Verdict
from hybridpii_lint.pipeline.scanner import Detail, Scanner
from hybridpii_lint.pipeline.tally import Tally, sample

_LISTED_WHOLE = 1000  # a brief report keeps this many findings of a file as they are


def assemble(
    scanner: Scanner,
    files: Mapping[str, Tally],
    read: Sequence[Blob],
    skipped: Sequence[Skip],
    stale: Sequence[Stale],
    detail: Detail,
) -> Report:
    conceal = cache(partial(_conceal, scanner))
    reports = [
        file_report(scanner, path, tally, detail, conceal)
        for path, tally in files.items()
        if tally.findings or tally.hidden
    ]
    hidden: Counter[str] = Counter()
    for tally in files.values():
        if tally.hidden_counts:
            hidden.update(tally.hidden_counts)
    return Report(
        files=sorted(reports, key=lambda file: (not file.over_limit, -file.risk.score, file.path)),
        skipped=sorted({*skipped, *(skip for tally in files.values() for skip in tally.skips)}),
        files_scanned=len(read),
        bytes_scanned=sum(blob.size for blob in read),
        hidden=dict(sorted(hidden.items())),
        stale=[*_unused(scanner, files), *stale] if detail.hidden else [],
        rules=scanner.rules,
        max_risk=scanner.settings.max_risk,
        models=scanner.detectors.models,
    )


def file_report(
    scanner: Scanner, path: str, tally: Tally, detail: Detail, conceal: Callable[[str], str] | None = None
) -> FileReport:
    conceal = conceal or cache(partial(_conceal, scanner))
    findings = tally.findings
    if detail.brief and sum(tally.counts.values()) > _LISTED_WHOLE:
        findings = sample(findings)
    counts: Counter[tuple[str, str]] = Counter()
    for (field, type), number in sorted(tally.counts.items()):
        counts[conceal(field), type] += number
    if any(conceal(field) != field for field, _ in tally.counts):
        findings = [_with_field(finding, conceal(finding.field)) for finding in findings]
    hidden = [
        item._replace(finding=_with_field(item.finding, conceal(item.finding.field))) for item in tally.hidden
    ]
    limits = [override.max_risk for override in scanner.overrides(path) if override.max_risk is not None]
    return FileReport(
        path=path,
        findings=sorted(findings, key=_place),
        counts=dict(counts),
        people=tally.people,
        risk=risk.assess(findings, scanner.rules),
        max_risk=limits[-1] if limits else scanner.settings.max_risk,
        hidden=sorted(hidden, key=lambda item: _place(item.finding)),
    )


def _place(finding: Finding) -> tuple[object, ...]:
    return finding.location, finding.rule, finding.key


def _conceal(scanner: Scanner, field: str) -> str:
    """A header, key or member name without the personal data that it may hold itself."""
    label = field.removeprefix("key ").removeprefix("column ").replace("_", "")
    if not label or (label.isascii() and label.isalpha()):  # one word
        return field
    text = Text(field, syntax="prose").fold()
    for item, _ in reversed(scanner.detectors.detect_by_rules(text)):
        if item.verdict is not Verdict.PLACEHOLDER:
            start, end = text.original(item.start, item.end)
            field = f"{field[:start]}***{field[end:]}"
    return field


def _with_field(finding: Finding, field: str) -> Finding:
    """The finding under a concealed field name, which then stands in for its whole `where`."""
    if field == finding.field:
        return finding
    return finding._replace(field=field, location=finding.location._replace(where=field))


def _unused(scanner: Scanner, files: Mapping[str, Tally]) -> list[Stale]:
    stale = [
        item for tally in files.values() for key, item in tally.directives.items() if key not in tally.used
    ]
    if scanner.allowed:
        used = set().union(*(tally.used for tally in files.values()))
        origin = scanner.settings.origin
        stale += [
            Stale(origin, 0, entry.description) for entry in scanner.allowed.entries if entry not in used
        ]
    return sorted(stale)
