"""Finds, parses and merges settings."""

from hybridpii_lint.config.files import read_bytes, repository_top
from hybridpii_lint.config.policy import Policy
from hybridpii_lint.settings import Settings

__all__ = ["Policy", "origin_of", "read_bytes", "repository_top"]


def origin_of(word: str, settings: Settings) -> str:
    """The place in the settings files where `word` stands, for an error message."""
    for file in reversed(settings.files):
        before, found, _ = read_bytes(file).partition(word.encode())
        if found:
            line = before.count(b"\n") + 1
            return f"{file}:{line}"
    return settings.origin or "settings"
