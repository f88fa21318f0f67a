"""Some values are only personal, or weigh more, when their record identifies someone."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import filterfalse

from hybridpii_lint.filters.candidates import RECORD_LENGTH, Candidate, Scope, is_full_name, places_of
from hybridpii_lint.filters.samples import HAND_WRITTEN
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.model import IDENTIFYING, ColumnMatch, DataType, FileKind, Verdict

_SURE_NAME = 0.8  # from this confidence a lone word identifies someone
_NAMES_SAMPLED = 20
_FULL_OF_NAMES = (FileKind.SOURCE, FileKind.MANUAL)
_TRACES = ("position", "tracking")  # two types of these together follow somebody's movements
_NEAR_LINES = 10
_COMPARED = 4  # people on each side of a value
_BESIDE_NAME = "beside a person's name"
_BESIDE_IDENTIFIER = "beside a value that identifies a person"


def link(
    candidates: Sequence[Candidate], scope: Scope, link_outside: Callable[[Candidate], list[Candidate]]
) -> list[Candidate]:
    """Tie values to the people whom they are about.

    A sensitive value or a position about nobody is dropped, and a device or vehicle of nobody only warns. So
    does an address or birth date in code and manuals, which are full of unrelated names.
    """
    valid = [candidate for candidate in candidates if candidate.verdict is Verdict.VALID]
    linkable = [candidate for candidate in valid if candidate.is_linkable]
    ties = {
        type: _ties(places_of(it for it in linkable if it.type == type), type, valid, scope)
        for type in dict.fromkeys(candidate.type for candidate in linkable)
    }
    judged = []
    for candidate in candidates:
        if not candidate.is_linkable:
            judged.append(candidate)
        elif classify(candidate.label).is_personal_position:
            judged.append(candidate._replace(linked=True, reasons=("at which a photo was taken",)))
        else:
            parts = [candidate]
            for reason, tied in ties[candidate.type].items():
                if not parts[-1].linked:
                    parts += parts.pop().where(tied.__contains__, linked=True, reasons=(reason,))
            if not parts[-1].linked:
                parts += link_outside(parts.pop())
            judged += parts if parts[-1].linked else [*parts[:-1], *_unlinked(parts[-1], scope)]
    return judged


class PeopleNearby:
    """Where the segments of one text identify someone. A record without a person goes with one near it."""

    def __init__(self, segments: Sequence[tuple[Sequence[Candidate], Scope]]) -> None:
        self._segments = segments

    def link(self, segment: int, candidate: Candidate) -> list[Candidate]:
        """Link the values that stand near a person of another segment. A list of places is nobody's."""
        if len(self._segments) == 1 or (candidate.type.category == "position" and len(candidate.places) > 1):
            return [candidate]

        def is_near(place: int) -> bool:
            line, column = candidate.locate(place)[1][:2]
            index = bisect_left(self._positions, (line, column))
            return any(
                abs(at - column) <= RECORD_LENGTH if on == line else abs(on - line) <= _NEAR_LINES
                for on, at, other in self._positions[max(index - _COMPARED, 0) : index + _COMPARED]
                if other != segment
            )

        return candidate.where(is_near, linked=True, reasons=(_BESIDE_IDENTIFIER,))

    @cached_property
    def _positions(self) -> list[tuple[int, int, int]]:
        """The line, column and segment of each value that identifies someone, outside example data."""
        positions = []
        for segment, (candidates, scope) in enumerate(self._segments):
            stock = (it for it in candidates if it.verdict is Verdict.PLACEHOLDER and it.type.name == "EMAIL")
            is_example = scope.shares_record(places_of(stock) if scope.kind in HAND_WRITTEN else ())
            positions += [
                (*it.locate(place)[1][:2], segment)
                for it in filter(_identifies, candidates)
                if not it.is_name or _is_surely_people(it)
                for place in filterfalse(is_example, it.places)
            ]
        return sorted(positions)


def people(candidates: Iterable[Candidate]) -> set[int]:
    """The places of the values that identify someone."""
    return places_of(filter(_identifies, candidates))


def _ties(places: set[int], type: DataType, valid: Sequence[Candidate], scope: Scope) -> dict[str, set[int]]:
    """The places of one type's values that are linked, by the reason. Each joins its person's record."""
    ties: dict[str, set[int]] = {}
    for reason, identifiers, reach in _identifiers(type, valid, scope):
        owners = scope.records.nearest(places, identifiers, reach)
        scope.records.join(owners)
        ties.setdefault(reason, set()).update(owners)
        if not (places := places.difference(owners)):
            break
    return ties


def _identifiers(
    type: DataType, valid: Sequence[Candidate], scope: Scope
) -> Iterator[tuple[str, Collection[int], int]]:
    """What can tie a value of a type to a person, best first: the reason, its places, and how far it reaches.

    Anything in a value's own record, which is a reach of 0, comes before what is only near it.
    """
    names = [candidate for candidate in valid if candidate.is_name]
    if type.category == "position":  # places are named after people
        names = list(filter(_is_surely_people, names))
    for reach in (0, RECORD_LENGTH):
        yield _BESIDE_NAME, people(names), reach
        if not reach:
            yield _BESIDE_NAME, places_of(name for name in names if name.label or name.is_off_column), reach
        yield _BESIDE_IDENTIFIER, people(it for it in valid if not it.is_name), reach
        if type.category in _TRACES:
            traces = places_of(it for it in valid if it.type.category in _TRACES and it.type != type)
            yield "in a record that tracks a device or vehicle", traces, reach
        if reach and scope.kind in _FULL_OF_NAMES:  # a number nearby is as likely another test's
            return
        yield "in a record that a person's number singles out", scope.records.person_numbers, reach
        if type.category != "birth":
            births = places_of(it for it in valid if it.type.category == "birth")
            yield "in a record that a birth date singles out", births, reach


def _identifies(candidate: Candidate) -> bool:
    """Whether a value singles someone out. A lone first name that nothing confirms does not."""
    if candidate.verdict is not Verdict.VALID or candidate.type.category not in IDENTIFYING:
        return False
    if not candidate.is_name or isinstance(candidate.match, ColumnMatch):
        return True
    is_sure = candidate.match.confidence >= _SURE_NAME or classify(candidate.label).is_surname
    return is_sure or _has_full_names(candidate)


def _is_surely_people(names: Candidate) -> bool:
    """Whether they are full names, or have a label that could not stand over towns."""
    is_personal = classify(names.label).subject is Subject.PERSON
    return not names.is_off_column and (is_personal or _has_full_names(names))


def _has_full_names(names: Candidate) -> bool:
    return any(is_full_name(names.values[place]) for place in names.places[:_NAMES_SAMPLED])


def _unlinked(candidate: Candidate, scope: Scope) -> list[Candidate]:
    """What is left of a value that is tied to nobody."""
    category = candidate.type.category
    if category == "sensitive" or (category == "position" and not _is_track(scope)):
        return []
    if category == "tracking" or (category != "position" and scope.kind in _FULL_OF_NAMES):
        return [candidate._replace(verdict=Verdict.SHARED, reasons=("nobody is named beside it",))]
    return [candidate]


def _is_track(scope: Scope) -> bool:
    """Whether the records are a list of movements, whose owner is named elsewhere in the file if at all."""
    caption = classify(scope.records.caption)
    is_timed = any(classify(label).is_time for label, _ in scope.records.fields)
    return caption.is_track or (caption.is_track_if_timed and is_timed)
