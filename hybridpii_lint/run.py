"""Runs a scan: selects files, scans them, and takes off what is not new."""

import os
from collections.abc import Callable, Sequence

from hybridpii_lint import globs, sources, word_lists
from hybridpii_lint.config.files import slashed
from hybridpii_lint.model import Accepted, Blob, Finding, Report, Skip, Stale
from hybridpii_lint.scan.assembly import assemble
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.scan.scanning import Progress, scan_blob, scan_blobs
from hybridpii_lint.suppression.decision import Decision


def run(
    scanners: Scanners,
    selection: sources.Selection,
    detail: Detail,
    *,
    exclude: Sequence[str] = (),
    accept: Decision | None = None,
    no_baseline: bool = False,
    progress: Progress | None = None,
    accepted_by_change: Sequence[Accepted] = (),
    read_trusted: Callable[[str], bytes | None] | None = None,
) -> Report:
    """With `accept`, the baseline is first updated to accept what is found.

    With `read_trusted`, which gives a file as the base has it, the change's own baseline and directives are
    passed over.
    """
    items = selected(scanners, selection, exclude)
    files: dict[str, FileResult] = {}
    read: list[Blob] = []
    stale: list[Stale] = []
    accepted: list[Accepted] = []
    groups = scanners.by_baseline(items) or {scanners.here.settings.baseline_file: []}
    for baseline, blobs in groups.items():
        is_named = bool(scanners.policy.settings(blobs[0].path if blobs else "").baseline)
        has_baseline = not no_baseline and (is_named or os.path.exists(baseline))
        if not (has_baseline or accept or selection.compares):
            results = dict(scan_blobs(scanners, blobs, detail, progress))
            files |= {blob.path: results[index] for index, blob in enumerate(blobs)}
            read += [blob for blob in blobs if files[blob.path].was_read]
            continue

        from hybridpii_lint.changes.new_findings import Novelty  # a plain scan of a few files would feel it

        scans = scan_blobs(scanners, blobs, detail._replace(brief=False), progress)
        novelty = Novelty(scanners, baseline, blobs, scans)
        if accept:
            with word_lists.in_force(scanners.here.rules.lists):
                novelty.update_baseline(accept, sources.complete_paths(selection), afresh=no_baseline)
        if read_trusted:
            if not no_baseline and (content := read_trusted(baseline)) is not None:
                novelty.load_baseline(content)
        elif has_baseline or accept:
            novelty.load_baseline()
        with word_lists.in_force(scanners.here.rules.lists):
            if selection.diff is not None:
                novelty.check_directives(overrules=bool(read_trusted))
                accepted_by_change = [*accepted_by_change, *novelty.new_directives]
            files |= novelty.in_commits() if selection.in_commits else novelty.in_files()
        read += novelty.read
        stale += novelty.stale() if detail.hidden else []
        accepted += novelty.accepted
    skipped = [item for item in items if isinstance(item, Skip)]
    return assemble(
        scanners,
        files,
        read,
        skipped,
        stale,
        detail,
        accepted=accepted,
        accepted_by_change=accepted_by_change,
    )


def selected(scanners: Scanners, selection: sources.Selection, exclude: Sequence[str]) -> list[Blob | Skip]:
    """What a run reads or leaves out. A baseline itself is neither."""
    by_settings, by_flag = scanners.policy.excludes, globs.matcher(exclude, os.curdir)
    with word_lists.in_force(scanners.here.rules.lists):
        items = sources.select(selection, lambda path: by_settings(path) or by_flag(path))
    baselines = {slashed(file) for file in scanners.by_baseline(items)}
    return [item for item in items if item.path not in baselines]


def findings_of(scanners: Scanners, blob: Blob) -> Sequence[Finding]:
    return scan_blob(scanners.of(blob.path), blob, Detail()).findings
