import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.detectors.ner.ensemble import Ensemble
from hybridpii_lint.detectors.ner.entities import OTHER
from hybridpii_lint.model import Match
from hybridpii_lint.text.normalize import BARRIER, Text
from tests.detectors.ner.fakes import model
from tests.detectors.ner.real_models import LG, SM, needs

SENTENCE = "We asked Zorvik about it."
PLACE = "We met near Zorvik last year."


def opinion(models, content=SENTENCE, confidence=0.4, word="Zorvik", share=0.0):
    """The confidence that is left to a name, and the shares of the votes for it."""
    start = content.index(word)
    name = Match(start, start + len(word), "PERSON", "latin names", confidence, ())
    cast = [name._replace(rule="ner-person", confidence=share)] if share else []
    [judged], votes = Ensemble(models, recall=False).second_opinion(Text(content), [name], cast)
    assert all(vote[:2] == name[:2] for vote in votes)
    return judged.confidence, [vote.confidence for vote in votes]


def test_a_model_backs_a_word_that_no_list_holds():
    assert opinion([model("Zorvik"), model("$^")]) == (0.4, [0.5])


def test_a_place_loses_confidence_after_a_word_that_leads_to_places():
    assert opinion([model("Zorvik", kind="LOCATION")], PLACE) == (pytest.approx(0.32), [])


def test_a_place_loses_confidence_if_the_dictionary_knows_the_town():
    judges = [model("Tromsø", kind="LOCATION")]
    assert opinion(judges, "We asked Tromsø about it.", word="Tromsø") == (pytest.approx(0.32), [])


def test_a_product_or_an_event_loses_confidence():
    assert opinion([model("Zorvik", kind=OTHER)]) == (pytest.approx(0.32), [])


def test_a_title_outweighs_the_judges():
    assert opinion([model("Zorvik", kind=OTHER)], "We asked Dr Zorvik about it.") == (0.4, [])


def test_a_vote_for_another_mention_outweighs_the_judges():
    judge = model("Zorvik", kind=OTHER)
    text = Text("We asked Zorvik, and Zorvik agreed.")
    names = [Match(start, start + 6, "PERSON", "latin names", 0.4, ()) for start in (9, 21)]
    vote = Match(21, 27, "PERSON", "ner-person", 1.0, ())
    assert Ensemble([judge], recall=False).second_opinion(text, names, [vote]) == (names, [vote])


@pytest.mark.parametrize(
    ("word", "share", "left"), [("Zorvik", 0.5, []), ("Zorvik", 1.0, [1.0]), ("Ulla Zorvik", 0.5, [0.5])]
)
def test_a_split_vote_for_one_word_needs_a_judge(word, share, left):
    assert opinion([model("$^")], f"We asked {word} about it.", word=word, share=share) == (0.4, left)


def test_a_hopeless_word_is_not_put_to_the_judges():
    assert opinion([model("Zorvik")], confidence=0.2) == (0.2, [])


def test_no_vote_makes_a_person_of_a_firm():
    content = "We asked Zorvik about it. The seller was Zorvik Shipping Ltd."
    assert opinion([model("Zorvik")], content, confidence=0.7, share=1.0) == (pytest.approx(0.45), [])


@needs(SM, LG)
def test_real_models_agree_with_the_whole_text():
    content = (
        "The land belongs to Pastor Ingrid Halvorsen and Kessler Properties Limited. It was leased by "
        "Kessler in 1990, when Mrs T.W. moved in. The court found that T.W. had paid the rent."
    )
    report = scan_text(content, name="notes.txt", settings=Settings(ner_models=(SM, LG)))
    assert [finding.value for finding in report.findings] == ["Ingrid Halvorsen", "T.W", "T.W"]


@pytest.mark.parametrize(
    "judge", [model("$^"), model("Zorvik", kind="ORGANIZATION"), model("Zorvik", kind="LOCATION")]
)
def test_other_answers_change_nothing(judge):
    assert opinion([judge]) == (0.4, [])


def test_a_model_without_word_vectors_is_not_asked():
    assert opinion([model("Zorvik")._replace(knows_words=False)]) == (0.4, [])


def test_a_likely_name_is_not_put_in_doubt():
    assert opinion([model("Zorvik", kind="LOCATION")], PLACE, confidence=0.8) == (0.8, [])


def test_models_are_not_asked_about_code():
    assert opinion([model("Zorvik")], "Set `a_b = {c_d}` for Zorvik.") == (0.4, [])


def test_models_see_whole_words_of_one_cell():
    batches = []
    opinion([model("Zorvik", shown=batches)], f"{'extraordinary ' * 9}Zorvik left{BARRIER}elsewhere")
    assert batches == [[f"{'extraordinary ' * 4}Zorvik left\n"]]
