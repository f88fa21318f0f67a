"""Matches paths against gitignore patterns."""

import os
from collections.abc import Callable, Iterable, Sequence

from hybridpii_lint.model import LintError


def matcher(patterns: Sequence[str], root: str) -> Callable[[str], bool]:
    """Whether `patterns`, counted from `root`, match a path that is relative to the current folder.

    A folder's path ends with a slash. As in git, a folder that matches takes everything in it along.
    """
    if not patterns:
        return lambda _path: False
    verdict = compile_patterns(pattern[1:] if pattern.startswith("./") else pattern for pattern in patterns)
    root, here = os.path.realpath(root), os.getcwd()
    folders = {"": False}

    def matches(path: str) -> bool:
        if root != here or path.startswith("../"):
            path = _from_root(os.path.join(here, path), root) + ("/" if path.endswith("/") else "")
        folder = ""
        *parents, name = path.split("/")
        for parent in parents:
            folder += parent + "/"
            if folder not in folders:
                folders[folder] = bool(verdict(folder))
            if folders[folder]:
                return True
        return bool(name and verdict(path))

    return matches


def compile_patterns(patterns: Iterable[str]) -> Callable[[str], bool | None]:
    """The last word of `patterns` on a path: True for a match, False for a `!` match, None for none."""
    from pathspec import GitIgnoreSpec

    # pathspec lets `folder/**` match the folder itself, which would put `!folder/kept` out of reach.
    lines = [line + "/*" if line.endswith("/**") else line for line in patterns]
    try:
        spec = GitIgnoreSpec.from_lines(lines, backend="simple")
    except ValueError as error:
        raise LintError(f"bad path pattern: {error}") from None
    return lambda path: spec.check_file(path.replace("\n", "\r")).include  # its `*` stops at a line feed


def _from_root(path: str, root: str) -> str:
    """Outside `root`, folders are unnamed steps away, so only patterns that hold at any depth can match."""
    try:
        return os.path.relpath(path, root).replace(os.sep, "/").replace("../", "\0/")
    except ValueError:  # on another drive
        return "\0/" + os.path.basename(path)
