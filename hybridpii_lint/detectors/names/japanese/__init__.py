"""Japanese names in kanji and kana."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict


def find(text: Text, floor: float) -> list[Evidence]:
    """The names in a text whose confidence is at least `floor`."""
    return [
        Evidence(*match.span(), "PERSON", "person-name-ja", 0.7, ("before an honorific",))
        for match in re.finditer("[一-鿿]{2,5}(?=さん)", text.text)
        if floor <= 0.7
    ]


def column_evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """How sure it is that a column holds Japanese names, and why."""
    return (0.9, ("column of names",)) if label == "氏名" and sample else (0.0, ())


def is_name(cell: str) -> Verdict:
    """Whether a whole cell, in a column of names, is one."""
    return Verdict.VALID if cell[:1].isalpha() else Verdict.INVALID
