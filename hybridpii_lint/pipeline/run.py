"""Runs a scan: selects files, scans them, and takes off what is not new."""

import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from operator import attrgetter

from hybridpii_lint import globs, sources
from hybridpii_lint.model import Blob, Finding, Report, Skip, Stale
from hybridpii_lint.pipeline.assembly import assemble
from hybridpii_lint.pipeline.scanner import Advance, Detail, Scanner, effort
from hybridpii_lint.pipeline.tally import Tally
from hybridpii_lint.settings import Settings

Progress = Callable[[int], AbstractContextManager[Advance]]

_WORKERS_FROM = 2 << 20  # below this many bytes, starting workers takes longer than they save
_PROGRESS_FROM = 64 << 20
_NER_SLOWDOWN = 200


def run(
    scanner: Scanner,
    selection: sources.Selection,
    detail: Detail,
    *,
    exclude: Sequence[str] = (),
    update_baseline: bool = False,
    progress: Progress | None = None,
) -> Report:
    settings = scanner.settings
    baseline_file = settings.baseline_file
    has_baseline = update_baseline or bool(settings.baseline) or os.path.exists(baseline_file)
    in_commits = selection.history is not None or selection.push
    compares = has_baseline or in_commits or selection.diff is not None
    scan_detail = detail._replace(brief=detail.brief and not compares)

    items = sources.select(selection, _excluded(settings, exclude))
    if has_baseline:
        own = os.path.relpath(baseline_file).replace(os.sep, "/")
        items = [item for item in items if item.path != own]
    blobs = [item for item in items if isinstance(item, Blob)]
    versions = list(zip(blobs, _scan(scanner, blobs, scan_detail, progress), strict=True))
    files = {blob.path: tally for blob, tally in versions}
    stale: list[Stale] = []
    if compares:
        from hybridpii_lint.pipeline import novelty

        for _, tally in versions:  # which of two equal values counts must not depend on the workers' order
            tally.findings.sort(key=attrgetter("location"))
        accepted: dict[str, set[Finding]] = {}
        if update_baseline:
            novelty.update_baseline(baseline_file, versions, sources.complete_paths(selection))
        if has_baseline:
            accepted, stale = novelty.accept(baseline_file, versions, lists_stale=detail.hidden)
        if selection.diff is not None:
            novelty.keep_added(versions, partial(findings_of, scanner))
        if in_commits:
            files = novelty.keep_first_appearances(versions)
        for path in files.keys() & accepted:
            novelty.drop_accepted(files[path], accepted[path])
    skipped = [item for item in items if isinstance(item, Skip)]
    read = [blob for blob, tally in versions if tally.was_read and (blob.commit or not in_commits)]
    return assemble(scanner, files, read, skipped, stale, detail)


def findings_of(scanner: Scanner, blob: Blob) -> Sequence[Finding]:
    tally = scanner.scan(blob, Detail())
    for in_name in scanner.scan_names([blob.path], Detail()).values():
        tally.merge(in_name)
    return tally.findings


def _excluded(settings: Settings, from_here: Sequence[str]) -> Callable[[str], bool]:
    by_settings, by_flag = globs.matcher(settings.exclude, settings.root), globs.matcher(from_here, os.curdir)
    return (lambda path: by_settings(path) or by_flag(path)) if from_here else by_settings


def _scan(scanner: Scanner, blobs: Sequence[Blob], detail: Detail, progress: Progress | None) -> list[Tally]:
    """A tally of each blob's content and name. What history holds under several paths is read once."""
    firsts: dict[Hashable, int] = {}
    originals = [
        firsts.setdefault(scanner.sameness(blob) if blob.content_id else index, index)
        for index, blob in enumerate(blobs)
    ]
    distinct = [blobs[index] for index in firsts.values()]
    scanned = dict(zip(firsts.values(), _scan_contents(scanner, distinct, detail, progress), strict=True))
    tallies = [
        scanned[first] if first == index else scanned[first].copy_for(blobs[index].path)
        for index, first in enumerate(originals)
    ]
    paths = dict.fromkeys(blob.path for blob in blobs if blob.role == "file")
    in_names = scanner.scan_names(list(paths), detail)
    for blob, tally in zip(blobs, tallies, strict=True):
        if blob.path in in_names:
            tally.merge(in_names[blob.path])
    return tallies


def _scan_contents(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, progress: Progress | None
) -> list[Tally]:
    size = sum(blob.size for blob in blobs)
    work = sum(map(effort, blobs)) * (_NER_SLOWDOWN if scanner.detectors.models else 1)
    tallies: dict[int, Tally] = {}
    with progress(size) if progress and work >= _PROGRESS_FROM else nullcontext() as advance:
        for index, tally in _scan_each(scanner, blobs, detail, work, advance):
            if tallies.setdefault(index, tally) is not tally:
                tallies[index].merge(tally)
    return [tallies[index] for index in range(len(blobs))]


def _scan_each(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, work: int, advance: Advance | None
) -> Iterator[tuple[int, Tally]]:
    if work >= _WORKERS_FROM and scanner.settings.jobs != 1:
        from hybridpii_lint.pipeline import workers

        jobs = min(scanner.settings.jobs or workers.available_cores(), 2 * work // _WORKERS_FROM)
        if jobs > 1:
            yield from workers.scan_all(scanner, blobs, detail, jobs, advance)
            return
    for index, blob in enumerate(blobs):
        yield index, scanner.scan(blob, detail, advance=advance)
