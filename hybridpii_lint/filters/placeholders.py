"""Settles values that may be made up, such as a bare first name's mailbox, by where they stand."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import words
from hybridpii_lint.detectors.names.lexicon import look_up, spelling
from hybridpii_lint.detectors.validators.mail_domains import Domain, classify
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of
from hybridpii_lint.filters.samples import CODE, DOCUMENTATION, MOST_HAND_WRITTEN, is_code, is_login
from hybridpii_lint.model import LISTED_TERMS, Verdict

_NAME_DISTANCE = 120  # how far a name may stand from its mailbox in running text
_PAIR_GAP = 20  # and how far if they are plainly a pair, as in `name: "…", email: "…"`
_NEIGHBOURS = 3  # how many values may stand between them
_SHORTEST_NAME = 3  # a shorter one occurs in a mailbox by chance
_REASONS = {Verdict.DOUBTFUL: ("looks made up",), Verdict.GENERIC: ("named for a function",)}


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Leaves no claim doubtful or generic: each counts, or only warns."""
    if scope.text:
        candidates = [_as_sample(candidate, scope) for candidate in candidates]
    if not any(map(_is_unsettled, candidates)):
        return candidates
    names = _names_by_place(candidates)
    places = sorted(places_of(candidates)) if scope.text else []
    marked = []
    for candidate in candidates:
        if not _is_unsettled(candidate):
            marked.append(candidate)
            continue
        if scope.table:
            counts = _counts_in_row(candidate, names, scope)
        else:
            index = bisect_left(places, candidate.places[0])
            near = places[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1]
            counts = _counts_in_text(
                candidate, {place: names[place] for place in near if place in names}, scope
            )
        shared = candidate._replace(
            verdict=Verdict.SHARED, reasons=_REASONS.get(candidate.verdict, candidate.reasons)
        )
        marked += shared.where(counts, verdict=Verdict.VALID, reasons=())
    return marked


def _as_sample(candidate: Candidate, scope: Scope) -> Candidate:
    """In code John Smith is nobody. In a manual's sample, a firm's mailbox of a given name is in doubt."""
    place = candidate.places[0]
    if candidate.is_name and candidate.match.rule != LISTED_TERMS:
        parts = words(candidate.values[place])
        is_fictional = "".join(parts) in word_lists.words("fictional-names")
        if (is_fictional or word_lists.words("sample-names").issuperset(parts)) and is_code(place, scope):
            return candidate._replace(verdict=Verdict.PLACEHOLDER)
    elif candidate.type.name == "EMAIL" and candidate.verdict in (Verdict.VALID, Verdict.DOUBTFUL):
        local, _, domain = candidate.values[place].lower().rpartition("@")
        if classify(domain) is Domain.PROVIDER:
            return candidate
        if is_login(place, scope):
            return candidate._replace(verdict=Verdict.SHARED, reasons=("a login to a host",))
        if scope.kind in DOCUMENTATION and _is_given_name(local) and is_code(place, scope):
            return candidate._replace(verdict=Verdict.DOUBTFUL)
    return candidate


def _is_given_name(local: str) -> bool:
    """Examples use given names. A surname, with or without an initial, is somebody's."""
    return local.isalpha() and bool(look_up(local).given)


def _is_unsettled(candidate: Candidate) -> bool:
    is_role = candidate.verdict is Verdict.SHARED and candidate.type.name == "EMAIL" and not candidate.reasons
    return is_role or candidate.verdict in _REASONS


def _names_by_place(candidates: Sequence[Candidate]) -> dict[int, str]:
    names: dict[int, str] = {}
    for candidate in (candidate for candidate in candidates if candidate.is_name):
        for row in candidate.places:
            names[row] = f"{names[row]} {candidate.values[row]}" if row in names else candidate.values[row]
    return names


def _counts_in_row(candidate: Candidate, names: dict[int, str], scope: Scope) -> Callable[[int], bool]:
    """A table is data, unless it is a few rows in code. In data only a role's mailbox has to be theirs."""
    if scope.kind in CODE and len(candidate.places) <= MOST_HAND_WRITTEN:
        return lambda row: " " in names.get(row, "") and _is_theirs(candidate, row, names[row], is_pair=True)
    if candidate.verdict is Verdict.SHARED:
        return lambda row: row in names and _is_theirs(candidate, row, names[row], is_pair=True)
    return lambda row: candidate.verdict is Verdict.DOUBTFUL or row in names


def _counts_in_text(candidate: Candidate, names: dict[int, str], scope: Scope) -> Callable[[int], bool]:
    """A doubtful value counts unless it is code, and there too if its key or a name says whose it is."""

    def counts(place: int) -> bool:
        is_owned = not word_lists.words("owner-words").isdisjoint(words(candidate.label))
        if candidate.verdict is Verdict.DOUBTFUL and (is_owned or not is_code(place, scope)):
            return True
        return any(
            _is_theirs(candidate, place, name, is_pair=0 <= place - start - len(name) <= _PAIR_GAP)
            for start, name in names.items()
            if " " in name and abs(start - place) <= _NAME_DISTANCE
        )

    return counts


def _is_theirs(candidate: Candidate, place: int, name: str, *, is_pair: bool) -> bool:
    """Whether a mailbox spells a part of a name, or is paired with it and is of a kind that a person has."""
    if candidate.type.name != "EMAIL":
        return False
    local, _, domain = candidate.values[place].lower().rpartition("@")
    if is_pair and (
        candidate.verdict is Verdict.DOUBTFUL or local in word_lists.words("own-domain-mailboxes")
    ):
        return True
    # A shared mailbox may bear a name before the sign, as a relay's does.
    spelled = ("" if candidate.verdict is Verdict.SHARED else local) + domain.rpartition(".")[0]
    return any(len(part) >= _SHORTEST_NAME and part in spelled for part in words(spelling(name)))
