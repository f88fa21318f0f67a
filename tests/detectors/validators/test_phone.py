import random
import subprocess
import sys

import phonenumbers
import pytest
from phonenumbers import PhoneNumberType

from hybridpii_lint.detectors.validators.numbering_plans import assignment, split_calling_code
from hybridpii_lint.model import Verdict
from tests.detectors.validators.verdicts import cases, verdict_of


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=[
            "+1 617 482 9136 x12",
            "+44 (0)7846 291573",
            "+81 090-5827-4196",
            "+16044829136",
        ],
        DOUBTFUL=["+1 202 555 7342"],
        SHARED=["+1 800 482 9136", "+44 800 482 9136", "+81 120 582 047"],
        PLACEHOLDER=[
            "+1 617 555 0199",
            "+44 20 7946 0123",
            "+44 161 496 0999",
            "+49 30 23125 482",
            "+1234567890",
        ],
        INVALID=["+999 5820 4716 39", "+1 299 182 9136", "+44 7846 2915", "+49.3058204716"],
    ),
)
def test_international_numbers(value, verdict):
    assert verdict_of("phone-international", value) == verdict


@pytest.mark.parametrize(
    ("validator", "value", "verdict"),
    [
        ("phone-north-america", "1 (617) 482-9136", "VALID"),
        ("phone-north-america", "888-482-9136", "SHARED"),
        ("phone-north-america", "2147483647", "PLACEHOLDER"),
        ("phone-north-america", "256-512-1024", "INVALID"),
        ("phone-india", "098473 62915", "VALID"),
        ("phone-india", "99999 99999", "PLACEHOLDER"),
        ("phone-japan", "0120-582-047", "SHARED"),
        ("phone-japan", "03-0000-0000", "PLACEHOLDER"),
        ("phone-japan", "078-05-1120", "INVALID"),
    ],
)
def test_national_numbers(validator, value, verdict):
    assert verdict_of(validator, value) == verdict


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["450 0862", "2991829136", "06.71.48.20.95", "67.48.20.95", "+81 090-5827-4196"],
        DOUBTFUL=["+76758890432", "608-555-1749", "555-1276", "(299) 182-9136"],
        SHARED=["1-800-482-9136", "0800 482 9136", "0120-582-047"],
        PLACEHOLDER=[
            "555-0143",
            "07700 900123",
            "+1 202 555 0143",
            "123-456-7890",
            "000-5827-4196",
            "+999 582 04716",
            "+1312847",
            "+12223334444555",
            "11234567893",
            "+1-555-0143",
        ],
        INVALID=[
            "2025-03-14",
            "81.94.203.47",
            "3.14159265",
            "1741938275",
            "86400000",
            "768 1024 1280",
            "58 20",
        ],
    ),
)
def test_labelled_numbers(value, verdict):
    assert verdict_of("phone-labelled", value) == verdict


@pytest.mark.parametrize("region", ["US", "CA", "GB", "IN", "JP", "DE", "FR", "IT", "BR", "CN", "KZ", "SG"])
def test_the_cached_plans_accept_what_phonenumbers_accepts(region):
    rng = random.Random(region)
    example = phonenumbers.example_number_for_type(region, PhoneNumberType.MOBILE)
    size = len(str(example.national_number))
    for national in [example.national_number, *rng.choices(range(2 * 10 ** (size - 1), 10**size), k=300)]:
        digits = f"{example.country_code}{national}"
        kind = phonenumbers.number_type(phonenumbers.parse(f"+{digits}"))
        is_assigned = kind not in (PhoneNumberType.UNKNOWN, PhoneNumberType.VOICEMAIL)
        assert (assignment(*split_calling_code(digits)) is not Verdict.INVALID) == is_assigned


def test_a_warm_cache_spares_the_import_of_phonenumbers():
    script = (
        "import sys; from hybridpii_lint.detectors.validators import lookup;"
        "from hybridpii_lint import Settings, rules, word_lists;"
        "scope = word_lists.in_force(rules.load(Settings()).lists); scope.__enter__();"
        "print(lookup('phone-international')('+16174829136').name, 'phonenumbers' in sys.modules)"
    )
    outputs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert outputs[1].split() == ["VALID", "False"]
