"""People's names, found without an NER model."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}"


def find(text: Text, floor: float) -> list[Evidence]:
    """The names in a text whose confidence is at least `floor`."""
    if floor > 0.7 or not any(cue in text.text for cue in ("Mr", "Ms", "Dr", "Dear ", "Name: ")):
        return []
    return [
        Evidence(*match.span(1), "PERSON", "person-name", 0.7, ("after a title or label",))
        for match in re.finditer(rf"\b(?:Mrs?\.?|Ms\.?|Dr\.?|Dear|Name:) ({_NAME})\b", text.text)
    ]


def column_evidence(label: str, sample: Sequence[str]) -> tuple[float, tuple[str, ...]]:
    """How sure it is that a column holds people's names, and why."""
    if "name" in label.lower() and 2 * sum(" " in cell and cell.istitle() for cell in sample) > len(sample):
        return 0.8, ("column of names",)
    return 0.0, ()


def is_name(cell: str) -> Verdict:
    """Whether a whole cell, in a column of names, is one."""
    return Verdict.VALID if cell[:2].isalpha() else Verdict.INVALID
