"""Some values are only personal, or weigh more, when their record identifies someone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.labels import Label, classify, part_of_name
from hybridpii_lint.filters import records
from hybridpii_lint.filters.candidates import RECORD_LENGTH, Candidate, Scope, places_of
from hybridpii_lint.model import IDENTIFYING, ColumnMatch, FileKind, Table, Verdict

_SURE_NAME = 0.8  # from this confidence a lone word identifies someone
_NAMES_SAMPLED = 20
_FULL_OF_NAMES = (FileKind.SOURCE, FileKind.MANUAL)
_TRACES = ("position", "tracking")  # two types of these together follow somebody's movements

_BESIDE_NAME = "beside a person's name"
_BESIDE_IDENTIFIER = "beside a value that identifies a person"
_BESIDE_TRACE = "in a record that tracks a device or vehicle"


def link(candidates: Sequence[Candidate], scope: Scope) -> list[Candidate]:
    """Tie values to the people whom they are about.

    A sensitive value or a position about nobody is dropped, and a device or vehicle of nobody only warns. So
    does an address or birth date in code and manuals, which are full of unrelated names.
    """
    if scope.table:
        candidates = records.without_animals(
            records.without_sums(candidates, scope.table), scope, scope.table
        )
        candidates = records.mark_roster(candidates, scope, scope.table)
        if any(candidate.is_linkable for candidate in candidates):
            candidates = list(_linked_by_row(candidates, scope, scope.table))
    elif scope.text:
        candidates = records.mark_listed(candidates, scope, scope.text.text)
        candidates = list(_linked_by_distance(candidates, scope))
        if scope.kind not in _FULL_OF_NAMES and any(map(_needs_a_person, candidates)):
            candidates = _linked_without_name(candidates, scope.text.text)
    judged = []
    for candidate in candidates:
        if candidate.linked or not candidate.is_linkable or records.is_track(candidate, scope):
            judged.append(candidate)
        elif candidate.type.category not in ("sensitive", "position"):
            only_warns = candidate.type.category == "tracking" or (
                scope.text and scope.kind in _FULL_OF_NAMES
            )
            reasons = ("nobody is named beside it",)
            judged.append(
                candidate._replace(verdict=Verdict.SHARED, reasons=reasons) if only_warns else candidate
            )
    return judged


def people(candidates: Iterable[Candidate], scope: Scope) -> set[int]:
    """The places of the values that identify someone."""
    return places_of(candidate for candidate in candidates if _identifies(candidate, scope))


def _identifies(candidate: Candidate, scope: Scope) -> bool:
    """A lone first name in running text does not."""
    if candidate.verdict is not Verdict.VALID or candidate.type.category not in IDENTIFYING:
        return False
    if scope.table or candidate.type.category != "name":
        return True
    name = candidate.values[candidate.places[0]]
    is_sure = candidate.match.confidence >= _SURE_NAME or part_of_name(candidate.label) == "last"
    return " " in name or not name.isascii() or is_sure


def _linked_by_row(candidates: Sequence[Candidate], scope: Scope, table: Table) -> Iterator[Candidate]:
    valid = [candidate for candidate in candidates if candidate.verdict is Verdict.VALID]
    names = [candidate for candidate in valid if candidate.type.category == "name"]
    named, identified = places_of(names), people((c for c in valid if c.type.category != "name"), scope)
    linkable = {candidate.type for candidate in candidates if candidate.is_linkable}
    ties = {type: {_BESIDE_NAME: named, _BESIDE_IDENTIFIER: identified} for type in linkable}
    for type, rows in ties.items():
        if type.category == "position":  # places are named after people
            rows[_BESIDE_NAME] = places_of(filter(_is_surely_people, names))
        if type.category in _TRACES:
            rows[_BESIDE_TRACE] = places_of(c for c in valid if c.type.category in _TRACES and c.type != type)
        if type.category in ("sensitive", *_TRACES) and scope.kind is not FileKind.SOURCE:
            rows["in a row that a person's number singles out"] = records.numbered_rows(scope, table)
            rows["in a row that a birth date singles out"] = places_of(
                c for c in valid if c.type.category == "birth"
            )
    for candidate in candidates:
        if not candidate.is_linkable:
            yield candidate
        elif candidate.label in word_lists.words("personal-positions"):
            yield candidate._replace(linked=True, reasons=("at which a photo was taken",))
        else:
            parts = [candidate]
            for reason, tied in ties[candidate.type].items():
                if not parts[-1].linked:
                    parts += parts.pop().where(tied.__contains__, linked=True, reasons=(reason,))
            yield from parts


def _is_surely_people(names: Candidate) -> bool:
    """Whether a column holds full names, or has a header that could not stand over towns."""
    if not isinstance(names.match, ColumnMatch):
        return False
    return classify(names.label) is Label.PERSONAL or any(
        " " in names.values[row] or not names.values[row].isascii() for row in names.places[:_NAMES_SAMPLED]
    )


def _linked_by_distance(candidates: Sequence[Candidate], scope: Scope) -> Iterator[Candidate]:
    """In running text a value belongs to the last person before it, or else to the first one after it."""
    identifying = [candidate for candidate in candidates if _identifies(candidate, scope)]
    owners = {place: candidate.type.category for candidate in identifying for place in candidate.places}
    starts = sorted(owners)
    traces: dict[str, list[int]] = {}
    for candidate in candidates:
        if candidate.is_linkable and candidate.type.category in _TRACES:
            traces.setdefault(candidate.type.name, []).append(candidate.places[0])
    for candidate in candidates:
        if candidate.places[0] in owners:
            candidate = candidate._replace(owner=candidate.places[0])
        elif candidate.is_linkable and (owner := _nearest(candidate, starts)) is not None:
            reason = _BESIDE_NAME if owners[owner] == "name" else _BESIDE_IDENTIFIER
            candidate = candidate._replace(linked=True, owner=owner, reasons=(reason,))
        elif candidate.is_linkable and candidate.type.name in traces:
            others = (places for name, places in traces.items() if name != candidate.type.name)
            if any(_nearest(candidate, places) is not None for places in others):
                candidate = candidate._replace(linked=True, reasons=(_BESIDE_TRACE,))
        yield candidate


def _needs_a_person(candidate: Candidate) -> bool:
    return (
        candidate.is_linkable and not candidate.linked and candidate.type.category in ("sensitive", *_TRACES)
    )


def _linked_without_name(candidates: Sequence[Candidate], text: str) -> list[Candidate]:
    """A patient's number or a birth date singles out a record in running text, as it does a row."""
    births = places_of(
        candidate for candidate in candidates if candidate.is_linkable and candidate.type.category == "birth"
    )
    starts = sorted(births.union(records.numbered_places(text)))
    reasons = ("in a record that a person's number or birth date singles out",)
    return [
        candidate._replace(linked=True, reasons=reasons)
        if _needs_a_person(candidate) and _nearest(candidate, starts) is not None
        else candidate
        for candidate in candidates
    ]


def _nearest(candidate: Candidate, starts: Sequence[int]) -> int | None:
    """Of the ascending `starts` within a record's length, the last before the claim or else the first."""
    place = candidate.places[0]
    first = bisect_left(starts, place - RECORD_LENGTH)
    last = bisect_left(starts, place + len(candidate.values[place]) + RECORD_LENGTH)
    return starts[max(bisect_right(starts, place) - 1, first)] if first < last else None
