"""Compares two sequences of tags, in which many values share one tag."""

from bisect import bisect_left, bisect_right
from collections import Counter, deque
from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile
from math import sqrt

from hybridpii_lint.suppression.fingerprints import NARROW, WIDE, group

_RUN = 4  # so many neighbouring tags tell one place from another
_MANY_REMOVED = 200  # about one in 20 wide tags is then spare
_MANY_REPLACED = 3  # the same for narrow tags
ALIKE = 0.45  # a likeness of half of the values, less rounding


def added(old: Sequence[str], new: Sequence[str], lines: Sequence[int]) -> set[int]:
    """The indexes in `new`, whose findings stand on `lines`, that `old` does not account for.

    Counts decide whether anything was added, so order is free to change.
    """
    before, now = Counter(old), Counter(new)
    surplus = now - before
    indexes = _blamed(surplus, old, new, lines) if surplus else set()
    if sum(count for tag, count in (before - now).items() if _is_wide(tag)) > _MANY_REMOVED:
        indexes |= _strays(old, new)
    return indexes | _newcomers(old, new) if surplus else indexes


def paired(old: Sequence[str], new: Sequence[str], indexes: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Each of these indexes in `new` with one in `old` that has its tag, and if possible its neighbours."""
    free, left = set(range(len(old))), list(indexes)
    for before, after in ((_RUN, _RUN), (1, 1), (1, 0), (0, 1), (0, 0)):
        places: dict[Hashable, deque[int]] = {}
        for index in sorted(free):
            places.setdefault(_around(old, index, before, after), deque()).append(index)
        waiting, left = left, []
        for index in waiting:
            if matches := places.get(_around(new, index, before, after)):
                free.remove(matches[0])
                yield index, matches.popleft()
            else:
                left.append(index)


def _around(tags: Sequence[str], index: int, before: int, after: int) -> Hashable:
    return tuple(tags[max(index - before, 0) : index]), tuple(tags[index : index + after + 1])


def _newcomers(old: Sequence[str], new: Sequence[str]) -> set[int]:
    """Where most names have been replaced, those that have not kept their neighbours.

    A long table holds every narrow tag, so counts alone would accept most of the new names.
    """
    old_names = [tag for tag in old if _is_name(tag)]
    places = [index for index, tag in enumerate(new) if _is_name(tag)]
    names = [new[index] for index in places]
    before, now = Counter(old_names), Counter(names)
    if (before - now).total() <= _MANY_REPLACED or not now - before or likeness(before, now) >= ALIKE:
        return set()
    known = set(_runs(old_names, 0, len(old_names)))
    familiar = [run in known for run in _runs(names, 0, len(names))]
    return {index for at, index in enumerate(places) if not any(familiar[at : at + _RUN])}


@cache
def _is_name(tag: str) -> bool:
    return group(tag) == ("PERSON", NARROW)


@cache
def _is_wide(tag: str) -> bool:
    return group(tag)[1] == WIDE


def _strays(old: Sequence[str], new: Sequence[str]) -> set[int]:
    """Findings that have kept neither neighbour. After a large removal, spare tags would fit any value."""
    remaining = iter(old)
    if all(tag in remaining for tag in new):  # nothing but removals
        return set()
    known = set(pairwise(filter(_is_wide, old)))
    wide = [index for index, tag in enumerate(new) if _is_wide(tag)]
    return set(wide).difference(*(pair for pair in pairwise(wide) if (new[pair[0]], new[pair[1]]) in known))


def _blamed(surplus: Counter[str], old: Sequence[str], new: Sequence[str], lines: Sequence[int]) -> set[int]:
    """Which of the findings with one tag is the added one. Where order cannot tell, all of them are."""
    start, end = _changed_lines(old, new, lines)
    known = set(_runs(old, start, end - len(new) + len(old)))
    familiar = [run in known for run in _runs(new, start, end)]
    strangest: dict[int, int] = {}  # the least familiar finding of each line
    suspects: dict[str, list[tuple[int, int]]] = {tag: [] for tag in surplus}
    settled = _settled(old, new)
    for offset, index in enumerate(range(start, end)):
        familiarity = sum(familiar[offset : offset + _RUN])
        strangest[lines[index]] = min(familiarity, strangest.get(lines[index], _RUN))
        if new[index] in suspects and index not in settled:
            suspects[new[index]].append((index, familiarity))

    indexes: set[int] = set()
    for tag, candidates in suspects.items():
        ranks = {index: (strangest[lines[index]], familiarity) for index, familiarity in candidates}
        cutoff = sorted(ranks.values())[surplus[tag] - 1]
        indexes.update(index for index, rank in ranks.items() if rank <= cutoff)
    return indexes


def _settled(old: Sequence[str], new: Sequence[str]) -> set[int]:
    """If `new` is `old` with insertions, the indexes that are old from whichever end they are matched."""
    forwards = _matched(old, new, range(len(new)))
    if len(forwards) < len(old):
        return set()
    backwards = _matched(old[::-1], new, range(len(new))[::-1])
    return {first for first, last in zip(forwards, reversed(backwards), strict=True) if first == last}


def _matched(old: Sequence[str], new: Sequence[str], order: range) -> list[int]:
    indexes: list[int] = []
    for index in order:
        if len(indexes) < len(old) and new[index] == old[len(indexes)]:
            indexes.append(index)
    return indexes


def _changed_lines(old: Sequence[str], new: Sequence[str], lines: Sequence[int]) -> tuple[int, int]:
    """The span of `new` between the lines that start and end both sequences alike."""
    start = bisect_left(lines, lines[_in_common(iter(old), iter(new))])
    last = len(new) - 1 - _in_common(reversed(old[start:]), reversed(new[start:]))
    return start, bisect_right(lines, lines[last])


def _in_common(these: Iterator[str], those: Iterator[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, these, those)))


def _runs(tags: Sequence[str], start: int, end: int) -> Iterator[int]:
    """A hash of each run of neighbours that holds one of `tags[start:end]`."""
    padding = [""] * (_RUN - 1)
    padded = [*padding, *tags, *padding][start : end + 2 * len(padding)]
    return map(hash, zip(*(padded[shift:] for shift in range(_RUN)), strict=False))


def likeness(these: Counter[str], those: Counter[str]) -> float:
    """About the share of values in common, from 0 to 1.

    It is a correlation and not an overlap, because a large file holds every tag by chance.
    """
    spread = sqrt(max(_covariance(these, these) * _covariance(those, those), 0))
    return _covariance(these, those) / spread if spread else float(these == those)


def _covariance(these: Counter[str], those: Counter[str]) -> float:
    ours, theirs = _totals(these), _totals(those)
    by_chance = sum(count * theirs[name, size] / size for (name, size), count in ours.items())
    return sum(count * those[tag] for tag, count in these.items()) - by_chance


def _totals(tags: Counter[str]) -> Counter[tuple[str, int]]:
    totals: Counter[tuple[str, int]] = Counter()
    for tag, count in tags.items():
        totals[group(tag)] += count
    return totals
