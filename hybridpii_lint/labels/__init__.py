"""Says what a key, column header or caption means. Its words all come from the rule files."""

from hybridpii_lint.labels.classifier import Label, Subject, classify, words

__all__ = ["Label", "Subject", "classify", "words"]
