"""In hand-written code and docs, a stock name or reserved mailbox gives its own record away as invented."""

import re
from collections import Counter
from collections.abc import Callable

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import words
from hybridpii_lint.detectors.validators.local_parts import Made, made_of
from hybridpii_lint.filters.candidates import RECORD_LENGTH, Claim, Scope, places_of, texts_between
from hybridpii_lint.filters.samples import CODE, DOCUMENTATION, MOST_HAND_WRITTEN
from hybridpii_lint.model import Verdict

# A bracket, a blank line, or the end of a line that does not go on.
_STRUCTURE = r"[(\[{]|[)\]}]|\n[ \t]*\n|(?<![,(\[{])\n"


def mark(claims: list[Claim], scope: Scope) -> list[Claim]:
    """That covers the record's birth date, address and sensitive values, and never an identifier."""
    if scope.kind not in (*CODE, *DOCUMENTATION) or not any(claim.is_linkable for claim in claims):
        return claims
    stock = [claim for claim in claims if claim.verdict is Verdict.PLACEHOLDER]
    stock_name = _in_record(places_of(claim for claim in stock if claim.type.category == "name"), scope)
    stock_mailbox = _in_record(places_of(filter(_is_own_mailbox, stock)), scope)
    full_name = _in_record(places_of(filter(_is_full_name, claims)), scope)

    def is_invented(place: int) -> bool:
        """Each name in the record that could be real needs a reserved mailbox of its own."""
        return stock_mailbox(place) >= max(full_name(place), 1) or (stock_name(place) > 0 == full_name(place))

    values: Counter[str] = Counter()
    for claim in claims:
        if claim.is_linkable:
            values[claim.type.name] += len(claim.places)
    marked = []
    for claim in claims:
        is_field = bool(claim.label)  # a running sentence is no record
        if claim.is_linkable and is_field and values[claim.type.name] <= MOST_HAND_WRITTEN:
            marked += claim.where(is_invented, verdict=Verdict.PLACEHOLDER)
        else:
            marked.append(claim)
    return marked


def _is_own_mailbox(claim: Claim) -> bool:
    """That of a sender or a machine says nothing of the person in the record."""
    local = claim.values[claim.places[0]].lower().partition("@")[0]
    return (
        claim.type.name == "EMAIL"
        and word_lists.words("other-parties").isdisjoint(words(claim.label))
        and made_of(local) is not Made.MACHINE
    )


def _is_full_name(claim: Claim) -> bool:
    name = claim.values[claim.places[0]]
    return claim.is_name and (" " in name or not name.isascii())


def _in_record(places: set[int], scope: Scope) -> Callable[[int], int]:
    """Counts how many of the places share a record with another."""
    if not scope.text:
        return places.__contains__
    text, ordered = scope.text.text, sorted(places)
    return lambda place: sum(map(_is_one_record, texts_between(text, place, ordered, RECORD_LENGTH)))


def _is_one_record(between: str) -> bool:
    """Whether two values are fields side by side, or one is nested in the other's statement."""
    depth = lowest = 0
    line_ends = set()
    for sign in re.findall(_STRUCTURE, between):
        if sign == "\n":
            line_ends.add(depth)
        elif sign.isspace():
            return False
        else:
            depth += 1 if sign in "([{" else -1
            lowest = min(lowest, depth)
    return lowest == depth == 0 or (lowest in (0, depth) and lowest not in line_ends)
