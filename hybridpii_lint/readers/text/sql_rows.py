"""The rows of a SQL dump. Cells keep their escapes, so that offsets in them are offsets in the file."""

import re
from functools import cache, partial

from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import LazyCellStarts
from hybridpii_lint.text.spans import split_spans

_NOT_VALUES = frozenset(["NULL", "null", "DEFAULT", ""])
_BETWEEN_ROWS = lazy_pattern(r"(?:[\s,]++|--[^\n]*+|/\*[^*]*+\*/)*+")
_NEXT_ROW = lazy_pattern(r"(\)\s?,\s{0,9}(?=\())|;\s?\n|(?i:insert|replace) ")
_FAULTS = 100
_PREFIX = r"(?:[NE]|_\w++ ?|DATE )?"
_CAST = r"(?:::[\w ]++)?\s*+"


@cache
def _patterns(has_backslash_escapes: bool) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Compile two regexes: one for a row in brackets, and one for each string or expression in it."""
    if has_backslash_escapes:
        single, double = (rf"[^{q}\\]*+(?:(?:\\.|{q}{q})[^{q}\\]*+)*+" for q in "'\"")
    else:
        single, double = (rf"[^{q}]*+(?:{q}{q}[^{q}]*+)*+" for q in "'\"")
    # Text straight after a quote shows that the quote did not end the string.
    strings = rf"'{single}'(?!\w)|\"{double}\"(?!\w)"
    call = rf"\((?:[^()'\"]++|{strings})*+\)"
    for _ in range(2):
        call = rf"\((?:[^()'\";]++|{strings}|{call})*+\)"
    expression = rf"(?:[^()'\",\[]++|{strings}|{call}|\[(?:[^\[\]'\"()]++|{strings})*+\]|\[)*+"
    value = rf"[(,]\s*+(?:{_PREFIX}'({single})'{_CAST}(?=[,)])|\"({double})\"\s*+(?=[,)])|({expression}))"
    return re.compile(call, re.S), re.compile(value, re.S)


def bare(name: str) -> str:
    return name.strip().strip("`\"[]'")


def names(listed: str) -> list[str]:
    return list(map(bare, listed.split(",")))


def match_row(text: str, start: int, end: int) -> re.Match[str] | None:
    """Match a row in brackets. Backslashes are tried as escapes, as in MySQL, and then as characters."""
    return _patterns(True)[0].match(text, start, end) or _patterns(False)[0].match(text, start, end)


def _value_pattern(row: re.Match[str]) -> re.Pattern[str]:
    return _patterns(row.re is _patterns(True)[0])[1]


def empty_grid(text: str, is_copy: bool) -> Grid:
    starts: list[int] = []
    in_row = partial(_copy_starts if is_copy else _value_starts, text)
    return Grid([], starts, LazyCellStarts(starts, in_row), [])


def read_values(text: str, at: int, table: Grid, is_dump: bool) -> int:
    """Add the rows that follow VALUES, and return where they end."""
    faults = 0
    while gap := _BETWEEN_ROWS.match(text, at):
        row = match_row(text, gap.end(), len(text))
        if not row:  # a damaged row must not cost the later ones their labels; in code, it ends them
            following = is_dump and _NEXT_ROW.search(text, at)
            if not following or not following[1] or (faults := faults + 1) > _FAULTS:
                break
            at = following.end()
            continue
        start, at = row.span()
        values = _value_pattern(row).findall(text, start, at)
        table.rows.append(
            [one or two or ("" if other in _NOT_VALUES else other) for one, two, other in values]
        )
        table.starts.append(start)
        table.taken.append((start, at))
    return at


def _value_starts(text: str, start: int) -> list[int]:
    row = match_row(text, start, len(text))
    assert row
    return [value.start(value.lastindex or 0) for value in _value_pattern(row).finditer(text, *row.span())]


def read_copy(text: str, at: int, table: Grid) -> int:
    """Add the lines that follow COPY, and return where they end."""
    end = text.find("\n\\.", at - 1) + 1 or len(text)
    for line in text[at:end].split("\n"):
        if line:
            table.rows.append(["" if cell == "\\N" else cell for cell in line.rstrip("\r").split("\t")])
            table.starts.append(at)
            table.taken.append((at, at + len(line)))
        at += len(line) + 1
    return end


def _copy_starts(text: str, start: int) -> list[int]:
    line = start, text.find("\n", start) + 1 or len(text)
    return [at for at, _ in split_spans(text, line, "\t")]
