"""The lists of the rule files, as every stage sees them: words, forms and field maps.

A folder may add to the lists, so whoever knows which folder's files are at hand opens a
`with in_force(lists)` block. Reading a list outside such a block is an error.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar, cast

Lists = Mapping[str, Sequence[Any]]
ListEntry = Mapping[str, Any]  # of a list with fields
_Function = TypeVar("_Function", bound=Callable[..., Any])

_MEMO_SIZE = 8192
_LARGE_MEMO_SIZE = 1 << 17
_in_force: Lists | None = None
_cached_for: Lists = {}  # what the results in the caches were worked out from
_forgetters: list[Callable[[], None]] = []


@contextmanager
def in_force(lists: Lists | None) -> Iterator[None]:
    """Put `lists` in force for a `with` block, and then restore what was there.

    Changing to other lists empties the caches, so do not alternate in a loop. A generator must not yield
    within the block.
    """
    before = _in_force
    _change_to(lists)
    try:
        yield
    finally:
        _change_to(before)


def _change_to(lists: Lists | None) -> None:
    global _in_force, _cached_for
    _in_force = lists
    if lists is not None and lists is not _cached_for:
        if lists != _cached_for:
            forget()
        _cached_for = lists


def current() -> Lists:
    """The lists that are in force."""
    if _in_force is None:
        raise RuntimeError("a word list was read outside a `with word_lists.in_force(...)` block")
    return _in_force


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
    """A larger `memo`, for a function that is asked about every word of a text."""
    return memo(function, _LARGE_MEMO_SIZE)


def entries(name: str) -> Sequence[Any]:
    """A list in the order written, with a team's entries last: texts, or mappings of the list's fields."""
    return (current() if _in_force is None else _in_force)[name]


@memo
def words(name: str) -> frozenset[str]:
    """A list of texts as a set."""
    return frozenset(entries(name))
