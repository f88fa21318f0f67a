"""What holds for the built-in rules as a set."""

import random
import re

import pytest
from faker import Faker

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.rules import load
from tests.scans import found

RULES = [rule for rule in load(Settings(), examples=True).rules.values() if rule.patterns]
IN_SENTENCES = [
    (rule.type, example.text)
    for rule in RULES
    for example in rule.examples
    if not (example.because or example.label or rule.recall_only)
]


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_rule_shows_a_value_and_a_near_miss(rule):
    assert {bool(example.because) for example in rule.examples} == {True, False}


@pytest.mark.parametrize(("type", "text"), IN_SENTENCES)
def test_no_other_rule_takes_an_example_for_something_else(type, text):
    findings = found(re.sub("[«»]", "", text) + "\n.\nName: Odile Farrowby")  # some types need a person
    assert all((type, value) in findings for value in re.findall("«(.*?)»", text))


@pytest.mark.parametrize(
    ("locale", "maker", "label", "rule"),
    [
        ("en_US", "ssn", "ssn", "us-ssn"),
        ("en_US", "itin", "itin", "us-itin"),
        ("en_CA", "ssn", "sin", "ca-sin"),
        ("en_IN", "aadhaar_id", "aadhaar", "in-aadhaar"),
        ("pt_BR", "cpf", "cpf", "br-cpf"),
        ("fr_FR", "ssn", "nir", "fr-nir"),
        ("es_ES", "nif", "dni", "es-dni"),
        ("es_ES", "nie", "nie", "es-nie"),
        ("it_IT", "ssn", "codice_fiscale", "it-codice-fiscale"),
        ("nl_NL", "ssn", "bsn", "nl-bsn"),
        ("pl_PL", "pesel", "pesel", "pl-pesel"),
        ("sv_SE", "ssn", "personnummer", "se-personnummer"),
        ("fi_FI", "ssn", "hetu", "fi-hetu"),
        ("no_NO", "ssn", "fødselsnummer", "no-fodselsnummer"),
    ],
)
def test_generated_identifiers_are_found_under_their_label(locale, maker, label, rule):
    fake = Faker(locale)
    fake.seed_instance(1)
    text = "".join(f"{label}: {getattr(fake, maker)()}\n" for _ in range(20))
    assert [finding.rule for finding in scan_text(text, "notes.txt").findings] == [rule] * 20


@pytest.mark.parametrize("size", range(6, 15))
def test_a_bare_run_of_digits_is_never_enough(size):
    rng = random.Random(size)
    assert found("".join(f"saw {rng.randrange(10**size):0{size}} today\n" for _ in range(300))) == []
