"""Shorthand for what a scan finds."""

from hybridpii_lint import Settings, scan_text


def found(text, name="notes.txt", **settings):
    """The type and value of each finding, in order."""
    return [(finding.type, finding.value) for finding in scan_text(text, name, Settings(**settings)).findings]


def values(text, type, name="notes.txt", **settings):
    return [value for kind, value in found(text, name, **settings) if kind == type]
