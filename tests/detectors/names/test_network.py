import pytest

from hybridpii_lint.detectors.names import features, network
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens
from hybridpii_lint.detectors.names.word_table import WordTable, mapped


def units(row):
    """One row of weights as a plain list."""
    stored = mapped(network.WEIGHTS)[row * network.ROW_SIZE : (row + 1) * network.ROW_SIZE]
    number, base = int.from_bytes(stored, "little", signed=True), 1 << network.UNIT_BITS
    weights = []
    for _ in range(network.UNITS):
        weight = (number + base // 2) % base - base // 2
        number = (number - weight) // base
        weights.append(weight / network.SCALE)
    return weights


@pytest.mark.parametrize("at", range(MARGIN, MARGIN + 7))
def test_packed_arithmetic_equals_the_plain_network(at):
    tokens, table = Tokens("Yesterday, Dr. Priya Sharma flew to Lisbon."), WordTable(network.FEATURES)
    rows = [
        table.get(features.name_of(slot, feature))
        for slot, filler in features.window(tokens, at)
        for feature in features.describe(slot, filler, look_up)
    ]
    hidden = [max(sum(unit), 0) for unit in zip(*map(units, [0, *filter(None, rows)]), strict=True)]
    half = network.UNITS // 2
    assert network.log_odds(tokens, at) == pytest.approx(sum(hidden[:half]) - sum(hidden[half:]))
