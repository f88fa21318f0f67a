"""A rule file that adds to a list under its former name still has its effect."""

from pathlib import Path

import pytest
import yaml

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.cli import list_examples
from hybridpii_lint.detectors.names import cells, japanese
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import Verdict
from hybridpii_lint.rules.lists import FORMER_NAMES

STORED = Path(__file__).parent / "released" / "lists.yaml"
BUILT_IN = rules.load(Settings(), examples=True)
WITH_STORED = rules.load(Settings(rules=(str(STORED),)), examples=True)
EFFECTS = {
    "animal-tables": lambda: classify("ferret_name").subject is Subject.THING,
    "firm-endings": lambda: cells.verdict("Keller Oyj") is Verdict.INVALID,
    "firm-partners": lambda: cells.verdict("Keller ja Pojat") is Verdict.INVALID,
    "general-label-endings": lambda: classify("倉庫棚番").is_field,
    "indefinite-articles": lambda: "yksi" in word_lists.words("articles"),
    "japanese-honorifics": lambda: "どの" in word_lists.words("japanese-calling-words"),
    "japanese-things": lambda: japanese.is_name("鈴木牧場") is Verdict.INVALID,
    "name-parts": lambda: classify("etuname").name_part == "etu",
    "name-qualifiers": lambda: classify("baptismal_name").subject is Subject.PERSON,
    "number-words": lambda: classify("patient_nro").is_person_number,
    "numbered-roles": lambda: (
        classify("inmate_id").is_person_number and classify("inmates").has_numbered_role
    ),
    "other-parties": lambda: classify("approver_email").is_other_party,
    "owner-words": lambda: classify("lodger_email").has_private_role,
    "parts-beside-surname": lambda: "etu" in meaning("name-modifiers", "beside-surname"),
    "person-labels": lambda: classify("huoltaja_name").subject is Subject.PERSON,
    "personal-label-endings": lambda: classify("世帯主との続柄").is_personal,
    "possible-person-labels": lambda: classify("via").subject is Subject.LIKELY_PERSON,
    "public-roles": lambda: classify("illustrator").has_public_role,
    "record-number-words": lambda: not classify("uid").says_nothing,
    "roster-roles": lambda: classify("受刑者一覧").roles == ("inmates",),
    "thing-name-qualifiers": lambda: classify("school_baptismal_name").subject is Subject.THING,
    "timed-tracks": lambda: classify("spots").is_track_if_timed,
    "track-times": lambda: classify("klo").is_time,
    "tracks": lambda: classify("wanderings").is_track,
    "type-headers": lambda: classify("tunnus_laji").type_of == "tunnus",
    "vague-keys": lambda: classify("sisus").is_vague,
    "value-headers": lambda: classify("Vastaus").heads_answers,
}


def test_the_stored_file_adds_to_every_former_list():
    assert yaml.safe_load(STORED.read_bytes())["lists"].keys() == FORMER_NAMES.keys()
    assert BUILT_IN.lists.keys().isdisjoint(FORMER_NAMES)


@pytest.mark.parametrize("name", FORMER_NAMES)
def test_an_addition_has_its_effect(name):
    assert not EFFECTS[name]()
    with word_lists.in_force(WITH_STORED.lists):
        assert EFFECTS[name]()


def test_the_examples_under_former_names_are_run():
    own = [example for example in WITH_STORED.list_examples if example.origin.startswith(str(STORED))]
    assert len(own) == 5
    assert list(list_examples.failures(WITH_STORED._replace(list_examples=own))) == []
    assert len(list(list_examples.failures(BUILT_IN._replace(list_examples=own)))) == 3


def test_a_former_name_is_explained_by_its_successor(lint):
    code, out, _ = lint("--explain", "roster-roles")
    assert (code, out.splitlines()[0]) == (0, "roles: a list")
