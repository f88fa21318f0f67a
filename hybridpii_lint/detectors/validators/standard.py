"""python-stdnum's number modules as validators."""

import os
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import PathFinder

from hybridpii_lint.detectors.validators.filler import SHORTEST_FILLER, digits_of, is_filler
from hybridpii_lint.model import Verdict


def is_number_module(name: str) -> bool:
    """Whether `name` is a module such as stdnum.nl.bsn, judged without running it."""
    package, *parts = name.split(".")
    if package != "stdnum" or not parts or not all(part.isidentifier() for part in parts):
        return False
    spec = PathFinder.find_spec(package)
    if spec is None or spec.origin is None:
        return False
    try:
        with open(os.path.join(os.path.dirname(spec.origin), *parts) + ".py", "rb") as source:
            return name.islower() and b"\ndef is_valid(" in source.read()
    except OSError:
        return False


def validator_for(name: str) -> Callable[[str], Verdict]:
    is_valid = import_module(name).is_valid

    def check(value: str) -> Verdict:
        if not (is_valid(value) or ("." in value and is_valid(value.replace(".", "")))):
            return Verdict.INVALID
        digits = digits_of(value)
        return Verdict.PLACEHOLDER if len(digits) >= SHORTEST_FILLER and is_filler(digits) else Verdict.VALID

    return check
