"""SQL dumps: rows of INSERT and of COPY, labelled by their column list or by CREATE TABLE."""

import re
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial

from hybridpii_lint.labels import is_long_value, is_only_personal, tidy
from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import REACH, Parsed, TextStream
from hybridpii_lint.readers.tables.header import may_be_people
from hybridpii_lint.readers.text import continued, sql_queries, sql_rows, sql_schemas
from hybridpii_lint.readers.text.continued import Grid
from hybridpii_lint.readers.text.sql_schemas import Schemas
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import SourceMap
from hybridpii_lint.text.spans import blank

_MOST_CUTS_TRIED = 50
_NEAR = 40  # characters before a cut in which a statement may have ended
_COLUMNS = r"(?:\(((?:[^()\"`;]|\"[^\"\n]{1,128}\"|`[^`\n]{1,128}`){1,30000}+)\)\s*+)?"
# Spelling out the first word's cases makes a search three times as fast.
_HEAD = lazy_pattern(
    r"(?:INSERT|insert|Insert|REPLACE|replace|Replace|COPY|copy|Copy)"
    rf"(?i:\s+(?:(?:OR\s+\w+|IGNORE|DELAYED|INTO)\s+){{0,3}}{sql_schemas.TABLE}\s*+{_COLUMNS}"
    r"(?:(?:OVERRIDING \w+ VALUE\s+)?VALUES?\b|(FROM\s+stdin[^\n]{0,200}\n)))"
)


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    schemas: Schemas = {}
    opening = ""
    while size := source.next_size(_cut):
        source.fill(size + REACH)  # a definition may run on past the block
        changes = sql_schemas.changes(source.text, source.at, source.at + size, schemas)
        defined = {table: columns for _, table, columns in changes}
        block = source.take(size)
        yield continued.part(block, opening, syntax, partial(_parse, schemas))
        schemas = {**schemas, **defined}
        if block.after:
            opening = _opening(opening + block.text)


def _cut(text: str, low: int, high: int) -> int:
    """Find where a block may end: before a statement, or else between two rows."""
    if statement := re.compile(r";\r?\n(?=(?i:INSERT|REPLACE|COPY)\s)").search(text, low, high):
        return statement.end()
    for tries, between in enumerate(re.compile(r"\)\s?,\s{0,9}(?=\()").finditer(text, low, high)):
        if row := sql_rows.match_row(text, between.end(), high):  # and so this is not inside a string
            if text[row.end() : row.end() + 1] in ",;":
                return between.end()
        elif tries > _MOST_CUTS_TRIED:
            break
    return -1


def _opening(text: str) -> str:
    """The first rows of the table that is being filled at the end of `text`."""
    last = _last_head(text)
    if not last or (last[3] and text.find("\n\\.", last.end() - 1) >= 0):
        return ""
    rows = continued.first_rows(text, text.find(last[0]), _cut)
    # The first rows may end a statement where the text stops between two rows.
    is_open = not last[3] and not text[-_NEAR:].rstrip().endswith(";")
    return f"{rows}{last[0]} " if is_open else rows


def _last_head(text: str) -> re.Match[str] | None:
    """Find the last INSERT or COPY. Dumps write keywords in one case, and `rfind` is quicker than a regex."""
    best = None
    for word in ("INSERT ", "COPY ", "insert ", "copy ", "REPLACE ", "Insert "):
        at = len(text)
        while (at := text.rfind(word, best.end() if best else 0, at)) >= 0:
            if head := _HEAD.match(text, at):
                best = head
                break
    return best


def quoted_grids(text: str) -> list[Grid]:
    """Find the rows about people in the SQL statements that stand in another text, such as code."""
    grids = _grids({}, text, 0, is_dump=False)
    return [grid for grid in grids if _is_about_people(grid)]


def _is_about_people(grid: Grid) -> bool:
    if grid.header and any(grid.header):
        return any(map(is_only_personal, grid.header))
    return may_be_people(grid.rows) and any(map(is_long_value, grid.rows[0]))


def _parse(schemas: Schemas, text: str, source_map: SourceMap, seen: int) -> Parsed:
    return continued.tables(_grids(schemas, text, seen, is_dump=True), source_map, seen, "table")


def _grids(before: Schemas, text: str, seen: int, is_dump: bool) -> list[Grid]:
    tables: dict[tuple[str, str | None, bool, int], Grid] = {}
    schemas, versions = dict(before), Counter[str]()
    changes = deque(sql_schemas.changes(text, seen, len(text), before))
    at = 0
    while head := _HEAD.search(text, at):
        while changes and changes[0][0] < head.start():
            _, table, names = changes.popleft()
            schemas[table] = names
            versions[table] += 1
        name, columns, is_copy = head[1], head[2], bool(head[3])
        table = sql_rows.bare(name).lower()
        key = name, columns, is_copy, 0 if columns else versions[table]
        if key not in tables:
            header = sql_rows.names(columns) if columns else schemas.get(table, ())
            tables[key] = sql_rows.empty_grid(text, is_copy)._replace(
                name=tidy(sql_rows.bare(name)), header=header
            )
        elif head.start() >= seen:
            tables[key].taken.append(head.span())  # the same words again
        at = head.end()
        if not is_copy:
            at = sql_rows.read_values(text, at, tables[key], is_dump)
        elif is_dump:
            at = sql_rows.read_copy(text, at, tables[key])
    found = list(tables.values())
    if sql_queries.has_rows(text):
        for find in (sql_queries.value_lists, sql_queries.selections):
            found += find(blank(text, [span for grid in found for span in grid.taken]))
    return found
