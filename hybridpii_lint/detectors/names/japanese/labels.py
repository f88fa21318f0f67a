"""Which keys, captions and headers announce a person's name."""

import re
from functools import lru_cache

from hybridpii_lint.detectors.names.japanese import vocabulary

CERTAIN, LIKELY, POSSIBLE = 7.0, 5.0, 2.0  # log odds
UNDER_LABEL = "under a label for names"

_LONGEST = 40


@lru_cache(maxsize=4096)
def label_strength(label: str) -> float:
    """How much a label adds to the log odds that its value is a name; negative for a thing's label."""
    label = label.lower().partition("(")[0].strip(" *※")[-_LONGEST:]
    if re.search(f"(?:{vocabulary.ONLY_OF_NAMES})_?(?:{vocabulary.SPELLINGS})?[0-9]?$", label):
        return CERTAIN
    if re.search(vocabulary.IN_LABELS_OF_THINGS, label) and not label.endswith(("担当", "担当者")):
        return -POSSIBLE
    if re.search(f"(?:{vocabulary.MOSTLY_OF_NAMES})s?[0-9]?$", label):
        return LIKELY
    return POSSIBLE if re.search(f"(?:{vocabulary.SOMETIMES_OF_NAMES})s?$", label) else 0.0
