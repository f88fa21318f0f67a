import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint import Settings, rules, scan_text
from hybridpii_lint.model import Finding, Location
from hybridpii_lint.risk import assess
from hybridpii_lint.scan.findings import sample

RULES = rules.load(Settings())
LIMIT = Settings().max_risk


def finding(type, key="a", confidence=0.63, shared=False):
    return Finding(type, "rule", key, key, Location(1, 1, 1, 2), confidence, "likely", (), shared=shared)


def score(findings):
    return assess(findings, RULES).score


FINDINGS = st.builds(
    finding, st.sampled_from(sorted(RULES.types)), st.text("ab", max_size=3), st.floats(0, 1), st.booleans()
)


@given(st.lists(FINDINGS, max_size=20), FINDINGS)
def test_one_more_finding_never_lowers_a_score(findings, extra):
    assert 0 <= score(findings) <= score([*findings, extra]) <= 100


@settings(max_examples=40)
@given(st.lists(st.sampled_from(["x = 1\n" * 300, "\n", "plain words here\n"]), min_size=3, max_size=3))
def test_padding_never_lowers_a_score(padding):
    lines = ["Name: Helena Okonedo\n", "Date of birth: 7/14/1986\n", "login from 81.2.3.47\n"]
    padded = "".join(line + pad for line, pad in zip(lines, padding, strict=True))
    assert scan_text(padded).risk.score >= scan_text("".join(lines)).risk.score > LIMIT


def test_a_sample_scores_as_the_whole_does():
    findings = [finding("IP_ADDRESS", str(n % 700), 0.3 + n % 7 / 20) for n in range(2000)]
    assert len(sample(findings)) < len(findings)
    assert assess(sample(findings), RULES) == assess(findings, RULES)


@pytest.mark.parametrize(
    "type", [t.name for t in RULES.types.values() if t.category in ("identifier", "financial", "contact")]
)
def test_one_identifier_or_contact_fails_even_at_the_threshold(type):
    assert score([finding(type, confidence=0.3)]) > LIMIT


@pytest.mark.parametrize("type", ["ADDRESS", "DATE_OF_BIRTH"])
def test_an_address_or_birth_date_fails_only_beside_a_name(type):
    assert (
        score([finding(type)])
        <= LIMIT
        < score([finding(type, confidence=0.3), finding("PERSON", confidence=0.3)])
    )


def test_names_public_ips_and_role_mailboxes_stay_under_the_limit():
    kinds = [("PERSON", False), ("IP_ADDRESS", False), ("URL", False), ("EMAIL", True)]
    assert score([finding(type, str(n), 1.0, shared) for type, shared in kinds for n in range(500)]) <= LIMIT


def test_the_worked_examples_in_the_docs():
    page = (Path(__file__).parents[1] / "docs/reference/risk.md").read_text()
    rows = re.findall(r"^\| ((?:\d+ [A-Z_]+(?:, )?)+) \|.*\| (\d+) \| (\w+) \|$", page, re.MULTILINE)
    assert len(rows) >= 5
    for contents, expected, level in rows:
        counted = re.findall(r"(\d+) (\w+)", contents)
        risk = assess([finding(type, str(n)) for count, type in counted for n in range(int(count))], RULES)
        assert (risk.score, risk.level) == (int(expected), level), contents
