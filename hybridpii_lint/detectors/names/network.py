"""A network with one hidden layer that gives the log odds that a span of text is a person's name.

All hidden units live side by side in one Python integer, 16 bits each. Adding two integers then adds two
vectors, so a span is judged in a few microseconds without numpy. Each unit's output weight is folded into
its input weights, which leaves its sign: the lower half count for a name, the upper half against.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from math import exp, log
from typing import Any, NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.word_table import WordTable, mapped

UNITS = 64
UNIT_BITS = 16
ROW_SIZE = UNITS * UNIT_BITS // 8
SCALE = 512  # weights are fixed-point
_FOR_LENGTH = 0.4  # a longer span wins a near tie, as --fix would leave the rest of a name that is cut short

_UNIT = (1 << UNIT_BITS) - 1
_ONES = sum(1 << (unit * UNIT_BITS) for unit in range(UNITS))
_SIGN = UNIT_BITS - 1
_HALF = UNITS // 2 * UNIT_BITS
_LOWER_HALF = (1 << _HALF) - 1
_OFFSET = _ONES << _SIGN  # keeps a negative unit from borrowing from its neighbour

Feature = tuple[str | int, ...]
Encode = Callable[[str, Any], Any]
"""Takes a slot and its content, such as the word before and "Dear". Its results can be added up."""


class Scored(NamedTuple):
    """The log odds that the span from `start` to just before `end` is a name."""

    odds: float
    start: int
    end: int


def encoder(language: str, describe: Callable[[str, Any], Iterable[Feature]]) -> Encode:
    """Return a function that gives a slot's hidden vector, from the features that `describe` lists."""
    rows_of = cache(partial(_Rows, language))

    def encode(slot: str, content: Any) -> int:
        return sum(map(rows_of(slot).__getitem__, describe(slot, content)))

    return word_lists.large_memo(encode)


def log_odds(vector: int) -> float:
    """The network's answer for the sum of the vectors of a span's slots."""
    hidden = vector + _OFFSET
    active = hidden & ((hidden >> _SIGN & _ONES) * (_UNIT >> 1))  # ReLU
    # As with casting out nines, the remainder is the sum of the digits.
    return ((active & _LOWER_HALF) % _UNIT - (active >> _HALF) % _UNIT) / SCALE


def best_spans(spans: list[Scored]) -> Iterator[Scored]:
    """Choose the likeliest spans that do not overlap. Each gains the odds of the rivals that it beats."""
    if len(spans) < 2:
        yield from spans
        return
    covering: dict[int, list[int]] = {}  # for each position, the indexes of the spans over it
    for index, (_, start, end) in enumerate(spans):
        for at in range(start, end):
            covering.setdefault(at, []).append(index)
    merits = [odds + _FOR_LENGTH * (end - start) for odds, start, end in spans]
    settled: set[int] = set()
    for best in sorted(range(len(spans)), key=merits.__getitem__, reverse=True):
        if best not in settled:
            _, start, end = spans[best]
            rivals = sorted({index for at in range(start, end) for index in covering[at]} - settled)
            settled.update(rivals)
            yield Scored(log(sum([exp(spans[index].odds) for index in rivals])), start, end)


def name_of(slot: str, feature: Feature) -> str:
    """The name under which a feature's weights are stored."""
    return " ".join([slot, *map(str, feature)])


class _Rows(dict[Feature, int]):
    """The weights of one slot's features, each read from the file when it is first needed."""

    def __init__(self, language: str, slot: str) -> None:
        self._slot = slot
        self._index, self._weights = _files(language)

    def __missing__(self, feature: Feature) -> int:
        start = self._index.get(name_of(self._slot, feature)) * ROW_SIZE  # row 0 is all zeros
        row = int.from_bytes(self._weights[start : start + ROW_SIZE], "little", signed=True)
        return self.setdefault(feature, row)


@cache
def _files(language: str) -> tuple[WordTable, memoryview]:
    return WordTable(f"{language}-features.bin"), mapped(f"{language}-weights.bin")
