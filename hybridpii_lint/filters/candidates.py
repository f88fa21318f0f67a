"""What the filters work on: claims about values, and the passage or table in which those stand."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import filterfalse
from typing import Any, NamedTuple

from hybridpii_lint.model import (
    LINKABLE,
    ColumnMatch,
    DataType,
    FileKind,
    Location,
    Match,
    Table,
    Verdict,
)
from hybridpii_lint.text.normalize import Text

RECORD_LENGTH = 600  # how far a record reaches in running text; readers overlap their blocks by more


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
    field: str  # see `Finding.field`
    locate: Callable[[int], tuple[str, Location]]  # from a place to the value as the file spells it
    reasons: tuple[str, ...] = ()  # those that the filters add
    linked: bool = False  # see `Finding.linked`
    owner: int | None = None  # in running text, the place of the value that identifies its person

    @property
    def is_name(self) -> bool:
        return self.verdict is Verdict.VALID and self.type.category == "name"

    @property
    def is_linkable(self) -> bool:
        """Whether it is a real value that says something about whoever is named beside it."""
        return self.verdict is Verdict.VALID and self.type.category in LINKABLE

    def where(self, holds: Callable[[int], object], **changes: Any) -> list["Candidate"]:
        """The claim, with the changes made for the places of which something holds."""
        chosen = list(filter(holds, self.places))
        if not chosen:
            return [self]
        if len(chosen) == len(self.places):
            return [self._replace(**changes)]
        others = list(filterfalse(set(chosen).__contains__, self.places))
        return [self._replace(places=chosen, **changes), self._replace(places=others)]


class Scope(NamedTuple):
    """One passage, with its `text`, or one `table`."""

    path: str  # of the file, or of the member of an archive
    kind: FileKind
    is_quiet: bool  # false under the recall profile, which reports credits and stray names
    text: Text | None = None
    table: Table | None = None


def places_of(candidates: Iterable[Candidate]) -> set[int]:
    return set[int]().union(*(candidate.places for candidate in candidates))


def texts_between(text: str, place: int, others: Sequence[int], distance: int) -> list[str]:
    """What parts a place from each of the ascending `others` that lie within a distance of it."""
    near = others[bisect_left(others, place - distance) : bisect_left(others, place + distance)]
    return [text[min(place, other) : max(place, other)] for other in near]
