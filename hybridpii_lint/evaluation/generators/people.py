"""Invented people from the US, the UK and India, whose numbers would pass as real."""

from collections.abc import Callable
from datetime import date
from string import ascii_uppercase

import phonenumbers
from faker import Faker
from stdnum import verhoeff
from stdnum.in_ import aadhaar, pan

from hybridpii_lint.evaluation.generators.templates import Value

_DATE_FORMATS = ("%Y-%m-%d", "%m/%d/%Y", "%d/%m/%Y", "%d %B %Y", "%B %d, %Y", "%d-%b-%Y")
_PHONE_SHAPES = {
    "US": (
        "(%##) %##-####",
        "%##-%##-####",
        "%##.%##.####",
        "+1-%##-%##-####",
        "%##%######",
        "%##-%##-####x##",
    ),
    "GB": ("074## ######", "020 7### ####", "+44 78## ######", "0161 2## ####", "+44(0)121 4## ####"),
    "IN": ("+91 9#### #####", "+91-8#########", "9#########", "098### #####", "+917#########"),
}


def person(fakers: Faker, locale: str) -> dict[str, Value]:
    """One person's details, by slot name."""
    fake, american = fakers[locale], fakers["en_US"]
    pick = fake.random.choice
    female = fake.boolean()
    first, last = fake.first_name_female() if female else fake.first_name_male(), fake.last_name()
    local_part = pick(
        [f"{first}.{last}", f"{first[0]}{last}", f"{first}{fake.numerify('##')}", fake.user_name()]
    )
    host = pick([fake.free_email_domain(), fake.domain_name()])
    national_id, id_name, id_type = _national_id(fake, locale, last)
    return {
        "name": (f"{first} {last}", "PERSON"),
        "first": (first, "PERSON"),
        "last": (last, "PERSON"),
        "initialled": (f"{first[0]}. {last}", "PERSON"),
        "reversed": (f"{last}, {first}", "PERSON"),
        "capitals": (f"{first} {last}".upper(), "PERSON"),
        "title": (pick(["Ms.", "Mrs.", "Ms"] if female else ["Mr.", "Mr"]), ""),
        "email": ("".join(char for char in local_part.lower() if char not in " '") + "@" + host, "EMAIL"),
        "phone": (_phone(fake, locale[-2:]), "PHONE"),
        "address": (_address(fake).replace("\n", ", "), "ADDRESS"),
        "address_lines": (_address(fake), "ADDRESS"),
        "born": (day(fake, 1940, 2004), "DATE_OF_BIRTH"),
        "id": (national_id, id_type),
        "id_name": (id_name, ""),
        "card": (
            _grouped(american.credit_card_number(pick(["visa16", "mastercard"])), pick(["", " ", "-"])),
            "CREDIT_CARD",
        ),
        "iban": (_grouped(fakers["en_GB"].iban(), pick(["", " "])), "IBAN"),
        "account": (fake.numerify("%" + "#" * pick([8, 9, 11])), "BANK_ACCOUNT"),
        "record": (fake.numerify(pick(["%#######", "%#####", "MR-%######"])), "MEDICAL_RECORD"),
        "ip": (fake.ipv4_public(), "IP_ADDRESS"),
    }


def day(fake: Faker, first_year: int, last_year: int) -> str:
    """Pick a date between fixed years, so that a seed gives the same text on any day."""
    ordinal = fake.random.randint(date(first_year, 1, 1).toordinal(), date(last_year, 12, 31).toordinal())
    return date.fromordinal(ordinal).strftime(fake.random.choice(_DATE_FORMATS))


def _national_id(fake: Faker, locale: str, surname: str) -> tuple[str, str, str]:
    """The number, what people call it, and its type. Everyone outside India has worked in the US."""
    pick = fake.random.choice
    if locale != "en_IN":
        number = f"{fake.random.randint(1, 665):03}-{fake.numerify('#%-###%')}"
        return pick([number, number, number.replace("-", "")]), pick(["SSN", "Social Security number"]), "SSN"
    if fake.boolean():
        number = _until(lambda: _with_verhoeff(fake.numerify("%##########")), aadhaar.is_valid)
        return _grouped(number, pick(["", " ", " "])), pick(["Aadhaar", "Aadhaar number"]), "AADHAAR"
    shape = f"???P{surname[0]}###%?"
    return _until(lambda: fake.bothify(shape, ascii_uppercase), pan.is_valid), "PAN", "PAN"


def _address(fake: Faker) -> str:
    """A street address; Faker also makes military ones, which have no street."""
    return _until(fake.address, lambda address: not any(post in address for post in ("APO ", "FPO ", "DPO ")))


def _phone(fake: Faker, region: str) -> str:
    """Make a valid phone number. Faker's British ones are kept for fiction, and many others cannot exist."""
    shape = fake.random.choice(_PHONE_SHAPES[region])
    return _until(
        lambda: fake.numerify(shape),
        lambda number: (
            phonenumbers.is_valid_number(phonenumbers.parse(number, region)) and "555" not in number
        ),
    )


def _with_verhoeff(digits: str) -> str:
    return digits + str(verhoeff.calc_check_digit(digits))


def _grouped(value: str, separator: str) -> str:
    return separator.join(value[start : start + 4] for start in range(0, len(value), 4))


def _until(make: Callable[[], str], is_good: Callable[[str], bool]) -> str:
    while not is_good(value := make()):
        pass
    return value
