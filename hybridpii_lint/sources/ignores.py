"""Which paths of a tree git ignores.

In a repository git itself is asked, as only it knows what is tracked. Elsewhere `.gitignore` files are
matched here. Folders are relative to the current one and end with a slash; the current one is "".
"""

import os
from collections.abc import Callable, Container
from contextlib import suppress
from typing import NamedTuple

from hybridpii_lint.config import repository_top
from hybridpii_lint.globs import compile_patterns
from hybridpii_lint.model import LintError


class Rules(NamedTuple):
    ignores: Callable[[str], bool]
    in_repository: bool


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
        ignored = frozenset(folder + path for path in git.ignored(folder or "."))
    except LintError:  # any file may be tracked, so all are read
        ignored = frozenset()
    return Rules(ignored.__contains__, in_repository=True)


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
