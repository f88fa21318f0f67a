"""Some values are only personal, or weigh more, when their record identifies someone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from hybridpii_lint.filters.claims import Claim, Scope, places_of
from hybridpii_lint.model import IDENTIFYING, LINKABLE, FileKind, Verdict

_RECORD_LENGTH = 600  # how far a record reaches in running text; readers overlap their blocks by more
_SURE_NAME = 0.85  # from this confidence a lone word identifies someone
_FULL_OF_NAMES = (FileKind.SOURCE, FileKind.MANUAL)


def link(claims: Sequence[Claim], scope: Scope) -> list[Claim]:
    """Tie values to the people whom they are about.

    A sensitive value about nobody is dropped. Code and manuals are full of unrelated names, so there an
    address or birth date about nobody only warns.
    """
    if scope.text:
        claims = list(_with_owners(claims, scope))
    elif any(map(_is_linkable, claims)):
        has_person = people(claims, scope).__contains__
        claims = [
            part
            for claim in claims
            for part in (claim.where(has_person, linked=True) if _is_linkable(claim) else [claim])
        ]
    judged = []
    for claim in claims:
        if claim.linked or not _is_linkable(claim):
            judged.append(claim)
        elif claim.type.category != "sensitive":
            only_warns = scope.text and scope.kind in _FULL_OF_NAMES
            judged.append(claim._replace(verdict=Verdict.SHARED) if only_warns else claim)
    return judged


def people(claims: Iterable[Claim], scope: Scope) -> set[int]:
    """The places of the values that identify someone."""
    return places_of(claim for claim in claims if _identifies(claim, scope))


def _identifies(claim: Claim, scope: Scope) -> bool:
    """A lone first name in running text does not."""
    if claim.verdict is not Verdict.VALID or claim.type.category not in IDENTIFYING:
        return False
    if scope.table or claim.type.category != "name":
        return True
    name = claim.values[claim.places[0]]
    return " " in name or not name.isascii() or claim.evidence.confidence >= _SURE_NAME


def _is_linkable(claim: Claim) -> bool:
    return claim.verdict is Verdict.VALID and claim.type.category in LINKABLE


def _with_owners(claims: Sequence[Claim], scope: Scope) -> Iterator[Claim]:
    """In running text a value belongs to the last person before it, or else to the first one after it."""
    starts = sorted(people(claims, scope))
    for claim in claims:
        place = claim.places[0]
        if _identifies(claim, scope):
            claim = claim._replace(owner=place)
        elif _is_linkable(claim):
            first = bisect_left(starts, place - _RECORD_LENGTH)
            last = bisect_left(starts, place + len(claim.values[place]) + _RECORD_LENGTH)
            if first < last:
                claim = claim._replace(linked=True, owner=starts[max(bisect_right(starts, place) - 1, first)])
        yield claim
