"""Finds the people on a user's own list, for `--find` and the `known_people` setting.

A list is read once in a process and is held only in memory.
"""

import os
from collections.abc import Hashable
from functools import lru_cache

from hybridpii_lint.detectors.columns import ColumnDetector
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.model import RuleSet
from hybridpii_lint.people.authors import authors_list
from hybridpii_lint.people.index import PeopleList
from hybridpii_lint.people.reading import read_list
from hybridpii_lint.people.search import PeopleSearch
from hybridpii_lint.settings import GIT_AUTHORS, Settings

_COLUMN_FLOOR = 0.3  # the default threshold, so that a list is understood alike under any settings
_LISTS_KEPT = 4
_LONG = 8 << 20  # bytes of a list, from which a copy in each worker takes too much memory


def search_for(settings: Settings, rules: RuleSet) -> PeopleSearch:
    """Load the lists that the settings name. Raises LintError for one that cannot be used."""
    names = [settings.find] if settings.find else settings.known_people
    files = [name for name in names if name != GIT_AUTHORS]
    lists = []
    for number, file in enumerate(files, 1):
        loaded = _slot(os.path.abspath(file), _version(file))
        if not loaded:
            patterns = PatternDetector([rule for rule in rules.rules.values() if rule.patterns])
            loaded.append(read_list(file, ColumnDetector(patterns, _COLUMN_FLOOR), rules))
        lists.append(("your list" if len(files) == 1 else f"your list {number}", loaded[0]))
    if GIT_AUTHORS in names:
        lists.append((GIT_AUTHORS, authors_list(settings.root, settings.pushed, rules)))
    return PeopleSearch(lists, all(os.path.isfile(file) and os.path.getsize(file) < _LONG for file in files))


@lru_cache(_LISTS_KEPT)
def _slot(_file: str, _version: Hashable) -> list[PeopleList]:
    """Holds one version of a list, so that all the folders and repositories of a run share it."""
    return []


def _version(file: str) -> Hashable:
    """A value that changes with a file's content. A pipe can be read only once, so it has one version."""
    if not os.path.isfile(file):
        return None
    status = os.stat(file)
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
