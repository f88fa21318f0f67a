"""Runs a scan: selects files, scans them, and takes off what is not new."""

import os
from collections.abc import Callable, Sequence

from hybridpii_lint import globs, sources
from hybridpii_lint.config.files import from_here
from hybridpii_lint.model import Blob, Finding, Report, Skip
from hybridpii_lint.pipeline.assembly import assemble
from hybridpii_lint.pipeline.scanner import Detail, Scanner
from hybridpii_lint.pipeline.scanning import Progress, scan_blob, scan_blobs
from hybridpii_lint.settings import Settings
from hybridpii_lint.suppression.decision import Decision


def run(
    scanner: Scanner,
    selection: sources.Selection,
    detail: Detail,
    *,
    exclude: Sequence[str] = (),
    accept: Decision | None = None,
    no_baseline: bool = False,
    progress: Progress | None = None,
) -> Report:
    """With `accept`, the baseline is first updated to accept what is found."""
    settings = scanner.settings
    items = selected(scanner, selection, exclude)
    blobs = [item for item in items if isinstance(item, Blob)]
    skipped = [item for item in items if isinstance(item, Skip)]

    has_baseline = not no_baseline and (bool(settings.baseline) or os.path.exists(settings.baseline_file))
    if not (has_baseline or accept or selection.compares):
        tallies = dict(scan_blobs(scanner, blobs, detail, progress))
        files = {blob.path: tallies[index] for index, blob in enumerate(blobs)}
        read = [blob for blob in blobs if files[blob.path].was_read]
        return assemble(scanner, files, read, skipped, [], detail)

    from hybridpii_lint.pipeline.novelty import Novelty  # a plain scan of a few files would feel the import

    novelty = Novelty(scanner, blobs, scan_blobs(scanner, blobs, detail._replace(brief=False), progress))
    if accept:
        novelty.update_baseline(accept, sources.complete_paths(selection), afresh=no_baseline)
    if has_baseline or accept:
        novelty.load_baseline()
    files = novelty.in_commits() if selection.in_commits else novelty.in_files()
    stale = novelty.stale() if detail.hidden else []
    return assemble(scanner, files, novelty.read, skipped, stale, detail, accepted=novelty.accepted)


def selected(scanner: Scanner, selection: sources.Selection, exclude: Sequence[str]) -> list[Blob | Skip]:
    """What a run reads or leaves out. The baseline itself is neither."""
    own = from_here(os.path.abspath(scanner.settings.baseline_file)).replace(os.sep, "/")
    items = sources.select(selection, _excluded(scanner.settings, exclude))
    return [item for item in items if item.path != own]


def findings_of(scanner: Scanner, blob: Blob) -> Sequence[Finding]:
    return scan_blob(scanner, blob, Detail()).findings


def _excluded(settings: Settings, from_here: Sequence[str]) -> Callable[[str], bool]:
    by_settings, by_flag = globs.matcher(settings.exclude, settings.root), globs.matcher(from_here, os.curdir)
    return (lambda path: by_settings(path) or by_flag(path)) if from_here else by_settings
