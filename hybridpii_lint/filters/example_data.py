"""In hand-written code and docs, a stock name or reserved mailbox gives its own record away as invented."""

import re
from collections import Counter
from collections.abc import Callable

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import words
from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.filters.candidates import RECORD_LENGTH, Candidate, Scope, places_of, texts_between
from hybridpii_lint.filters.samples import CODE, DOCUMENTATION, MOST_HAND_WRITTEN
from hybridpii_lint.model import Verdict

# A bracket, a blank line, or the end of a line that does not go on.
_STRUCTURE = r"[(\[{]|[)\]}]|\n[ \t]*\n|(?<![,(\[{])\n"


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """That covers the record's birth date, address and sensitive values, and never an identifier."""
    if scope.kind not in (*CODE, *DOCUMENTATION) or not any(
        candidate.is_linkable for candidate in candidates
    ):
        return candidates
    stock = [candidate for candidate in candidates if candidate.verdict is Verdict.PLACEHOLDER]
    stock_name = _in_record(
        places_of(candidate for candidate in stock if candidate.type.category == "name"), scope
    )
    stock_mailbox = _in_record(places_of(filter(_is_own_mailbox, stock)), scope)
    full_name = _in_record(places_of(filter(_is_full_name, candidates)), scope)

    def is_invented(place: int) -> bool:
        """Each name in the record that could be real needs a reserved mailbox of its own."""
        return stock_mailbox(place) >= max(full_name(place), 1) or (stock_name(place) > 0 == full_name(place))

    values: Counter[str] = Counter()
    for candidate in candidates:
        if candidate.is_linkable:
            values[candidate.type.name] += len(candidate.places)
    marked = []
    for candidate in candidates:
        is_field = bool(candidate.label)  # a running sentence is no record
        if candidate.is_linkable and is_field and values[candidate.type.name] <= MOST_HAND_WRITTEN:
            marked += candidate.where(is_invented, verdict=Verdict.PLACEHOLDER)
        else:
            marked.append(candidate)
    return marked


def _is_own_mailbox(candidate: Candidate) -> bool:
    """That of a sender or a machine says nothing of the person in the record."""
    local = candidate.values[candidate.places[0]].lower().partition("@")[0]
    return (
        candidate.type.name == "EMAIL"
        and word_lists.words("other-parties").isdisjoint(words(candidate.label))
        and local_part_kind(local) is not LocalPartKind.MACHINE
    )


def _is_full_name(candidate: Candidate) -> bool:
    name = candidate.values[candidate.places[0]]
    return candidate.is_name and (" " in name or not name.isascii())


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
