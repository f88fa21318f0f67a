"""Finds the character that separates a text's cells, if it has cells."""

import re

from hybridpii_lint.readers.tables.header import header_index, starts_table

_SEPARATORS = "\t;|,\x01\x1f^~，"  # the first wins a tie
_TO_SPACES = str.maketrans(dict.fromkeys(_SEPARATORS + "\n", " "))
_QUOTED = r'"(?<![^\n\t;|, ]")([^"]*(?:""[^"]*)*)"(?![^\r\n\t;|, ])'
_LINES, _CHARACTERS = 60, 1 << 14  # that are looked at
_GLANCED_LINES, _LAST_LINES = 24, 4  # a first glance is at the last of the first lines


def separator_of(head: str) -> str:
    if head[:4].lower() == "sep=" and head[4:5] not in '"\r\n' and not head[4].isalnum():  # Excel's own hint
        return head[4]
    lines = _lines(head)
    best = max(_SEPARATORS, key=lambda separator: _fit(lines, separator))
    return best if _fit(lines, best)[0] else ""


def is_delimited(head: str) -> bool:
    """Whether text that is not named as a table is one. Logs and prose have commas too."""
    # Nearly all other text fails here: two of its lines have no separator equally often.
    lines = [line for line in head.split("\n", _GLANCED_LINES)[:_GLANCED_LINES] if len(line) > 2]
    if len(lines) < 2:
        return False
    last = lines[-_LAST_LINES:]
    if not any(sum(separator in line for line in last) > len(last) // 2 for separator in "\t;|,\x01"):
        return False
    separator = separator_of(head)
    if not separator or (separator == "|" and any(map(_is_drawn, lines))):
        return False
    rows = [line.split(separator) for line in _lines(head)]
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count, default=1)
    index = header_index(rows)
    if index is not None and index < len(rows) - 1 and len(rows[index]) > 1:
        below = widths[index + 1 :]
        if starts_table(rows[index]):
            return 2 * sum(other > 1 for other in below) > len(below)
        return 5 * below.count(len(rows[index])) >= 4 * len(below) and _has_short_cells(rows[index:])
    return width > 1 and len(rows) > 2 and 5 * widths.count(width) >= 4 * len(rows) and _has_short_cells(rows)


def _is_drawn(line: str) -> bool:
    """True for the rule of a table in Markdown, and for the header of one in Jira."""
    is_rule = "--" in line and not line.strip("-+|: \r")
    return is_rule or bool(re.fullmatch(r"(?:\|\|[^|]++)++\|\|\s*+", line))


def _has_short_cells(rows: list[list[str]]) -> bool:
    cells = [cell for row in rows for cell in row]
    return 4 * sum(cell.count(" ") > 3 or cell[:1] == " " or "=" in cell for cell in cells) < len(cells)


def _lines(head: str) -> list[str]:
    """The first lines that hold anything, with separators and line breaks taken out of quoted cells."""
    if '"' in head:
        head = re.sub(_QUOTED, lambda cell: cell[1].translate(_TO_SPACES) or " ", head[:_CHARACTERS])
    return [line for line in head.split("\n", 4 * _LINES)[: 4 * _LINES] if line.strip()][:_LINES]


def _fit(lines: list[str], separator: str) -> tuple[int, int]:
    """Score a separator: the lines that have it plus those that have it equally often, then how often."""
    counts = [count for line in lines if (count := line.count(separator))]
    usual = max(set(counts), key=counts.count, default=0)
    return len(counts) + counts.count(usual), usual
