"""Settles values that may be made up, such as a bare first name's mailbox, by where they stand."""

import re

from hybridpii_lint.filters.claims import Claim, Scope
from hybridpii_lint.model import FileKind, Verdict

_LINE_LENGTH = 300  # how much of a line before a value is looked at
_NAME_DISTANCE = 80  # how far a name may stand from its mailbox
_DOCUMENTATION = (FileKind.MANUAL, FileKind.PAGE)


def mark(claims: list[Claim], scope: Scope) -> list[Claim]:
    """A doubtful value only warns in code or a code sample. Elsewhere it counts."""
    marked = []
    for index, claim in enumerate(claims):
        if claim.verdict is Verdict.DOUBTFUL:
            is_made_up = _is_in_code(claim, scope) and not _is_named(
                claim, claims[max(index - 1, 0) : index + 2]
            )
            claim = claim._replace(verdict=Verdict.SHARED if is_made_up else Verdict.VALID)
        marked.append(claim)
    return marked


def _is_in_code(claim: Claim, scope: Scope) -> bool:
    if not scope.text:
        return False
    place = claim.places[0]
    line = scope.text.text[max(place - _LINE_LENGTH, 0) : place].rpartition("\n")[2]
    if scope.kind in _DOCUMENTATION:
        return bool(re.match(r"\s*(?:>>>|\.\.\.) |(?: {2}|\t)[^<]*$", line))
    return scope.kind is FileKind.SOURCE


def _is_named(mailbox: Claim, neighbours: list[Claim]) -> bool:
    """Whether a first name's mailbox stands beside the full name, which says whose it is."""
    place = mailbox.places[0]
    local = mailbox.values[place].lower().partition("@")[0]
    return any(
        local in (name := claim.values[claim.places[0]].lower().split()) and len(name) > 1
        for claim in neighbours
        if claim.type.category == "name"
        and claim.verdict is Verdict.VALID
        and abs(claim.places[0] - place) < _NAME_DISTANCE
    )
