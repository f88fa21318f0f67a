"""What the readers give: running text and tables, with the way back to a position in the file."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from hybridpii_lint.text.source_map import SourceMap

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
    """How a file is read and judged: its format, whether it is prose, code or data, and what it is for."""

    format: str  # empty for running text
    syntax: Syntax
    kind: FileKind


UNKNOWN_TYPE = FileType("", "prose", FileKind.OTHER)


class Step(NamedTuple):
    """One step of the way to a value within a file, such as an archive's member, a sheet, a cell or a key."""

    kind: str  # our own word, such as "column"; empty if the name says it all, as a member's does
    name: str = ""  # it may come from the file, so reports mask any value in it


Steps = tuple[Step, ...]


@lru_cache(1024)
def describe(steps: Steps) -> str:
    """The steps as reports show them, such as "staff.xlsx, sheet 2024, cell C2"."""
    return ", ".join(f"{kind} {name}" if kind and name else kind or name for kind, name in steps)


class Location(NamedTuple):
    """A span of a file, counted from 1 in code points of its text. `end_column` is one past the end."""

    line: int
    column: int
    end_line: int
    end_column: int
    steps: Steps = ()  # from the outside in
    in_file: bool = True  # False when lines count within extracted content, as in a PDF or an archive
    # If the span is base64, the value's lines and columns in the decoded content, once for each encoding.
    inner: tuple[tuple[int, int, int, int], ...] = ()

    @property
    def where(self) -> str:
        return describe(self.steps)


FILE_NAME = Location(1, 1, 1, 1, (Step("file name"),), in_file=False)


class TextSegment(NamedTuple):
    """Running text, with escapes as they stand in the file."""

    text: str
    source_map: "SourceMap"
    syntax: Syntax = "prose"
    label: str = ""  # a key or header that names all of the text
    own: tuple[int, int] | None = None  # findings start in this range; the rest is a neighbour's, for context
    member: str = ""  # the name of the archive member or attachment that holds it
    data: bytes = b""  # `text` in UTF-8, if the reader has needed that too
    file_type: FileType = UNKNOWN_TYPE  # of the file, or of the member
    is_path: bool = False  # hyphens may then stand for spaces

    def locate(self, start: int, end: int) -> Location:
        return self.source_map.locate(start, end)


class Column(NamedTuple):
    """The cells under one header or key, within a run of rows."""

    label: str  # empty without a header
    cells: Sequence[str]  # one for each row of the run; empty where there is no value
    sample: Sequence[str]  # the whole column's first cells, the same in every run
    source_map: "SourceMap"  # its rows are the indexes of `cells`
    caption: str = ""  # what reports call the column, if its label may be somebody's data

    def locate(self, row: int, start: int, end: int) -> Location:
        return self.source_map.locate(start, end, row)


class Table(NamedTuple):
    """Some consecutive rows of a table, stored by column. The cells with one index form a record."""

    columns: Sequence[Column]
    name: str = ""  # sheet, SQL table or the key that holds the records
    member: str = ""
    file_type: FileType = UNKNOWN_TYPE


Segment = TextSegment | Table


class Part(NamedTuple):
    """A piece of a file, which is parsed only when `segments` is called, so that workers can share a file."""

    segments: Callable[[], Iterable[Segment]]
    text: str = ""  # the file's own text for this piece, without overlap; empty for extracted content
    line: int = 1  # the line on which `text` starts
