import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum.us import ssn

from tests.detectors.validators.verdicts import cases, verdict_of


@settings(derandomize=True, max_examples=300)
@given(st.sampled_from([0, 666, 899, 900]) | st.integers(0, 999), st.integers(0, 99), st.integers(0, 9999))
def test_ssn_agrees_with_stdnum(area, group, serial):
    value = f"{area:03}-{group:02}-{serial:04}"
    assert (verdict_of("ssn", value) != "INVALID") == ssn.is_valid(value)


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["D5820471", "00058204", "4820-5731-96"],
        PLACEHOLDER=["A0000001", "777777777", "12121212", "000123456789", "87654321", "4294967295"],
        INVALID=["ABC12", "2025-03-14"],
    ),
)
def test_serial_numbers(value, verdict):
    assert verdict_of("serial", value) == verdict


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=["E11.9", "Asthma (mild)", "喘息"],
        INVALID=["N/A", "-", "42", "特になし", "models.CharField", "get(row)", "{{ diagnosis }}", "string"],
    ),
)
def test_answers(value, verdict):
    assert verdict_of("answer", value) == verdict
