"""HL7 and X12 messages within other text, as in the strings of tests and in logs."""

from collections.abc import Container

from hybridpii_lint.readers.blocks import Found
from hybridpii_lint.readers.embedded.marks import Mark
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank

_STANDARDS = {Mark.HL7: "hl7", Mark.X12: "x12"}


def parse(text: str, marks: Container[int], place: SourceMap, seen: int) -> Found:
    """What the messages after the first `seen` characters hold."""
    standard = next((standard for mark, standard in _STANDARDS.items() if mark in marks), "")
    if not standard:
        return [], []
    from hybridpii_lint.readers.text import interchange

    return interchange.parse(standard, blank(text, [(0, seen)]), place, seen)
