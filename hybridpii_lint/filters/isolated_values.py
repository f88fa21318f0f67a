"""In code, a first name or a birth date with no other personal data near it is about nobody."""

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.filters.samples import CODE, DOCUMENTATION, QUOTES, is_code
from hybridpii_lint.model import LISTED_TERMS, Verdict

_NEAR = 200  # characters


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """The claims are in the order of the text, and have been linked."""
    if not scope.text or scope.kind not in (*CODE, *DOCUMENTATION):
        return candidates
    reported = [candidate for candidate in candidates if candidate.verdict in (Verdict.VALID, Verdict.SHARED)]
    owners = {candidate.owner for candidate in reported if candidate.linked}
    strays = {
        candidate.places[0]
        for index, candidate in enumerate(reported)
        if _says_little(candidate)
        and candidate.places[0] not in owners
        and is_code(candidate.places[0], scope)
        and _is_whole_string(candidate, scope.text.text)
        and not any(_adds_to(other, candidate) for other in reported[max(index - 1, 0) : index + 2])
    }
    return [
        candidate._replace(verdict=Verdict.PLACEHOLDER) if candidate.places[0] in strays else candidate
        for candidate in candidates
    ]


def _says_little(candidate: Candidate) -> bool:
    if candidate.type.category == "birth":
        return candidate.verdict is Verdict.SHARED
    is_name = candidate.type.category == "name" and candidate.match.rule != LISTED_TERMS
    return is_name and bool(look_up(candidate.values[candidate.places[0]]).given)


def _is_whole_string(candidate: Candidate, text: str) -> bool:
    """Or the last arguments of a call that builds a date."""
    place, closings = candidate.places[0], QUOTES + ")" * (candidate.type.category == "birth")
    return text.startswith(tuple(closings), place + len(candidate.values[place]))


def _adds_to(other: Candidate, candidate: Candidate) -> bool:
    """As a surname does to a first name. Another value under the same key, or about nobody too, does not."""
    if other.verdict is not Verdict.VALID or abs(other.places[0] - candidate.places[0]) > _NEAR:
        return False
    return other.type != candidate.type or other.label != candidate.label
