"""Recognises a renamed file by its values, when too few of its lines are left for git to do so."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from hybridpii_lint.changes.records import Records, fingerprints_of
from hybridpii_lint.model import Blob, Finding
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blobs
from hybridpii_lint.suppression.renames import Renames


class DeletedFiles:
    """The files that a change deletes. They are scanned only if one of its new files has findings."""

    def __init__(self, scanners: Scanners, blobs: Sequence[Blob]) -> None:
        self._scanners = scanners
        self._blobs = blobs

    def former(self, path: str, findings: Iterable[Finding], uses_up: bool) -> tuple[Blob, FileResult] | None:
        """The file that a new one was. If this `uses_up` that file, a second one like it counts as a copy."""
        renames = self._unclaimed if uses_up else self._all
        if not (old_path := renames.find(path, fingerprints_of(Records(findings)))):
            return None
        if uses_up:
            renames.take(old_path)
        return self._scans[old_path]

    @cached_property
    def _scans(self) -> dict[str, tuple[Blob, FileResult]]:
        scans = sorted(scan_blobs(self._scanners, self._blobs, Detail(diff=True)), key=lambda scan: scan[0])
        return {self._blobs[at].path: (self._blobs[at], result) for at, result in scans if result.findings}

    @cached_property
    def _unclaimed(self) -> Renames:
        return self._index()

    @cached_property
    def _all(self) -> Renames:
        return self._index()

    def _index(self) -> Renames:
        return Renames({path: fingerprints_of(Records(it.findings)) for path, (_, it) in self._scans.items()})
