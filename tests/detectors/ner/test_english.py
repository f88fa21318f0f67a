import pytest

from hybridpii_lint.detectors.ner import english
from hybridpii_lint.detectors.ner.entities import Entity


def tidied(marked, kind="PERSON"):
    """What is left of the answer between « and »."""
    text = marked.replace("«", "").replace("»", "")
    entity = english.tidy(text, Entity(marked.index("«"), marked.index("»") - 1, kind))
    return entity and text[entity.start : entity.end]


@pytest.mark.parametrize(
    ("marked", "name"),
    [
        ("We met «Priya Raman».", "Priya Raman"),
        ("It is («Priya Raman's») turn", "Priya Raman"),
        ("«Email Tobias Brandt 4417» today", "Tobias Brandt"),
        ("by «Ludwig van Beethoven», again", "Ludwig van Beethoven"),
        ("ask «Sean McAllister»", "Sean McAllister"),
        ("ask «Julia Jenkins»", "Julia Jenkins"),
        ("ask Mr «Jenkins»", "Jenkins"),
        ("ask «Zorvath Quendarik»", "Zorvath Quendarik"),
        ("ask «Mark Young»", "Mark Young"),
    ],
)
def test_names_are_kept_and_trimmed(marked, name):
    assert tidied(marked) == name


@pytest.mark.parametrize(
    "marked",
    [
        "pass «to_field» here",
        "use «datetime(2015»",
        "returns «False» if",
        "a new «QuerySet» is",
        "see «MRN-4560474»",
        "mail «priya.raman@example.com» now",
        "deploy with «Jenkins» today",
        "it is «Django-specific» code",
        "try «Django Plushie» now",
        "uses the «Luhn» check",
        "has «Parkinson's» disease",
        "works at «Wayne Enterprises»",
        "lives on «Maxwell» Avenue",
    ],
)
def test_known_mistakes_are_dropped(marked):
    assert tidied(marked) is None


@pytest.mark.parametrize(
    "marked", ["her «PAN» is", "the «SSN»", "use «JSON_KEY»", "room «404»", "in «Django»"]
)
def test_labels_and_jargon_are_not_organisations(marked):
    assert tidied(marked, "ORGANIZATION") is None


def test_organisations_are_kept():
    assert tidied("at «the Bank of Ireland» today", "ORGANIZATION") == "Bank of Ireland"
