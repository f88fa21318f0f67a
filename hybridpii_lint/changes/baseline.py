"""The findings that a team has accepted, and which of today's findings they are."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from hybridpii_lint.changes.records import Types, by_record, of_new_people, row_of
from hybridpii_lint.model import Finding, LintError, Stale
from hybridpii_lint.suppression import baseline_file
from hybridpii_lint.suppression.baseline_file import FORMAT_1, Entries, Mark, has_expired, today
from hybridpii_lint.suppression.comparison import added, paired
from hybridpii_lint.suppression.decision import Decision
from hybridpii_lint.suppression.entry_names import EntryNames
from hybridpii_lint.suppression.fingerprints import group, tag
from hybridpii_lint.suppression.renames import Renames

Decide = Callable[[str, Finding], Decision | None]
"""Gives the decision for a finding in a path, or None to leave it unaccepted."""

_ORDER_MATTERS_FROM = 32  # with fewer findings, moved lines are no reason to rewrite an entry


class Merge(NamedTuple):
    """The baselines that git has merged. Taking one side of a conflict must not lose the other's records."""

    base: "Baseline"
    sides: Sequence["Baseline"]

    def added_entries(self) -> Entries:
        entries = (item for side in self.sides for item in side.entries.items())
        return {name: marks for name, marks in entries if name not in self.base.entries}

    def decisions(
        self, path: str, findings: Sequence[Finding], taken: Mapping[Finding, Decision]
    ) -> dict[Finding, Decision]:
        """The decisions that were `taken` into the merged file, with those that it lacks or has outdated."""
        before = self.base.decisions(path, findings)
        merged = dict(taken)
        for side in self.sides:
            for finding, decision in side.decisions(path, findings).items():
                if merged.get(finding) in (None, before.get(finding)):
                    merged[finding] = decision
        return merged


class Baseline:
    def __init__(self, file: str, entries: Entries, types: Types) -> None:
        self.file = file
        self.entries = entries
        self.names = EntryNames(file)
        self._types = types
        self._former_names: dict[str, str] = {}
        self._matched: dict[str, int] = {}

    @classmethod
    def load(cls, file: str, types: Types, *, may_be_absent: bool = False) -> "Baseline":
        if may_be_absent and not os.path.exists(file):
            return cls(file, {}, types)
        try:
            with open(file, "rb") as stream:
                return cls(file, baseline_file.parse(stream.read(), file), types)
        except OSError as error:
            raise LintError(f"{file}: {error.strerror}; --update-baseline writes a baseline") from None

    def decisions(
        self, path: str, findings: Sequence[Finding], *, past: bool = False
    ) -> dict[Finding, Decision]:
        """What was decided, expired or not, given all the findings of one version of a file.

        A `past` version comes from a commit, so its path may be the former name of a file in the baseline.
        """
        ordered = _in_file_order(findings)
        tags = list(map(tag, ordered))
        entry = self._entry(self.names.of(path, ordered), tags, past)
        if entry is None or not (marks := self.entries[entry]):
            return {}
        old_tags = [mark.tag for mark in marks]
        new = added(old_tags, tags, [finding.location.line for finding in ordered])
        kept = [index for index in range(len(tags)) if index not in new]
        decisions: dict[Finding, Decision | None]
        if len({mark.decision for mark in marks}) == 1:
            decisions = dict.fromkeys(map(ordered.__getitem__, kept), marks[0].decision)
        else:
            decisions = {ordered[index]: marks[old].decision for index, old in paired(old_tags, tags, kept)}
        if newcomers := {ordered[index] for index in new}:
            records = by_record(ordered)
            if marks[0].decision is FORMAT_1:
                gone = Counter(old_tags) - Counter(tags[index] for index in kept)
                newcomers = self._replacements(records, newcomers, {group(item)[0] for item in gone})
            decisions.update(dict.fromkeys(of_new_people(records, newcomers, self._types)))
        decided = {finding: decision for finding, decision in decisions.items() if decision}
        self._matched[entry] = max(self._matched.get(entry, 0), len(decided))
        return decided

    def stale(self, scanned: Collection[str]) -> list[Stale]:
        """Call after `decisions`: the entries that accept more than is there, or that have expired."""
        seen = set(map(self.names.of, scanned)) | set(self._matched)
        stale = []
        for name, marks in sorted(self.entries.items()):
            decisions = Counter(mark.decision for mark in marks if mark.decision)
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
        files: Mapping[str, Sequence[Finding]],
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
        entries = {name: marks for name, marks in restored.items() if self.names.on_disk(name)} | self.entries
        scanned = set(map(self.names.of, files))
        searched = set(map(os.path.abspath, complete))
        for name in list(entries):
            all_seen = self.names.lies_in(name, searched) and self.names.on_disk(name) <= scanned
            if all_seen or name in scanned:
                del entries[name]

        fresh: Entries = {}
        dated = cache(lambda decision: decision._replace(date=today()))
        for path, findings in sorted(files.items()):
            earlier = {} if afresh or not findings else self.decisions(path, findings)
            if merge and findings and not afresh:
                earlier = merge.decisions(path, findings, earlier)
            marks = []
            for finding in _in_file_order(findings):
                decision = earlier.get(finding)
                if (not decision or has_expired(decision)) and (taken := decide(path, finding)):
                    if not decision or reviewed:
                        decision = dated(taken)
                    elif taken.expires:
                        reason = taken.reason or decision.reason
                        decision = dated(decision._replace(reason=reason, expires=taken.expires))
                marks.append(Mark(tag(finding), decision))
            if any(mark.decision for mark in marks):
                fresh.setdefault(self.names.of(path, findings), []).extend(marks)
        for name, marks in fresh.items():
            entry = self._entry(name, [mark.tag for mark in marks], past=False)
            before = self.entries[entry] if entry else []
            if entry:
                entries.pop(entry, None)
            only_moved = len(marks) < _ORDER_MATTERS_FROM and Counter(before) == Counter(marks)
            entries[name] = before if only_moved else marks
        baseline_file.write(self.file, entries)

    def _replacements(
        self, records: Sequence[Sequence[Finding]], new: set[Finding], gone_types: set[str]
    ) -> set[Finding]:
        """The people who are new as a whole, and of a type that has lost a value.

        Whatever else format 1 lacks is a name, or a part of one, that its release missed.
        """
        people = (row_of(record, self._types).person for record in records)
        strangers = chain.from_iterable(filter(new.issuperset, people))
        return {finding for finding in strangers if finding.type in gone_types}

    def _entry(self, name: str, tags: Sequence[str], past: bool) -> str | None:
        if name in self.entries:
            return name
        if name not in self._former_names:
            if past and not self.names.on_disk(name):
                return self._everything.find(name, tags)
            if not self._gone or not (entry := self._unclaimed.find(name, tags)):
                return None
            self._unclaimed.take(entry)
            self._former_names[name] = entry
        return self._former_names[name]

    @cached_property
    def _gone(self) -> set[str]:
        return {name for name in self.entries if not self.names.on_disk(name)}

    @cached_property
    def _unclaimed(self) -> Renames:
        return self._renames(self._gone)

    @cached_property
    def _everything(self) -> Renames:
        return self._renames(self.entries)

    def _renames(self, names: Collection[str]) -> Renames:
        return Renames({name: [mark.tag for mark in self.entries[name]] for name in names})


def _in_file_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.location)
