import pytest

from hybridpii_lint.detectors.ner.ensemble import Ensemble
from hybridpii_lint.detectors.text import BARRIER, Text
from hybridpii_lint.model import Evidence
from tests.detectors.ner.fakes import model

SENTENCE = "We asked Zorvik about it."


def opinion(models, content=SENTENCE, confidence=0.4):
    """The confidence that is left to Zorvik, and the shares of the votes for it."""
    start = content.index("Zorvik")
    name = Evidence(start, start + 6, "PERSON", "person-name", confidence, ())
    [judged], votes = Ensemble(models, recall=False).second_opinion(Text(content), [name], [])
    assert all(vote[:2] == name[:2] for vote in votes)
    return judged.confidence, [vote.confidence for vote in votes]


def test_a_model_backs_a_word_that_no_list_holds():
    assert opinion([model("Zorvik"), model("$^")]) == (0.4, [0.5])


def test_a_place_loses_confidence():
    assert opinion([model("Zorvik", kind="LOCATION")]) == (pytest.approx(0.32), [])


@pytest.mark.parametrize("judge", [model("$^"), model("Zorvik", kind="ORGANIZATION")])
def test_other_answers_change_nothing(judge):
    assert opinion([judge]) == (0.4, [])


def test_a_model_without_word_vectors_is_not_asked():
    assert opinion([model("Zorvik")._replace(knows_words=False)]) == (0.4, [])


def test_a_likely_name_is_not_put_in_doubt():
    assert opinion([model("Zorvik", kind="LOCATION")], confidence=0.8) == (0.8, [])


def test_models_are_not_asked_about_code():
    assert opinion([model("Zorvik")], "Set `a_b = {c_d}` for Zorvik.") == (0.4, [])


def test_models_see_whole_words_of_one_cell():
    batches = []
    opinion([model("Zorvik", shown=batches)], f"{'extraordinary ' * 9}Zorvik left{BARRIER}elsewhere")
    assert batches == [[f"{'extraordinary ' * 4}Zorvik left\n"]]
