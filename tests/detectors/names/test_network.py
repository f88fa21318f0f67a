from math import log

import pytest

from hybridpii_lint.detectors.names import features, network, tagger
from hybridpii_lint.detectors.names.network import Scored
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens
from hybridpii_lint.detectors.names.word_table import WordTable, mapped


def units(row):
    """One row of weights as a plain list."""
    stored = mapped("english-weights.bin")[row * network.ROW_SIZE : (row + 1) * network.ROW_SIZE]
    number, base = int.from_bytes(stored, "little", signed=True), 1 << network.UNIT_BITS
    weights = []
    for _ in range(network.UNITS):
        weight = (number + base // 2) % base - base // 2
        number = (number - weight) // base
        weights.append(weight / network.SCALE)
    return weights


def test_packed_arithmetic_equals_the_plain_network():
    tokens, table = Tokens("Yesterday Dr. Priya Sharma Flew To Lisbon."), WordTable("english-features.bin")
    run = range(MARGIN, MARGIN + 7)

    def rows(slot, content):
        return [table.get(network.name_of(slot, feature)) for feature in features.describe(slot, content)]

    plain = []
    for *_, used in features.spans(tokens, run, False, rows):
        hidden = [max(sum(unit), 0) for unit in zip(*map(units, used), strict=True)]
        plain.append(sum(hidden[: network.UNITS // 2]) - sum(hidden[network.UNITS // 2 :]))
    packed = [network.log_odds(vector) for *_, vector in features.spans(tokens, run, False, tagger._encode)]
    assert len(plain) > 15
    assert packed == pytest.approx(plain)


def test_the_best_span_gains_the_odds_of_its_rivals_and_leaves_the_rest():
    spans = [Scored(log(3), 0, 2), Scored(log(1), 1, 3), Scored(log(2), 0, 1), Scored(-4.0, 2, 3)]
    assert list(network.best_spans(spans)) == [(pytest.approx(log(6)), 0, 2), (-4.0, 2, 3)]
