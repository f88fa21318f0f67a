"""Turns boxes of recognised text into tables and running text, as the words on a PDF's page are."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.model import Location, Segment, Step, Steps, TextSegment
from hybridpii_lint.readers.extracted import table_parts
from hybridpii_lint.readers.pdf.layout import Phrase, by_line
from hybridpii_lint.readers.pdf.tables import AlignedLines, TableFinder
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Lines, SourceMap
from hybridpii_lint.text.spans import blank

_TEXT_IN_BOX = 0.8  # of its height; the rest is padding
_CELL = lazy_pattern(r"[^|│｜\s](?:[^|│｜]*[^|│｜\s])?")
_LEVEL = 0.25  # phrases whose middles are this close, in heights, share a baseline


class Box(NamedTuple):
    """A run of recognised text, in pixels from the top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    confidence: float = 1.0


class _InPicture(SourceMap):
    """The map of recognised text, which names the point of the picture at which a phrase stands."""

    def __init__(self, text: str, phrases: list[Phrase], scale: float, place: str) -> None:
        self._lines, self._phrases, self._scale, self._place = Lines(text), phrases, scale, place

    def locate(self, start: int, end: int, row: int = 0, column: int = 0) -> Location:
        phrase = self._phrases[bisect_right(self._phrases, start, key=lambda phrase: phrase.start) - 1]
        return self._lines.inside(self._point(phrase)).locate(start, end)

    def cell_name(self, table: AlignedLines, row: int, column: int) -> Steps:
        return self._point(table.rows[row].cells[column])

    def _point(self, phrase: Phrase) -> Steps:
        x, y = phrase.left * self._scale, -phrase.middle * self._scale
        return (Step(f"{self._place}at x {x:.0f}, y {y:.0f}"),)


def segments(boxes: list[Box], scale: float, place: str) -> Iterator[Segment]:
    """Lay out recognised text as segments. `scale` converts a box's position to one in the picture."""
    text, panes = _laid_out(boxes)
    in_picture = _InPicture(text, [phrase for pane in panes for phrase in pane], scale, place)
    tables = [table for pane in panes for table in _tables(pane)]
    for table in tables:
        for part in table_parts(table.texts(), partial(in_picture.cell_name, table)):
            yield from part.segments()
    cells = [cell for table in tables for row in table.rows for cell in row.cells.values()]
    yield TextSegment(blank(text, [(cell.start, cell.end) for cell in cells]), in_picture)


def _tables(pane: list[Phrase]) -> list[AlignedLines]:
    finder = TableFinder()
    finder.add_page(1, pane)
    return finder.tables()


def _laid_out(boxes: list[Box]) -> tuple[str, list[list[Phrase]]]:
    """The text of one pane after another, with tabs between the phrases of a line; and their phrases."""
    text = ""
    panes: list[list[Phrase]] = []
    for pane in _panes([phrase for box in boxes for phrase in _phrases(box)]):
        panes.append([])
        for line in by_line(pane):
            for phrase in line:
                panes[-1].append(phrase._replace(start=len(text), end=len(text) + len(phrase.text)))
                text += phrase.text + ("\n" if phrase is line[-1] else "\t")
        text += "\n"
    return text, panes


def _panes(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """Split a side bar from the page at a gap from top to bottom, unless rows run across that gap."""
    phrases = sorted(phrases, key=lambda phrase: phrase.left)
    first = 0
    for end, edge in enumerate(accumulate((phrase.right for phrase in phrases[:-1]), max), 1):
        if edge < phrases[end].left and not _are_level(phrases[first:end], phrases[end:]):
            yield phrases[first:end]
            first = end
    yield phrases[first:]


def _are_level(left: list[Phrase], right: list[Phrase]) -> bool:
    lines = [line[0] for line in by_line(left)]
    level = sum(any(abs(one.middle - other.middle) < _LEVEL * one.height for other in right) for one in lines)
    return 2 * level > min(len(lines), len(by_line(right)))


def _phrases(box: Box) -> Iterator[Phrase]:
    """Split a box at the bars between the cells of a terminal's table, whose letters have one width."""
    step = (box.right - box.left) / (len(box.text) or 1)
    middle, height = -(box.top + box.bottom) / 2, (box.bottom - box.top) * _TEXT_IN_BOX
    for cell in _CELL.finditer(box.text):
        yield Phrase(
            cell[0], 0, 0, box.left + step * cell.start(), box.left + step * cell.end(), middle, height
        )
