"""Says what a key, column header or caption means. Its words all come from the rule files."""

from hybridpii_lint.labels.cells import is_label, is_long_value, is_value, tidy, unescaped
from hybridpii_lint.labels.classifier import (
    Label,
    Subject,
    classify,
    is_about_people,
    is_field,
    is_name_key,
    is_only_personal,
    is_personal,
)
from hybridpii_lint.labels.lexicon import words

__all__ = [
    "Label", "Subject", "classify", "is_about_people", "is_field", "is_label", "is_long_value", "is_name_key",
    "is_only_personal", "is_personal", "is_value", "tidy", "unescaped", "words",
]  # fmt: skip
