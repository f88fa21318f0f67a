"""Finds in git the version of a file that its baseline entry accepted, and compares the file with it.

A baseline stores nothing about a value that is easy to guess, such as a diagnosis, so only this comparison
notices that one has changed. The accepted version is the one in the commit that brought in the entry. A
commit that only moves the baseline, or merges two versions of the entry, accepts nothing by itself.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from posixpath import basename
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.changes.comparison import Earlier, Outcome, Outcomes
from hybridpii_lint.changes.records import Records
from hybridpii_lint.model import Blob, Finding, Unreadable
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blob
from hybridpii_lint.sources.file_history import FileHistory
from hybridpii_lint.sources.files import through_lfs
from hybridpii_lint.suppression.baseline_file import BaselineEntries, BaselineEntry, parse_or_empty
from hybridpii_lint.suppression.entry_names import EntryNames
from hybridpii_lint.suppression.fingerprints import fingerprint

Scanned = tuple[Blob, Sequence[Finding]]

_BASELINES_HELD = 4  # a parsed baseline can be large


class _Origin(NamedTuple):
    """The commit that brought an entry into a baseline, and the entry's name there."""

    history: FileHistory  # of that baseline, which may have moved since
    commit: str
    name: str
    is_merge: bool = False  # git joined two versions of the entry, and nobody updated it


class _State(NamedTuple):
    """What is kept of an entry in each earlier baseline."""

    hash: int
    revision: int


class _Version:
    """The findings of a committed file, and how many of its entry's fingerprints they lack."""

    def __init__(self, findings: Iterable[Finding], lacking: int) -> None:
        self.findings, self.lacking = findings, lacking


_CURRENT = _Version((), 0)  # the committed file has the content of the one that is being compared


class _Subject(NamedTuple):
    """The file that is being compared. `scanned` has other versions of it, so that none is scanned twice."""

    blob: Blob
    records: Records
    scanned: Sequence[Scanned]


class AcceptedVersions:
    """The accepted versions of the files in the baseline `file`, in the history of the commit `tip`."""

    def __init__(self, file: str, tip: str, scanners: Scanners) -> None:
        self._history = FileHistory(file, tip)
        self._scanners = scanners
        self._names = cache(EntryNames)
        self._states = cache(self._read_states)
        self._entries = lru_cache(_BASELINES_HELD)(_read_entries)
        # These are kept only for the last entry, whose file a scan of history meets many times.
        self._last_name = ""
        self._versions: dict[tuple[str, str], _Version] = {}
        self._earlier: dict[tuple[_Version, ...], Earlier] = {}

    def changes(
        self, name: str, entry: BaselineEntry, blob: Blob, records: Records, scanned: Sequence[Scanned]
    ) -> list[Outcomes] | None:
        """Compare a file with its accepted version. Empty if it is that version, and None if git has none.

        After a merge, a finding is accepted if one of the sides accepted it and the merge kept it.
        """
        if name != self._last_name:
            self._last_name, self._versions, self._earlier = name, {}, {}
        subject = _Subject(blob, records, scanned)
        origins = self._origins(self._history, name, entry.state)
        sides = [self._accepted(origin, subject) for origin in origins if not origin.is_merge]
        accepted = self._compare(sides, records)
        if accepted is None or not origins[0].is_merge:
            return accepted
        kept = self._compare([self._accepted(origins[0], subject)], records)
        if not (accepted and kept):
            return kept or accepted
        return [tuple(map(_stricter, *pair)) for pair in zip(accepted, kept, strict=True)]

    def renamed_to(self, name: str, entry: BaselineEntry) -> str | None:
        """The path that git says an entry's file has moved to, from the current folder."""
        for history, commit, old_name, _ in self._origins(self._history, name, entry.state)[:1]:
            return history.renamed_since(commit).get(self._names(history.file).path_of(old_name))
        return None

    def _origins(
        self, history: FileHistory, name: str, state: int, start: str | None = None
    ) -> list[_Origin]:
        """Trace an entry back from `start` or the tip. A merge stands before the origins of its sides."""

        def state_at(commit: str) -> _State | None:
            return self._states(history, commit).get(name)

        commit = history.oldest_in_a_row(lambda at: (it := state_at(at)) and it.hash == state, start)
        for former in history.predecessors(commit):
            path = self._names(history.file).path_of(name)
            for old_name in dict.fromkeys([name, self._names(former.file).of(path)]):
                if origins := self._origins(former, old_name, state):
                    return origins
        if not (commit and (own := state_at(commit))):
            return []
        sides = {parent: side for parent in history.parents(commit) if (side := state_at(parent))}
        # An update during a merge gives the entry a higher revision than either side has.
        if len(sides) < 2 or not 0 < own.revision <= max(side.revision for side in sides.values()):
            return [_Origin(history, commit, name)]
        traced = (self._origins(history, name, side.hash, parent) for parent, side in sides.items())
        return [_Origin(history, commit, name, True), *dict.fromkeys(it for side in traced for it in side)]

    def _accepted(self, origin: _Origin, subject: _Subject) -> _Version | None:
        """The file in the origin's commit, or in its next one if the entry was committed ahead of it."""
        path = self._path(origin, subject.blob)
        first = self._version(origin, origin.commit, path, subject)
        if first and not first.lacking:
            return first
        following = origin.history.next_change(origin.commit, path)
        later = self._version(origin, following, path, subject) if following else None
        if not first:
            return later
        if later and later is not _CURRENT:
            return later if later.lacking < first.lacking else first
        return later if self._lacking(origin, subject.records.findings) < first.lacking else first

    def _path(self, origin: _Origin, current: Blob) -> str:
        """Where the file was. A name that hides a value does not say, so today's path stands in for it."""
        name = self._names(self._history.file).of(current.path) if "<" in origin.name else origin.name
        return self._names(origin.history.file).path_of(name)

    def _version(self, origin: _Origin, commit: str, path: str, subject: _Subject) -> _Version | None:
        """A file as a commit has it. It is scanned only if it differs from the subject."""
        if not (stored := origin.history.file_at(commit, path)):
            return None
        scanner = self._scanners.of(subject.blob.path)
        with word_lists.in_force(scanner.rules.lists):
            blob = through_lfs(stored)
        if not isinstance(blob, Blob):
            return None
        if basename(path) == basename(subject.blob.path) and _same_content(blob, subject.blob):
            return _CURRENT
        if (commit, path) not in self._versions:
            known = (it for other, it in subject.scanned if other.path == path and _same_content(blob, other))
            if (findings := next(known, None)) is None:
                findings = scan_blob(scanner, blob, Detail()).findings
            self._versions[commit, path] = _Version(findings, self._lacking(origin, findings))
        return self._versions[commit, path]

    def _compare(self, versions: Iterable[_Version | None], records: Records) -> list[Outcomes] | None:
        if not (found := tuple(filter(None, versions))):
            return None
        if _CURRENT in found:
            return []
        if found not in self._earlier:
            self._earlier[found] = Earlier.of((it.findings for it in found), self._scanners.all_rules.types)
        return self._earlier[found].compare(records)

    def _lacking(self, origin: _Origin, findings: Iterable[Finding]) -> int:
        entry = self._entries(origin.history, origin.commit)[origin.name]
        return (Counter(entry.fingerprints) - Counter(map(fingerprint, findings))).total()

    def _read_states(self, history: FileHistory, commit: str) -> dict[str, _State]:
        return {name: _State(it.state, it.revision) for name, it in self._entries(history, commit).items()}


def _read_entries(history: FileHistory, commit: str) -> BaselineEntries:
    return parse_or_empty(history.read(commit))


def _stricter(first: Outcome, second: Outcome) -> Outcome:
    return second if first.change == "same" else first


def _same_content(first: Blob, second: Blob) -> bool:
    """Whether two files have the same bytes. One that cannot be read is taken to differ."""
    with suppress(OSError, Unreadable):
        if first.size == second.size:
            with first.open() as ours, second.open() as theirs:
                return all(
                    chunk == theirs.read(len(chunk)) for chunk in iter(lambda: ours.read(1 << 20), b"")
                )
    return False
