"""Scans many files, each with the scanner of its folder, here, in workers or from the result cache."""

import time
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from hybridpii_lint import rules
from hybridpii_lint.config import Policy
from hybridpii_lint.model import Blob, RuleSet, Skip, Version
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import MOST_LOOSE
from hybridpii_lint.scan.scanner import Advance, Detail, Scanner, effort
from hybridpii_lint.settings import Settings

if TYPE_CHECKING:
    from hybridpii_lint.scan.result_cache import ResultCache

Progress = Callable[[int], AbstractContextManager[Advance]]
Scans = Iterator[tuple[int, FileResult]]
"""The index of each blob with its result, in any order."""

_WORKERS_FROM = 2 << 20  # below this many bytes, starting workers takes longer than they save
_CACHE_FROM = 1 << 20  # and below this many, opening the cache does
_PROGRESS_FROM = 64 << 20
_MODEL_SLOWDOWN = 256  # with NER or OCR; then even one empty file is worth caching
_TORCH_SLOWDOWN = 16_384  # and even one is worth a progress bar


class Scanners:
    """One scanner for each set of settings in a run, as a subfolder may have its own."""

    def __init__(self, policy: Policy, adjust: Callable[[Settings], Settings] = lambda same: same) -> None:
        self.policy = policy
        self.started = time.time_ns()  # before any list of terms was read
        self._adjust = adjust
        self._by_settings: dict[int, Scanner] = {}
        # By path, results that the next scan takes as they are, as `--fix` has just checked the same content.
        self.checked: dict[str, FileResult] = {}
        self.here = self.of("")  # the current folder's

    def of(self, path: str) -> Scanner:
        settings = self.policy.settings(path)
        if id(settings) not in self._by_settings:
            adjusted = self._adjust(settings)
            self._by_settings[id(settings)] = Scanner(adjusted, rules.load(adjusted))
        return self._by_settings[id(settings)]

    def limit_origin(self, path: str) -> str:
        """Where the limit of a file was set: a settings file and line, or a flag. Empty for the default."""
        entries = self.policy.domain(path.rpartition("/")[0]).entries
        overrides = [item for item in self.of(path).overrides(path) if item.max_risk is not None]
        if overrides:
            origins = [it.origin for it in entries if it.key == "overrides" and it.value == overrides[-1]]
        else:
            origins = [it.origin for it in (*entries, *self.policy.flag_entries()) if it.key == "max_risk"]
        return origins[-1] if origins else ""

    def by_baseline(self, items: Iterable[Version | Skip]) -> dict[str, list[Version]]:
        """The files that each baseline file is in charge of."""
        by_scanner: dict[Scanner, list[Version]] = {}
        groups: dict[str, list[Version]] = {}
        for item in items:
            if isinstance(item, Version):
                if (scanner := self.of(item.path)) not in by_scanner:
                    by_scanner[scanner] = groups.setdefault(scanner.settings.baseline_file, [])
                by_scanner[scanner].append(item)
        return groups

    @property
    def in_use(self) -> Iterable[Scanner]:
        return self._by_settings.values()

    @property
    def all_rules(self) -> RuleSet:
        """Every type and rule that a report may have to describe."""
        sets = [scanner.rules for scanner in reversed(self._by_settings.values())]
        return self.here.rules._replace(
            types={name: type for rule_set in sets for name, type in rule_set.types.items()},
            rules={name: rule for rule_set in sets for name, rule in rule_set.rules.items()},
        )


def scan_blobs(
    scanners: Scanners, blobs: Sequence[Blob], detail: Detail, progress: Progress | None = None
) -> Scans:
    """Scan each blob's content and name, with the settings of its folder."""
    shares: dict[Scanner, dict[int, Blob]] = {}
    for index, blob in enumerate(blobs):
        if blob.path in scanners.checked:
            yield index, scanners.checked.pop(blob.path)
        else:
            shares.setdefault(scanners.of(blob.path), {})[index] = blob
    for scanner, share in shares.items():
        yield from _scan_share(scanner, share, detail, progress, scanners.started)


def _scan_share(
    scanner: Scanner, blobs: Mapping[int, Blob], detail: Detail, progress: Progress | None, started: int
) -> Scans:
    """Scan the blobs of one scanner. Content that history holds under several paths is read once."""
    twins: dict[Hashable, list[int]] = {}
    for index, blob in blobs.items():
        twins.setdefault(scanner.cache_key(blob) if blob.content_id else index, []).append(index)
    groups = list(twins.values())
    distinct = [blobs[group[0]] for group in groups]
    cache = _open_cache(scanner, distinct, detail, started)
    cleared = {distinct[group].path for group in cache.stored} if cache else ()  # their names hold nothing
    paths = dict.fromkeys(it.path for it in blobs.values() if it.role == "file" and it.path not in cleared)
    in_names = scanner.scan_names(list(paths), detail)
    loose = 0
    for group, scanned in _recall_or_scan(scanner, distinct, cache, in_names, detail, progress):
        for index in reversed(groups[group]):  # the original goes last, as its receiver may change it
            path = blobs[index].path
            result = scanned if index == groups[group][0] else scanned.copy_for(path)
            if path in in_names:
                result.merge(in_names[path])
            if (loose := loose + len(result.findings.loose)) > MOST_LOOSE:
                result.findings.pack()
            yield index, result


def scan_blob(scanner: Scanner, blob: Blob, detail: Detail) -> FileResult:
    result = scanner.scan(blob, detail)
    for in_name in scanner.scan_names([blob.path], detail).values():
        result.merge(in_name)
    return result


def _open_cache(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, started: int
) -> "ResultCache | None":
    # A result that depends on a list of people is never stored, as it would tell who is on the list.
    if not scanner.settings.cache or scanner.detectors.people or _work(scanner, blobs) < _CACHE_FROM:
        return None
    from hybridpii_lint.scan.result_cache import ResultCache  # SQLite and OpenSSL are slow to import

    return ResultCache(scanner, blobs, detail, started)


def _recall_or_scan(
    scanner: Scanner,
    blobs: Sequence[Blob],
    cache: "ResultCache | None",
    named: Container[str],
    detail: Detail,
    progress: Progress | None,
) -> Scans:
    """The results of the blobs' content. `named` has the paths that may hold a value."""
    if not cache:
        yield from _scan_contents(scanner, blobs, detail, progress)
        return
    left = dict(enumerate(blobs))
    for index, result in cache.recall():
        del left[index]
        yield index, result
    indexes = list(left)
    try:
        for nth, result in _scan_contents(scanner, list(left.values()), detail, progress):
            if blobs[indexes[nth]].path not in named:
                cache.note(indexes[nth], result)
            yield indexes[nth], result
    finally:
        cache.save()  # an interrupted run keeps what it has done


def _work(scanner: Scanner, blobs: Sequence[Blob]) -> int:
    """About how long a scan takes, in bytes of plain text."""
    models = scanner.detectors.models
    slowdown = _MODEL_SLOWDOWN if models or scanner.settings.ocr else 1
    return sum(map(effort, blobs)) * (_TORCH_SLOWDOWN if models and models.use_torch else slowdown)


def _scan_contents(
    scanner: Scanner, blobs: Sequence[Blob], detail: Detail, progress: Progress | None
) -> Scans:
    size = sum(blob.size for blob in blobs)
    work = _work(scanner, blobs)
    with progress(size) if progress and work >= _PROGRESS_FROM else nullcontext() as advance:
        if work >= _WORKERS_FROM and scanner.settings.jobs != 1:
            from hybridpii_lint.scan import workers

            jobs = min(scanner.settings.jobs or workers.available_cores(), 2 * work // _WORKERS_FROM)
            if jobs > 1 and workers.can_share_scanner(scanner):
                yield from workers.scan_all(scanner, blobs, detail, jobs, advance)
                return
        for index, blob in enumerate(blobs):
            yield index, scanner.scan(blob, detail, advance=advance)
