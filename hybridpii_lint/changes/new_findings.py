"""Takes off the findings that are not new: accepted in a baseline, at the merge base, or seen before."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from hybridpii_lint.changes import changes
from hybridpii_lint.changes.accepting import accept_all
from hybridpii_lint.changes.baseline import Baseline
from hybridpii_lint.changes.contents import line_hashes
from hybridpii_lint.changes.directives import newly_hidden
from hybridpii_lint.changes.history_index import Past
from hybridpii_lint.model import Accepted, Blob, Finding, Hidden, Stale
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.scan.scanning import scan_blob
from hybridpii_lint.suppression.baseline_file import has_expired, parse
from hybridpii_lint.suppression.decision import Decision

_WITH_CONTEXT = "scored with the unchanged rest of its record"


class Novelty:
    """The comparisons under one baseline `file`. `scans` gives each blob's index with all its findings."""

    def __init__(
        self, scanners: Scanners, file: str, blobs: Sequence[Blob], scans: Iterable[tuple[int, FileResult]]
    ) -> None:
        self.baseline: Baseline | None = None
        self.read: list[Blob] = []
        self.new_directives: list[Accepted] = []
        self._scanners = scanners
        self._file = file
        self._types = scanners.all_rules.types
        self._blobs = blobs
        self._scans = scans
        self._whole: set[str] = set()  # the paths that were read to their end
        self._accepted: Counter[tuple[str, str, Decision]] = Counter()

    @property
    def accepted(self) -> list[Accepted]:
        return [
            Accepted(path, "baseline", type, count, *decision)
            for (path, type, decision), count in sorted(self._accepted.items())
        ]

    def load_baseline(self, content: bytes | None = None) -> None:
        """From its file, unless its `content` is given."""
        if content is None:
            self.baseline = Baseline.load(self._file, self._types)
        else:
            self.baseline = Baseline(self._file, parse(content, self._file), self._types)

    def check_directives(self, *, overrules: bool) -> None:
        """List what the change hides with directives of its own. If that `overrules` them, count it."""
        self._scans = list(self._scans)
        for index, result in self._scans:
            if "inline" in result.hidden_counts:
                blob = self._blobs[index]
                hidden = newly_hidden(self._scanners.of(blob.path), blob)
                counts = Counter((finding.type, note) for finding, _, note in hidden)
                self.new_directives += [
                    Accepted(blob.path, "inline", type, count, reason=note)
                    for (type, note), count in sorted(counts.items())
                ]
                if overrules:
                    result.reveal(hidden)

    def update_baseline(self, decision: Decision, complete: Sequence[str], *, afresh: bool) -> None:
        """Accept what was found. The scan meets every file in the `complete` paths."""
        self._scans = list(self._scans)
        files = {self._blobs[index].path: result.findings for index, result in self._scans if result.is_whole}
        accept_all(self._scanners, self._file, files, decision, complete, afresh=afresh)

    def stale(self) -> list[Stale]:
        return self.baseline.stale(self._whole) if self.baseline else []

    def in_files(self) -> dict[str, FileResult]:
        """One version of each file, which is compared with its base if it has one."""
        files = {}
        for index, result in sorted(self._scans, key=lambda scan: scan[0]):  # renames are settled in order
            blob = self._blobs[index]
            decisions = self._take_in(blob, result)
            if blob.base and result.findings:
                self._keep_added(blob, blob.base, result)
            self._drop_accepted(blob.path, result, decisions)
            files[blob.path] = result
        return files

    def in_commits(self) -> dict[str, FileResult]:
        """One tally for each path, in which a value counts once however many versions hold it."""
        past = Past(self._blobs, self._types)
        for index, result in self._scans:
            past.note(index, result, self._take_in(self._blobs[index], result))
        self.read = [blob for blob in self.read if blob.commit]
        files = {}
        for path, result, decisions in past.files():
            self._drop_accepted(path, result, decisions)
            files[path] = result
        return files

    def _take_in(self, blob: Blob, result: FileResult) -> dict[Finding, Decision]:
        """The baseline's decisions. It has to see a file whole, before anything is taken off."""
        result.findings.unpack()  # the comparisons go through them many times
        if result.was_read:
            self.read.append(blob)
        if result.is_whole:
            self._whole.add(blob.path)
        if not (self.baseline and result.findings):
            return {}
        return self.baseline.decisions(blob.path, result.findings, past=bool(blob.lineage))

    def _keep_added(self, blob: Blob, base: Blob, result: FileResult) -> None:
        scanner = self._scanners.of(base.path)
        if scanner.max_risk(base.path) > self._scanners.of(blob.path).max_risk(blob.path):
            return  # the file has left the place where its findings were let pass
        before = scan_blob(scanner, base, Detail()).findings  # what cannot be read there is new here
        new = changes.Version(result.findings, partial(line_hashes, blob))
        old = changes.Version(before, partial(line_hashes, base))
        added = changes.added(new, old, self._scanners.all_rules.types)  # also those of its former folder
        context = changes.on_untouched_lines(added, new, old)
        listed = added - context
        unchanged = [Hidden(finding, "unchanged") for finding in result.findings if finding not in listed]
        result.narrow([finding for finding in result.findings if finding in listed], unchanged)
        result.context = list(context)

    def _drop_accepted(self, path: str, result: FileResult, decisions: Mapping[Finding, Decision]) -> None:
        if not (decisions or result.context):
            return
        holding = {decision for decision in set(decisions.values()) if not has_expired(decision)}
        result.context = [finding for finding in result.context if decisions.get(finding) not in holding]
        with_context = {(finding.commit, finding.record) for finding in result.context if finding.record}
        kept, hidden = [], []
        for finding in result.findings:
            decision = decisions.get(finding)
            if decision and decision in holding:
                hidden.append(Hidden(finding, "baseline", decision.reason))
                self._accepted[path, finding.type, decision] += 1
            elif decision:
                kept.append(
                    _because(
                        finding._replace(is_expired=True), f"its acceptance expired on {decision.expires}"
                    )
                )
            elif (finding.commit, finding.record) in with_context:
                kept.append(_because(finding, _WITH_CONTEXT))
            else:
                kept.append(finding)
        result.narrow(kept, hidden)


def _because(finding: Finding, reason: str) -> Finding:
    return finding._replace(reasons=(reason, *finding.reasons))
