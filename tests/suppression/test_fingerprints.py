from collections import Counter
from datetime import date, timedelta

import pytest

from hybridpii_lint.suppression.fingerprints import WIDE, fingerprint
from tests.findings import finding


def crowds(type, values):
    sample = finding(type=type)
    return Counter(fingerprint(sample._replace(key=value)) for value in values)


def test_trying_every_ssn_leaves_a_crowd():
    """On a 2,000th of the space: even knowing the first three digits does not single one out."""
    sizes = crowds("SSN", (f"219{rest:06}" for rest in range(500_000)))
    assert len(sizes) == WIDE
    assert min(sizes.values()) > 500_000 / WIDE / 2


def test_trying_every_birth_date_leaves_a_crowd():
    century = (str(date(1925, 1, 1) + timedelta(days)) for days in range(36_525))
    assert min(crowds("DATE_OF_BIRTH", century).values()) > 150


@pytest.mark.parametrize("digits", [3, 4, 5])
def test_a_short_number_of_any_type_keeps_a_crowd(digits):
    assert min(crowds("STAFF_ID", (f"{n:0{digits}}" for n in range(10**digits))).values()) >= 1000


@pytest.mark.parametrize(
    ("type", "values"), [("RELIGION", ["hindu", "none"]), ("SALARY", ["5000000", "62000"])]
)
def test_guessable_values_are_only_counted(type, values):
    assert crowds(type, values) == {f"{type}:": 2}


def test_one_changed_digit_always_shows():
    digits = "219476031"
    changed = {digits[:at] + digit + digits[at + 1 :] for at in range(9) for digit in "0123456789"}
    assert crowds("SSN", changed)[fingerprint(finding(digits))] == 1


@pytest.mark.parametrize(
    ("type", "spellings"),
    [
        ("PHONE", ["819072843615", "09072843615"]),
        ("DATE_OF_BIRTH", ["1984-03-12", "12/3/1984", "1984年3月12日"]),
    ],
)
def test_spellings_share_one_fingerprint_and_so_add_nothing_to_each_other(type, spellings):
    assert len(crowds(type, spellings)) == 1
