"""What every format needs: the options, and users' text made harmless."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import islice
from typing import Literal, NamedTuple

from hybridpii_lint.model import FileReport, Report


class Provenance(NamedTuple):
    """What was scanned. Values in it are masked."""

    repository: str = ""  # the remote's host and path, or the folder's name
    commit: str = ""  # HEAD, if there is one
    time: str = ""  # ISO 8601
    scope: str = ""
    policy: Mapping[str, object] = {}


class Options(NamedTuple):
    """How to write a report."""

    show_values: bool = False
    colour: bool = False
    width: int = 80
    verbose: bool = False
    offers_baseline: bool = False  # what fails may be old, and no baseline has been made yet
    mode: Literal["", "commit-msg", "push", "pre-receive"] = ""  # the kind of hook, which the advice must fit
    settings_file: str = ".hybridpii.yaml"
    provenance: Callable[[], Provenance] = Provenance  # it takes calls to git, so few formats ask
    provenance_of: Callable[[str], Provenance] = Provenance  # that of one repository, by its top folder
    own_domains: Callable[[], Collection[str]] = tuple  # the email domains of the repository's authors
    files_holding: Callable[[str], Collection[str]] | None = None  # searches the files that were not scanned


def plain(text: str) -> str:
    """Put `text` on one line, and escape whatever a terminal or a CI runner would take for a command."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char == "\u3000" else _escape(char) for char in text)
    if text.lstrip().startswith("::"):
        text = text.replace("::", r"\x3a:", 1)
    return text.replace("##[", r"#\x23[").replace("##vso[", r"#\x23vso[")


def _escape(char: str) -> str:
    if "\udc80" <= char <= "\udcff":  # how Python holds a byte of a file name that is not UTF-8
        return f"\\x{ord(char) & 0xFF:02x}"
    return char.encode("unicode_escape").decode()


def plain_json(encoded: str) -> str:
    """JSON that a CI runner can print: the marks of its commands are spelled as escapes."""
    return encoded.replace("##[", r"#\u0023[").replace("##vso[", r"#\u0023vso[")


def batches(items: Iterator[str]) -> Iterator[list[str]]:
    """Group the items into lists that are each large enough to be worth one write."""
    while batch := list(islice(items, 1000)):
        yield batch


def json_items(items: Iterator[str]) -> Iterator[str]:
    """The inside of a JSON array, one encoded item a line."""
    separator = "\n "
    for batch in batches(items):
        yield plain_json(separator + ",\n ".join(batch))
        separator = ",\n "


def split_by_limit(report: Report) -> tuple[list[FileReport], list[FileReport]]:
    """The files that fail, and those that have findings but pass."""
    return (
        [file for file in report.files if file.over_limit],
        [file for file in report.files if file.counts and not file.over_limit],
    )
