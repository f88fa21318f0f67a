"""Finds earlier versions of one file, the baseline: those in its history, and those in a merge."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from hybridpii_lint.config.files import repository_top, slashed
from hybridpii_lint.model import Blob, LintError, Unreadable
from hybridpii_lint.sources import objects
from hybridpii_lint.sources.git_command import output, run

_BASELINE_START = rb'\s*{\s*"version":\s*\d+,\s*"files"'


class FileHistory:
    """The commits that changed `file`, up to `tip`. There are none without git, or outside a repository."""

    def __init__(self, file: str, tip: str) -> None:
        self.file, self._tip = os.path.realpath(file), tip
        self._top = repository_top(os.path.dirname(self.file)) or ""
        log = self._ask("rev-list", "--parents", tip, "--", slashed(self.file, self._top or os.curdir))
        # Newest first. Each commit has the changes that came before it.
        self._parents = {commit: parents for commit, *parents in map(str.split, log.splitlines())}
        self._predecessors: dict[str | None, list[FileHistory]] = {}
        self._renames: dict[str, dict[str, str]] = {}

    def parents(self, commit: str) -> list[str]:
        """The last change to the file on each line of history that leads to a commit."""
        return self._parents.get(commit, [])

    def oldest_in_a_row(self, passes: Callable[[str], object], start: str | None = None) -> str | None:
        """Go back from `start` or the latest commit while the commits pass, and give the last that did."""
        oldest, candidates = None, [start] if start else list(self._parents)[:1]
        while commit := next(filter(passes, candidates), None):
            oldest, candidates = commit, self.parents(commit)
        return oldest

    def predecessors(self, commit: str | None) -> list["FileHistory"]:
        """If a commit added the file, the histories of the files that it may have been moved from.

        Without a commit, it is the working copy that may have added the file.
        """
        if commit not in self._predecessors:
            before = f"{commit}^" if commit else self._tip
            had_it = self.parents(commit) if commit else list(self._parents)[:1]
            is_added = self._top and not any(self.file_at(at, self.file) for at in had_it)
            paths = self._sources(before, commit) if is_added else []
            self._predecessors[commit] = [FileHistory(path, before) for path in paths]
        return self._predecessors[commit]

    def content_before_move(self) -> bytes:
        """The content at the tip of the file that the working copy has moved here. Empty if there is none."""
        return next((former.read(self._tip) for former in self.predecessors(None)), b"")

    def renamed_since(self, commit: str) -> dict[str, str]:
        """The working copy's path for each file that git sees as renamed, both from the current folder."""
        if commit not in self._renames:
            listing = self._listed("-M", "--diff-filter=R", commit)
            self._renames[commit] = {paths[0]: paths[1] for paths in listing}
        return self._renames[commit]

    def next_change(self, commit: str, path: str) -> str | None:
        """The first later commit that changes a file. Its `path` counts from the current folder."""
        log = self._ask("rev-list", "--topo-order", f"{commit}..{self._tip}", "--", slashed(path, self._top))
        return log.split()[-1] if log else None

    def read(self, commit: str) -> bytes:
        """The file's content in a commit. It is empty if the commit lacks the file."""
        if blob := self.file_at(commit, self.file):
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

    def _sources(self, before: str, commit: str | None) -> list[str]:
        """The file that this one is an exact copy of, or else the baselines that the change deleted."""
        copies = ("-C100%", "--find-copies-harder", "--diff-filter=CDR")
        listing = list(self._listed(*copies, before, *filter(None, [commit])))
        exact = [paths[0] for paths in listing if paths[1:] == [slashed(self.file)]]
        deleted = (paths[0] for paths in listing if len(paths) == 1)
        endings = (".json", os.path.basename(self.file))
        return exact or [it for it in deleted if it.endswith(endings) and self._is_baseline(before, it)]

    def _is_baseline(self, commit: str, path: str) -> bool:
        if blob := self.file_at(commit, path):
            with blob.open() as stream:
                return bool(re.match(_BASELINE_START, stream.read(64)))
        return False

    def _listed(self, *arguments: str) -> Iterator[list[str]]:
        """For each file that `git diff` lists, its path from the current folder, or its old and new one."""
        fields = iter(self._ask("diff", "--name-status", "-z", *arguments, "--").split("\0")[:-1])
        for status in fields:
            yield [slashed(os.path.join(self._top, it)) for it in islice(fields, 1 + (status[0] in "CR"))]

    def _ask(self, *question: str) -> str:
        """Empty if git has no answer, as for the parent of a first commit."""
        with suppress(LintError):
            if self._top:
                return output(*question, folder=self._top)
        return ""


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
