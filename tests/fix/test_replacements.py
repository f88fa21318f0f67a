import json
from pathlib import Path

from hybridpii_lint import Settings, rules
from hybridpii_lint.fix.replacements import Replacements
from hybridpii_lint.model import Finding, Location, without_separators

RULES = rules.load(Settings())


def finding(type, rule, value):
    return Finding(type, rule, value, without_separators(value), Location(1, 1, 1, 1), 1.0, "likely", ())


def test_replacements_stay_distinct_after_the_fictional_range_runs_out():
    replacements = Replacements(RULES, 0, "")
    values = [str(4_150_000_000 + n) for n in range(90_000)]
    spelled = {replacements.spell(finding("PHONE", "phone", value), value) for value in values}
    assert len(spelled) == len(values)
    assert all(len(number) == 10 and "555" in number[:6] for number in spelled)


def test_a_rejected_replacement_is_replaced():
    replacements = Replacements(RULES, 0, "")
    ssn = finding("SSN", "us-ssn", "527-48-1936")
    assert replacements.spell(ssn, ssn.value) == "666-00-0000"
    replacements.reject([ssn.key])
    assert replacements.spell(ssn, ssn.value) == "redacted0"


def test_the_examples_of_every_rule_can_be_fixed(lint, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    for rule in RULES.rules.values():
        texts = [(f"{e.label}: " if e.label else "") + e.text for e in rule.examples if not e.because]
        text = "\n\n".join(texts).replace("«", "").replace("»", "")
        Path(f"{rule.id}.txt").write_text(text, "utf-8")
    assert "Cannot fix" not in lint("--fix", "--max-risk=0")[1]
    assert json.loads(lint("--format", "json")[1])["files"] == []
