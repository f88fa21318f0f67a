"""Which paths of a tree git ignores, and which it has not checked out.

In a repository git itself is asked, as only it knows what is tracked. Elsewhere `.gitignore` files are
matched here. Folders are relative to the current one and end with a slash; the current one is "".
"""

import os
import re
from collections.abc import Callable, Collection, Container, Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from hybridpii_lint.config import repository_top
from hybridpii_lint.globs import compile_patterns
from hybridpii_lint.model import LintError, Skip


class Rules(NamedTuple):
    ignores: Callable[[str], bool]
    in_repository: bool
    absent: Mapping[str, Collection[Skip]] = {}  # what git tracks and the disk lacks, by the folder above it


_EMPTY_SUBMODULE = "submodule that is not checked out"
_NO_RULES = Rules(lambda _path: False, in_repository=False)


def rules_around(folder: str) -> Rules:
    """The rules that the folders above `folder` lay on it."""
    if os.path.lexists(folder + ".git"):
        return _NO_RULES
    if repository_top(os.path.realpath(folder)):
        return _ask_git(folder)
    rules, above = _NO_RULES, ""
    if not folder.startswith("../"):
        for name in folder.split("/")[:-1]:
            rules = _read_gitignore(above, rules)
            above += name + "/"
            if rules.ignores(above):  # the user named it all the same
                rules = _NO_RULES
    return rules


def rules_within(folder: str, names: Container[str], outer: Rules) -> Rules:
    """The rules for the entries of `folder`, which are `names`."""
    if ".git" in names:
        return _ask_git(folder)
    if ".gitignore" in names and not outer.in_repository:
        return _read_gitignore(folder, outer)
    return outer


def _ask_git(folder: str) -> Rules:
    from hybridpii_lint.sources import git  # a scan of named files does without `subprocess`

    try:
        tracked = git.maybe_absent(folder or ".")
        if tracked == ["./"]:  # the folder itself is a submodule, and has no repository
            return Rules(_NO_RULES.ignores, True, {folder: [Skip(folder or "./", _EMPTY_SUBMODULE)]})
        ignored = frozenset(folder + path for path in git.ignored(folder or "."))
        absent = _absent(folder, tracked)
    except LintError:  # any file may be tracked, so all are read
        ignored, absent = frozenset(), {}
    return Rules(ignored.__contains__, True, absent)


def _absent(top: str, paths: Iterable[str]) -> dict[str, set[Skip]]:
    """A folder that is absent as a whole is one entry."""
    absent: dict[str, set[Skip]] = {}
    exists = cache(os.path.lexists)
    for path in paths:
        folder = top
        for name in re.findall("[^/]+/?", path):
            here = folder + name
            is_submodule = here == top + path and path.endswith("/")
            if not exists(here) or (is_submodule and _is_empty(here)):
                reason = _EMPTY_SUBMODULE if is_submodule else "not in this sparse checkout"
                absent.setdefault(folder, set()).add(Skip(here, reason))
                break
            folder = here
    return absent


def _is_empty(folder: str) -> bool:
    with suppress(OSError):
        return not os.listdir(folder)
    return False  # the walk reports it


def _read_gitignore(folder: str, outer: Rules) -> Rules:
    path = folder + ".gitignore"
    if not os.path.isfile(path) or os.path.islink(path):
        return outer
    with suppress(OSError, LintError), open(path, encoding="utf-8-sig", errors="surrogateescape") as file:
        verdict = compile_patterns(file.read().splitlines())

        def ignores(path: str) -> bool:
            own = verdict(path[len(folder) :])
            return outer.ignores(path) if own is None else own

        return Rules(ignores, in_repository=False)
    return outer
