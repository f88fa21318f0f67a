"""Folds the versions that a scan of commits meets into one tally for each path."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from hybridpii_lint.changes.appearances import BEFORE_RANGE, Sightings, first_appearances
from hybridpii_lint.changes.contents import still_held
from hybridpii_lint.changes.records import Types, Value, value_of
from hybridpii_lint.model import Blob, Finding, Hidden
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings
from hybridpii_lint.suppression.decision import Decision


class Past:
    """`blobs` stand oldest first. Memory grows with their distinct records, and not with their number."""

    def __init__(self, blobs: Sequence[Blob], types: Types) -> None:
        self._blobs = blobs
        self._types = types
        self._totals: dict[str, FileResult] = {}  # these three are by path
        self._sightings: dict[str, Sightings] = defaultdict(Sightings)
        self._hidden: dict[str, dict[tuple[Value, str], tuple[int, Hidden]]] = defaultdict(dict)
        self._before: dict[str, Sightings] = defaultdict(Sightings)  # these three are by lineage
        self._head_files: dict[str, list[Blob]] = defaultdict(list)
        self._head_values: dict[str, set[Value]] = defaultdict(set)
        self._decisions: dict[tuple[str, Finding], Decision | None] = {}

    def note(self, index: int, result: FileResult, decisions: Mapping[Finding, Decision]) -> None:
        """Take in the scan of one version, with what the baseline says of it. Any order will do."""
        blob = self._blobs[index]
        if blob.before_range:
            self._before[blob.lineage].note(BEFORE_RANGE, result.findings)
        if blob.at_head:
            self._head_files[blob.lineage].append(blob)
            self._head_values[blob.lineage].update(map(value_of, result.findings))
        if not blob.commit:
            return
        for finding in self._sightings[blob.path].note(index, result.findings):
            if decisions or (blob.path, finding) in self._decisions:
                self._decisions[blob.path, finding] = decisions.get(finding)
        hidden = self._hidden[blob.path]
        for item in result.hidden:
            key = value_of(item.finding), item.why
            if key not in hidden or index < hidden[key][0]:
                hidden[key] = index, item
        total = self._totals.setdefault(blob.path, FileResult(brief=False, lists_hidden=result.lists_hidden))
        people = max(total.people, result.people)
        result.findings, result.hidden = Findings(), []
        total.merge(result)
        total.people = people

    def files(self) -> Iterator[tuple[str, FileResult, dict[Finding, Decision]]]:
        """Each path with its findings as they first stood, and the baseline's decisions on them."""
        for path, blob in {blob.path: blob for blob in self._blobs if blob.commit}.items():
            result = self._totals[path]
            first = list(
                first_appearances(self._sightings.pop(path), self._before[blob.lineage], self._types)
            )
            present = self._presence(blob, [finding for _, finding, _ in first])
            listed: list[Finding] = []
            decisions = {}
            for version, scanned, is_listed in first:
                commit = self._blobs[version].commit
                finding = scanned._replace(commit=commit, still_present=present.get(value_of(scanned)))
                (listed if is_listed else result.context).append(finding)
                if decision := self._decisions.get((path, scanned)):
                    decisions[finding] = decision
            result.narrow(listed, [])
            result.hidden = [item for _, item in self._hidden[path].values()]
            yield path, result, decisions

    def _presence(self, blob: Blob, findings: Sequence[Finding]) -> dict[Value, bool | None]:
        """Whether HEAD holds each value, seen by a rule or not. That is unknown if HEAD's file is unread."""
        if blob.role == "message":
            return {}
        found = self._head_values[blob.lineage]
        unseen = [finding for finding in findings if value_of(finding) not in found]
        is_known = True
        for file in self._head_files[blob.lineage] if unseen else ():
            held, was_read = still_held(file, unseen)
            found.update(map(value_of, held))
            is_known &= was_read
        absent = False if is_known else None
        return {value: value in found or absent for value in map(value_of, findings)}
