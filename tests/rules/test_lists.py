"""Knowledge stands in the rule files, and their examples depend on it."""

import ast
from pathlib import Path

import pytest

from hybridpii_lint import rules
from hybridpii_lint.cli import list_examples
from hybridpii_lint.settings import Settings

ROOT = Path(__file__).parents[2]
RULES = rules.load(Settings(), examples=True)
# An example is a text file whose findings are checked, with no model. These lists act elsewhere.
TESTED_IN = {
    "detectors/names/test_weights.py": "name-weights japanese-name-weights",
    "detectors/names/japanese/test_lexicon.py": "japanese-noun-suffixes",
    "detectors/ner": "model-labels comment-forms articles before-places heading-abbreviations",
    "filters/test_linkage.py": "regional-regulations regional-laws data-regions",
    "people": "list-columns street-abbreviations",
    "fix/test_parts.py": "address-parts",
    "fix": "stand-ins stand-in-flags untyped-extensions neutral-amounts neutral-answers rewritten-extensions",
    "readers/test_documents.py": "refused-formats",
    "readers/office/test_links_and_properties.py": "document-properties credit-properties",
    "readers/mail/test_outlook.py": "outlook-fields outlook-machine-fields",
    "readers/images/test_pictures.py": "photo-fields xmp-coordinates",
    "readers/datasets/test_formats.py": "dicom-fields",
    "readers/test_archives.py": "packed-extensions",
    "readers/test_binaries.py": "skipped-binaries",
    "reporters/test_advice.py": "directive-forms internet-providers national-advice",
    "rules/test_clear_labels.py": "translations",
    "sources/test_lfs.py": "media-extensions",
}
OUT_OF_REACH = {name for names in TESTED_IN.values() for name in names.split()}


def test_only_real_lists_and_tests_are_excepted():
    assert RULES.lists.keys() >= OUT_OF_REACH
    assert all((ROOT / "tests" / place).exists() for place in TESTED_IN)


@pytest.mark.parametrize("name", sorted(RULES.list_headings.keys() - OUT_OF_REACH))
def test_a_list_has_examples_of_both_outcomes_that_fail_without_it(name):
    own = [example for example in RULES.list_examples if example.list == name]
    assert {example.outcome == "ignore" for example in own} == {True, False}
    first = RULES.lists[name][0]
    nonsense = ["7" if first.isdigit() else "zzqx"] if isinstance(first, str) else []
    without = RULES._replace(lists={**RULES.lists, name: nonsense}, list_examples=own)
    assert any("should" in failure for failure in list_examples.failures(without))


def test_the_examples_hold_whatever_the_rules_are_called():
    renamed = {f"x-{name}": rule._replace(id=f"x-{name}") for name, rule in RULES.rules.items()}
    implied = [{**entry, "rule": f"x-{entry['rule']}"} for entry in RULES.lists["implied-columns"]]
    contexts = [{**entry, "id": f"x-{entry['id']}"} for entry in RULES.lists["rule-contexts"]]
    lists = {**RULES.lists, "implied-columns": implied, "rule-contexts": contexts}
    assert list(list_examples.failures(RULES._replace(rules=renamed, lists=lists))) == []


def test_no_rule_id_is_named_in_code():
    """Ids such as `date` are ordinary words too, and some rules are called after their validator."""
    ids = {name for name, rule in RULES.rules.items() if not name.isalnum() and name != rule.validator}
    named = [
        (file.name, node.value)
        for file in (ROOT / "hybridpii_lint").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    assert named == []
