from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.text.spans import merged_spans, without_overlaps

SPANS = st.lists(st.tuples(st.integers(0, 30), st.integers(1, 8)).map(lambda pair: (pair[0], sum(pair))))


@given(SPANS)
def test_a_span_is_kept_unless_it_overlaps_a_better_one_that_was_kept(ranked):
    expected = []
    for start, end in ranked:
        if all(end <= first or last <= start for first, last in expected):
            expected.append((start, end))
    assert without_overlaps(ranked) == sorted(expected)


def test_a_span_may_displace_better_ones():
    ranked = [(2, 4), (5, 6), (9, 12), (0, 8)]
    assert without_overlaps(ranked, displaces=lambda _, better: len(better) == 2) == [(0, 8), (9, 12)]


def test_spans_that_touch_are_joined_unless_asked_otherwise():
    spans = [(4, 6), (0, 2), (2, 5)]
    assert merged_spans(spans) == [(0, 6)]
    assert merged_spans(spans, touching=False) == [(0, 2), (2, 6)]
