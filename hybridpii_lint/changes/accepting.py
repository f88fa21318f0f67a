"""Writes decisions into the baseline."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hybridpii_lint import sources
from hybridpii_lint.changes.baseline import Baseline, Decide, Merge
from hybridpii_lint.changes.contents import still_held
from hybridpii_lint.changes.records import Types
from hybridpii_lint.model import IDENTIFYING, Blob, Finding, LintError
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.scan.scanning import scan_blobs
from hybridpii_lint.suppression import baseline_file
from hybridpii_lint.suppression.decision import Decision


def accept_findings(scanners: Scanners, chosen: Iterable[tuple[str, Finding, Decision]]) -> None:
    """Accept some findings of a report, each in its path on disk. All else in the baseline stays as it is."""
    decisions = {(path, *_place(finding)): decision for path, finding, decision in chosen}
    if not decisions:
        return
    paths = list(dict.fromkeys(path for path, *_ in decisions))
    items = sources.select(sources.Selection(paths), lambda _path: False)
    for file, blobs in scanners.by_baseline(items).items():
        scans = scan_blobs(scanners, blobs, Detail())
        files = {blobs[index].path: result.findings for index, result in scans if result.is_whole}
        for reason in {decision.reason for decision in decisions.values()}:
            check_reason(scanners, reason, files)
        _update(
            scanners, file, files, lambda path, found: decisions.get((path, *_place(found))), reviewed=True
        )


def accept_all(
    scanners: Scanners,
    file: str,
    files: Mapping[str, Sequence[Finding]],
    decision: Decision,
    complete: Collection[str],
    *,
    afresh: bool,
) -> None:
    """Accept the findings of `files` in the baseline `file`. The scan met every file in `complete` paths."""
    check_reason(scanners, decision.reason, files)
    _update(scanners, file, files, lambda _path, _finding: decision, complete, afresh=afresh)


def _update(
    scanners: Scanners,
    file: str,
    files: Mapping[str, Sequence[Finding]],
    decide: Decide,
    complete: Collection[str] = (),
    *,
    afresh: bool = False,
    reviewed: bool = False,
) -> None:
    """The baseline is read only once the lock is held, so that a parallel update's entries are kept."""
    types = scanners.all_rules.types
    merge = _merge(file, types)
    with baseline_file.locked(file):
        baseline = Baseline.load(file, types, may_be_absent=True)
        baseline.update(files, complete, decide, afresh=afresh, reviewed=reviewed, merge=merge)


def _merge(file: str, types: Types) -> Merge | None:
    from hybridpii_lint.sources.merges import merged_versions  # it loads `subprocess`

    def parsed(content: bytes) -> Baseline:
        try:
            return Baseline(file, baseline_file.parse(content, file), types)
        except LintError:  # that version is absent or broken, so it has no records to keep
            return Baseline(file, {}, types)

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
    found += still_held(blob, identifiers)[0] if identifiers else ()
    for finding in found:
        if types[finding.type].weight and not finding.shared:
            title = types[finding.type].title
            raise LintError(f"the reason holds personal data ({title}), and it would be committed; reword it")
