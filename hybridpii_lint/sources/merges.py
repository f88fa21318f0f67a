"""Finds the versions of a file that git has merged, or is merging."""

import os
from typing import NamedTuple

from hybridpii_lint.model import LintError
from hybridpii_lint.sources.git_command import run


class Versions(NamedTuple):
    """A file's content in a merge. It is empty where the file did not exist."""

    base: bytes
    sides: list[bytes]


def merged_versions(file: str) -> Versions | None:
    """Those of an unfinished merge, rebase or cherry-pick, or of the merge that last changed `file`."""
    folder, name = os.path.split(os.path.realpath(file))

    def ask(*question: str) -> bytes:
        try:
            return run(*question, folder=folder)
        except LintError:  # there is no such version, no repository or no git
            return b""

    def commits(*question: str) -> list[str]:
        return ask(*question).decode().split()

    def versions(base: str, *sides: str) -> Versions:
        contents = [ask("cat-file", "blob", f"{commit}:./{name}") for commit in (base, *sides)]
        return Versions(contents[0], contents[1:])

    def of_merge(*parents: str) -> Versions:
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
