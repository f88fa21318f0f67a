"""Packages that only some evaluations use."""

from importlib.util import find_spec

from hybridpii_lint.installation import how_to_install
from hybridpii_lint.model import LintError


def require(**packages: str) -> None:
    """Raise LintError unless the packages are installed. Each keyword is a module, with its name for pip."""
    if absent := [package for module, package in packages.items() if not find_spec(module)]:
        raise LintError(
            f"this needs packages that are not installed. To get them, {how_to_install(*absent)}."
        )
