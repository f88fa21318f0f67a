"""python-stdnum's number modules as validators."""

import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from types import ModuleType

from hybridpii_lint.detectors.validators.filler import digits_of, is_filler
from hybridpii_lint.model import Verdict

# stdnum imports these for its documentation and online look-ups. They take longer than a whole small scan.
_UNUSED_IMPORTS = ("pkgutil", "pydoc", "ssl")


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
    is_valid = number_module(name).is_valid

    def check(value: str) -> Verdict:
        if not (is_valid(value) or ("." in value and is_valid(value.replace(".", "")))):
            return Verdict.INVALID
        digits = digits_of(value)
        return Verdict.PLACEHOLDER if len(digits) >= 6 and is_filler(digits) else Verdict.VALID

    return check


@cache
def number_module(name: str) -> ModuleType:
    """Import a stdnum module, putting off the imports that validation never uses."""
    deferred = [] if "stdnum" in sys.modules else [m for m in _UNUSED_IMPORTS if m not in sys.modules]
    stand_ins = {module: _Deferred(module) for module in deferred}
    sys.modules.update(stand_ins)
    try:
        import_module("stdnum")
    finally:
        for stand_in in stand_ins.values():
            stand_in.withdraw()
    return import_module(name)


class _Deferred(ModuleType):
    """Stands for a module, and imports it if it is ever used."""

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]

    def __getattr__(self, attribute: str) -> object:
        self.withdraw()
        return getattr(import_module(self.__name__), attribute)
