"""The settings, rule files and baselines as they were before a change."""

import os
import posixpath

from hybridpii_lint.config.files import SETTINGS_FILES, read_if_there, repository_top, slashed
from hybridpii_lint.model import LintError, Unreadable
from hybridpii_lint.settings import BASELINE_NAME
from hybridpii_lint.sources import git, objects
from hybridpii_lint.sources.diff import merge_base

_MOST_LINKS = 8


class Base:
    """The files at the merge base with `ref`. Paths count from the current folder.

    What git does not track, such as a policy that CI has put beside the checkout, is read from disk. That
    does not go for a settings file or baseline that would be found by its name alone.
    """

    def __init__(self, ref: str, named_settings: str | None) -> None:
        self._prefix = git.prefix()
        self._top = os.path.abspath(git.top())
        self.commit = merge_base(ref)
        self._changed = git.old_versions(self.commit)
        self._tracked = set(git.tracked())
        self._named = named_settings and slashed(named_settings, self._top)

    @property
    def settings_folders(self) -> list[str]:
        """Where a settings file or baseline is or was, with closing slashes."""
        found = {
            posixpath.dirname(path)
            for path in (*self._tracked, *self._changed)
            if posixpath.basename(path) in SETTINGS_FILES
        }
        return ["", *(self._outer(folder) + "/" for folder in sorted(found))]

    def read(self, path: str, links: int = 0) -> bytes | None:
        """The content of a file, or None if there was none."""
        inner = slashed(path, self._top)
        if links > _MOST_LINKS:
            raise LintError(f"{path}: too many symbolic links")
        if inner not in self._changed:
            if self._is_brought_in(inner):
                return None
            real = os.path.realpath(path)
            return read_if_there(path) if real == os.path.abspath(path) else self.read(real, links + 1)
        if (entry := self._changed[inner]) is None:
            return None
        try:
            content = objects.read(entry.id)
        except Unreadable as error:
            raise LintError(f"{path} at the base: {error}") from None
        if entry.mode == git.SYMLINK:
            return self.read(os.path.join(os.path.dirname(path), os.fsdecode(content)), links + 1)
        return content

    def has_changed(self, path: str) -> bool:
        """Whether git tracked the file at the base, and it differs now."""
        return self._changed.get(slashed(path, self._top)) is not None

    def names_in(self, folder: str) -> set[str]:
        """The names that a folder has or had."""
        inner = slashed(folder, self._top)
        had = {posixpath.basename(path) for path in self._changed if posixpath.dirname(path) == inner}
        return had.union(os.listdir(folder) if os.path.isdir(folder) else ())

    def _is_brought_in(self, inner: str) -> bool:
        """Whether it lies in a submodule or behind a link that has changed, or is found and not tracked."""
        folder = inner
        while folder := posixpath.dirname(folder).lstrip("/"):
            if folder in self._changed:
                return True
        is_found = posixpath.basename(inner) in (*SETTINGS_FILES, BASELINE_NAME) and inner != self._named
        home = repository_top(os.path.normpath(os.path.join(self._top, posixpath.dirname(inner))))
        return is_found and inner not in self._tracked and home == self._top

    def _outer(self, inner: str) -> str:
        return posixpath.relpath("/" + inner, "/" + self._prefix)
