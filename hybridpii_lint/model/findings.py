"""What the detectors match, and the findings that are made from those matches."""

from collections.abc import Sequence
from typing import NamedTuple

from hybridpii_lint.model.rules import Verdict
from hybridpii_lint.model.segments import FILE_NAME, Location, Steps, describe
from hybridpii_lint.model.sources import Commit

LISTED_TERMS = "listed terms"  # the detector of the names and terms on a team's own list
KNOWN_PEOPLE = "known people"  # the detector of the people on a user's own list
LATIN_NAMES, JAPANESE_NAMES = "latin names", "japanese names"  # as rules call their `detector`


class Match(NamedTuple):
    """A span of a text that one detector takes for a value of some type."""

    start: int
    end: int
    type: str
    rule: str  # its id, or its `Rule.detector`
    confidence: float  # 0 to 1, before weighting; for NER, the share of models that agree
    reasons: tuple[str, ...]  # short phrases of our own; never scanned text
    verdict: Verdict = Verdict.VALID
    label: str = ""  # the key that the value stands under


class ColumnMatch(NamedTuple):
    """A column whose whole cells a detector takes for values of one type."""

    type: str
    rule: str
    confidence: float
    reasons: tuple[str, ...]
    values: Sequence[str]  # every cell, folded and stripped
    verdicts: Sequence[Verdict]  # for every cell


LIKELIHOODS = ("very_unlikely", "unlikely", "possible", "likely", "very_likely")


Record = tuple[int, ...]
"""Equal for the findings of one record, within one version of a file.

A table's record is its row. In text it is the enclosing brackets, else the block or line, else the nearest
identifier.
"""


class ListedRows(NamedTuple):
    """Whom a finding matches on a list of people. A name may match several."""

    source: str  # what reports call the list, such as "your list"
    rows: tuple[int, ...]  # in its file; only the first of very many, and none for `git:authors`
    total: int  # the number of people who match

    @property
    def description(self) -> str:
        """Such as "row 7 of your list", or "rows 7, 12, 31 and 5 more of your list"."""
        if not self.rows:
            return f"one of {self.source}"
        shown = self.rows[:3]
        more = f" and {self.total - len(shown):,} more" if self.total > len(shown) else ""
        return f"row{'s' * (self.total > 1)} {', '.join(map(str, shown))}{more} of {self.source}"


class Finding(NamedTuple):
    """One occurrence of a personal value in a file, with its position and the reasons to believe it."""

    type: str  # a key of `RuleSet.types`, such as SSN
    rule: str
    value: str  # as it is spelled in the file
    key: str  # the value without its spelling, so that equal values compare equal
    location: Location
    confidence: float
    likelihood: str  # one of `LIKELIHOODS`
    reasons: tuple[str, ...]
    field_steps: Steps = ()  # the way to its column or key; findings are summarised by it
    shared: bool = False  # see Verdict.SHARED
    commit: Commit | None = None  # in a history scan, the commit that brought it in
    still_present: bool | None = None  # in a history scan, whether HEAD still holds it
    record: Record = ()
    # What ties it to a person, such as "on a list of patients". Only a name on a list of people has a link,
    # and a `LINKABLE` value whose record identifies someone, hidden or not.
    link: str = ""
    subject: str = ""  # if it is linked, the patient's or employee's number in its record; never printed
    is_expired: bool = False  # the baseline accepted it until a date that has passed
    removed: Commit | None = None  # under `--history`, the commit that took it out of its file
    refs: tuple[str, ...] = ()  # under `--history`, the branches and tags whose history holds it
    listed: ListedRows | None = None  # set if it is a detail of a person on the user's own list

    @property
    def field(self) -> str:
        """The column or key as reports show it, such as "column ssn"."""
        return describe(self.field_steps)

    @property
    def label(self) -> str:
        """The header or key that it stands under, if that is known."""
        return self.field_steps[-1].name if self.field_steps else ""

    @property
    def linked(self) -> bool:
        return bool(self.link)

    @property
    def is_in_name(self) -> bool:
        """True if the value stands in the file's path, and not in its content."""
        return self.location.steps == FILE_NAME.steps

    @property
    def masked(self) -> str:
        return mask(self.key)


_SHORTEST_WITH_TAIL, _LONGEST_MASK = 9, 16  # characters


def mask(key: str) -> str:
    """Mask a value with stars. One that is long enough keeps its last two characters."""
    tail = key[-2:] if len(key) >= _SHORTEST_WITH_TAIL else ""
    return "*" * (min(len(key), _LONGEST_MASK) - len(tail)) + tail


class Identities(NamedTuple):
    """The values that say whom some records are about, from which distinct people are counted."""

    kinds: tuple[str, ...]  # the kinds of value that each of the records has, the most telling first
    columns: tuple[str, ...]  # for each kind, the records' values as one text


class Hidden(NamedTuple):
    """A finding that does not count."""

    finding: Finding
    why: str  # placeholder, credit, inline, allowed, baseline or unchanged
    note: str = ""  # the reason that the user gave


class Stale(NamedTuple):
    """A suppression that matched nothing."""

    path: str  # the scanned file, the settings or the baseline
    line: int  # 0 if unknown
    description: str


class Accepted(NamedTuple):
    """Findings of one file and type that a team has let pass, or a loosened setting."""

    path: str
    how: str  # baseline, inline, allowed or settings
    type: str = ""  # empty for a loosened setting, which `reason` describes
    count: int = 0  # type: ignore[assignment]  # it hides the tuple's method
    verdict: str = ""
    reason: str = ""  # never holds a value
    date: str = ""  # ISO 8601
    expires: str = ""
