"""In code, a first name or a birth date with no other personal data near it is about nobody."""

from functools import partial

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of
from hybridpii_lint.filters.samples import HAND_WRITTEN, QUOTES, is_code
from hybridpii_lint.labels import classify
from hybridpii_lint.model import LISTED_TERMS, Verdict

_NEAR = 200  # characters


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark such values as placeholders. The candidates must have been through linkage."""
    if scope.kind not in HAND_WRITTEN or not (weak := list(filter(_may_say_little, candidates))):
        return candidates
    valid = [candidate for candidate in candidates if candidate.verdict is Verdict.VALID]
    is_linked = scope.shares_record(places_of(candidate for candidate in valid if candidate.linked))
    accompanied = {}  # as a first name is by a surname, but not by another value under the same key
    for field in {(it.type, it.label) for it in weak}:
        places = places_of(it for it in weak if (it.type, it.label) == field)
        others = places_of(it for it in valid if (it.type, it.label) != field)
        accompanied[field] = scope.records.nearest(places, others, _NEAR)

    def is_isolated(candidate: Candidate, place: int) -> bool:
        return (
            place not in accompanied[candidate.type, candidate.label]
            and not is_linked(place)
            and (candidate.type.category == "birth" or bool(look_up(candidate.values[place]).given))
            and is_code(candidate, place, scope)
            and _is_whole_string(candidate, place, scope)
        )

    return [
        part
        for it in candidates
        for part in (
            it.where(partial(is_isolated, it), verdict=Verdict.PLACEHOLDER) if _may_say_little(it) else [it]
        )
    ]


def _may_say_little(candidate: Candidate) -> bool:
    if candidate.type.category == "birth":
        return candidate.verdict is Verdict.SHARED
    is_name = candidate.type.category == "name" and candidate.verdict in (Verdict.VALID, Verdict.SHARED)
    return is_name and candidate.match.rule != LISTED_TERMS and not classify(candidate.label).is_surname


def _is_whole_string(candidate: Candidate, place: int, scope: Scope) -> bool:
    """Whether a value ends its string, or is the last arguments of a call that builds a date."""
    closings = QUOTES + ")" * (candidate.type.category == "birth")
    end = scope.records.offset(candidate, place) + len(candidate.values[place])
    return scope.records.source.text.startswith(tuple(closings), end)
