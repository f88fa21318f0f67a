"""A model's answer as evidence."""

from collections.abc import Iterable

from hybridpii_lint.detectors.names.columns import is_name
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.model import Match, Verdict

REMEMBERED = 200_000  # snippets; licence headers and messages come up again and again


def vote_for(text: str, entity: Entity, share: float, reason: str) -> Match:
    start, end, kind, _ = entity
    is_stock = kind == "PERSON" and is_name(text[start:end]) is Verdict.PLACEHOLDER
    verdict = Verdict.PLACEHOLDER if is_stock else Verdict.VALID
    return Match(start, end, kind, f"ner {kind.lower()}", share, (reason,), verdict)


def surest(evidence: Iterable[Match]) -> list[Match]:
    """Of spans that overlap, the one with most votes, and then the longest."""
    kept: list[Match] = []
    for item in sorted(evidence, key=lambda one: one[:3]):
        if not kept or kept[-1].end <= item.start:
            kept.append(item)
        else:
            kept[-1] = max(kept[-1], item, key=lambda one: (one.confidence, one.end - one.start))
    return kept
