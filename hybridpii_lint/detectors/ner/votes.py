"""Turns a model's answer into votes."""

from collections.abc import Iterable

from hybridpii_lint.detectors.names.columns import is_name
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.model import Match, Verdict
from hybridpii_lint.text.spans import without_overlaps

REMEMBERED = 200_000  # snippets; licence headers and messages come up again and again


def vote_for(text: str, entity: Entity, share: float, reason: str) -> Match:
    start, end, kind, _ = entity
    is_stock = kind == "PERSON" and is_name(text[start:end]) is Verdict.PLACEHOLDER
    verdict = Verdict.PLACEHOLDER if is_stock else Verdict.VALID
    return Match(start, end, kind, f"ner {kind.lower()}", share, (reason,), verdict)


def surest(votes: Iterable[Match]) -> list[Match]:
    """Of spans that overlap, the one with most votes, and then the longest."""
    return without_overlaps(sorted(votes, key=lambda one: (-one.confidence, one.start - one.end, one[:3])))
