import pytest
from faker import Faker

from tests.detectors.validators.verdicts import cases, verdict_of
from tests.scans import found

CARD = "4716 5823 6422 6369"


@pytest.mark.parametrize(
    ("value", "verdict"),
    cases(
        VALID=[CARD, "2431543717290955", "6217 0956 4191 4343 299"],
        PLACEHOLDER=["4000000000000002", "4111111111111111", "4242424242424242"],
        INVALID=["4716582364226368", "1741916673963", "1741997817249418872", "4100 4200 4300 4600"],
    ),
)
def test_cards(value, verdict):
    assert verdict_of("card", value) == verdict


@pytest.mark.parametrize(
    "brand", ["visa13", "visa16", "visa19", "mastercard", "amex", "discover", "diners", "jcb16"]
)
def test_cards_of_each_brand(brand):
    fake = Faker()
    fake.seed_instance(1)
    assert {verdict_of("card", fake.credit_card_number(brand)) for _ in range(50)} == {"VALID"}


@pytest.mark.parametrize("before", ["", "12 ", "2025 ", "1234 5678 ", "no.", "id,"])
@pytest.mark.parametrize("after", ["", " 09/29", " 2029", " 12 29", ",7", "."])
def test_neighbouring_figures_do_not_hide_a_card(before, after):
    assert found(f"card on file {before}{CARD}{after}") == [("CREDIT_CARD", CARD)]


def test_a_security_code_is_never_taken_for_part_of_the_card():
    for code in range(100, 120):
        assert found(f"{CARD} {code}") == [("CREDIT_CARD", CARD)]


@pytest.mark.parametrize("after", [" EUR", " BIC GENODEM1GLS", " TO BE PAID SOON", " 2025", ", thanks"])
@pytest.mark.parametrize("iban", ["AT38 3627 4738 2829 0654", "DE84 4306 0967 8129 0427 90"])
def test_what_follows_does_not_hide_an_iban(iban, after):
    assert found(iban + after) == [("IBAN", iban)]


def test_an_iban_that_counts_up_is_an_example():
    assert verdict_of("iban", "FR76 3000 6000 0112 3456 7890 189") == "PLACEHOLDER"
