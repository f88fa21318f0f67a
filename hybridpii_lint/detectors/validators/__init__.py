"""The validators that a rule can name.

A rules file is data: a name is either in the registry below or one of python-stdnum's number modules.
Each module is imported when its first candidate turns up.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from hybridpii_lint.model import Verdict

Validator = Callable[[str], Verdict]

# The name in a rules file: the module and its function.
REGISTRY = {
    "address": ("address", "check_address"),
    "address-japan": ("address_japan", "check_address"),
    "answer": ("identifiers", "check_answer"),
    "birth-date": ("dates", "check_birth_date"),
    "birth-stamp": ("dates", "check_birth_stamp"),
    "card": ("payment", "check_card"),
    "card-labelled": ("payment", "check_labelled_card"),
    "chinese-id": ("national", "check_chinese"),
    "date": ("dates", "check_date"),
    "device": ("identifiers", "check_device"),
    "email": ("email", "check_email"),
    "home-folder": ("home_folders", "check_user"),
    "iban": ("payment", "check_iban"),
    "identifier": ("identifiers", "check_identifier"),
    "ipv4": ("network", "check_ipv4"),
    "ipv6": ("network", "check_ipv6"),
    "phone-digits": ("phone", "check_digits"),
    "phone-india": ("phone", "check_indian"),
    "phone-international": ("phone", "check_international"),
    "phone-japan": ("phone", "check_japanese"),
    "phone-labelled": ("phone", "check_labelled"),
    "phone-north-america": ("phone", "check_north_american"),
    "plate": ("identifiers", "check_plate"),
    "position": ("identifiers", "check_position"),
    "profile-url": ("network", "check_profile"),
    "serial": ("identifiers", "check_serial"),
    "ssn": ("identifiers", "check_ssn"),
    "swedish-id": ("national", "check_swedish"),
    "template": ("identifiers", "check_template"),
    "upi": ("email", "check_upi"),
}


def is_known(name: str) -> bool:
    """Whether a rule may name this validator. The validator itself is not imported."""
    from hybridpii_lint.detectors.validators import standard

    return name in REGISTRY or standard.is_number_module(name)


@cache
def lookup(name: str) -> Validator | None:
    """The validator, which takes the folded text of a match, or None if the name is unknown."""
    if name in REGISTRY:
        module, function = REGISTRY[name]
        validator: Validator = getattr(import_module(f"{__name__}.{module}"), function)
        return validator
    from hybridpii_lint.detectors.validators import standard

    return standard.validator_for(name) if standard.is_number_module(name) else None
