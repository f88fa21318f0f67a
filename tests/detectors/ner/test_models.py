import json

import pytest

from hybridpii_lint import LintError, Settings, scan_text
from hybridpii_lint.detectors import ner
from hybridpii_lint.detectors.ner import hugging_face, models, spacy_models
from hybridpii_lint.text.normalize import Text
from tests.detectors.ner import tiny_model
from tests.detectors.ner.real_models import GINZA, LG, SM, if_installed, needs


def load(names, recall):
    return ner.load(ner.locate(names), recall)


def found(ensemble, content):
    [evidence] = ensemble.find([Text(content)], "a.txt")
    return {(content[item.start : item.end], item.type, item.confidence) for item in evidence}


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("en_core_web_absent", "python -m spacy download en_core_web_absent"),
        ("ja_ginza_absent", "pip install ginza ja_ginza_absent"),
        ("this", "is not installed"),  # importable, but no model
        ("./no/such/folder", "is not a spaCy package"),
    ],
)
def test_a_missing_model_ends_the_run_with_advice(lint, tmp_path, name, advice):
    (tmp_path / "a.txt").write_text("Nothing here.\n")
    code, _, errors = lint("--ner-model", name, "a.txt")
    assert code == 2
    assert advice in errors


def test_having_no_model_at_all_is_an_error(monkeypatch):
    monkeypatch.setattr(spacy_models, "packages", set)
    with pytest.raises(LintError, match=r"spacy download en_core_web_sm.*pip install ginza"):
        models.usual()


def test_the_usual_models_that_are_installed_are_chosen(monkeypatch):
    monkeypatch.setattr(spacy_models, "find_spec", bool)
    monkeypatch.setattr(spacy_models, "packages", lambda: {GINZA, SM, "de_core_news_sm"})
    assert [(source.name, source.waits) for source in models.usual()] == [(SM, False), (GINZA, True)]


def test_a_classifier_needs_transformers(monkeypatch):
    monkeypatch.setattr(hugging_face, "find_spec", lambda _: None)
    with pytest.raises(LintError, match="pip install transformers torch"):
        models.locate("owner/model")


@pytest.mark.parametrize(
    ("latin", "kana", "languages"),
    [(9000, 0, {"en"}), (1000, 1000, {"ja"}), (9000, 300, {"en", "ja", "other"})],
)
def test_a_vocabulary_tells_the_languages(latin, kana, languages):
    assert hugging_face.languages_of(["word"] * latin + ["##する"] * kana + ["の"] * 200) == languages


@needs(SM, LG)
def test_sm_and_lg_agree_on_a_name():
    ensemble = load([SM, LG, SM], recall=False)
    assert [source.name for source in ner.locate([SM, LG, SM])] == [SM, LG]
    assert found(ensemble, "Yesterday Margaret Okafor flew to Lisbon.") == {
        ("Margaret Okafor", "PERSON", 1.0)
    }
    assert spacy_models.pipeline(SM).pipe_names == ["ner"]


@needs(SM, LG)
def test_recall_adds_places_but_not_labels():
    text = "She flew to Lisbon with her PAN and SSN."
    assert found(load([SM, LG], recall=True), text) == {("Lisbon", "LOCATION", 1.0)}


@needs(SM, LG)
def test_agreement_raises_a_finding_and_code_stays_silent():
    code = "# We told Margaret Okafor about it.\nx = Field(to_field=False, on=datetime(2015, 1, 1))\n"
    [alone] = scan_text(code, "a.py").findings
    [agreed] = scan_text(code, "a.py", Settings(ner_models=(SM, LG))).findings
    assert agreed.value == "Margaret Okafor"
    assert agreed.confidence > alone.confidence


@needs(SM, LG)
def test_the_report_names_the_models(lint, tmp_path):
    (tmp_path / "a.txt").write_text("Nothing here.\n")
    code, output, errors = lint("--ner", "a.txt")
    assert code == 0
    assert SM in output + errors
    assert LG in output + errors


@needs(SM)
def test_text_longer_than_spacy_takes():
    text = "the end of it and so " * 50_000 + "we told Margaret Okafor about it."
    assert found(load([SM], recall=False), text) == {("Margaret Okafor", "PERSON", 1.0)}


@if_installed(GINZA)
def test_ginza_finds_japanese_names():
    ensemble = load([GINZA], recall=False)
    assert found(ensemble, "昨日、佐々木健一さんが来社した。") == {("佐々木健一", "PERSON", 1.0)}


@needs("spacy")
def test_a_folder_is_loaded_if_its_model_knows_people(tmp_path):
    import spacy

    for label in ("PERSON", "PRODUCT"):
        nlp = spacy.blank("en")
        nlp.add_pipe("entity_ruler").add_patterns([{"label": label, "pattern": "Tobias"}])
        nlp.to_disk(tmp_path / label)
    assert found(load([str(tmp_path / "PERSON")], recall=False), "Ask Tobias.") == {("Tobias", "PERSON", 1)}
    with pytest.raises(LintError, match="no label for people"):
        load([str(tmp_path / "PRODUCT")], recall=False)


@needs("spacy")
def test_a_damaged_folder_is_an_error(tmp_path):
    (tmp_path / "config.cfg").write_text("[nlp")
    with pytest.raises(LintError, match="cannot load"):
        load([str(tmp_path)], recall=False)


@needs("transformers", "torch")
def test_a_classifier_without_a_label_for_people_is_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "bert"}))
    with pytest.raises(LintError, match="no label for people"):
        load([str(tmp_path)], recall=False)


@needs("transformers", "torch")
def test_a_classifier_of_named_entities_votes(tmp_path):
    folder = tiny_model.save(
        tmp_path, {"Margaret Okafor": "PER", "Lisbon": "LOC"}, ["O", "B-PER", "I-PER", "B-LOC"]
    )
    assert found(load([folder], recall=False), "Yesterday Margaret Okafor flew to Lisbon.") == {
        ("Margaret Okafor", "PERSON", 1.0)
    }
