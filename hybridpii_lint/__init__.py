"""Keeps personal data out of git repositories. docs/reference/api.md describes this interface.

It is loaded on first use, so that the command does not pay for it.
"""

TYPE_CHECKING = False  # as typing's, without its import
if TYPE_CHECKING:
    from hybridpii_lint.api import load_settings, scan_paths, scan_text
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

_MODULES = {"scan_paths": "api", "scan_text": "api", "load_settings": "api", "Settings": "settings"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'model')}"), name)
