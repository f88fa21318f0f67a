import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.detectors.context import end_of_label, label_before
from hybridpii_lint.labels import words
from tests.scans import found, values

SSN = "527481936"


@pytest.mark.parametrize(
    ("before", "label"),
    [
        ("ssn=", "ssn"),
        ('{"a": 1, "home_phone": "', "home_phone"),
        ('\\"ssn\\":\\"', "ssn"),
        ("'ssn' => '", "ssn"),
        ("row['ssn'] = '", "ssn"),
        ("ssn: str = '", "ssn"),
        ('<ssn type="x">', "ssn"),
        ("**Date of birth**: ", "Date of birth"),
        ("ssn:\n  - ", "ssn"),
        ("Phone (home): ", "Phone (home)"),
        ("口座番号: ", "口座番号"),
        ("just words ", ""),
    ],
)
def test_label_before(before, label):
    data = before.encode()
    assert label_before(data + b"1", len(data)) == label


def test_words_in_any_naming_style():
    assert words("customerSSNValue_2") == ["customer", "ssn", "value"]


@pytest.mark.parametrize(
    "text",
    [
        "ssn {}",
        "employee_ssn={}",
        "employeeSsn: {}",
        "SSNNumber = '{}'",
        "socialSecurityNumber: {}",
        "SOCIAL_SECURITY_NO={}",
        "Her social security card, which she lost, read {}",
        "{} is her SSN",
        "SSN:\n{}",
        "SSN (required): {}",
        "ssnnumber={}",
        "order.ssn = '{}'",
        "const ssn: string = '{}'",
    ],
)
def test_a_context_word_lets_bare_digits_count(text):
    assert found(text.format(SSN)) == [("SSN", SSN)]


@pytest.mark.parametrize(
    "text",
    [
        "{}",
        "className {}",
        "Social security contributions were {} dollars.",
        "Social security cost ${}.",
        '{{"ssn": null, "created": {}}}',
        "no ssn on file for order {}",
        "ssn\nnone\ntotal {}",
        "{} ssn: none",
    ],
)
def test_bare_digits_without_their_own_context_do_not(text):
    assert found(text.format(SSN)) == []


def test_a_list_inherits_its_key():
    numbers = [f"5{n}7481936" for n in range(10)]
    assert values(f"ssns = {numbers}", "SSN", "seed.py") == numbers


def test_the_word_example_erases_nothing():
    assert values("for example, fake test SSN 536-71-4092", "SSN") == ["536-71-4092"]


@pytest.mark.parametrize(
    ("text", "type", "is_found"),
    [
        ("Margaret Case 219-44-7814", "SSN", True),
        ("Margaret J. Case: 219-44-7814", "SSN", True),
        ("Mrs. Case 219-44-7814", "SSN", True),
        ("Support Case 219-44-7814", "SSN", False),
        ("Max Okafor DOB: 1984-03-17", "DATE_OF_BIRTH", True),
        ("Max Allowed DOB: 1984-03-17", "DATE_OF_BIRTH", False),
    ],
)
def test_a_word_in_a_name_opposes_no_rule(text, type, is_found):
    assert (type in {found.type for found in scan_text(text, "a.txt").findings}) is is_found


def test_the_end_of_a_label_is_looked_for_only_nearby():
    data = b'"patient_id": "88441203", ' * 100 + b">"
    assert end_of_label(data, 3, len(data)) == data.index(b"88441203")
