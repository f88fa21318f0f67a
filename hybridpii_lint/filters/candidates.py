"""What the filters work on: candidates for findings, and the records that hold them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import filterfalse
from typing import Any, NamedTuple, Protocol

from hybridpii_lint.model import LINKABLE, ColumnMatch, DataType, FileKind, Location, Match, Steps, Verdict
from hybridpii_lint.text.normalize import Text

RECORD_LENGTH = 600  # characters that a record spans at most in text; readers overlap their blocks by more


class Candidate(NamedTuple):
    """Values of one type with one verdict: a single value, or many cells of a column.

    A value's place is its row in a table, and the offset at which it starts in running text.
    """

    match: Match | ColumnMatch
    type: DataType
    score: float
    verdict: Verdict
    places: Sequence[int]  # ascending
    values: Mapping[int, str] | Sequence[str]  # by place, folded
    label: str  # the key or header
    field: Steps  # see `Finding.field_steps`
    locate: Callable[[int], tuple[str, Location]]  # from a place to the value as the file spells it
    reasons: tuple[str, ...] = ()  # those that the filters add
    linked: bool = False  # see `Finding.linked`
    is_off_column: bool = False  # it was found in a column that mostly holds something else

    @property
    def is_name(self) -> bool:
        return self.verdict is Verdict.VALID and self.type.category == "name"

    @property
    def is_linkable(self) -> bool:
        """Whether it is a real value that says something about whoever is named beside it."""
        return self.verdict is Verdict.VALID and self.type.category in LINKABLE

    def where(self, holds: Callable[[int], object], **changes: Any) -> list["Candidate"]:
        """Split the candidate in two: a changed one for the places where a test holds, and the rest."""
        chosen = list(filter(holds, self.places))
        if not chosen:
            return [self]
        if len(chosen) == len(self.places):
            return [self._replace(**changes)]
        others = list(filterfalse(set(chosen).__contains__, self.places))
        return [self._replace(places=chosen, **changes), self._replace(places=others)]


class Records(Protocol):
    """How the values of one table or text segment are grouped. A record's values are about one subject."""

    caption: str  # the name of the table, or the key that holds the records
    fields: Sequence[tuple[str, Sequence[str]]]  # each label that the records share, and its value in each

    @property
    def source(self) -> Text:
        """The code or document in which the records are written. It is empty for a data file's table."""

    def offset(self, candidate: Candidate, place: int) -> int:
        """Where a value starts in `source`, or the length of `source` if it is not there."""

    def around(self, candidate: Candidate, place: int, reach: int) -> tuple[str, str]:
        """The text before and after a value, up to `reach` characters. A row is given as labelled lines."""

    def enclosing_text(self, candidate: Candidate, place: int) -> str:
        """The file's text around a row of a nested list, whose parent record is judged apart from it."""

    def record_of(self, place: int) -> int:
        """A number that is equal for the values of one record."""

    def nearest(self, places: Iterable[int], others: Collection[int], reach: int) -> Mapping[int, int]:
        """Map each place to the one of `others` that it goes with, if there is one.

        Rows are exact. Records in text are a guess, so there any value within `reach` characters will do.
        With a reach of 0 it must be in the same record.
        """

    def join(self, owners: Mapping[int, int]) -> None:
        """Move each place into the record of the place that `nearest` gave for it."""

    @property
    def person_numbers(self) -> Mapping[int, str]:
        """The numbers of patients, participants, students and employees, by place."""

    def lists(self, names: Sequence[Candidate]) -> Iterable[tuple[str, Collection[int]]]:
        """The caption of each list that these names form, and the places of its names."""


class Scope(NamedTuple):
    """The records that are judged together, and the file that they come from."""

    path: str  # of the file, or of the member of an archive
    kind: FileKind
    is_quiet: bool  # false under the recall profile, which reports attribution and isolated values
    records: Records

    def shares_record(self, places: Iterable[int]) -> Callable[[int], bool]:
        """Make a test of whether a place is in the same record as one of these."""
        record_of = self.records.record_of
        records = set(map(record_of, places))
        return lambda place: record_of(place) in records


def places_of(candidates: Iterable[Candidate]) -> set[int]:
    return set[int]().union(*(candidate.places for candidate in candidates))


def is_full_name(name: str) -> bool:
    """Whether a name has several parts. Japanese and Chinese need no space between them."""
    return " " in name or not name.isascii()
