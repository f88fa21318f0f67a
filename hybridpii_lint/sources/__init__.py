"""Decides what to scan, and says why the rest is not read.

The git code is imported late, since `subprocess` would add a seventh to a scan of a few named files.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from hybridpii_lint.model import Blob, Skip, Version
from hybridpii_lint.sources import repositories
from hybridpii_lint.sources.named import named

if TYPE_CHECKING:
    from hybridpii_lint.sources.receive import Received


class Selection(NamedTuple):
    paths: Sequence[str] = ()  # what to scan, or what to narrow a git mode to
    staged: bool = False
    diff: str | None = None  # a ref
    history: str | None = None  # a range; empty for all commits
    commit_msg: str | None = None  # a file
    push: bool = False
    shard: tuple[int, int] | None = None  # K of N, from 1
    stdin_filename: str | None = None  # the path that standard input is read and reported as
    find: str | None = None  # the list of people; with one, the authors of commits are selected too
    received: "Received | None" = None  # on a server, the push that is being judged

    @property
    def in_commits(self) -> bool:
        return self.history is not None or self.push or self.received is not None

    @property
    def compares(self) -> bool:
        """Whether only what is new since another version counts."""
        return self.in_commits or self.diff is not None


def select(selection: Selection, excluded: Callable[[str], bool]) -> list[Blob | Skip]:
    """Every file that `selection` covers, in a stable order."""
    return [item.blob if isinstance(item, Version) else item for item in versions(selection, excluded)]


def versions(
    selection: Selection, excluded: Callable[[str], bool], plain_folders: set[str] | None = None
) -> list[Version | Skip]:
    """Every file that `selection` covers, with its place in git's history. A walk fills `plain_folders`."""
    found = _collect(selection, excluded, set() if plain_folders is None else plain_folders)
    items = (Version(item) if isinstance(item, Blob) else item for item in found)
    if selection.shard is None:
        return list(items)
    number, count = selection.shard
    return [item for item in items if _shard_hash(item) % count == number - 1]


def complete_paths(selection: Selection) -> Sequence[str]:
    """The files and folders in which a scan of `selection` meets every file of the project."""
    from hybridpii_lint.sources import git

    if selection._replace(paths=()) != Selection() or git.is_sparse():
        return []
    return selection.paths or ["."]


def _collect(
    selection: Selection, excluded: Callable[[str], bool], plain_folders: set[str]
) -> Iterable[Blob | Version | Skip]:
    paths = selection.paths
    if selection.received:
        return selection.received.versions(excluded)
    if not selection.compares and selection.commit_msg is None:
        if not selection.staged:
            return named(paths or ["."], excluded, selection.stdin_filename, plain_folders)
        from hybridpii_lint.sources.index import staged

        return staged(paths, excluded)

    from hybridpii_lint.sources import authors, diff, history, message, push, tags

    def select_commits(
        select: repositories.Select, paths: Sequence[str], excluded: Callable[[str], bool]
    ) -> list[Version | Skip]:
        items = list(select(paths, excluded))
        if not selection.find:
            return items
        return [*items, *authors.signatures(items), *(tags.ref_names() if selection.history == "" else ())]

    if selection.commit_msg is not None:
        return [message.draft_message(selection.commit_msg)]
    if selection.push:
        return select_commits(push.pushed, paths, excluded)
    if selection.history is not None:
        return repositories.in_each(
            partial(select_commits, partial(history.in_range, selection.history)), paths, excluded
        )
    assert selection.diff is not None
    return diff.changed_since(selection.diff, selection.staged, paths, excluded)


def _shard_hash(item: Version | Skip) -> int:
    """All versions of a file, under all its names, go to one shard, which scores it as a whole run would."""
    lineage = item.lineage if isinstance(item, Version) else ""
    return crc32(os.fsencode(lineage or item.path))
