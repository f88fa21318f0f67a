import re
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint import Settings, rules
from hybridpii_lint.detectors import patterns
from hybridpii_lint.detectors.pattern_matches import scored_matches, without_outranked
from hybridpii_lint.detectors.scoring import Surroundings
from hybridpii_lint.detectors.windows import Cues
from hybridpii_lint.text.normalize import Text
from tests.scans import found, values

CARD = "4716 5823 6422 6369"
RULES = [rule for rule in rules.load(Settings(), examples=True).rules.values() if rule.patterns]
EXAMPLES = [re.sub("[«»]", "", example.text) for rule in RULES for example in rule.examples]


@pytest.fixture(scope="module")
def detector():
    return patterns.PatternDetector(RULES)


@pytest.mark.parametrize("before", ["", "2025 ", "12 ", "4111 ", "09/29 ", "no. 7 ", "x,", "1,"])
@pytest.mark.parametrize("after", ["", " 09/29", " 12", " 0929", " 2031 ok", ".", ",5"])
def test_neighbouring_figures_do_not_hide_a_card(before, after):
    assert values(before + CARD + after, "CREDIT_CARD") == [CARD]


@pytest.mark.parametrize(
    "text",
    [
        "0.4716582364226369",
        "4716582364226369.5",
        "a4716582364226369",
        "7f3e-4716582364226369",
        "1536-71-4092",
        "https://a.org/mwr-536-71-4092.pdf",
    ],
)
def test_a_piece_of_something_longer_is_no_value(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "svg", ['<path d="M12 557-438-1908 22l3-4z"/>', f'<polygon points="617 12 {CARD}"/>']
)
def test_a_drawing_holds_no_values(svg):
    assert found(svg, "icon.svg") == []


def test_cards_in_a_row_are_each_found():
    cards = [CARD, "5274 0722 3912 0436", "4556 9767 4802 3281", "4024 6120 0216 0154"]
    assert values(" ".join(cards), "CREDIT_CARD") == cards


def test_a_row_of_numbers_is_no_card():
    assert found(f"1200 3400 5600 {CARD} 7800 9000") == []


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from(EXAMPLES), min_size=1, max_size=4),
    st.sampled_from([" ", "\n", ", ", "。"]),
    st.integers(1, 300),
)
def test_the_fast_pass_loses_nothing(detector, examples, separator, slice_size):
    text = Text(separator.join(examples)).fold()
    around = Surroundings(Cues(text, detector.cue_finder))
    exact = [
        item
        for rule in RULES
        for pattern in rule.patterns
        for item in scored_matches(rule, pattern, text, around, [(0, len(text.data))])
    ]
    fallbacks = {rule.id for rule in RULES if rule.fallback}
    with mock.patch.object(patterns, "_SLICE", slice_size):
        assert sorted(detector.find(text)) == sorted(without_outranked(exact, fallbacks))


def test_no_built_in_pattern_runs_on_every_text():
    """A trigger that Hyperscan cannot take makes RE2 read every byte of every file."""
    detector = patterns.PatternDetector(RULES)
    assert detector.triggered_rules(b"nothing") == set()
