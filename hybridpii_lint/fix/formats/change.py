"""A change that a format is asked to make."""

from array import array
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from operator import add
from typing import NamedTuple

from hybridpii_lint.model import Location, Span, Step, Steps, without_separators
from hybridpii_lint.text.normalize import fold

NOT_PLAIN_TEXT = "it holds data that is not plain text; edit or remove it"
NOT_FOUND = "a value in it could not be found again; edit or remove it"


class Change(NamedTuple):
    """A value, where it stands, and the text that replaces it. A number or a date keeps its spelling."""

    value: str
    at: Location  # see `compact`
    new: str
    identifies: bool = False  # the value identifies someone by itself, so its copies are replaced too

    @property
    def span(self) -> Span:
        """Where the value stands in its cell, if it is in a table that is not plain text."""
        return self.at.column - 1, self.at.end_column - 1

    def is_spelled(self, text: str) -> bool:
        """True if the text is the value, though a reader may have undone quoting or folding."""
        return text == self.value or without_separators(fold(text)) == without_separators(fold(self.value))

    def step_name(self, kind: str) -> str:
        return step_name(self.at, kind)


class Locations:
    """The locations of a field's values, in a third of the room that a list would take."""

    def __init__(self) -> None:
        self._spans = array("q")  # four numbers for each
        self._rests: list[tuple[object, ...]] = []  # neighbours mostly share theirs

    def append(self, at: Location) -> None:
        self._spans.extend(at[:4])
        self._rests.append(self._rests[-1] if self._rests and self._rests[-1] == at[4:] else at[4:])

    def __iter__(self) -> Iterator[Location]:
        numbers = iter(self._spans)
        spans = zip(numbers, numbers, numbers, numbers, strict=True)
        return map(tuple.__new__, repeat(Location), map(add, spans, self._rests))


def step_name(at: Location, kind: str) -> str:
    """The name of the outermost table, sheet or column that a value stands in. It may be masked."""
    for step in at.steps:
        if step.kind == kind:
            return step.name
    return ""


def compact(at: Location) -> Location:
    """Drop the number from steps such as "row 7" and "cell C7", so that a whole column shares its steps.

    The number is also the location's line.
    """
    if at.in_file:
        return at
    steps = _shared(tuple([(kind.rstrip("0123456789"), name) for kind, name in at.steps]))
    return Location(*at[:4], steps, False, at.inner)


@lru_cache(4096)
def _shared(steps: tuple[tuple[str, str], ...]) -> Steps:
    return tuple(map(Step._make, steps))
