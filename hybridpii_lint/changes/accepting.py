"""Writes decisions into the baseline."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hybridpii_lint import sources, word_lists
from hybridpii_lint.changes.baseline import Baseline, Decide, Merge, Scanned
from hybridpii_lint.changes.presence import still_held
from hybridpii_lint.model import IDENTIFYING, Blob, Finding, LintError
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blobs
from hybridpii_lint.suppression import baseline_file
from hybridpii_lint.suppression.decision import Decision


def accept_findings(scanners: Scanners, chosen: Iterable[tuple[str, Finding, Decision]]) -> None:
    """Accept some findings of a report, each in its path on disk. All else in the baseline stays as it is."""
    decisions = {(path, *_place(finding)): decision for path, finding, decision in chosen}
    if not decisions:
        return
    paths = list(dict.fromkeys(path for path, *_ in decisions))
    with word_lists.in_force(scanners.here.rules.lists):
        items = sources.versions(sources.Selection(paths), lambda _path: False)
    for file, versions in scanners.by_baseline(items).items():
        blobs = [version.blob for version in versions]
        files = _whole((blobs[index], result) for index, result in scan_blobs(scanners, blobs, Detail()))
        for reason in {decision.reason for decision in decisions.values()}:
            check_reason(scanners, reason, {blob.path: found for blob, found in files})
        _update(
            scanners, file, files, lambda path, found: decisions.get((path, *_place(found))), reviewed=True
        )


def accept_all(
    scanners: Scanners,
    file: str,
    scans: Iterable[tuple[Blob, FileResult]],
    decision: Decision,
    complete: Collection[str],
    *,
    afresh: bool,
) -> None:
    """Accept the findings of `scans` in the baseline `file`. The scan met every file in `complete` paths."""
    files = _whole(scans)
    check_reason(scanners, decision.reason, {blob.path: found for blob, found in files})
    _update(scanners, file, files, lambda _path, _finding: decision, complete, afresh=afresh)


def _update(
    scanners: Scanners,
    file: str,
    files: Sequence[Scanned],
    decide: Decide,
    complete: Collection[str] = (),
    *,
    afresh: bool = False,
    reviewed: bool = False,
) -> None:
    """Update a baseline. It is read only under the lock, so that a parallel update's entries are kept."""
    merge = _merge(file, scanners)
    with baseline_file.locked(file):
        baseline = Baseline.load(file, scanners, may_be_absent=True)
        baseline.update(files, complete, decide, afresh=afresh, reviewed=reviewed, merge=merge)


def _whole(scans: Iterable[tuple[Blob, FileResult]]) -> list[Scanned]:
    """The files that were read to their end. Of several versions of a path, the last counts."""
    return list({blob.path: (blob, result.findings) for blob, result in scans if result.is_whole}.values())


def _merge(file: str, scanners: Scanners) -> Merge | None:
    from hybridpii_lint.sources.file_history import merged_versions  # it loads `subprocess`

    def parsed(content: bytes) -> Baseline:
        return Baseline(file, baseline_file.parse_or_empty(content), scanners, commit=None)

    versions = merged_versions(file)
    return Merge(parsed(versions.base), list(map(parsed, versions.sides))) if versions else None


def _place(finding: Finding) -> tuple[int, int, str, str]:
    """What a finding keeps on its way into a report."""
    return finding.location.line, finding.location.column, finding.type, finding.key


def check_reason(scanners: Scanners, reason: str, files: Mapping[str, Sequence[Finding]]) -> None:
    """Raises LintError if `reason` holds personal data, or repeats an identifier from these `files`."""
    if not reason:
        return
    types = scanners.all_rules.types
    blob = Blob.of("reason.txt", reason.encode(errors="replace"))
    result = scanners.here.scan(blob, Detail(hidden=True))
    found = [*result.findings, *(item.finding for item in result.hidden if item.why in ("inline", "credit"))]
    identifiers = [
        finding
        for findings in files.values()
        for finding in findings
        if types[finding.type].category in IDENTIFYING and (" " in finding.value or not finding.key.isalpha())
    ]
    found += still_held(scanners, blob, identifiers)[0] if identifiers else ()
    for finding in found:
        if types[finding.type].weight and not finding.shared:
            title = types[finding.type].title
            raise LintError(f"the reason holds personal data ({title}), and it would be committed; reword it")
