"""People's names in a text, found without an NER model. `columns` judges those in tables.

Most source files hold no candidate, so the two judges past the fast pass are imported when first needed.
"""

from hybridpii_lint.detectors.names import candidates, lone_words
from hybridpii_lint.model import Match
from hybridpii_lint.text.normalize import Text

_THOROUGH = 0.4  # under this floor, code and data are read as closely as prose


def find(text: Text, floor: float) -> list[Match]:
    """The names in a text whose confidence is at least `floor`, in order."""
    words, values = candidates.anchors(text.data)
    if text.syntax == "prose" or floor < _THOROUGH:
        words += lone_words.anchors(text.data)
    found = []
    if words or values:
        from hybridpii_lint.detectors.names import latin

        found = latin.find(text, words, values, floor)
    if not text.is_ascii and candidates.holds_japanese(text.data):
        from hybridpii_lint.detectors.names import japanese, mentions

        found = mentions.without_overlaps(japanese.find(text, floor) + found)
    return found
