"""Keeps personal data out of git repositories."""

__version__ = "0.1.0"
