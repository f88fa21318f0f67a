"""The lists of the rule files, as every stage sees them: words, forms and field maps.

One set of lists is in force in a process at a time. A scanner puts its own in force before it scans.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast

Lists = Mapping[str, Sequence[Any]]
ListEntry = Mapping[str, Any]  # of a list with fields
_Function = TypeVar("_Function", bound=Callable[..., Any])

_MEMO_SIZE = 8192
_LARGE_MEMO_SIZE = 1 << 17
_in_force: Lists = {}
_forgetters: list[Callable[[], None]] = []


def use(lists: Lists) -> None:
    """Put `lists` in force, and forget whatever was worked out from others."""
    global _in_force
    if lists is not _in_force and lists != _in_force:
        forget()
    _in_force = lists


def forget() -> None:
    """Empty every cache that `memo` made."""
    for clear in _forgetters:
        clear()


def memo(function: _Function, size: int = _MEMO_SIZE) -> _Function:
    """A cache for a function whose result depends on the lists."""
    cached = lru_cache(size)(function)
    _forgetters.append(cached.cache_clear)
    return cast(_Function, cached)


def large_memo(function: _Function) -> _Function:
    """The same, for a function that is asked about every word of a text."""
    return memo(function, _LARGE_MEMO_SIZE)


def entries(name: str) -> Sequence[Any]:
    """A list in the order written, with a team's entries last: texts, or mappings of the list's fields."""
    return _in_force[name]


@memo
def words(name: str) -> frozenset[str]:
    """A list of texts as a set."""
    return frozenset(entries(name))
