"""Finds earlier versions of one file, the baseline: those in its history, and those in a merge."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from hybridpii_lint.config.files import repository_top, slashed
from hybridpii_lint.model import Blob, LintError, Unreadable
from hybridpii_lint.sources import objects
from hybridpii_lint.sources.git_command import output, run


class FileHistory:
    """The commits that changed `file`, up to `tip`. There are none without git, or outside a repository."""

    def __init__(self, file: str, tip: str) -> None:
        self._file, self._tip = os.path.realpath(file), tip
        self._top = repository_top(os.path.dirname(self._file)) or ""
        self._parents: dict[str, list[str]] = {}  # newest first; each has the changes that came before it
        with suppress(LintError):
            if self._top:
                inner = slashed(self._file, self._top)
                log = output("rev-list", "--parents", tip, "--", inner, folder=self._top)
                self._parents = {commit: parents for commit, *parents in map(str.split, log.splitlines())}

    def oldest_in_a_row(self, passes: Callable[[str], bool]) -> str | None:
        """Go back from the latest commit for as long as the commits pass, and give the last that did."""
        oldest, candidates = None, list(self._parents)[:1]
        while commit := next(filter(passes, candidates), None):
            oldest, candidates = commit, self._parents.get(commit, [])
        return oldest

    def next_change(self, commit: str, path: str) -> str | None:
        """The first later commit that changes a file. Its `path` counts from the current folder."""
        later = f"{commit}..{self._tip}"
        log = output("rev-list", "--topo-order", later, "--", slashed(path, self._top), folder=self._top)
        return log.split()[-1] if log else None

    def read(self, commit: str) -> bytes:
        """The file's content in a commit. It is empty if the commit lacks the file."""
        if blob := self.file_at(commit, self._file):
            with blob.open() as stream:
                return stream.read()
        return b""

    def file_at(self, commit: str, path: str) -> Blob | None:
        """Any file of the repository as a commit has it. `path` counts from the current folder."""
        open_it = partial(objects.open_object, self._top, f"{commit}:{slashed(path, self._top)}")
        if "\n" not in path:  # which would end the request to git
            with suppress(Unreadable, UnicodeError), open_it() as stream:
                return Blob(path, stream.seek(0, os.SEEK_END), open_it)
        return None


class Merged(NamedTuple):
    """A file's content in a merge. It is empty where the file did not exist."""

    base: bytes
    sides: list[bytes]


def merged_versions(file: str) -> Merged | None:
    """Those of an unfinished merge, rebase or cherry-pick, or of the merge that last changed `file`."""
    folder, name = os.path.split(os.path.realpath(file))

    def ask(*question: str) -> bytes:
        try:
            return run(*question, folder=folder)
        except LintError:  # there is no such version, no repository or no git
            return b""

    def commits(*question: str) -> list[str]:
        return ask(*question).decode().split()

    def versions(base: str, *sides: str) -> Merged:
        contents = [ask("cat-file", "blob", f"{commit}:./{name}") for commit in (base, *sides)]
        return Merged(contents[0], contents[1:])

    def of_merge(*parents: str) -> Merged:
        bases = commits("merge-base", "--octopus", *parents)
        return versions(bases[0], *parents) if bases else versions(*parents[:1], *parents)._replace(base=b"")

    if ask("ls-files", "--unmerged", "--", name):
        return versions(":1", ":2", ":3")
    if commits("rev-parse", "--quiet", "--verify", "MERGE_HEAD"):
        return of_merge("HEAD", "MERGE_HEAD")
    for picked in ("CHERRY_PICK_HEAD", "REBASE_HEAD"):
        if commits("rev-parse", "--quiet", "--verify", picked):
            return versions(f"{picked}^", "HEAD", picked)
    if os.path.exists(file) and (last := commits("rev-list", "-1", "--full-history", "HEAD", "--", name)):
        parents = commits("rev-parse", f"{last[0]}^@")
        return of_merge(*parents) if len(parents) > 1 else None
    return None
