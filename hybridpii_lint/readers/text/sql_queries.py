"""Rows that a query spells out: a list of VALUES outside an INSERT, and SELECT with only literals."""

import re

from hybridpii_lint.model import Span
from hybridpii_lint.readers.text import sql_rows
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.regex import lazy_pattern

_NAMES = r"""\(([\w\s,"`\[\].]{1,3000}+)\)"""
_VALUES = lazy_pattern(r"(?:VALUES|values|Values)(?=\s*+\()")
_NAMES_AFTER = lazy_pattern(rf"\s*+\)?\s*+(?:AS\s++)?\w++\s*+{_NAMES}", re.I)
_NAMES_BEFORE = lazy_pattern(rf"{_NAMES}\s*+(?:AS\s*+)?\(?\s*+(?:SELECT\s++\*\s++FROM\s*+\(?\s*+)?\Z", re.I)
_SELECT = lazy_pattern(
    r"(?:SELECT|select|Select)\s++(?=(?i:N?'|\d|cast\s*+\(\s*+'|null\b|\w++\((?:'\w++')?\),))"
)
_UNION = lazy_pattern(r"\s*+(?:FROM\s++\w++\s++)?\)?\s*+UNION\s++(?:ALL\s++)?\(?\s*+", re.I)
_ITEM = lazy_pattern(
    r"\s*+(?:(?:cast|date|to_date)\s*+\(\s*+(?=['\d])(?P<call>))?"
    r"(?:(?:N|E|DATE )?'(?P<text>[^']*+(?:''[^']*+)*+)'|(?P<number>\d[\d.]*+)|[\w.]++(?:\([^()]*+\))?)"
    r"(?(call)(?:[^()]|\(\d++\))*+\))(?:::\w++)?"
    r"""(?:\s++(?:AS\s++|(?!FROM|UNION|WHERE))["`\[]?(?P<alias>\w++)["`\]]?)?(?P<comma>\s*+,)?""",
    re.I,
)
_LONGEST_NAMES = 3100


def has_rows(text: str) -> bool:
    """Test quickly whether a text may have such rows. The VALUES of a dump's INSERT do not pass."""
    return bool(_SELECT.search(text) or re.search(r"(?:\(|FROM|from)\s*+(?:VALUES|values)\s", text))


def value_lists(text: str) -> list[Grid]:
    found = []
    at = 0
    while values := _VALUES.search(text, at):
        grid = sql_rows.empty_grid(text, is_copy=False)
        at = sql_rows.read_values(text, values.end(), grid, is_dump=False)
        names = _NAMES_AFTER.match(text, at) or _names_before(text, values.start())
        found.append(grid._replace(header=sql_rows.names(names[1]) if names else ()))
    return found


def selections(text: str) -> list[Grid]:
    """Find the SELECTs of literals. Those with the same labels make one table, with or without UNION."""
    tables: dict[tuple[str, ...], list[list[Span]]] = {}
    labels: tuple[str, ...] = ()
    at = 0
    while select := _SELECT.search(text, at):
        is_joined = at and _UNION.fullmatch(text, at, select.start())
        row, aliases, at = _items(text, select.end())
        if not is_joined:
            names = _names_before(text, select.start())
            labels = tuple(sql_rows.names(names[1]) if names else aliases)
        if len(row) > 1 or any(labels):
            tables.setdefault(labels, []).append(row)
    return [grid_of_spans(text, rows)._replace(header=labels) for labels, rows in tables.items()]


def _names_before(text: str, at: int) -> re.Match[str] | None:
    return _NAMES_BEFORE.search(text, max(at - _LONGEST_NAMES, 0), at)


def _items(text: str, at: int) -> tuple[list[Span], list[str], int]:
    """The literals that a SELECT lists, their aliases, and where they end."""
    spans, aliases = [], []
    while item := _ITEM.match(text, at):
        literal = "text" if item["text"] is not None else "number" if item["number"] else ""
        spans.append(item.span(literal) if literal else (at, at))
        aliases.append(item["alias"] or "")
        at = item.end()
        if not item["comma"]:
            break
    return spans, aliases, at
