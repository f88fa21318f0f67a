"""Turns what git lists into blobs, for the index, diffs and history alike."""

import os
import posixpath
from collections.abc import Callable, Collection, Iterator, Sequence

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources import git, objects
from hybridpii_lint.sources.files import EXCLUDED, SYMLINK, on_disk, through_lfs
from hybridpii_lint.sources.paths import relative

_NOT_FILES = {git.SYMLINK: SYMLINK, git.SUBMODULE: "submodule"}


class Scope:
    """The part of the repository that the user asked about: all of it, or the `paths`."""

    def __init__(self, paths: Sequence[str], excluded: Callable[[str], bool]) -> None:
        objects.restart_servers()
        self._excluded = excluded
        self._prefix = git.prefix()
        self._named = {posixpath.normpath(self._prefix + relative(path)): path for path in paths}
        self._unmatched = set(self._named)

    @property
    def is_whole(self) -> bool:
        return not self._named or "." in self._named

    def covers(self, path: str) -> bool:
        """Whether `path`, from the top of the repository, is named or lies in a named folder."""
        covered = self.is_whole
        if path.endswith("/") or not path:  # a missing tree may hold what is named
            covered |= any(named.startswith(path) for named in self._named)
        while path and self._named:
            if path in self._named:
                self._unmatched.discard(path)
                covered = True
            path = path.rpartition("/")[0]
        return covered

    def unknown_paths(self) -> Iterator[Skip]:
        """Named paths that are neither here nor in what git listed. A typo must not pass as clean."""
        for inner, path in self._named.items():
            if inner.partition("/")[0] == "..":
                yield Skip(relative(path), "outside the repository", error=True)
            elif inner in self._unmatched and not os.path.lexists(path):
                yield Skip(relative(path), "no such file or folder", error=True)

    def shown(self, path: str) -> str:
        """`path`, from the top of the repository, as reports spell it."""
        up, shared = "", self._prefix
        while not path.startswith(shared):
            up, shared = up + "../", shared[: shared.rfind("/", 0, -1) + 1]
        return up + path[len(shared) :] or "./"

    def load(self, entries: Collection[git.TreeEntry]) -> dict[git.TreeEntry, Blob | Skip]:
        left_out = {entry: skip for entry in entries if (skip := self._left_out(entry))}
        available = objects.available({entry.id for entry in entries if entry.id and entry not in left_out})

        def blob(entry: git.TreeEntry) -> Blob | Skip:
            path = self.shown(entry.path)
            if not entry.id:
                return on_disk(path)
            if entry.id not in available:
                return Skip(path, objects.MISSING, error=True)
            return through_lfs(Blob(path, *available[entry.id]))

        return {entry: left_out.get(entry) or blob(entry) for entry in entries}

    def _left_out(self, entry: git.TreeEntry) -> Skip | None:
        path = self.shown(entry.path)
        if entry.path and self._excluded(path):
            return Skip(path, EXCLUDED)
        if entry.mode == git.UNMERGED:
            return Skip(path, "has an unresolved merge conflict", error=True)
        return Skip(path, _NOT_FILES[entry.mode]) if entry.mode in _NOT_FILES else None
