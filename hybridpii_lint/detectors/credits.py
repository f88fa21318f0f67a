"""Finds credits that people published on purpose: copyright and author lines, metadata, translator headers."""

import re
from functools import cache

from hybridpii_lint.detectors.context import Span
from hybridpii_lint.detectors.prefilter import CASELESS, Prefilter
from hybridpii_lint.detectors.text import Text

CREDITED_TYPES = frozenset(("PERSON", "EMAIL", "URL", "ADDRESS", "ORGANIZATION", "LOCATION"))

_CUES = (rb"copyright", rb"author", rb"translator")


@cache
def _cues() -> Prefilter:
    return Prefilter("credits", [(cue, CASELESS) for cue in _CUES])


def find(text: Text, name: str) -> list[Span]:
    """The ascending spans of credits in a text from the file called `name`."""
    if name.rpartition("/")[2].upper().startswith(("AUTHORS", "LICENSE")):
        return [(0, len(text.text))]
    spans: list[Span] = []
    done = 0
    for _, end in _cues().ends(text.data):
        if end > done and (
            match := re.compile(rb"(?:s?:| \(c\)| \d{4}).*(?:\n# .*, \d{4}.*)*").match(text.data, end)
        ):
            done = match.end()
            spans.append((text.offset(end), text.offset(done)))
    return spans
