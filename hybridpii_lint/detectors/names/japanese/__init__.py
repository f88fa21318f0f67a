"""Japanese names in kanji and kana, from a dictionary and the words around them."""

from hybridpii_lint.detectors.names.japanese.columns import column_evidence, is_name
from hybridpii_lint.detectors.names.japanese.prose import find

__all__ = ["column_evidence", "find", "is_name"]
