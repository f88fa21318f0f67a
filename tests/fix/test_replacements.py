import json
from pathlib import Path

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.fix.fields import Field
from hybridpii_lint.fix.replacements import Replacements
from hybridpii_lint.fix.state import State
from hybridpii_lint.model import Finding, Location, without_separators

RULES = rules.load(Settings())


def new_values(replacements, type, rule, values):
    field = Field(Finding(type, rule, "", "", Location(1, 1, 1, 1), 1.0, "likely", ()), "")
    for value in values:
        field.add(field.finding._replace(key=without_separators(value)), value, 0, 0)
    with word_lists.in_force(RULES.lists):
        replacements.fill([field], RULES)
    return field, list(field.new)


def test_replacements_stay_distinct_after_the_fictional_range_runs_out():
    values = [str(4_150_000_000 + n) for n in range(90_000)]
    spelled = set(new_values(Replacements(State(0), ""), "PHONE", "phone", values)[1])
    assert len(spelled) == len(values)
    assert all(len(number) == 10 and "555" in number[:6] for number in spelled)


def test_a_rejected_replacement_is_replaced():
    replacements = Replacements(State(0), "")
    field, first = new_values(replacements, "SSN", "us-ssn", ["527-48-1936"])
    replacements.reject({field: {"527481936"}})
    assert first == ["666-10-0000"]
    assert new_values(replacements, "SSN", "us-ssn", ["527-48-1936"])[1] == ["100-00-0000"]


def test_the_examples_of_every_rule_can_be_fixed(lint, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    for rule in RULES.rules.values():
        texts = [(f"{e.label}: " if e.label else "") + e.text for e in rule.examples if not e.because]
        text = "\n\n".join(texts).replace("«", "").replace("»", "")
        Path(f"{rule.id}.txt").write_text(text, "utf-8")
    assert "Cannot fix" not in lint("--fix", "--max-risk=0")[1]
    assert json.loads(lint("--format", "json")[1])["files"] == []


def test_a_name_whose_words_are_rejected_gets_the_same_replacement_in_a_later_run():
    state, given = State(0), []
    for _ in range(2):
        replacements = Replacements(state, "")
        field, _ = new_values(replacements, "PERSON", "person-name", ["Ronald Port"])
        replacements.reject({field: {"ronaldport"}})
        given += new_values(replacements, "PERSON", "person-name", ["Ronald Port"])[1]
    assert given[0] == given[1] is not None
