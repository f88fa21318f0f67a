"""Hides the findings that are not new: the baseline accepts them, or an earlier version has them."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, partial
from itertools import chain, repeat

from hybridpii_lint import word_lists
from hybridpii_lint.changes.baseline import Baseline
from hybridpii_lint.changes.comparison import AFFECTED, NEW, Earlier, Outcome, Outcomes, Suspicion
from hybridpii_lint.changes.deleted_files import DeletedFiles
from hybridpii_lint.changes.history_index import HistoryIndex
from hybridpii_lint.changes.presence import still_held
from hybridpii_lint.changes.records import Records, value_of
from hybridpii_lint.model import Accepted, Blob, Commit, Finding, Hidden, Record, Stale, Version
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blob
from hybridpii_lint.suppression.baseline_file import has_expired
from hybridpii_lint.suppression.decision import Decision
from hybridpii_lint.suppression.inline import Inline

_WITH_CONTEXT = "scored with the unchanged rest of its record"

Scans = Iterable[tuple[int, FileResult]]
"""The index of each version, with the result of its scan."""


class NewFindings:
    """Narrows the scans of some `versions`, which share one `baseline`, to what is new in them."""

    def __init__(self, scanners: Scanners, versions: Sequence[Version], baseline: Baseline | None) -> None:
        self.read: list[Blob] = []
        self.new_directives: list[Accepted] = []  # under `--diff`, what the change's own directives hide
        self._scanners = scanners
        self._versions = versions
        self._baseline = baseline
        self._deleted: dict[int, DeletedFiles] = {}  # the versions of one repository share their tuple
        self._whole: set[str] = set()  # the paths that were read to their end
        self._accepted: Counter[tuple[str, str, Decision]] = Counter()
        self._expired: Counter[tuple[str, str, Decision]] = Counter()

    @property
    def accepted(self) -> list[Accepted]:
        return _listed(self._accepted)

    @property
    def expired(self) -> list[Accepted]:
        return _listed(self._expired)

    def stale(self) -> list[Stale]:
        return self._baseline.stale(self._whole) if self._baseline else []

    def in_files(self, scans: Scans, trust_base: bool) -> dict[str, FileResult]:
        """Judge one version of each file. With `trust_base`, a change's own directives hide nothing."""
        files = {}
        for index, result in sorted(scans, key=lambda scan: scan[0]):  # renames are settled in order
            version = self._versions[index]
            files[version.path] = result
            self._count(version.blob, result)
            before = None
            if version.base and (result.findings or "inline" in result.hidden_counts):
                before = scan_blob(self._scanners.of(version.base.path), version.base, Detail(diff=True))
            elif former := self._former(version, result):
                version, before = version._replace(base=former[0]), former[1]
            if result.inline and "inline" in result.hidden_counts:
                self._check_directives(version.path, result, before, trust_base)
            if result.findings and (before or self._baseline):
                self._compare(version, result, before)
            result.inline = None
        return files

    def in_commits(
        self, scans: Scans, tops: Sequence[str] = (), has_head: bool = True
    ) -> dict[str, FileResult]:
        """Give one result for each path, in which a value counts once however many versions hold it.

        With the `tops` of the repositories, findings also say when they left and which refs reach them.
        """
        history = HistoryIndex(self._versions, self._scanners.all_rules.types)
        at_head = {version.lineage for version in self._versions if version.at_head}
        for index, result in scans:
            version = self._versions[index]
            is_added = version.commit and not history.has_earlier(version.lineage)
            is_last_name = version.lineage in at_head or not has_head  # else it may be renamed again
            if is_added and (former := self._former(version, result, uses_up=is_last_name)):
                history.add_earlier(version.lineage, former[1].findings)
            accepted: Sequence[Outcomes] = ()
            if version.commit:
                self._count(version.blob, result)
            if self._baseline and result.findings:
                accepted = self._baseline.compare(
                    version.blob, Records(result.findings), in_history=bool(version.lineage)
                )
            history.add(index, result, accepted)
        files = {}
        search = partial(still_held, self._scanners) if has_head else None
        for path, result, found, records in history.files(search, tops):
            affected = {(item.commit, item.record) for item, outcome in found if outcome.change == "affected"}
            result.narrow(self._settle(path, result, found, affected, hides_affected=False))
            kept = dict.fromkeys((finding.commit, finding.record) for finding in result.findings)
            self._count_people(result, map(records.__getitem__, kept))
            files[path] = result
        return files

    def in_received(self, scans: Scans) -> dict[str, FileResult]:
        """Judge a push on a server, where a directive counts only if the default branch has it too."""

        def with_trusted_directives() -> Scans:
            for index, result in scans:
                version = self._versions[index]
                if result.inline and "inline" in result.hidden_counts:
                    base = version.base
                    before = base and scan_blob(self._scanners.of(base.path), base, Detail(diff=True))
                    result.inline = deepcopy(result.inline)  # files with the same content share one
                    self._check_directives(version.path, result, before, undo=True)
                result.inline = None
                yield index, result

        files = self.in_commits(with_trusted_directives(), has_head=False)
        listed = dict.fromkeys(self.new_directives)
        self.new_directives = [item for item in listed if item.path in files and files[item.path].findings]
        return files

    def _former(
        self, version: Version, result: FileResult, uses_up: bool = True
    ) -> tuple[Blob, FileResult] | None:
        """The deleted file that holds the values of a file which git takes for new."""
        if not (version.deleted and result.findings):
            return None
        files = self._deleted.setdefault(id(version.deleted), DeletedFiles(self._scanners, version.deleted))
        return files.former(version.path, result.findings, uses_up)

    def _count(self, blob: Blob, result: FileResult) -> None:
        if result.was_read:
            self.read.append(blob)
        if result.is_whole:
            self._whole.add(blob.path)

    def _compare(self, version: Version, result: FileResult, before: FileResult | None) -> None:
        """Compare a file with its baseline entry and with its base. What cannot be read there is new here."""
        records = Records(result.findings)
        if before:
            before.people = []  # nobody counts them, and a large table's take much room
        scanned = [(version.base, before.findings)] if version.base and before else []
        accepted = self._baseline.compare(version.blob, records, scanned) if self._baseline else []
        changes: list[Outcomes] = []
        if version.base and before and self._limit(version.base.path) <= self._limit(version.path):
            earlier = Earlier.of([before.findings], self._scanners.all_rules.types)
            changes = earlier.compare(records, suspicion=_unfamiliar_lines(result, before))
            del earlier  # it is as large as all that follows
        if not (accepted or changes):
            return
        affected: set[tuple[Commit | None, Record]] = set()
        with_findings = Findings()  # the whole records that still have a finding

        @cache
        def combined(size: int, changed: Outcomes, matched: Outcomes) -> tuple[Outcomes, bool]:
            """A record's outcomes by both comparisons, and whether any of its findings is to be reported."""
            pairs = zip(range(size), changed or repeat(NEW), matched or repeat(NEW), strict=False)
            outcomes = tuple(Outcome(change.change, match.decision) for _, change, match in pairs)
            return outcomes, any(it.change == "new" and not _holds(it.decision) for it in outcomes)

        def found() -> Iterator[tuple[Finding, Outcome]]:
            for record, changed, matched in zip(
                records, changes or repeat(()), accepted or repeat(()), strict=False
            ):
                outcomes, is_reported = combined(len(record), changed, matched)
                if AFFECTED in changed:
                    affected.add((None, record[0].record))
                if is_reported:
                    with_findings.extend(record)
                yield from zip(record, outcomes, strict=False)

        findings_before = len(result.findings)
        result.narrow(self._settle(version.path, result, found(), affected, hides_affected=True))
        if len(result.findings) < findings_before:
            self._count_people(result, Records(with_findings))

    def _count_people(self, result: FileResult, records: Iterable[Sequence[Finding]]) -> None:
        """Let a result be about the people of the `records` that still have a finding."""
        result.people = []
        if result.findings:
            from hybridpii_lint.scan.head_count import identities_of  # it loads the filters

            with word_lists.in_force(self._scanners.here.rules.lists):
                result.people = identities_of(records, self._scanners.all_rules.types)

    def _limit(self, path: str) -> int:
        """A file that moves to a lower limit has left the place where its findings were let pass."""
        return self._scanners.of(path).max_risk(path)

    def _settle(
        self,
        path: str,
        result: FileResult,
        found: Iterable[tuple[Finding, Outcome]],
        affected: Container[tuple[Commit | None, Record]],
        hides_affected: bool,
    ) -> Iterator[Finding | Hidden]:
        """Each finding as it is to be reported or hidden. The `affected` records are scored whole."""
        holds = cache(_holds)
        for finding, (change, decision) in found:
            is_accepted = holds(decision)
            if change != "new":
                if change == "affected" and not is_accepted:
                    result.context.append(finding)
                if hides_affected:
                    yield Hidden(finding, "unchanged")
            elif decision and is_accepted:
                self._accepted[path, finding.type, decision] += 1
                yield Hidden(finding, "baseline", decision.reason)
            elif decision:
                self._expired[path, finding.type, decision] += 1
                reason = f"its acceptance expired on {decision.expires}"
                yield finding._replace(reasons=(reason, *finding.reasons), is_expired=True)
            elif finding.record and (finding.commit, finding.record) in affected:
                yield finding._replace(reasons=(_WITH_CONTEXT, *finding.reasons))
            else:
                yield finding

    def _check_directives(self, path: str, result: FileResult, before: FileResult | None, undo: bool) -> None:
        """List what the change hides with directives of its own, and with `undo` let it count."""
        scanner = self._scanners.of(path)
        allowed = scanner.allow_list(scanner.overrides(path))
        hidden = [item for item in result.hidden if item.why == "inline" and not allowed.match(item.finding)]
        if result.inline and before and before.inline:
            result.inline.keep_only(before.inline)
            hidden = _newly_hidden(hidden, result.inline, before.hidden)
        counts = Counter((finding.type, note) for finding, _, note in hidden)
        self.new_directives += [
            Accepted(path, "inline", type, count, reason=note)
            for (type, note), count in sorted(counts.items())
        ]
        if undo:
            result.reveal(hidden)
        if not result.lists_hidden:
            result.hidden = []


def _holds(decision: Decision | None) -> bool:
    return decision is not None and not has_expired(decision)


def _listed(counts: Counter[tuple[str, str, Decision]]) -> list[Accepted]:
    return [
        Accepted(path, "baseline", type, count, *decision)
        for (path, type, decision), count in sorted(counts.items())
    ]


def _newly_hidden(hidden: Sequence[Hidden], old_directives: Inline, before: Iterable[Hidden]) -> list[Hidden]:
    """Those of the `hidden` findings that no old directive covers, and that were not hidden `before`."""
    copies = Counter(value_of(item.finding) for item in before)
    new = []
    for item in sorted(hidden, key=lambda item: not old_directives.match(item.finding)):
        copies[value_of(item.finding)] -= 1
        if copies[value_of(item.finding)] < 0 and not old_directives.match(item.finding):
            new.append(item)
    return new


def _unfamiliar_lines(now: FileResult, before: FileResult) -> Suspicion:
    """Of equal records, suspect the one whose line, or whose neighbouring lines, the base does not have."""

    def around(result: FileResult, finding: Finding) -> tuple[int, int]:
        place = finding.location
        if not (result.inline and place.in_file):
            return hash(place), hash(place.where)
        lines = result.inline.lines
        neighbours = lines[max(place.line - 2, 0) : place.line + 1]
        return hash(tuple(neighbours)), hash(tuple(lines[place.line - 1 : place.line]))

    def signs(firsts: Mapping[int, Finding]) -> dict[int, list[bool]]:
        clues = {number: around(now, finding) for number, finding in firsts.items()}
        unfamiliar = set(chain.from_iterable(clues.values()))
        unfamiliar.difference_update(chain.from_iterable(around(before, it) for it in before.findings))
        return {number: [clue in unfamiliar for clue in own] for number, own in clues.items()}

    return signs
