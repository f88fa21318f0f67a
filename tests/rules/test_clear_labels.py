"""Values that count because their label is clear, and tables that are lists of people."""

import pytest

from hybridpii_lint import Settings, scan_text
from hybridpii_lint.model import LintError
from hybridpii_lint.rules import load

GIVEN = ["Odile", "Helen", "Tomas", "Priya", "Marco"]
PEOPLE = [f"{given} {last}" for last in ("Brandt", "Keller", "Novak", "Okafor") for given in GIVEN]


def rules_of(text, file="notes.txt", **settings):
    return [finding.rule for finding in scan_text(text, file, settings=Settings(**settings)).findings]


def table(header, cells, count=20):
    rows = (f"{name},{cells.format(name.replace(' ', '-').lower())}\n" for name in PEOPLE[:count])
    return f"{header}\n{''.join(rows)}"


def test_each_translation_of_a_documents_label_finds_its_number():
    rules = load(Settings())
    phrases = [
        (phrase.strip(), rules.rules[name].type)
        for language in rules.lists["translations"]
        for name, text in language["supports"].items()
        if rules.rules[name].fallback
        for phrase in text.split(",")
    ]
    findings = scan_text("".join(f"{phrase}: KT58R2047\n\n" for phrase, _ in phrases), "notes.txt").findings
    found = {(finding.location.line // 2, finding.type) for finding in findings}
    assert [phrase for at, (phrase, type) in enumerate(phrases) if (at, type) not in found] == []


def test_a_team_can_add_a_language(tmp_path):
    file = tmp_path / "basque.yaml"
    file.write_text("lists: {translations: [{language: Basque, supports: {passport: pasaportea}}]}")
    assert rules_of("Pasaportea: KT58R2047") == []
    assert rules_of("Pasaportea: KT58R2047", rules=(str(file),)) == ["passport"]
    file.write_text("lists: {translations: [{language: Basque, supports: {pasport: pasaportea}}]}")
    with pytest.raises(LintError, match="unknown rule 'pasport'"):
        load(Settings(rules=(str(file),)))


@pytest.mark.parametrize(
    ("file", "form"), [("notes.txt", "drivers_license: {}\n"), ("a.csv", "seat,drivers_license\n4,{}\n")]
)
def test_a_fallback_does_not_report_what_a_disabled_rule_would_have(file, form):
    known, other = form.format("D5820471"), form.format("5820471A")
    assert rules_of(known, file) == ["us-driver-license"]
    assert rules_of(known, file, disable=("us-driver-license",)) == []
    assert rules_of(other, file, disable=("us-driver-license",)) == ["driving-licence"]


@pytest.mark.parametrize("key", ["USERPHONE", "customermobile", "PHONEWORK", "empssn", "ADMINSSN"])
def test_a_glued_key_is_a_label(key):
    assert rules_of(f"{key}={'527481936' if key.lower().endswith('ssn') else '6174829136'}")


@pytest.mark.parametrize(
    ("file", "header", "cells", "fails"),
    [
        ("export.csv", "name,link", "https://www.linkedin.com/in/{}", True),
        ("speakers.csv", "name,link", "https://www.linkedin.com/in/{}", False),
        ("leads.csv", "name,area", "North", True),
        ("team_leads.csv", "name,area", "North", False),
        ("export.csv", "Name,Lead Source", "Web", True),
        ("attendance.csv", "Name,03/04/2026,03/11/2026", "P,A", True),
    ],
)
def test_lists_of_people(file, header, cells, fails):
    assert bool(scan_text(table(header, cells), file).over_limit) == fails


@pytest.mark.parametrize("period", ["Q1 2026", "FY2026", "2026-Q1", "03/2026", "Quiz 1 (58204)", "Fall 2025"])
def test_a_period_in_a_header_leaves_it_a_header(period):
    assert "salary" in rules_of(table(f"Name,Salary,{period}", "58400,7", 3), "a.csv")


def test_a_header_keeps_its_meaning_beside_a_year():
    assert rules_of(table("Name,Salary 2025,Debt (2026)", "58400,7200", 1), "a.csv").count("salary") == 2


def test_a_first_row_with_a_date_in_words_stays_data():
    text = "Helen Brandt,phone,3 March 2024\nTomas Keller,phone,9 April 2024\n"
    assert "Helen Brandt" in {finding.value for finding in scan_text(text, "a.csv").findings}


def test_cells_of_white_space_beside_names_are_blank():
    assert not scan_text('rows = [["\\t", "Brandt"], ["\\n", "Keller"], ["Ruth", "\\t"]]', "a.py").over_limit
