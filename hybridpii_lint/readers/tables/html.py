"""The tables and description lists of HTML, and the tables of the XML that Excel 2003 saves."""

import re

from hybridpii_lint.model import Span
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.regex import lazy_pattern

_TAG = lazy_pattern(r"<(/?)(?:ss:)?(table|tr|td|th|row|cell|dl|dt|dd)(?![\w-])([^<>]*+)>", re.I)
_TABLES = ("table", "dl")
_LEADING_TAGS = lazy_pattern(r"(?:\s++|<[^<>]*+>|&nbsp;)*+")
_LONGEST_CELL = 2000  # a longer one lays out a page, and stays running text
_WIDEST_SPAN = 50


class _Table:
    def __init__(self) -> None:
        self.rows: list[list[Span]] = []
        self.cell = -1  # where the content of the open cell starts
        self.more = 0  # the further columns that it spans
        self.spanned: dict[int, int] = {}  # by column, the last row that a cell from above covers

    def open_cell(self, tag: re.Match[str]) -> None:
        if not self.rows:
            self.rows.append([])
        row, nothing = self.rows[-1], (tag.end(), tag.end())
        index = _number("ss:Index", tag[3])
        while self.spanned.get(len(row), 0) >= len(self.rows) or len(row) < index - 1:
            row.append(nothing)
        self.cell, self.more = tag.end(), max(_number("colspan", tag[3]) - 1, 0)
        if (height := _number("rowspan", tag[3])) > 1:
            self.spanned[len(row)] = len(self.rows) + height - 1

    def close_cell(self, text: str, end: int) -> None:
        if self.cell >= 0:
            self.rows[-1] += [_content(text, self.cell, end), *[(end, end)] * self.more]
            self.cell = -1


def grids(text: str) -> list[Grid]:
    tables: list[_Table] = []
    stack: list[_Table] = []
    for tag in _TAG.finditer(text):
        name = tag[2].lower()
        if name in _TABLES and not tag[1]:
            if stack:  # a cell that holds a table holds no value
                stack[-1].close_cell(text, stack[-1].cell)
            stack.append(_Table())
            tables.append(stack[-1])
        elif stack:
            table = stack[-1]
            table.close_cell(text, tag.start())
            if name in _TABLES:
                stack.pop()
            elif tag[1]:
                continue
            elif name in ("tr", "row"):
                table.rows.append([])
            else:
                if name == "dt":
                    table.rows.append([])
                table.open_cell(tag)
    return [grid_of_spans(text, table.rows) for table in tables if sum(map(len, table.rows)) > 1]


def _number(attribute: str, attributes: str) -> int:
    match = attributes and re.search(rf"""{attribute}\s?=\s?["']?([0-9]{{1,4}})""", attributes, re.I)
    return min(int(match[1]), _WIDEST_SPAN) if match else 0


def _content(text: str, start: int, end: int) -> Span:
    """Trim a cell to the span from its first text to its last. The tags around it stay running text."""
    if end - start > _LONGEST_CELL or not (tags := _LEADING_TAGS.match(text, start, end)):
        return start, start
    content = text[tags.end() : end].rstrip()
    while content.endswith(">") and "<" in content:
        content = content[: content.rindex("<")].rstrip()
    return tags.end(), tags.end() + len(content)


def open_table(text: str) -> int:
    """Where the table starts that is still open at the end of `text`, or -1."""
    start, end = (
        max(text.rfind(mark + name) for name in ("table", "TABLE", "Table")) for mark in ("<", "</")
    )
    return start if start > end else -1
