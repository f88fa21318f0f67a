"""The values that pass between stages.

    sources -> readers -> detectors -> fusion -> filters -> suppression -> risk -> reporters
      Blob     Segment    Match        Candidate  Finding                   Report

They are named tuples because `dataclasses` alone would add a fifth to the time of a small scan.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from io import BytesIO
from typing import Any, BinaryIO, Literal, NamedTuple

# Errors. Their messages are shown to users, so they never quote scanned content.


class LintError(Exception):
    """The run cannot go on: bad usage, settings or rules, or a failing git."""


class Unreadable(Exception):
    """One file should have been read and was not. The message gives the cause."""


class Damaged(Unreadable):
    """The content is corrupt or cut short, as opposed to encrypted, unsupported or past a limit."""


# Sources


class Commit(NamedTuple):
    id: str
    date: str  # ISO 8601


class Blob(NamedTuple):
    """One version of one file."""

    path: str  # relative to the current folder, with forward slashes
    size: int
    open: Callable[[], BinaryIO]  # picklable; may be called again; raises OSError or Unreadable
    role: Literal["file", "stdin", "message"] = "file"
    commit: Commit | None = None  # the commit that brought this version in
    base: "Blob | None" = None  # in a diff scan, the same file at the merge base
    # In a history scan. A version without a `commit` is outside the range, and is read only to compare with.
    content_id: str = ""  # git's id for the content
    lineage: str = ""  # the same for all versions of a file, across renames
    before_range: bool = False
    at_head: bool = False

    @property
    def name(self) -> str:
        """The path that says how it is read."""
        return "COMMIT_EDITMSG" if self.role == "message" else self.path

    @classmethod
    def of(cls, path: str, content: bytes, **fields: Any) -> "Blob":
        return cls(path, len(content), partial(BytesIO, content), **fields)


class Skip(NamedTuple):
    """Something that was not read."""

    path: str
    reason: str
    error: bool = False  # it should have been read, so the exit code is 2
    pictures: int = 0  # the pictures and scanned pages in it that OCR would read
    damaged: bool = False  # the content is corrupt or cut short
    inner_reason: str = ""  # if `reason` starts with a place in the file, such as a member's name: the rest

    @classmethod
    def for_error(cls, path: str, error: Unreadable) -> "Skip":
        return cls(path, str(error), error=True, damaged=isinstance(error, Damaged))

    def within(self, path: str, place: str) -> "Skip":
        """The same skip, as one of the file at `path` that holds this content at `place`."""
        reason = f"{place}: {self.reason}" if place else self.reason
        return self._replace(path=path, reason=reason, inner_reason=self.inner_reason or self.reason)

    @property
    def may_quote_file(self) -> bool:
        """Whether the reason may hold text from the file, such as a member's name."""
        return self.error or bool(self.inner_reason)


# Readers

Syntax = Literal["prose", "code", "data"]
Span = tuple[int, int]


class FileKind(Enum):
    """What a file is for."""

    CREDITS = "credits"  # it exists to name people: AUTHORS, a licence, a security contact
    MANIFEST = "manifest"  # a package's metadata
    LOCK = "lock"  # a package manager's lock file
    CATALOGUE = "catalogue"  # the translations of an interface
    MANUAL = "manual"  # documentation, change logs and other notes on a project
    PAGE = "page"  # Markdown or HTML, which may as well be notes on customers
    SOURCE = "source"  # code, templates and scripts
    MESSAGE = "message"  # the message of a commit or tag
    BINARY = "binary"  # the printable runs of a binary that no reader knows
    TEXT = "text"  # a .txt file, which may be anything
    OTHER = "other"  # data, settings, logs, mail, documents and whatever is not known


class FileType(NamedTuple):
    format: str  # empty for running text
    syntax: Syntax
    kind: FileKind


UNKNOWN_TYPE = FileType("", "prose", FileKind.OTHER)


def blank(text: str, spans: Iterable[Span], cover: str = " ") -> str:
    """`text` with spaces, or another character, in place of the spans."""
    pieces: list[str] = []
    at = 0
    for start, end in sorted(spans):
        if end > at:
            pieces += (text[at:start], cover * (end - (start if start > at else at)))
            at = end
    pieces.append(text[at:])
    return "".join(pieces)


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """Ascending, with those that touch or overlap made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    return merged


class Location(NamedTuple):
    """Counted from 1 in code points of the original text; `end_column` is one past the end."""

    line: int
    column: int
    end_line: int
    end_column: int
    where: str = ""  # column, key, sheet and cell, page or archive member
    in_file: bool = True  # False when lines count within extracted content, as in a PDF or an archive


FILE_NAME = Location(1, 1, 1, 1, "file name", in_file=False)


class TextSegment(NamedTuple):
    """Running text, with escapes as they stand in the file."""

    text: str
    locate: Callable[[int, int], Location]  # from start and end offsets in `text`
    syntax: Syntax = "prose"
    label: str = ""  # a key or header that names all of the text
    own: tuple[int, int] | None = None  # findings start in this range; the rest is a neighbour's, for context
    member: str = ""  # the name of the archive member or attachment that holds it
    data: bytes = b""  # `text` in UTF-8, if the reader has needed that too
    file_type: FileType = UNKNOWN_TYPE  # of the file, or of the member
    is_path: bool = False  # hyphens may then stand for spaces


class Column(NamedTuple):
    """The cells under one header or key, within a run of rows."""

    label: str  # empty without a header
    cells: Sequence[str]  # one for each row of the run; empty where there is no value
    sample: Sequence[str]  # the whole column's first cells, the same in every run
    locate: Callable[[int, int, int], Location]  # from an index into `cells`, and offsets in that cell
    caption: str = ""  # what reports call the column, if its label may be somebody's data


class Table(NamedTuple):
    """A run of rows. Equal indexes in its columns belong to one record."""

    columns: Sequence[Column]
    name: str = ""  # sheet, SQL table or the key that holds the records
    member: str = ""
    file_type: FileType = UNKNOWN_TYPE


Segment = TextSegment | Table


class Part(NamedTuple):
    """A piece of a file. Cutting it out is cheap and parsing is put off, so workers can share a file."""

    segments: Callable[[], Iterable[Segment]]
    text: str = ""  # the file's own text for this piece, without overlap; empty for extracted content
    line: int = 1  # the line on which `text` starts


# Rules


class Verdict(Enum):
    """A validator's answer, and then the filters'."""

    INVALID = 0
    VALID = 1
    SHARED = 2  # real, but singles nobody out: a role mailbox, a toll-free number
    PLACEHOLDER = 3  # reserved or customary example
    DOUBTFUL = 4  # as likely made up as real; where it stands decides
    GENERIC = 5  # named for a function, unless a name beside it says whose it is
    CREDIT = 6  # its owner published it on purpose; only the filters say so


CATEGORIES = (
    "identifier",
    "financial",
    "contact",
    "name",
    "address",
    "birth",
    "sensitive",
    "position",
    "tracking",
    "online",
    "general",
)
IDENTIFYING = ("identifier", "financial", "contact", "name")  # the categories that single someone out
LINKABLE = ("address", "birth", "sensitive", "position", "tracking")  # weigh more once they are somebody's


class DataType(NamedTuple):
    """What a datum is, and how much harm its leak does."""

    name: str
    title: str
    weight: float
    category: str
    regulations: tuple[str, ...]
    advice: str


class Pattern(NamedTuple):
    regex: str
    confidence: float
    needs: str  # "", "context", "label" or "field"
    trigger: str  # what the fast pass looks for, if not the regex itself
    digits: int  # no match has fewer
    longest: int  # nor more characters


class Example(NamedTuple):
    text: str  # «» marks each value that must be reported
    label: str
    because: str  # the step that must reject it; empty when it must be reported
    origin: str  # file and line


class Rule(NamedTuple):
    id: str
    type: str
    title: str
    country: str  # ISO 3166 alpha-2, or empty
    patterns: tuple[Pattern, ...]
    validator: str
    checksum: bool  # the validator rejects most random values of the right shape
    supports: tuple[str, ...]
    opposes: tuple[str, ...]
    placeholders: frozenset[str]
    regulations: tuple[str, ...]  # on top of its type's
    help: str
    recall_only: bool
    examples: tuple[Example, ...]
    origin: str
    detector: str = ""  # for a rule without patterns, the code that finds its values


class ListExample(NamedTuple):
    """A small file that shows what a list does."""

    list: str
    outcome: str  # report, warn or ignore
    file: str
    text: str  # «» marks the values that the outcome is about
    origin: str


class ListHeading(NamedTuple):
    about: str
    fields: Mapping[str, str]  # the kind of each, with `?` after an optional one; empty for a list of texts
    origin: str


class RuleSet(NamedTuple):
    types: Mapping[str, DataType]
    rules: Mapping[str, Rule]
    lists: Mapping[str, Sequence[Any]] = {}  # stages read them through `word_lists`
    list_examples: Sequence[ListExample] = ()  # these two are not loaded for a scan
    list_headings: Mapping[str, ListHeading] = {}


def without_separators(value: str) -> str:
    """The form in which two spellings of a number are equal."""
    if not value.isalnum():
        value = value.replace("-", "").replace(" ", "")
        if not value.isalnum():
            value = "".join(filter(str.isalnum, value))
    return value.lower()


# Detectors and fusion


LISTED_TERMS = "listed terms"  # the detector of the names and terms on a team's own list
LATIN_NAMES, JAPANESE_NAMES = "latin names", "japanese names"  # as rules call their `detector`


class Match(NamedTuple):
    """One detector's claim about a span of a text."""

    start: int
    end: int
    type: str
    rule: str  # its id, or its `Rule.detector`
    confidence: float  # 0 to 1, before weighting; for NER, the share of models that agree
    reasons: tuple[str, ...]  # short phrases of our own; never scanned text
    verdict: Verdict = Verdict.VALID
    label: str = ""  # the key that the value stands under


class ColumnMatch(NamedTuple):
    """A claim that whole cells of a column are of one type."""

    type: str
    rule: str
    confidence: float
    reasons: tuple[str, ...]
    values: Sequence[str]  # every cell, folded and stripped
    verdicts: Sequence[Verdict]  # for every cell


LIKELIHOODS = ("very_unlikely", "unlikely", "possible", "likely", "very_likely")


Record = tuple[int, ...]
"""Equal for the findings of one table row, within one version of a file. Empty if a finding has no record.

In running text each value that identifies someone starts a record, which the linkable values nearest it join.
"""


class Finding(NamedTuple):
    type: str
    rule: str
    value: str  # as it is spelled in the file
    key: str  # the value without its spelling, so that equal values compare equal
    location: Location
    confidence: float
    likelihood: str
    reasons: tuple[str, ...]
    field: str = ""  # the column or key, such as "column ssn"; findings are summarised by it
    shared: bool = False  # see Verdict.SHARED
    commit: Commit | None = None  # in a history scan, the commit that brought it in
    still_present: bool | None = None  # in a history scan, whether HEAD still holds it
    record: Record = ()
    # It is `LINKABLE` and its record identifies someone, hidden or not, or it is a name on a roster. The last
    # of its reasons says how.
    linked: bool = False

    @property
    def is_in_name(self) -> bool:
        return self.location.where == FILE_NAME.where

    @property
    def masked(self) -> str:
        return mask(self.key)


_SHORTEST_WITH_TAIL, _LONGEST_MASK = 9, 16  # characters


def mask(key: str) -> str:
    """Stars, and the last two characters of a value that is long enough to spare them."""
    tail = key[-2:] if len(key) >= _SHORTEST_WITH_TAIL else ""
    return "*" * (min(len(key), _LONGEST_MASK) - len(tail)) + tail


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


# Risk and reports

LEVELS = ("none", "low", "medium", "high", "critical")
VALUES_COUNTED = 100  # further distinct values of a type add nothing to a score


class Risk(NamedTuple):
    score: int
    level: str
    regulations: tuple[str, ...]
    recommendations: tuple[str, ...]
    # Why the findings of a type, shared or not, fail the file, worst first. The others only warn by default.
    causes: Mapping[tuple[str, bool], str] = {}


class FileReport(NamedTuple):
    path: str
    findings: Sequence[Finding]  # in file order; a sample of each field when the scan was brief
    counts: Mapping[tuple[str, str], int]  # every finding, by field and type
    people: int  # records that identify someone; 0 outside tables
    risk: Risk
    max_risk: int
    hidden: Sequence[Hidden] = ()  # filled only on request
    sample: Sequence[Finding] = ()  # of each field, if `findings` are too many to go through for a summary
    unchanged: int = 0  # in a diff scan, the findings that the base has too

    @property
    def over_limit(self) -> bool:
        return self.risk.score > self.max_risk


class Report(NamedTuple):
    files: Sequence[FileReport]  # those with findings or listed hidden ones, worst first
    skipped: Sequence[Skip]
    files_scanned: int
    bytes_scanned: int
    hidden: Mapping[str, int]  # by `Hidden.why`
    stale: Sequence[Stale]  # filled only on request
    rules: RuleSet
    max_risk: int
    models: Sequence[str] = ()  # the NER models that ran
    accepted: Sequence[Accepted] = ()  # the baseline's records that hid something
    accepted_by_change: Sequence[Accepted] = ()  # in a diff scan, what the change itself lets pass
    trusts_base: bool = False  # the base's policy judged, so `accepted_by_change` was not honoured
    masked_paths: Mapping[str, str] = {}  # each path in this report that holds a value, and its masked form
    # By path, the type and value of each finding that is accepted, allowed or unchanged.
    hidden_values: Mapping[str, Collection[tuple[str, str]]] = {}

    @property
    def exit_code(self) -> int:
        if any(skip.error for skip in self.skipped):
            return 2
        return 1 if any(file.over_limit for file in self.files) else 0
