"""Makes tables of a file's fields, with a row for each person and the labels that `record-fields` gives."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.model import Column, Location, Span, Table
from hybridpii_lint.readers.blocks import Parsed
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import OffsetMap, SourceMap, substituted
from hybridpii_lint.word_lists import ListEntry

Meanings = Mapping[str, Sequence[ListEntry]]

NOWHERE = (0, 0)
_MOST_REPEATS = 40  # of a label in a row; further values stay in the running text
_CHARACTERS = lazy_pattern(r"(.*)@(\d+)-(\d*)")


class Excerpt(NamedTuple):
    """A piece of a file's text, perhaps with characters deleted, that can convert its spans to the file's."""

    text: str
    start: int = 0
    deletions: tuple[OffsetMap, "Excerpt"] | None = None  # from what, if it is more than a slice of the file

    def original(self, start: int, end: int) -> Span:
        start, end = self.start + start, self.start + end
        if not self.deletions:
            return start, end
        offsets, whole = self.deletions
        return whole.original(*offsets.original(start, end))

    def piece(self, start: int, end: int) -> "Excerpt":
        return Excerpt(self.text[start:end], self.start + start, self.deletions)

    def without(self, gap: str) -> "Excerpt":
        """Delete what matches the regex, such as the line ends that fall within values."""
        text, offsets = substituted(self.text, gap)
        return Excerpt(text, 0, (offsets, self))


class Field(NamedTuple):
    """One field of a file in an interchange format, such as PID-5 in HL7, which has named parts."""

    key: str
    source: Excerpt
    part: Callable[[str], Span]  # from a part's name; NOWHERE if the field has none such


def named(parts: Mapping[str, Span]) -> Callable[[str], Span]:
    return lambda name: parts.get(name, NOWHERE)


class _Cell(NamedTuple):
    text: str
    key: str  # of its field
    source: Excerpt
    start: int


_CellsByLabel = dict[str, list[_Cell]]  # by label


@word_lists.memo
def meanings(standard: str) -> Meanings:
    """Look up the entries of `record-fields` for one standard, by the key of their field."""
    found: dict[str, list[ListEntry]] = {}
    for entry in word_lists.entries("record-fields"):
        for key in entry["keys"] if entry["format"] == standard else ():
            found.setdefault(key, []).append(entry)
    return found


def tables(fields: Iterable[Field], meanings: Meanings, source_map: SourceMap) -> Parsed:
    """Make one table of the subjects, such as patients, and one of other people, such as their doctors."""
    subject: _CellsByLabel = {}
    current, subjects, others = subject, [subject], list[_CellsByLabel]()
    taken: dict[Span, None] = {}
    for field in fields:
        for entry in (entry for entry in meanings[field.key] if _applies(entry, field)):
            if entry.get("starts") == "subject":
                subjects.append(subject := (current := {}))
            elif "starts" in entry:
                others.append(current := {})
            row = subject if entry.get("of_subject") else current
            for name, label in entry.get("labels", {}).items():
                cell = _cell(field, name)
                span = field.source.original(cell.start, cell.start + len(cell.text))
                if cell.text and span not in taken and len(row.setdefault(label, [])) < _MOST_REPEATS:
                    row[label].append(cell)
                    taken[span] = None
    groups = (list(_columns([row for row in rows if row], source_map)) for rows in (subjects, others))
    return [Table(columns) for columns in groups if columns], list(taken)


def _applies(entry: ListEntry, field: Field) -> bool:
    def holds(name: str, choices: str) -> bool:
        return _cell(field, name).text in choices.split()

    is_excluded = any(holds(*test) for test in entry.get("unless", {}).items())
    return not is_excluded and all(holds(*test) for test in entry.get("when", {}).items())


def _cell(field: Field, name: str) -> _Cell:
    """Take a field's part, or some of its characters, without the padding."""
    characters = _CHARACTERS.fullmatch(name)
    start, end = field.part(characters[1] if characters else name)
    if characters:
        start, end = start + int(characters[2]) - 1, min(start + int(characters[3] or end), end)
    text = field.source.text[start:end].lstrip()
    return _Cell(text.rstrip(), field.key, field.source, end - len(text))


def _columns(rows: Sequence[_CellsByLabel], source_map: SourceMap) -> Iterator[Column]:
    """Make a column for each label. A label that a row has several times gets several, with one sample."""
    for label in dict.fromkeys(label for row in rows for label in row):
        values = [row.get(label, []) for row in rows]
        sample = grid.sample(cell.text for cells in values for cell in cells)
        for nth in range(max(map(len, values))):
            texts = [cells[nth].text if nth < len(cells) else "" for cells in values]
            yield Column(label, texts, sample, _FieldCells(source_map, values).cell(0, nth))


class _FieldCells(SourceMap):
    """The map of a column whose cells are parts of fields."""

    def __init__(self, source_map: SourceMap, rows: Sequence[Sequence[_Cell]]) -> None:
        self._source_map, self._rows = source_map, rows

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        _, key, source, at = self._rows[row][column]
        return self._source_map.named("field", key).locate(*source.original(at + start, at + end))
