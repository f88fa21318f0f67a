import pytest

from hybridpii_lint.evaluation.corpus import Record, Span, labelled
from hybridpii_lint.evaluation.metrics import Score, judge, score

LABELS = (Span(10, 20, "PERSON"), Span(30, 40, "PHONE", optional=True))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([], Score(0, 1, 0, 0)),
        ([Span(19, 25, "PERSON")], Score(1, 0, 1, 0)),
        ([Span(20, 25, "PERSON")], Score(0, 1, 0, 1)),
        ([Span(10, 14, "PERSON"), Span(15, 20, "PERSON")], Score(1, 0, 2, 0)),
        ([Span(10, 20, "PHONE")], Score(0, 1, 0, 1)),
        ([Span(0, 200, "PERSON")], Score(1, 0, 1, 0)),
        ([Span(0, 201, "PERSON")], Score(0, 1, 0, 1)),
        ([Span(30, 40, "PHONE")], Score(0, 1, 0, 0)),  # an optional label
        ([Span(50, 60, "EMAIL")], Score(0, 1, 0, 0)),  # a type that the corpus does not label
        ([Span(10, 20, "PERSON", optional=True), Span(50, 60, "PERSON", optional=True)], Score(1, 0, 1, 0)),
    ],
)
def test_the_measure(answers, expected):
    assert score(judge(labelled("c", [Record("x" * 300, LABELS)]), [answers])) == expected


def test_in_harmless_text_every_type_is_a_false_alarm():
    assert score(judge(labelled("c", [Record("text", ())]), [[Span(0, 2, "EMAIL")]])).false == 1


def test_the_formulas():
    total = Score(found=8, missed=2, right=6, false=6)
    assert (total.precision, total.recall, total.f1, total.f2) == pytest.approx((0.5, 0.8, 8 / 13, 5 / 7))
    assert Score(0, 0, 0, 0).f2 == 0
