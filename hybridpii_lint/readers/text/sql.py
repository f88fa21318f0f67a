"""SQL dumps: rows of INSERT and of COPY, labelled by their column list or by CREATE TABLE."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from hybridpii_lint.model import Part, Syntax, blank
from hybridpii_lint.readers.blocks import REACH, Found, Place, Source
from hybridpii_lint.readers.header import Row, may_be_people
from hybridpii_lint.readers.labels import is_long_value, is_only_personal, tidy
from hybridpii_lint.readers.text import continued, literals, sql_queries, sql_rows
from hybridpii_lint.readers.text.continued import Grid

Schemas = Mapping[str, Row]

_MOST_CUTS_TRIED = 50
_NEAR = 40  # characters before a cut in which a statement may have ended
_LONGEST_CREATE = 30  # from CREATE to the end of TABLE
_BINDS = '  [["'  # in a log of statements, the values that Rails bound to one
_WORD = r'(?:`[^`\n]{1,128}`|"[^"\n]{1,128}"|\[[^\]\n]{1,128}\]|[\w$#]{1,128})'
_TABLE = rf"(?:{_WORD}\.){{0,3}}({_WORD})"
_COLUMNS = r"(?:\(((?:[^()\"`;]|\"[^\"\n]{1,128}\"|`[^`\n]{1,128}`){1,30000}+)\)\s*+)?"
# Spelling out the first word's cases makes a search three times as fast.
_HEAD = re.compile(
    r"(?:INSERT|insert|Insert|REPLACE|replace|Replace|COPY|copy|Copy)"
    rf"(?i:\s+(?:(?:OR\s+\w+|IGNORE|DELAYED|INTO)\s+){{0,3}}{_TABLE}\s*+{_COLUMNS}"
    r"(?:(?:OVERRIDING \w+ VALUE\s+)?VALUES?\b|(FROM\s+stdin[^\n]{0,200}\n)))"
)
_CREATE = re.compile(rf"\s+(?:IF\s+NOT\s+EXISTS\s+)?{_TABLE}\s*\(", re.I)
_CONSTRAINT = re.compile(
    r"(?:CONSTRAINT|PRIMARY|FOREIGN|UNIQUE|CHECK|FULLTEXT|SPATIAL)\b|(?:KEY|INDEX)\s*[^\s(]*\s*\(\D", re.I
)
_DEFINITION_TOKEN = re.compile(rf"--[^\n]*|/\*(?s:.{{0,1000}}?)\*/|'(?:[^'\\]|\\.)*+'?|[(),]|{_WORD}")


def parts(source: Source, syntax: Syntax) -> Iterator[Part]:
    schemas: Schemas = {}
    opening = ""
    while size := source.next_size(_cut):
        source.fill(size + REACH)  # a definition may run on past the block
        if defined := _definitions(source.text, source.at, source.at + size):
            schemas = {**schemas, **defined}
        block = source.take(size)
        yield continued.part(block, opening, syntax, partial(_parse, schemas))
        if block.after:
            opening = _opening(opening + block.text)


def _cut(text: str, low: int, high: int) -> int:
    """Before a statement, or else between two rows."""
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
    """Dumps write their keywords in one case, and `rfind` is far quicker than a pattern."""
    best = None
    for word in ("INSERT ", "COPY ", "insert ", "copy ", "REPLACE ", "Insert "):
        at = len(text)
        while (at := text.rfind(word, best.end() if best else 0, at)) >= 0:
            if head := _HEAD.match(text, at):
                best = head
                break
    return best


def _definitions(text: str, start: int, end: int) -> Schemas:
    """The column names of each table that is created here."""
    schemas = {}
    for word in ("TABLE", "table", "Table"):
        at = start
        while 0 <= (at := text.find(word, at, end + len(word))) < end:
            at += len(word)
            if "create" in text[max(at - _LONGEST_CREATE, 0) : at].lower() and (
                match := _CREATE.match(text, at)
            ):
                schemas[sql_rows.bare(match[1]).lower()], at = _column_names(text, match.end())
    return schemas


def _column_names(text: str, start: int) -> tuple[Row, int]:
    """The names in the list of definitions at `start`, and where the list ends."""
    names: list[str] = []
    depth, is_first = 0, True
    for token in _DEFINITION_TOKEN.finditer(text, start, start + REACH):
        if token[0] in "()":
            depth += 1 if token[0] == "(" else -1
            if depth < 0:
                return names, token.end()
        elif token[0] == ",":
            is_first = not depth
        elif is_first and not token[0].startswith(("--", "/*")):
            is_first = False
            if not _CONSTRAINT.match(text, token.start()):
                names.append(sql_rows.bare(token[0]))
    return names, start + REACH


def quoted_grids(text: str) -> list[Grid]:
    """The statements about people in a text that is not all SQL."""
    grids = _grids(_definitions(text, 0, len(text)), text, 0, is_dump=False)
    return [grid for grid in grids if _is_about_people(grid)]


def _is_about_people(grid: Grid) -> bool:
    if grid.header and any(grid.header):
        return any(map(is_only_personal, grid.header))
    return may_be_people(grid.rows) and any(map(is_long_value, grid.rows[0]))


def _parse(schemas: Schemas, text: str, place: Place, seen: int) -> Found:
    grids = _grids(schemas, text, seen, is_dump=True)
    segments, taken = continued.tables(grids, place, seen, "table {}")
    if _BINDS not in text:
        return segments, taken
    binds, bound = continued.tables(literals.grids(blank(text, taken)), place, seen)
    return segments + binds, taken + bound


def _grids(schemas: Schemas, text: str, seen: int, is_dump: bool) -> list[Grid]:
    tables: dict[tuple[str, str | None, bool], Grid] = {}
    at = 0
    while head := _HEAD.search(text, at):
        key = name, columns, is_copy = head[1], head[2], bool(head[3])
        if key not in tables:
            header = sql_rows.names(columns) if columns else schemas.get(sql_rows.bare(name).lower(), ())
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
