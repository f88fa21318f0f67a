"""Weighs rule matches and NER votes, and settles overlaps so that one value is one finding."""

from bisect import bisect_right
from collections.abc import Container, Mapping, Sequence
from functools import partial

from hybridpii_lint.model import LIKELIHOODS, LISTED_TERMS, Match, Span, Verdict
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.spans import without_overlaps

LIKELIHOOD_FLOORS = (0.25, 0.425, 0.65, 0.85)
_ROUNDING = 1e-9
_WEAKEST = 0.1  # a weaker rule match is not worth putting to the vote
_DEFAULTS = Settings()

ScoredMatch = tuple[Match, float]
"""A match whose confidence is on the rules' scale, and its weighted score."""
Repeated = tuple[Match, float, Mapping[int, str]]
"""A match and score that many values of one text share, and those values by where they start, in order."""


class Fusion:
    def __init__(self, settings: Settings) -> None:
        self.regex_weight = settings.regex_weight
        self._ner_weight = settings.ner_weight
        self._threshold = settings.cutoff - _ROUNDING
        self.floor = self._threshold / self.regex_weight if self.regex_weight else 2.0
        """The lowest rule confidence that is reported without NER's help."""
        self.floor_with_votes = min(self.floor, _WEAKEST) if self.regex_weight else 2.0

    def fuse(self, rules: Sequence[Match], votes: Sequence[Match]) -> list[ScoredMatch]:
        """The matches at or above the threshold, without overlaps, in text order."""
        votes = sorted(votes)
        ends = [vote.end for vote in votes]
        by_rules = [self._weigh(item, _agreement(item, votes, ends) if votes else 0.0) for item in rules]
        by_models = [self._weigh(vote._replace(confidence=0.0), vote.confidence) for vote in votes]
        ranked = [
            scored
            for group in (by_rules, by_models)  # where spans conflict, the rule wins
            for scored in sorted(group, key=_rank)
            if scored[1] >= self._threshold and scored[1] > 0
        ]
        return without_overlaps(ranked, _span, partial(_outranks_pieces, set(by_models)))

    def _weigh(self, item: Match, share: float) -> ScoredMatch:
        score = min(item.confidence * self.regex_weight + share * self._ner_weight, 1.0)
        if share:
            lift = share * _DEFAULTS.ner_weight / _DEFAULTS.regex_weight
            reasons = (*item.reasons, "NER agrees") if item.confidence else item.reasons
            item = item._replace(confidence=min(item.confidence + lift, 1.0), reasons=reasons)
        return item, score


def likelihood(confidence: float) -> str:
    """The level of an unweighted confidence, so that tuning the weights does not change its meaning."""
    return LIKELIHOODS[bisect_right(LIKELIHOOD_FLOORS, confidence + _ROUNDING)]


def _agreement(item: Match, votes: Sequence[Match], ends: Sequence[int]) -> float:
    first = bisect_right(ends, item.start)
    agreeing = (vote for vote in votes[first : first + 4] if vote.start < item.end and vote.type == item.type)
    return max((vote.confidence for vote in agreeing), default=0.0)


def _rank(scored: ScoredMatch) -> tuple[object, ...]:
    """Sort names last, as they turn up inside other values; otherwise the surer first, then the longer."""
    item, score = scored
    is_placeholder = item.verdict is Verdict.PLACEHOLDER
    return (
        item.type == "PERSON",
        -round(score, 3),
        item.start - item.end,
        not is_placeholder,
        item.start,
        item.rule,
    )


def _span(scored: ScoredMatch) -> Span:
    return scored[0][:2]


def _outranks_pieces(
    by_models: Container[ScoredMatch], scored: ScoredMatch, pieces: Sequence[ScoredMatch]
) -> bool:
    """True if a rule's match holds all the pieces, and each is a shorter value of its type or a listed term.

    An email address, for example, outranks the listed name of a firm in its domain.
    """
    whole = scored[0]
    if whole.verdict is Verdict.PLACEHOLDER or scored in by_models:
        return False
    holds_terms = whole.verdict is Verdict.VALID and whole.type != "PERSON"
    return all(
        whole.start <= piece.start
        and piece.end <= whole.end
        and piece.end - piece.start < whole.end - whole.start
        and (piece.type == whole.type or (holds_terms and piece.rule == LISTED_TERMS))
        for piece, _ in pieces
    )
