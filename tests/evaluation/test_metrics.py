import pytest

from hybridpii_lint.evaluation.corpus import LabelledText, TypedSpan, labelled
from hybridpii_lint.evaluation.metrics import Score, judge, score

LABELS = (TypedSpan(10, 20, "PERSON"), TypedSpan(30, 40, "PHONE", optional=True))


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ([], Score(0, 1, 0, 0)),
        ([TypedSpan(19, 25, "PERSON")], Score(1, 0, 1, 0)),
        ([TypedSpan(20, 25, "PERSON")], Score(0, 1, 0, 1)),
        ([TypedSpan(10, 14, "PERSON"), TypedSpan(15, 20, "PERSON")], Score(1, 0, 2, 0)),
        ([TypedSpan(10, 20, "PHONE")], Score(0, 1, 0, 1)),
        ([TypedSpan(0, 200, "PERSON")], Score(1, 0, 1, 0)),
        ([TypedSpan(0, 201, "PERSON")], Score(0, 1, 0, 1)),
        ([TypedSpan(30, 40, "PHONE")], Score(0, 1, 0, 0)),  # an optional label
        ([TypedSpan(50, 60, "EMAIL")], Score(0, 1, 0, 0)),  # a type that the corpus does not label
        (
            [TypedSpan(10, 20, "PERSON", optional=True), TypedSpan(50, 60, "PERSON", optional=True)],
            Score(1, 0, 1, 0),
        ),
    ],
)
def test_the_measure(answers, expected):
    assert score(judge(labelled("c", [LabelledText("x" * 300, LABELS)]), [answers])) == expected


def test_in_harmless_text_every_type_is_a_false_alarm():
    assert score(judge(labelled("c", [LabelledText("text", ())]), [[TypedSpan(0, 2, "EMAIL")]])).false == 1


def test_the_formulas():
    total = Score(found=8, missed=2, right=6, false=6)
    assert (total.precision, total.recall, total.f1, total.f2) == pytest.approx((0.5, 0.8, 8 / 13, 5 / 7))
    assert Score(0, 0, 0, 0).f2 == 0
