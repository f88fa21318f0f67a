"""A network with one hidden layer that gives the log-odds that a word is part of a name.

All hidden units live side by side in one Python integer, 24 bits each. Adding two integers then adds two
vectors, so a word is judged in a few microseconds without numpy. Each unit's output weight is folded into
its input weights, which leaves its sign: the lower half count for a name, the upper half against.
"""

from functools import cache
from itertools import starmap

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names import features
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.detectors.names.word_table import WordTable, mapped

FEATURES = "english-features.bin"  # the row of each feature
WEIGHTS = "english-weights.bin"  # the rows; row 0 is the bias
UNITS = 96
UNIT_BITS = 24
ROW_SIZE = UNITS * UNIT_BITS // 8
SCALE = 1024  # weights are fixed-point

_UNIT = (1 << UNIT_BITS) - 1
_ONES = sum(1 << (unit * UNIT_BITS) for unit in range(UNITS))
_SIGN = UNIT_BITS - 1
_HALF = UNITS // 2 * UNIT_BITS
_LOWER_HALF = (1 << _HALF) - 1
_OFFSET = _ONES << _SIGN  # keeps a negative unit from borrowing from its neighbour


def log_odds(tokens: Tokens, at: int) -> float:
    hidden = sum(starmap(_vector, features.window(tokens, at)), _OFFSET)
    active = hidden & ((hidden >> _SIGN & _ONES) * (_UNIT >> 1))  # ReLU
    # As with casting out nines, the remainder is the sum of the digits.
    return ((active & _LOWER_HALF) % _UNIT - (active >> _HALF) % _UNIT) / SCALE


@word_lists.large_memo
def _vector(slot: str, filler: str) -> int:
    weights = _weights(slot)
    return sum(map(weights.__getitem__, features.describe(slot, filler, look_up)), weights.bias)


class _Weights(dict[features.Feature, int]):
    """The rows of one slot's features, each read from the file when it is first needed."""

    def __init__(self, slot: str) -> None:
        self._slot = slot
        self.bias = _row(0) if slot == "0" else 0

    def __missing__(self, feature: features.Feature) -> int:
        row = _files()[0].get(features.name_of(self._slot, feature))
        return self.setdefault(feature, _row(row) if row else 0)


_weights = cache(_Weights)


def _row(row: int) -> int:
    return int.from_bytes(_files()[1][row * ROW_SIZE : (row + 1) * ROW_SIZE], "little", signed=True)


@cache
def _files() -> tuple[WordTable, memoryview]:
    return WordTable(FEATURES), mapped(WEIGHTS)
