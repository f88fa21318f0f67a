"""Some values are only personal, or weigh more, when their record identifies someone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.labels import Label, classify, part_of_name
from hybridpii_lint.filters import records
from hybridpii_lint.filters.candidates import RECORD_LENGTH, Claim, Scope, places_of
from hybridpii_lint.model import IDENTIFYING, ColumnEvidence, FileKind, Table, Verdict

_SURE_NAME = 0.8  # from this confidence a lone word identifies someone
_NAMES_SAMPLED = 20
_FULL_OF_NAMES = (FileKind.SOURCE, FileKind.MANUAL)
_TRACES = ("position", "tracking")  # two types of these together follow somebody's movements

_BESIDE_NAME = "beside a person's name"
_BESIDE_IDENTIFIER = "beside a value that identifies a person"
_BESIDE_TRACE = "in a record that tracks a device or vehicle"


def link(claims: Sequence[Claim], scope: Scope) -> list[Claim]:
    """Tie values to the people whom they are about.

    A sensitive value or a position about nobody is dropped, and a device or vehicle of nobody only warns. So
    does an address or birth date in code and manuals, which are full of unrelated names.
    """
    if scope.table:
        claims = records.without_animals(records.without_sums(claims, scope.table), scope, scope.table)
        claims = records.mark_roster(claims, scope, scope.table)
        if any(claim.is_linkable for claim in claims):
            claims = list(_linked_by_row(claims, scope, scope.table))
    elif scope.text:
        claims = records.mark_listed(claims, scope, scope.text.text)
        claims = list(_linked_by_distance(claims, scope))
        if scope.kind not in _FULL_OF_NAMES and any(map(_needs_a_person, claims)):
            claims = _linked_without_name(claims, scope.text.text)
    judged = []
    for claim in claims:
        if claim.linked or not claim.is_linkable or records.is_track(claim, scope):
            judged.append(claim)
        elif claim.type.category not in ("sensitive", "position"):
            only_warns = claim.type.category == "tracking" or (scope.text and scope.kind in _FULL_OF_NAMES)
            reasons = ("nobody is named beside it",)
            judged.append(claim._replace(verdict=Verdict.SHARED, reasons=reasons) if only_warns else claim)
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
    is_sure = claim.evidence.confidence >= _SURE_NAME or part_of_name(claim.label) == "last"
    return " " in name or not name.isascii() or is_sure


def _linked_by_row(claims: Sequence[Claim], scope: Scope, table: Table) -> Iterator[Claim]:
    valid = [claim for claim in claims if claim.verdict is Verdict.VALID]
    names = [claim for claim in valid if claim.type.category == "name"]
    named, identified = places_of(names), people((c for c in valid if c.type.category != "name"), scope)
    linkable = {claim.type for claim in claims if claim.is_linkable}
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
    for claim in claims:
        if not claim.is_linkable:
            yield claim
        elif claim.label in word_lists.words("personal-positions"):
            yield claim._replace(linked=True, reasons=("at which a photo was taken",))
        else:
            parts = [claim]
            for reason, tied in ties[claim.type].items():
                if not parts[-1].linked:
                    parts += parts.pop().where(tied.__contains__, linked=True, reasons=(reason,))
            yield from parts


def _is_surely_people(names: Claim) -> bool:
    """Whether a column holds full names, or has a header that could not stand over towns."""
    if not isinstance(names.evidence, ColumnEvidence):
        return False
    return classify(names.label) is Label.PERSONAL or any(
        " " in names.values[row] or not names.values[row].isascii() for row in names.places[:_NAMES_SAMPLED]
    )


def _linked_by_distance(claims: Sequence[Claim], scope: Scope) -> Iterator[Claim]:
    """In running text a value belongs to the last person before it, or else to the first one after it."""
    identifying = [claim for claim in claims if _identifies(claim, scope)]
    owners = {place: claim.type.category for claim in identifying for place in claim.places}
    starts = sorted(owners)
    traces: dict[str, list[int]] = {}
    for claim in claims:
        if claim.is_linkable and claim.type.category in _TRACES:
            traces.setdefault(claim.type.name, []).append(claim.places[0])
    for claim in claims:
        if claim.places[0] in owners:
            claim = claim._replace(owner=claim.places[0])
        elif claim.is_linkable and (owner := _nearest(claim, starts)) is not None:
            reason = _BESIDE_NAME if owners[owner] == "name" else _BESIDE_IDENTIFIER
            claim = claim._replace(linked=True, owner=owner, reasons=(reason,))
        elif claim.is_linkable and claim.type.name in traces:
            others = (places for name, places in traces.items() if name != claim.type.name)
            if any(_nearest(claim, places) is not None for places in others):
                claim = claim._replace(linked=True, reasons=(_BESIDE_TRACE,))
        yield claim


def _needs_a_person(claim: Claim) -> bool:
    return claim.is_linkable and not claim.linked and claim.type.category in ("sensitive", *_TRACES)


def _linked_without_name(claims: Sequence[Claim], text: str) -> list[Claim]:
    """A patient's number or a birth date singles out a record in running text, as it does a row."""
    births = places_of(claim for claim in claims if claim.is_linkable and claim.type.category == "birth")
    starts = sorted(births.union(records.numbered_places(text)))
    reasons = ("in a record that a person's number or birth date singles out",)
    return [
        claim._replace(linked=True, reasons=reasons)
        if _needs_a_person(claim) and _nearest(claim, starts) is not None
        else claim
        for claim in claims
    ]


def _nearest(claim: Claim, starts: Sequence[int]) -> int | None:
    """Of the ascending `starts` within a record's length, the last before the claim or else the first."""
    place = claim.places[0]
    first = bisect_left(starts, place - RECORD_LENGTH)
    last = bisect_left(starts, place + len(claim.values[place]) + RECORD_LENGTH)
    return starts[max(bisect_right(starts, place) - 1, first)] if first < last else None
