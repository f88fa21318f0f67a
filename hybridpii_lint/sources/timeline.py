"""Follows a leak through a repository's history: the commit that removed it, and the refs that reach it."""

from collections.abc import Collection, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from hybridpii_lint.model import Commit
from hybridpii_lint.sources.git_command import output

_HEAD = 1  # the bit of HEAD among those of the refs
_REF_NAMES = {"refs/heads/": "", "refs/remotes/": "", "refs/tags/": "tag "}


class _Edit(NamedTuple):
    """What a commit did to a file. The contents are git's ids, and empty where the file is absent."""

    commit: Commit
    old: Collection[str]
    new: str


class Timeline:
    """The edits that all commits made to some `files`, in the repository at `top`.

    `files` gives a lineage for each path, which counts from the top.
    """

    def __init__(self, top: str, files: Mapping[str, str]) -> None:
        self._names = ["HEAD"]
        self._reaching: dict[str, int] = {}  # by commit, a bit for each ref that leads to it
        self._edits: dict[str, list[_Edit]] = {}  # by lineage, newest first
        self._read_refs(top)
        if files:
            self._read_edits(top, files)

    def refs_to(self, commits: Iterable[str]) -> tuple[str, ...]:
        """The branches and tags that lead to any of the commits."""
        bits = reduce(or_, (self._reaching.get(commit, 0) for commit in commits), 0)
        return tuple(name for bit, name in enumerate(self._names) if bit and bits >> bit & 1)

    def commits_with(self, lineage: str, contents: Collection[str]) -> list[str]:
        """The commits that gave a file one of the `contents`."""
        return [edit.commit.id for edit in self._edits.get(lineage, ()) if edit.new in contents]

    def removal(self, lineage: str, holding: Collection[str], read: Collection[str]) -> Commit | None:
        """The last commit that deleted a version `holding` a value, or put one that was `read` in its place.

        A commit that leads to HEAD comes before those of other branches.
        """
        keeping = set(self.commits_with(lineage, holding))  # as a rename does
        removals = [
            edit.commit
            for edit in self._edits.get(lineage, ())
            if edit.commit.id not in keeping and (not edit.new or edit.new in read)
            if any(old in holding for old in edit.old)
        ]
        return max(removals, key=lambda commit: self._reaching.get(commit.id, 0) & _HEAD, default=None)

    def _read_refs(self, top: str) -> None:
        layout = "--format=%(refname) %(symref) %(objectname) %(*objectname)"
        head = output("rev-list", "-1", "--ignore-missing", "HEAD", "--", folder=top).strip()
        self._reaching[head] = _HEAD
        for line in output("for-each-ref", layout, folder=top).split("\n")[:-1]:
            name, alias_of, target, tagged = line.split(" ")
            if not alias_of:
                commit = tagged or target
                self._reaching[commit] = self._reaching.get(commit, 0) | 1 << len(self._names)
                self._names.append(_short(name))
        for line in output("rev-list", "--all", "--topo-order", "--parents", folder=top).splitlines():
            commit, *parents = line.split()
            for parent in parents:
                self._reaching[parent] = self._reaching.get(parent, 0) | self._reaching.get(commit, 0)

    def _read_edits(self, top: str, files: Mapping[str, str]) -> None:
        """A merge counts only for a file that differs from all of its parents."""
        log = output("rev-list", "--all", "--date-order", "--format=%H %cI", folder=top)
        dates = dict(line.partition(" ")[::2] for line in log.splitlines()[1::2])
        options = ("--stdin", "-r", "--root", "-c", "--raw", "-z", "--no-abbrev", "--no-renames")
        fields = iter(output("diff-tree", *options, feed=dates, folder=top).split("\0")[:-1])
        for field in fields:
            if not field.startswith(":"):
                commit = Commit(field, dates[field])
            elif (path := next(fields)) in files:
                words = field.split()[:-1]  # the modes, and as many contents
                *old, new = words[len(words) // 2 :]
                self._edits.setdefault(files[path], []).append(
                    _Edit(commit, old, new if new.strip("0") else "")
                )


def _short(ref: str) -> str:
    start = next((start for start in _REF_NAMES if ref.startswith(start)), "")
    return _REF_NAMES.get(start, "") + ref.removeprefix(start)
