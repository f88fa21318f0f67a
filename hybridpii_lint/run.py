"""Runs a scan: selects files, scans them, and takes off what is not new."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hybridpii_lint import globs, sources, word_lists
from hybridpii_lint.config.files import slashed
from hybridpii_lint.model import Accepted, Blob, Finding, LintError, Report, Skip, Stale, Version
from hybridpii_lint.scan.assembly import assemble
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Progress, Scanners, scan_blob, scan_blobs
from hybridpii_lint.suppression.decision import Decision

if TYPE_CHECKING:
    from hybridpii_lint.sources.base import Base
    from hybridpii_lint.sources.receive import Received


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
    trusted: "Base | Received | None" = None,
) -> Report:
    """Scan a selection. With `accept`, the baseline is first updated to accept what is found.

    With a `trusted` base, the change's own baseline and directives are passed over.
    """
    items = selected(scanners, selection, exclude)
    detail = detail._replace(brief=False) if selection.find else detail  # a sample would leave people out
    tops = sources.repositories.tops(
        selection.paths, (item.path for item in items), scanners.policy.plain_folders
    )
    files: dict[str, FileResult] = {}
    read: list[Blob] = []
    stale: list[Stale] = []
    accepted: list[Accepted] = []
    expired: list[Accepted] = []
    for file, versions in (scanners.by_baseline(items) or {scanners.here.settings.baseline_file: []}).items():
        blobs = [version.blob for version in versions]
        is_named = bool(scanners.policy.settings(blobs[0].path if blobs else "").baseline)
        has_baseline = not no_baseline and (is_named or os.path.exists(file))
        if not (has_baseline or accept or selection.compares):
            results = dict(scan_blobs(scanners, blobs, detail, progress))
            files |= {blob.path: results[index] for index, blob in enumerate(blobs)}
            read += [blob for blob in blobs if files[blob.path].was_read]
            continue

        # A plain scan of a few files would feel these imports.
        from hybridpii_lint.changes.baseline import Baseline
        from hybridpii_lint.changes.new_findings import NewFindings, Scans

        whole = detail._replace(brief=False, diff=selection.diff is not None or bool(trusted))
        scans: Scans = _scan_versions(scanners, versions, whole, progress)
        if accept:
            from hybridpii_lint.changes.accepting import accept_all

            scans = list(scans)
            found = [(blobs[index], result) for index, result in scans]
            accept_all(scanners, file, found, accept, sources.complete_paths(selection), afresh=no_baseline)
        if trusted:
            baseline = None if no_baseline else Baseline.at_base(file, scanners, trusted)
        else:
            baseline = Baseline.load(file, scanners) if has_baseline or accept else None
        if baseline and selection.received:
            baseline.names.files = selection.received.paths_after
        new = NewFindings(scanners, versions, baseline)
        if selection.received:
            files |= new.in_received(scans)
        elif selection.in_commits:
            files |= new.in_commits(scans, () if selection.history is None else tops or ["."])
        else:
            files |= new.in_files(scans, bool(trusted))
        read += new.read
        stale += new.stale() if detail.hidden else []
        accepted += new.accepted
        expired += new.expired
        accepted_by_change = [*accepted_by_change, *new.new_directives]
    skipped = [item for item in items if isinstance(item, Skip)]
    return assemble(
        scanners,
        files,
        read,
        skipped,
        stale,
        detail,
        tops=tops,
        accepted=accepted,
        expired=expired,
        accepted_by_change=accepted_by_change,
    )._replace(trusts_base=bool(trusted))


def run_diff(
    scanners: Scanners,
    selection: sources.Selection,
    detail: Detail,
    *,
    exclude: Sequence[str] = (),
    no_baseline: bool = False,
    progress: Progress | None = None,
    trust_base: bool = False,
) -> Report:
    """Run `--diff`, and say what the change itself accepts. With `trust_base`, the base's policy judges."""
    from tempfile import TemporaryDirectory

    from hybridpii_lint.changes.base_policy import BasePolicy, let_through
    from hybridpii_lint.sources.base import Base

    assert selection.diff is not None
    base = Base(selection.diff, scanners.policy.file)
    scan = partial(run, selection=selection, exclude=exclude, progress=progress)
    with TemporaryDirectory(prefix="hybridpii-") as spare:
        before = BasePolicy(scanners.policy, base, spare)
        accepted = before.loosened()
        if accepted:
            by_settings = partial(scan, detail=Detail(brief=True), no_baseline=True)
            try:
                accepted += let_through(by_settings(before.scanners), by_settings(scanners))
            except LintError:
                if trust_base:
                    raise
        if not no_baseline:
            accepted += before.new_entries()
        return scan(
            before.scanners if trust_base else scanners,
            detail=detail,
            no_baseline=no_baseline,
            accepted_by_change=accepted,
            trusted=base if trust_base else None,
        )


def _scan_versions(
    scanners: Scanners, versions: Sequence[Version], detail: Detail, progress: Progress | None
) -> Iterator[tuple[int, FileResult]]:
    """Those from before a range of commits come first, since the others are compared with them."""
    for is_before in (True, False):
        indexes = [index for index, version in enumerate(versions) if version.before_range == is_before]
        for nth, result in scan_blobs(scanners, [versions[i].blob for i in indexes], detail, progress):
            yield indexes[nth], result


def selected(
    scanners: Scanners, selection: sources.Selection, exclude: Sequence[str]
) -> list[Version | Skip]:
    """What a run reads or leaves out. A baseline itself is neither."""
    by_settings, by_flag = scanners.policy.excludes, globs.matcher(exclude, os.curdir)
    excluded = (lambda path: by_settings(path) or by_flag(path)) if exclude else by_settings
    with word_lists.in_force(scanners.here.rules.lists):
        items = sources.versions(selection, excluded, scanners.policy.plain_folders)
    if file := scanners.here.settings.find:  # baselines are searched too, and `--fix` must spare the list
        own = None if selection.staged or selection.in_commits else slashed(file)
        return [Skip(item.path, "it is the list of people") if item.path == own else item for item in items]
    baselines = {slashed(file) for file in scanners.by_baseline(items)}
    return [item for item in items if item.path not in baselines]


def findings_of(scanners: Scanners, blob: Blob) -> Sequence[Finding]:
    return scan_blob(scanners.of(blob.path), blob, Detail()).findings
