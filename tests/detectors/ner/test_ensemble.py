import re

from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.detectors.ner.ensemble import Ensemble
from hybridpii_lint.detectors.ner.entities import OTHER
from hybridpii_lint.model import Verdict
from hybridpii_lint.text.normalize import BARRIER, Text
from tests.detectors.ner.fakes import model, votes


def test_confidence_is_the_share_of_models():
    models = [model("Priya Raman|Tobias"), model("Priya Raman")]
    assert votes(models, "We met Priya Raman and Tobias.") == {"Priya Raman": 1.0, "Tobias": 0.5}


def test_overlapping_spans_agree_and_the_longer_is_kept():
    assert votes([model("Raman"), model("Priya Raman")], "We met Priya Raman.") == {"Priya Raman": 1.0}


def test_only_models_of_the_language_vote():
    models = [model("Priya Raman"), model("Priya Raman"), model("佐々木", "ja")]
    assert votes(models, "We met Priya Raman.\n昨日は佐々木と会った。") == {"Priya Raman": 1.0, "佐々木": 1.0}


def test_a_model_is_not_called_without_text_in_its_language():
    batches = []
    votes([model("Priya"), model("x", "ja", shown=batches)], "We met Priya.")
    assert batches == []


def test_texts_share_one_batch_and_repeats_are_tagged_once():
    batches = []
    ensemble = Ensemble([model("Priya|Tobias", shown=batches)], recall=False)
    texts = [Text("Ask Priya about it"), Text("Ask Tobias about it"), Text("\n\nAsk Priya about it")]
    for _ in range(2):
        assert [[item.start for item in found] for found in ensemble.find(texts, "a.txt")] == [[4], [4], [6]]
    assert batches == [["Ask Priya about it", "Ask Tobias about it"]]


def test_a_name_does_not_span_two_cells():
    assert votes([model("Priya Raman")], f"{'long ' * 20}call Priya{BARRIER}Raman called") == {}


def test_places_and_organisations_are_only_for_recall():
    place = model("Lisbon", kind="LOCATION")
    text = Text("Priya flew to Lisbon.")
    assert Ensemble([place], recall=False).find([text], "a.txt") == [[]]
    [[item]] = Ensemble([place], recall=True).find([text], "a.txt")
    assert (item.start, item.end, item.type, item.rule) == (14, 20, "LOCATION", "ner location")


def test_stock_names_are_placeholders():
    ensemble = Ensemble([model("Jane Doe|Priya Raman")], recall=False)
    [found] = ensemble.find([Text("Jane Doe wrote to Priya Raman.")], "a.txt")
    assert [item.verdict for item in found] == [Verdict.PLACEHOLDER, Verdict.VALID]


def test_a_name_at_the_end_of_a_very_long_line_is_found():
    assert votes([model("Priya Raman")], "Tobias said so " * 5000 + "to Priya Raman") == {"Priya Raman": 1.0}


PIECES = [
    "Priya",
    "Raman's",
    "佐々木",
    "と",
    "the",
    " ",
    "  ",
    "\n",
    "\r\n",
    "#",
    '"',
    "(",
    ",",
    "\xa0",
    "é",
    "😀",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["prose", "code", "data"]))
def test_positions_cut_out_what_the_model_found(pieces, syntax):
    models = [model(r"(?<!\S)(?:Priya|Raman)(?=\s|'s |$)"), model("佐々木", "ja")]
    for name in votes(models, "".join(pieces), "a.py", syntax):
        assert re.fullmatch(r"(?s)\w(.*\w)?", name)
        assert re.search("Priya|Raman|佐々木", name)


def test_dates_and_products_are_never_reported():
    assert votes([model("Zorvik", kind=OTHER)], "We bought a Zorvik today.", recall=True) == {}
