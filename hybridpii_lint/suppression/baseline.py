"""The findings that a team has accepted: for each file, a tag for each finding, in file order."""

import json
import os
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import Finding, LintError, Stale
from hybridpii_lint.suppression.comparison import added
from hybridpii_lint.suppression.entry_names import EntryNames
from hybridpii_lint.suppression.tags import tag

if TYPE_CHECKING:
    from hybridpii_lint.suppression.renames import Renames

VERSION = 1
_ORDER_MATTERS_FROM = 32  # with fewer findings, moved lines are no reason to rewrite an entry


class Baseline:
    def __init__(self, file: str, entries: dict[str, str]) -> None:
        self._file = file
        self._names = EntryNames(file)
        self._entries = entries
        self._former_names: dict[str, str] = {}
        self._accepted: dict[str, int] = {}

    @classmethod
    def load(cls, file: str) -> "Baseline":
        try:
            with open(file, "rb") as stream:
                content = json.load(stream)
            if content["version"] > VERSION:
                raise LintError(f"{file}: the baseline is from a newer hybridpii-lint; upgrade to read it")
            return cls(file, {name: str.strip(entry["tags"]) for name, entry in content["files"].items()})
        except OSError as error:
            raise LintError(f"{file}: {error.strerror}; --update-baseline writes a baseline") from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            advice = "restore it from git, or delete it and run --update-baseline"
            raise LintError(f"{file}: not a valid baseline; {advice}") from None

    def split(
        self, path: str, findings: Sequence[Finding], *, past: bool = False
    ) -> tuple[list[Finding], list[Finding]]:
        """The new and the accepted among all the findings of one version of a file.

        A `past` version comes from a commit, so its path may be the former name of a file in the baseline.
        """
        ordered = _in_file_order(findings)
        tags = list(map(tag, ordered))
        entry = self._entry(self._names.of(path, ordered), tags, past)
        if entry is None:
            return ordered, []
        new = added(self._entries[entry].split(), tags, [finding.location.line for finding in ordered])
        accepted = [finding for index, finding in enumerate(ordered) if index not in new]
        self._accepted[entry] = max(self._accepted.get(entry, 0), len(accepted))
        return [ordered[index] for index in sorted(new)], accepted

    def stale(self, scanned: Collection[str]) -> list[Stale]:
        """Call after `split`: the entries that accept more than is there."""
        seen = set(map(self._names.of, scanned)) | set(self._accepted)
        stale = []
        for name, tags in sorted(self._entries.items()):
            total = len(tags.split())
            if name in seen and (spare := total - self._accepted.get(name, 0)):
                stale.append(f"{name}: {spare:,} of {total:,} accepted findings are gone")
            elif name not in seen and name in self._gone:
                stale.append(f"{name}: the file is gone or renamed")
        return [Stale(self._file, 0, description) for description in stale]

    def updated(self, files: Mapping[str, Sequence[Finding]], complete: Collection[str]) -> dict[str, str]:
        """The entries, without those that are out of date and with those of `files`."""
        entries = dict(self._entries)
        scanned = set(map(self._names.of, files))
        searched = set(map(os.path.abspath, complete))
        for name in self._entries:
            all_seen = self._names.lies_in(name, searched) and self._names.on_disk(name) <= scanned
            if all_seen or name in scanned:
                del entries[name]

        fresh: dict[str, list[str]] = {}
        for path, findings in sorted(files.items()):
            if findings:
                fresh.setdefault(self._names.of(path, findings), []).extend(
                    map(tag, _in_file_order(findings))
                )
        for name, tags in fresh.items():
            entry = self._entry(name, tags, past=False)
            before = self._entries[entry].split() if entry else []
            if entry:
                entries.pop(entry, None)
            only_moved = len(tags) < _ORDER_MATTERS_FROM and sorted(before) == sorted(tags)
            entries[name] = " ".join(before if only_moved else tags)
        return entries

    def _entry(self, name: str, tags: Sequence[str], past: bool) -> str | None:
        if name in self._entries:
            return name
        if name not in self._former_names:
            if past and not self._names.on_disk(name):
                return self._everything.find(name, tags)
            if not self._gone or not (entry := self._unclaimed.find(name, tags)):
                return None
            self._unclaimed.take(entry)
            self._former_names[name] = entry
        return self._former_names[name]

    @cached_property
    def _gone(self) -> set[str]:
        return {name for name in self._entries if not self._names.on_disk(name)}

    @cached_property
    def _unclaimed(self) -> "Renames":
        return self._renames(self._gone)

    @cached_property
    def _everything(self) -> "Renames":
        return self._renames(self._entries)

    def _renames(self, names: Collection[str]) -> "Renames":
        from hybridpii_lint.suppression.renames import Renames

        return Renames({name: self._entries[name] for name in names})


def update(file: str, files: Mapping[str, Sequence[Finding]], complete: Collection[str]) -> None:
    """Accept the findings of `files`, which are all that were read. Other files keep their entries.

    A file that is not on disk loses its entry only if the scan would have met it: it lies in one of the
    `complete` paths, or turned up under a new name.
    """
    old = Baseline.load(file) if os.path.exists(file) else Baseline(file, {})
    entries = {
        name: {"findings": tags.count(" ") + 1, "tags": tags}
        for name, tags in sorted(old.updated(files, complete).items())
    }
    try:
        write_atomically(file, [json.dumps({"version": VERSION, "files": entries}, indent=2).encode(), b"\n"])
    except OSError as error:
        raise LintError(f"cannot write {file}: {error.strerror}") from None


def _in_file_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: finding.location)
