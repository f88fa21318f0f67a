"""Matches paths against gitignore patterns."""

import marshal
import os
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING
from unicodedata import normalize

from hybridpii_lint.cache import cached
from hybridpii_lint.model import LintError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_AT_ANY_DEPTH = "^(?:.+/)?"


def matcher(patterns: Sequence[str], root: str) -> Callable[[str], bool]:
    """Whether `patterns`, counted from `root`, match a path that is relative to the current folder.

    A folder's path ends with a slash. As in git, a folder that matches takes everything in it along.
    """
    if not patterns:
        return lambda _path: False
    verdict = compile_patterns(_composed(line[1:] if line.startswith("./") else line) for line in patterns)
    root, here = os.path.realpath(root), os.getcwd()

    @cache
    def from_root(folder: str) -> str:
        is_from_root = root == here and not folder.startswith("../")
        return _composed(folder if is_from_root else _from_root(os.path.join(here, folder), root))

    @cache
    def folder_matches(folder: str) -> bool:
        parent = folder[: folder.rfind("/", 0, -1) + 1]
        return bool(folder and (folder_matches(parent) or verdict(folder)))

    def matches(path: str) -> bool:
        folder, slash, name = path.rpartition("/")
        folder = from_root(folder + slash)
        return folder_matches(folder) or bool(name and verdict(folder + _composed(name)))

    return matches


def _composed(text: str) -> str:
    """Join each accent with its letter, as editors do. macOS stores the two apart."""
    return text if text.isascii() else normalize("NFC", text)


def compile_patterns(patterns: Iterable[str]) -> Callable[[str], bool | None]:
    """The last word of `patterns` on a path: True for a match, False for a `!` match, None for none."""
    # pathspec lets `folder/**` match the folder itself, which would put `!folder/kept` out of reach.
    lines = [line + "/*" if line.endswith("/**") else line for line in patterns]

    @cache
    def spec() -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        try:
            return GitIgnoreSpec.from_lines(lines, backend="simple")
        except ValueError as error:
            raise LintError(f"bad path pattern: {error}") from None

    def any_pattern() -> list[str]:
        regexes = [getattr(pattern, "regex", None) for pattern in spec().patterns]
        return [re.sub(r"\(\?P<\w+>", "(?:", regex.pattern) for regex in regexes if regex]

    # Most paths match no pattern. Telling so takes one search, and spares a hook the slow import of pathspec.
    may_match = _any_of(cached("globs", marshal.dumps(lines, 2), any_pattern))

    def verdict(path: str) -> bool | None:
        path = path.replace("\n", "\r")  # pathspec's `*` stops at a line feed
        return spec().check_file(path).include if may_match(path) else None

    return verdict


def _any_of(regexes: Sequence[str]) -> Callable[[str], object]:
    """Join patterns into one regex. Those that hold at any depth share their start, which is slow."""
    deep = [regex.removeprefix(_AT_ANY_DEPTH) for regex in regexes if regex.startswith(_AT_ANY_DEPTH)]
    others = [regex for regex in regexes if not regex.startswith(_AT_ANY_DEPTH)]
    return re.compile("|".join([*others, f"{_AT_ANY_DEPTH}(?:{'|'.join(deep) or '(?!)'})"])).search


def _from_root(folder: str, root: str) -> str:
    """Outside `root`, folders are unnamed steps away, so only patterns that hold at any depth can match."""
    try:
        steps = os.path.relpath(folder, root).replace(os.sep, "/") + "/"
    except ValueError:  # on another drive
        return "\0/"
    return steps.replace("../", "\0/").removeprefix("./")
