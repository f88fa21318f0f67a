"""Keeps personal data out of git repositories. docs/api.md describes this interface."""

import os
from collections.abc import Iterable

from hybridpii_lint.config import load_settings
from hybridpii_lint.model import FileReport, Finding, LintError, Report
from hybridpii_lint.settings import Settings

__all__ = [
    "FileReport",
    "Finding",
    "LintError",
    "Report",
    "Settings",
    "load_settings",
    "scan_paths",
    "scan_text",
]

_DEFAULTS = Settings()


def scan_text(text: str, name: str = "text.txt", settings: Settings = _DEFAULTS) -> FileReport:
    """Scan a string as if it were a file called `name`. Raises LintError if it cannot be read as one."""
    from hybridpii_lint.pipeline.api import scan_text

    return scan_text(text, name, settings)


def scan_paths(paths: Iterable[str | os.PathLike[str]], settings: Settings = _DEFAULTS) -> Report:
    """Scan files and trees. What could not be read is in the report's `skipped` and `exit_code`."""
    from hybridpii_lint.pipeline.api import scan_paths

    return scan_paths([paths] if isinstance(paths, str | os.PathLike) else list(paths), settings)
