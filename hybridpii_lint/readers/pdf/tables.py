"""Finds tables in a PDF, which stores only where each word stands."""

from bisect import bisect_left
from typing import NamedTuple

from hybridpii_lint.labels import is_field, is_value
from hybridpii_lint.readers.pdf.layout import Phrase, lines
from hybridpii_lint.readers.tables.header import header_index, key_column, starts_table

_LONGEST_HEADING = 45  # longer phrases side by side are columns of prose
_MAX_INTERRUPTION = 8  # lines between two rows: wrapped cells, a page's foot and the next one's head
_JUDGED_ROWS = 30


class PageRow(NamedTuple):
    page: int
    cells: dict[int, Phrase]  # by column


class AlignedLines:
    """Lines whose phrases stand under each other, and which may therefore be a table."""

    def __init__(self, page: int, line: list[Phrase]) -> None:
        self.columns = line
        self.rows = [PageRow(page, dict(enumerate(line)))]
        self._first = [phrase.text for phrase in line]

    def add(self, page: int, line: list[Phrase]) -> bool:
        """Take the line as a row, if it fits."""
        texts = [phrase.text for phrase in line]
        if texts == self._first:  # the header again, on a new page
            return True
        if starts_table(texts) or self._is_next_row_of_labels(texts):
            return False
        if len(self.rows) == 1 and len(line) > len(self.columns):  # a column without a heading
            if not (header := _under(line, self.columns)):
                return False
            self.columns, self.rows[0] = line, PageRow(self.rows[0].page, header)
        if not _under(self.columns, line) and line[0].right < self.columns[0].left:
            line = line[1:]  # its first phrase stands in a margin or a side bar
        cells = _under(self.columns, line)
        if len(line) == len(self.columns) and (cells or len(self.rows) == 1):
            self.columns, cells = line, dict(enumerate(line))
        if cells:
            self.rows.append(PageRow(page, cells))
        return bool(cells)

    def _is_next_row_of_labels(self, texts: list[str]) -> bool:
        """True if a line labels the line below it, as in a form with its labels above the fields."""
        if len(self.rows) != 2 or any(map(is_value, texts)) or not any(map(is_field, texts)):
            return False
        return any(is_value(cell.text) for cell in self.rows[-1].cells.values())

    def texts(self, count: int | None = None) -> list[list[str]]:
        indexes = range(len(self.columns))
        return [[row.cells[n].text if n in row.cells else "" for n in indexes] for row in self.rows[:count]]

    def is_table(self) -> bool:
        """True if anything labels the cells. Otherwise the text is better read in its own order."""
        rows = self.texts(_JUDGED_ROWS)
        header = header_index(rows)
        return len(rows) > 1 and (header is not None or key_column(rows, header) is not None)


class TableFinder:
    """Finds tables. It takes the pages in order, since a table may run on without repeating its header."""

    def __init__(self) -> None:
        self._runs: list[AlignedLines] = []
        self._since_row = _MAX_INTERRUPTION

    def add_page(self, page: int, phrases: list[Phrase]) -> None:
        for line in lines(phrases):
            self._since_row += 1
            if len(line) < 2:
                continue
            if self._since_row <= _MAX_INTERRUPTION and self._continues(page, line):
                self._since_row = 0
            elif sum(len(phrase.text) for phrase in line) <= _LONGEST_HEADING * len(line):
                self._runs.append(AlignedLines(page, line))
                self._since_row = 0

    def _continues(self, page: int, line: list[Phrase]) -> bool:
        """Add a line to an earlier table if it fits, as a running head or foot may have interrupted that."""
        for run in self._runs[:-4:-1]:
            is_last = run is self._runs[-1]
            if (is_last or len(line) == len(run.columns) > 2) and run.add(page, line):
                if not is_last:
                    self._runs.remove(run)
                    self._runs.append(run)
                return True
            if len(run.rows) > 2:
                break
        return False

    def tables(self) -> list[AlignedLines]:
        return [run for run in self._runs if run.is_table()]


def _under(columns: list[Phrase], line: list[Phrase]) -> dict[int, Phrase]:
    """Assign each phrase to the column that it overlaps most or is nearest. Empty if two share one."""
    cells = {}
    for phrase in line:
        at = bisect_left(columns, phrase.left, key=lambda column: column.left)
        overlaps = {
            n: min(phrase.right, columns[n].right) - max(phrase.left, columns[n].left)
            for n in range(max(at - 1, 0), min(at + 2, len(columns)))
        }
        cells[max(overlaps, key=overlaps.__getitem__)] = phrase
    return cells if len(cells) == len(line) else {}
