"""In code, a first name or a birth date with no other personal data near it is about nobody."""

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.filters.candidates import Claim, Scope
from hybridpii_lint.filters.samples import CODE, DOCUMENTATION, QUOTES, is_code
from hybridpii_lint.model import LISTED_TERMS, Verdict

_NEAR = 200  # characters


def mark(claims: list[Claim], scope: Scope) -> list[Claim]:
    """The claims are in the order of the text, and have been linked."""
    if not scope.text or scope.kind not in (*CODE, *DOCUMENTATION):
        return claims
    reported = [claim for claim in claims if claim.verdict in (Verdict.VALID, Verdict.SHARED)]
    owners = {claim.owner for claim in reported if claim.linked}
    strays = {
        claim.places[0]
        for index, claim in enumerate(reported)
        if _says_little(claim)
        and claim.places[0] not in owners
        and is_code(claim.places[0], scope)
        and _is_whole_string(claim, scope.text.text)
        and not any(_adds_to(other, claim) for other in reported[max(index - 1, 0) : index + 2])
    }
    return [
        claim._replace(verdict=Verdict.PLACEHOLDER) if claim.places[0] in strays else claim
        for claim in claims
    ]


def _says_little(claim: Claim) -> bool:
    if claim.type.category == "birth":
        return claim.verdict is Verdict.SHARED
    is_name = claim.type.category == "name" and claim.evidence.rule != LISTED_TERMS
    return is_name and bool(look_up(claim.values[claim.places[0]]).given)


def _is_whole_string(claim: Claim, text: str) -> bool:
    """Or the last arguments of a call that builds a date."""
    place, closings = claim.places[0], QUOTES + ")" * (claim.type.category == "birth")
    return text.startswith(tuple(closings), place + len(claim.values[place]))


def _adds_to(other: Claim, claim: Claim) -> bool:
    """As a surname does to a first name. Another value under the same key, or about nobody too, does not."""
    if other.verdict is not Verdict.VALID or abs(other.places[0] - claim.places[0]) > _NEAR:
        return False
    return other.type != claim.type or other.label != claim.label
