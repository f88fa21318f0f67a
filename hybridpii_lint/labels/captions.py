"""Finds the caption of a list or table, and names the table after it."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.labels.classifier import classify
from hybridpii_lint.labels.lexicon import WORD

_CAPTION_REACH = 200  # characters
_LONGEST_CAPTION = 6  # words


def name_for(caption: str) -> str:
    """The name of a table under a caption: only a word for its people, since reports repeat the name."""
    entries = word_lists.entries("roles")
    return " ".join(
        next(entry["words"][0] for entry in entries if entry.get("listed_as") == role)
        for role in classify(caption).roles
    )


def caption_before(text: str, place: int) -> str:
    """The words of the heading or key that leads up to a list or table. A sentence is no caption."""
    before = re.sub("<[^<>]*>", "", text[max(place - _CAPTION_REACH, 0) : place])
    lines = (re.findall(WORD, line) for line in reversed(before.split("\n")))
    found = next(filter(None, lines), [])
    return " ".join(found) if len(found) <= _LONGEST_CAPTION else ""
