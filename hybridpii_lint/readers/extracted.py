"""What all document readers share: parts for content that is not the file's own text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from typing import BinaryIO

from hybridpii_lint import filetype, word_lists
from hybridpii_lint.model import Damaged, Location, Part, Segment, Skip, Step, Steps, TextSegment, Unreadable
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.embedded import with_records
from hybridpii_lint.readers.limits import Nesting, TooExpansive, UntilDamage, stream_of
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.text.masking import mask_obvious_values
from hybridpii_lint.text.source_map import Lines, PerRow, SourceMap

_LONGEST_NAME = 300
_LONGEST_NUMBER = 1e19  # no card or identifier has more digits


@contextmanager
def failing_as(reason: str, kind: type[Unreadable] = Damaged) -> Iterator[None]:
    """Report whatever a library raises in our own words, because its words may quote the file."""
    try:
        yield
    except Unreadable:
        raise
    except MemoryError:
        raise Unreadable("it does not fit in memory") from None
    except BaseException as error:
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":  # from Rust
            raise kind(reason) from None
        raise


def masked_name(name: str) -> str:
    """The name of a member, sheet or table, without any email address or long number that it holds."""
    return mask_obvious_values(name[:_LONGEST_NAME])


def cell_text(value: object) -> str:
    """A stored value as a person would type it."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < _LONGEST_NUMBER else repr(value)
    if isinstance(value, str | int):
        return str(value)
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return ""
    if isinstance(value, dict):
        return ", ".join(f"{key}: {cell_text(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return (", " if isinstance(value, list) else ": ").join(map(cell_text, value))
    return "" if value is None else str(value).removesuffix(" 00:00:00")


def date_text(epoch: datetime, unit: timedelta, count: float) -> str:
    """The date that lies `count` units after `epoch`; empty if that is outside the years 1 to 9999."""
    try:
        return cell_text(epoch + unit * count)
    except (OverflowError, ValueError):
        return ""


def text_parts(text: str, where: str | Steps, read_as: str = "") -> Iterator[Part]:
    """Make parts of extracted running text. It is judged as if it stood in a file called `read_as`."""
    file_type = filetype.of_name(read_as)
    for block in blocks.TextStream(iter([text.strip() and text])).blocks():
        segment = block.text_segment("prose")._replace(file_type=file_type)
        yield inside(Part(partial(with_records, [segment])), where, read_as)


def table_parts(
    rows: Iterable[Sequence[str]],
    where: Callable[[int, int], Steps],
    name: str = "",
    header: Sequence[str] | None = None,
) -> Iterator[Part]:
    """Make parts of an extracted table. `where` names a cell from its row and column."""
    return map(_with_records, grid.parts(rows, _NamedCells(where), name, header))


def _with_records(part: Part) -> Part:
    return Part(lambda: with_records(part.segments()))


class _NamedCells(SourceMap):
    """The map of an extracted table, in which a finding's line is its row."""

    def __init__(self, where: Callable[[int, int], Steps]) -> None:
        self._where = where

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        return Location(row + 1, start + 1, row + 1, end + 1, self._where(row, column), in_file=False)


def row_steps(table: Steps, row: int, _column: int, kind: str = "row") -> Steps:
    """The way to a row of the table that these steps lead to."""
    return *table, Step(f"{kind} {row + 1}")


def record_parts(rows: Iterable[Sequence[str]], header: Sequence[str], table: str = "") -> Iterator[Part]:
    """Make parts of the rows of a database table."""
    steps = (Step("table", masked_name(table)),) if table else ()
    return table_parts(rows, partial(row_steps, steps), masked_name(table), header)


def numbered_row_parts(rows: Iterable[Sequence[str]], place: str) -> Iterator[Part]:
    """Make parts of a table in a document, which reports show as `place` and a row's number."""
    return table_parts(rows, partial(row_steps, (Step("", place),)))


@word_lists.memo
def field_labels(field_map: str) -> dict[str, str]:
    """The label of each field that a list in the rules names."""
    return {key: entry.get("label", "") for entry in word_lists.entries(field_map) for key in entry["keys"]}


def field_parts(fields: Iterable[tuple[str, str, str]], name: str = "") -> Iterator[Part]:
    """Make parts of a single record, from the label, place and value of each field."""
    if filled := [field for field in fields if field[-1]]:
        labels, places, values = zip(*filled, strict=True)
        in_fields = PerRow([Lines("").inside(place) for place in places]).transposed()
        yield from map(_with_records, grid.parts([values], in_fields, name, labels))


def member_parts(name: str, member: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    """Read a file within the file `name`, and scan the name that it has there too."""
    if re.search(r"@|%40|\d{4}", member):
        yield Part(partial(_member_name, member))
    yield from content_parts(name, member, stream, nesting)


def _member_name(member: str) -> list[Segment]:
    return [TextSegment(member, Lines("").inside((Step("member name"),)), "data", is_path=True)]


def content_parts(name: str, member: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    """Read a file within the file `name`. A damaged one is read as far as it goes, and then gives a skip."""
    inner = nesting.deeper()
    where = masked_name(member)
    source = UntilDamage(stream)
    for item in parts_or_error(member, stream_of(source.read), inner):
        if isinstance(item, Part):
            yield inside(item, where, member)
        elif not (item.damaged and source.damage):  # one cut is reported once
            yield item.within(name, where)
    if source.damage:
        yield member_error(name, member, source.damage)


def parts_or_error(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    """The parts of a file within another. Its failure is a skip, so that the outer file is read on."""
    try:
        yield from nesting.read(name, stream, nesting)
    except TooExpansive:
        raise
    except Unreadable as error:
        yield Skip.for_error(name, error)


def member_error(name: str, member: str, error: Unreadable) -> Skip:
    return Skip.for_error(member, error).within(name, masked_name(member))


def inside(part: Part, where: str | Steps, member: str = "", at: Location | None = None) -> Part:
    """The part as content that was extracted from `where`; see `SourceMap.inside`."""
    return Part(partial(_segments_inside, part, where, member, at))


def _segments_inside(part: Part, where: str | Steps, member: str, at: Location | None) -> Iterator[Segment]:
    for segment in part.segments():
        segment = segment._replace(member=segment.member or member)
        if isinstance(segment, TextSegment):
            yield segment._replace(source_map=segment.source_map.inside(where, at))
        else:
            columns = [one._replace(source_map=one.source_map.inside(where, at)) for one in segment.columns]
            yield segment._replace(columns=columns)
