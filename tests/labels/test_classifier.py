import re

import pytest

from hybridpii_lint import Settings, rules
from hybridpii_lint.labels import Subject, classify
from tests.scans import found, values

LABELS = {
    Subject.PERSON: ["first_name", "lastName", "FULLNAME", "Father's Name", "Name of patient", "Nachname"],
    Subject.LIKELY_PERSON: ["name", "customer", "Reviewed by", "display_name"],
    Subject.THING: ["city", "product_name", "hostname", "username", "Company Legal Name"],
    Subject.UNKNOWN: ["", "42", "notes"],
}


@pytest.mark.parametrize(("label", "kind"), [(label, kind) for kind in LABELS for label in LABELS[kind]])
def test_classify(label, kind):
    assert classify(label).subject is kind


def test_every_phrase_that_supports_a_rule_is_a_field():
    phrases = {phrase for rule in rules.load(Settings()).rules.values() for phrase in rule.supports}
    in_words = [phrase for phrase in phrases if not re.search(r"[\d#(☎]", phrase)]
    assert [phrase for phrase in in_words if not classify(phrase).is_field] == []


@pytest.mark.parametrize(
    "key",
    ["medical_record", "MedicalRecord", "E-mail", "S.S.N.", "Teléfono", "telefono", "自宅住所1", "주민번호"],
)
def test_a_personal_field_in_any_style(key):
    assert classify(key).is_only_personal


@pytest.mark.parametrize(
    "key", ["location", "notes", "customer", "name", "record", "please phone us about it"]
)
def test_fields_that_things_have_too(key):
    assert not classify(key).is_only_personal


@pytest.mark.parametrize(
    "key", ["employee_id", "EmpNo", "staff number", "visit.patientId", "社員番号", "USUBJID"]
)
def test_a_persons_number(key):
    assert classify(key).is_person_number


@pytest.mark.parametrize("key", ["id", "order_id", "employee_count", "staff"])
def test_other_numbers(key):
    assert not classify(key).is_person_number


@pytest.mark.parametrize(
    ("title", "roles"),
    [("PatientList.csv", ("patients",)), ("顧客一覧", ("customers",)), ("authors", ()), ("impatient", ())],
)
def test_roles(title, roles):
    assert classify(title).roles == roles


def test_a_rule_of_a_team_teaches_the_readers_its_labels(tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text(
        "types: {LOCKER: {weight: 6}}\nrules:\n  - {id: locker, type: LOCKER, "
        "context: {supports: [locker token]}, patterns: [{regex: 'L\\d{6}', needs: label}]}\n"
    )
    form = "field,value\ncolour,red\nlocker_token,L204817\n"
    assert found(form, "a.csv", rules=(str(own),)) == [("LOCKER", "L204817")]


def test_a_label_of_a_disabled_rule_finds_nothing():
    assert found("medical_record\nP4820193\n", "a.csv", disable=("us-medical-record",)) == []


@pytest.mark.parametrize("kinds", ["Student Member Guest", "Visa Mastercard Amex", "普通 当座 普通"])
@pytest.mark.parametrize("row", ["{kind},{name},{born}\n", "{kind},{born},{name}\n"])
def test_a_first_column_of_values_that_can_be_labels_does_not_make_a_form(kinds, row):
    people = {"Helen Brandt": "1986-07-14", "Tomas Keller": "1976-03-11", "Priya Raman": "1991-01-12"}
    rows = [
        row.format(kind=kind, name=name, born=born)
        for kind, (name, born) in zip(kinds.split(), people.items(), strict=True)
    ]
    assert values("".join(rows), "DATE_OF_BIRTH", "a.csv") == list(people.values())


def test_a_form_may_have_a_column_of_notes():
    assert ("SSN", "527481936") in found("ssn,527481936,Verified\ndob,1986-07-14,Pending\n", "a.csv")
