"""Says which of today's findings a baseline accepts, and updates it."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, repeat
from posixpath import basename
from typing import TYPE_CHECKING, NamedTuple

from hybridpii_lint.changes.comparison import NEW, Earlier, Outcome, Outcomes
from hybridpii_lint.changes.records import Records, fingerprinted, fingerprints_of
from hybridpii_lint.model import Blob, Finding, LintError, Stale
from hybridpii_lint.scan.findings import Findings
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.suppression import baseline_file
from hybridpii_lint.suppression.baseline_file import BaselineEntries, BaselineEntry, has_expired, today
from hybridpii_lint.suppression.decision import Decision, Fact
from hybridpii_lint.suppression.entry_names import EntryNames
from hybridpii_lint.suppression.fingerprints import chance_matches, is_blank
from hybridpii_lint.suppression.renames import Renames

if TYPE_CHECKING:
    from hybridpii_lint.changes.accepted_versions import AcceptedVersions
    from hybridpii_lint.sources.base import Base
    from hybridpii_lint.sources.receive import Received

Decide = Callable[[str, Finding], Decision | None]
"""Gives the decision for a finding in a path, or None to leave it unaccepted."""

Scanned = tuple[Blob, Sequence[Finding]]

_CHANGED = Outcome("new")  # the accepted version lacks the finding, whatever its fingerprint says
_ORDER_MATTERS_FROM = 32  # with fewer records, moved lines are no reason to rewrite an entry


class Merge(NamedTuple):
    """The baselines that git has merged. Taking one side of a conflict must not lose the other's terms."""

    base: "Baseline"
    sides: Sequence["Baseline"]

    def added_entries(self) -> BaselineEntries:
        entries = (item for side in self.sides for item in side.entries.items())
        return {name: entry for name, entry in entries if name not in self.base.entries}

    def joined_revision(self, name: str) -> int:
        """If the sides have changed an entry in different ways, their highest revision. Otherwise 0."""
        entries = [side.entries[name] for side in self.sides if name in side.entries]
        before = self.base.entries.get(name, BaselineEntry([]))
        states = {entry.state for entry in entries} - {before.state}
        return max(entry.revision for entry in entries) if len(states) > 1 else 0

    def complete(self, blob: Blob, records: Records, taken: Sequence[Outcomes]) -> Iterator[Outcomes]:
        """Add to the outcomes that were `taken` into the merged file those that it lacks or has outdated."""

        def merged(outcome: Outcome, before: Outcome, *sides: Outcome) -> Outcome:
            for side in sides:
                is_fresh = side.decision != before.decision and outcome.decision in (None, before.decision)
                if side.decision and (is_fresh or (outcome is not _CHANGED and not outcome.decision)):
                    outcome = side
            return outcome

        compared = [taken, *(baseline.compare(blob, records) for baseline in (self.base, *self.sides))]
        for number, record in enumerate(records):
            yield tuple(map(merged, *(found[number] if found else [NEW] * len(record) for found in compared)))


class Baseline:
    """The `entries` of the baseline `file`. Accepted versions are looked for in the history of `commit`."""

    def __init__(
        self, file: str, entries: BaselineEntries, scanners: Scanners, commit: str | None = "HEAD"
    ) -> None:
        self.file = file
        self.entries = entries
        self.names = EntryNames(file)
        self._scanners = scanners
        self._commit = commit
        self._former_names: dict[str, str] = {}
        self._matched: dict[str, int] = {}

    @classmethod
    def load(cls, file: str, scanners: Scanners, *, may_be_absent: bool = False) -> "Baseline":
        if may_be_absent and not os.path.exists(file):
            return cls(file, {}, scanners)
        try:
            with open(file, "rb") as stream:
                return cls(file, baseline_file.parse(stream.read(), file), scanners)
        except OSError as error:
            raise LintError(f"{file}: {error.strerror}; --update-baseline writes a baseline") from None

    @classmethod
    def at_base(cls, file: str, scanners: Scanners, base: "Base | Received") -> "Baseline | None":
        """The baseline as it was before a change, if there was one."""
        content = base.read(file)
        return (
            None if content is None else cls(file, baseline_file.parse(content, file), scanners, base.commit)
        )

    def compare(
        self, blob: Blob, records: Records, scanned: Sequence[Scanned] = (), *, in_history: bool = False
    ) -> list[Outcomes]:
        """For each record of a file, the decision on each finding, expired or not. Empty if it has no entry.

        `scanned` has other versions of the file, so that none is scanned twice. With `in_history`, the
        version comes from a commit, so its path may be the former name of a file in the baseline.
        """
        own_name = self._own_name(blob, records.findings)
        if (name := self._entry_name(own_name, fingerprints_of(records), in_history)) is None:
            return []
        entry = self.entries[name]
        changes = self._changes_since_accepted(name, blob, records, scanned)
        if changes is None and basename(name) != basename(own_name) and all(map(is_blank, entry.keys)):
            return []  # nothing shows that it is the same file
        suspects = {number for number, found in enumerate(changes or ()) if any(map(_is_changed, found))}

        def describe(record: Sequence[Finding]) -> list[Fact]:
            return fingerprinted(record)[: None if entry.has_records else len(record)]

        stored = entry.records if entry.has_records else _split_like(entry, map(describe, records))
        earlier = Earlier([lambda: stored], self._scanners.all_rules.types, entry.is_format_1)
        outcomes = earlier.compare(records, describe, lambda firsts: {at: [at in suspects] for at in firsts})
        if changes:
            for number in suspects:
                pairs = zip(outcomes[number], changes[number], strict=False)
                outcomes[number] = tuple(_CHANGED if _is_changed(now) else match for match, now in pairs)
        elif len(stored) != len(outcomes) or NEW in chain.from_iterable(outcomes):
            for number in chance_matches(_keys(stored), _keys(map(describe, records))):
                outcomes[number] = (NEW,) * len(outcomes[number])
        kinds = Counter(outcomes).items()
        matched = sum(number for found, number in kinds for outcome in found if outcome.decision)
        self._matched[name] = max(self._matched.get(name, 0), matched)
        return outcomes

    def stale(self, scanned: Collection[str]) -> list[Stale]:
        """Call after `compare`: the entries that accept more than is there, or that have expired."""
        seen = set(map(self.names.of, scanned)) | set(self._matched)
        stale = []
        for name, entry in sorted(self.entries.items()):
            decisions = entry.decisions
            if name in seen and (spare := decisions.total() - self._matched.get(name, 0)):
                stale.append(f"{name}: {spare:,} of {decisions.total():,} accepted findings are gone")
            elif name not in seen and name in self._gone:
                stale.append(f"{name}: the file is gone or renamed")
            stale += [
                f"{name}: the acceptance of {number:,} findings expired on {decision.expires}"
                for decision, number in decisions.items()
                if has_expired(decision)
            ]
        return [Stale(self.file, 0, description) for description in stale]

    def update(
        self,
        files: Sequence[Scanned],
        complete: Collection[str],
        decide: Decide,
        *,
        afresh: bool = False,
        reviewed: bool = False,
        merge: Merge | None = None,
    ) -> None:
        """Store the findings of `files`, which are all that were read. Other files keep their entries.

        A finding keeps its decision, unless all are to be taken `afresh`. An expired decision gives way only
        to one with a new expiry, or to one for a finding that the user has `reviewed`. A file that is not
        on disk loses its entry only if the scan would have met it: it lies in one of the `complete` paths,
        or turned up under a new name.
        """
        restored = merge.added_entries() if merge else {}
        entries = {name: entry for name, entry in restored.items() if self.names.on_disk(name)} | self.entries
        scanned = {self.names.of(blob.path) for blob, _ in files}
        searched = set(map(os.path.abspath, complete))
        for name in list(entries):
            all_seen = self.names.lies_in(name, searched) and self.names.on_disk(name) <= scanned
            if all_seen or name in scanned:
                del entries[name]

        dated: Callable[[Decision], Decision] = cache(lambda decision: decision._replace(date=today()))
        with_decision = cache(lambda fact, decision: Fact(fact.type, fact.key, fact.linked, False, decision))

        def decided(path: str, finding: Finding, outcome: Outcome) -> Decision | None:
            decision = None if afresh else outcome.decision
            if (not decision or has_expired(decision)) and (taken := decide(path, finding)):
                if not decision or reviewed:
                    return dated(taken)
                if taken.expires:
                    return dated(
                        decision._replace(reason=taken.reason or decision.reason, expires=taken.expires)
                    )
            return decision

        fresh: BaselineEntries = {}
        for blob, findings in sorted((file for file in files if file[1]), key=lambda file: file[0].path):
            name, current = self._own_name(blob, findings), Records(findings)
            outcomes = self.compare(blob, current)
            earlier = merge.complete(blob, current, outcomes) if merge else outcomes or repeat(repeat(NEW))
            records = []
            for record, found in zip(current, earlier, strict=False):
                decisions = [
                    *map(decided, repeat(blob.path), record, found),
                    None,
                ]  # None is for the record's id
                records.append(tuple(map(with_decision, fingerprinted(record), decisions)))
            if any(fact.decision for fact in BaselineEntry(records).facts):
                had = fresh.get(name, BaselineEntry([]))  # paths that hide their values can share a name
                numbered = enumerate(outcomes, len(had.records))
                changed = (number for number, found in numbered if any(it is _CHANGED for it in found))
                fresh[name] = BaselineEntry([*had.records, *records], changed=(*had.changed, *changed))
        for name, entry in fresh.items():
            if former := self._entry_name(name, entry.keys, in_history=False):
                entries.pop(former, None)
                entry = _revised(self.entries[former], entry, merge.joined_revision(former) if merge else 0)
            entries[name] = entry
        baseline_file.write(self.file, entries)

    def _own_name(self, blob: Blob, findings: Iterable[Finding]) -> str:
        """The name that a file's entry has, unless the file was renamed."""
        return self.names.of(
            blob.path, findings.in_name() if isinstance(findings, Findings) else list(findings)
        )

    def _changes_since_accepted(
        self, name: str, blob: Blob, records: Records, scanned: Sequence[Scanned]
    ) -> list[Outcomes] | None:
        """Compare a file with its accepted version. Empty if it is that version, and None if git has none."""
        entry = self.entries[name]
        if not (self._commit and any(fact.linked or is_blank(fact.key) for fact in entry.facts)):
            return None
        return self._accepted.changes(name, entry, blob, records, scanned)

    @cached_property
    def _accepted(self) -> "AcceptedVersions":
        from hybridpii_lint.changes.accepted_versions import AcceptedVersions  # it loads `subprocess`

        return AcceptedVersions(self.file, self._commit or "HEAD", self._scanners)

    def _entry_name(self, name: str, fingerprints: Iterable[str], in_history: bool) -> str | None:
        """The name of a file's entry: its own, or the one that it had before it was renamed."""
        if name in self.entries:
            return name
        if name not in self._former_names:
            if in_history and not self.names.on_disk(name):
                return self._everything.find(name, fingerprints)
            if not self._gone:
                return None
            if not (entry := self._renamed_in_git.get(name)):
                if not (entry := self._unclaimed.find(name, fingerprints)):
                    return None
                self._unclaimed.take(entry)
            self._former_names[name] = entry
        return self._former_names[name]

    @cached_property
    def _gone(self) -> set[str]:
        return {name for name in self.entries if not self.names.on_disk(name)}

    @cached_property
    def _renamed_in_git(self) -> dict[str, str]:
        """The entries whose files git has seen renamed, by the name that each would have now."""
        gone = sorted(self._gone) if self._commit else ()
        paths = {name: self._accepted.renamed_to(name, self.entries[name]) for name in gone}
        return {self.names.of(path): name for name, path in paths.items() if path}

    @cached_property
    def _unclaimed(self) -> Renames:
        names = self._gone.difference(self._renamed_in_git.values())
        return Renames({name: self.entries[name].keys for name in names})

    @cached_property
    def _everything(self) -> Renames:
        return Renames({name: entry.keys for name, entry in self.entries.items()})


def _is_changed(outcome: Outcome) -> bool:
    return outcome.change != "same"


def _keys(records: Iterable[Sequence[Fact]]) -> Iterator[list[str]]:
    return ([fact.key for fact in facts] for facts in records)


def _split_like(entry: BaselineEntry, records: Iterable[Sequence[Fact]]) -> list[Sequence[Fact]]:
    """Formats 1 and 2 do not say where a record ends, so look for today's `records` in their fingerprints."""
    wanted = {tuple(fact.key for fact in facts): [fact.linked for fact in facts] for facts in records}
    lengths = sorted({len(keys) for keys in wanted}, reverse=True)
    facts, keys = list(entry.facts), tuple(entry.fingerprints)
    split: list[Sequence[Fact]] = []
    start = 0
    while start < len(facts):
        links = next(filter(None, (wanted.get(keys[start : start + length]) for length in lengths)), [True])
        split.append([facts[index]._replace(linked=linked) for index, linked in enumerate(links, start)])
        start += len(links)
    return split


def _revised(old: BaselineEntry, new: BaselineEntry, joined_revision: int) -> BaselineEntry:
    """Count up the revision if the file has changed, so that the next commit holds its accepted version.

    A merge of two changed entries counts as a change, whichever side was taken.
    """
    if not new.changed and not (joined_revision and old.revision <= joined_revision):
        if len(new.records) < _ORDER_MATTERS_FROM and Counter(old.records) == Counter(new.records):
            new = new._replace(records=old.records)
        if (same := new._replace(revision=old.revision, changed=old.changed)).state == old.state:
            return same
    return new._replace(revision=max(old.revision, joined_revision) + 1)
