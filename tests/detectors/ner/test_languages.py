import pytest

from tests.detectors.ner.fakes import model, votes
from tests.detectors.ner.real_models import needs

pytestmark = needs("py3langid")
SENTENCES = {
    "en": "We sent the invoice to Priya Raman last week.",
    "de": "Wir haben die Rechnung gestern an Wiebke Brandhorst geschickt.",
    "fr": "Nous avons envoyé la facture à Camille Dubois hier soir.",
    "es": "Ayer enviamos la factura a Lucía Fernández por correo.",
    "nl": "Gisteren heeft Joost Bakker gebeld over zijn bestelling.",
}
NAMES = dict(
    zip(
        SENTENCES,
        ["Priya Raman", "Wiebke Brandhorst", "Camille Dubois", "Lucía Fernández", "Joost Bakker"],
        strict=True,
    )
)
ANY_NAME = "|".join(NAMES.values())


@pytest.mark.parametrize("language", ["de", "fr", "es", "nl"])
def test_a_model_votes_on_its_own_language_only(language):
    assert votes([model(ANY_NAME, language)], "\n\n".join(SENTENCES.values())) == {NAMES[language]: 1.0}


def test_models_of_other_languages_do_not_outvote_it():
    models = [model(ANY_NAME, "de"), model("$^", "fr"), model(ANY_NAME, "en")]
    assert votes(models, "\n\n".join(SENTENCES.values())) == {NAMES["de"]: 1.0, NAMES["en"]: 1.0}


def test_a_name_alone_takes_the_language_of_its_text():
    german = model("Priya Raman", "de")
    assert votes([german], SENTENCES["de"] + "\n\nPriya Raman") == {"Priya Raman": 1.0}
    assert votes([german], SENTENCES["fr"] + "\n\nPriya Raman") == {}


def test_a_language_without_capitals_is_read_whole():
    content = "请把这个订单的发票寄给陈志远。\n他昨天已经付款了。"
    assert votes([model("陈志远", "zh")], content) == {"陈志远": 1.0}
    assert votes([model("陈志远", "ko")], content) == {}
