"""Packages that only some evaluations use."""

from importlib.util import find_spec

from hybridpii_lint.model import LintError


def require(**packages: str) -> None:
    """Each keyword is a module, and its value is what pip calls it."""
    absent = " ".join(package for module, package in packages.items() if not find_spec(module))
    if absent:
        raise LintError(
            f"this needs packages that are not installed. Install them with: pip install {absent}"
        )
