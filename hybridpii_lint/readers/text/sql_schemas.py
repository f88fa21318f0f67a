"""The columns of SQL tables, as CREATE TABLE and ALTER TABLE leave them."""

import re
from collections.abc import Iterator, Mapping

from hybridpii_lint.readers.blocks import REACH
from hybridpii_lint.readers.tables.header import Row
from hybridpii_lint.readers.text.sql_rows import bare
from hybridpii_lint.regex import lazy_pattern

Schemas = Mapping[str, Row]

_LONGEST_VERB = 30  # from CREATE or ALTER to the end of TABLE
_WORD = r'(?:`[^`\n]{1,128}`|"[^"\n]{1,128}"|\[[^\]\n]{1,128}\]|[\w$#]{1,128})'
TABLE = rf"(?:{_WORD}\.){{0,3}}({_WORD})"
_CREATE = lazy_pattern(rf"\s+(?:IF\s+NOT\s+EXISTS\s+)?{TABLE}\s*\(", re.I)
_CONSTRAINT = lazy_pattern(
    r"(?:CONSTRAINT|PRIMARY|FOREIGN|UNIQUE|CHECK|FULLTEXT|SPATIAL)\b|(?:KEY|INDEX)\s*[^\s(]*\s*\(\D", re.I
)
_DEFINITION_TOKEN = lazy_pattern(rf"--[^\n]*|/\*(?s:.{{0,1000}}?)\*/|'(?:[^'\\]|\\.)*+'?|[(),]|{_WORD}")
_ALTER = lazy_pattern(rf"\s+(?:(?:IF\s+EXISTS|ONLY)\s+){{0,2}}{TABLE}\s([^;]{{0,{REACH}}})", re.I)
_ALTERATION = lazy_pattern(
    rf"(?:^|,)\s*(?P<verb>ADD|DROP|RENAME|CHANGE)\s+(?:COLUMN\s+)?(?:IF\s+(?:NOT\s+)?EXISTS\s+)?"
    rf"(?P<column>{_WORD})(?:\s+(?:TO\s+)?(?P<new>{_WORD}))?(?:\([^()]*\)|[^,(])*?"
    rf"(?:\s(?P<first>FIRST)|\sAFTER\s+(?P<after>{_WORD}))?\s*(?=,|\Z)",
    re.I,
)


def changes(text: str, start: int, end: int, before: Schemas) -> Iterator[tuple[int, str, Row]]:
    """The offset of each statement that defines a table, the table, and its columns from there on."""
    schemas = dict(before)
    for at in _table_keywords(text, start, end):
        verb = text[max(at - _LONGEST_VERB, 0) : at].lower()
        if verb.rfind("create") > verb.rfind("alter") and (match := _CREATE.match(text, at)):
            table = bare(match[1]).lower()
            schemas[table] = _column_names(text, match.end())
        elif "alter" in verb and (match := _ALTER.match(text, at)) and bare(match[1]).lower() in schemas:
            table = bare(match[1]).lower()
            schemas[table] = _altered(schemas[table], match[2])
        else:
            continue
        yield at, table, schemas[table]


def _table_keywords(text: str, start: int, end: int) -> list[int]:
    """Find where each `TABLE` ends. `str.find` is far quicker than a regex."""
    ends = []
    for word in ("TABLE", "table", "Table"):
        at = start
        while 0 <= (at := text.find(word, at, end + len(word))) < end:
            ends.append(at := at + len(word))
    return sorted(ends)


def _altered(columns: Row, alterations: str) -> Row:
    names = list(columns)
    for change in _ALTERATION.finditer(alterations):
        verb, name = change["verb"].upper(), bare(change["column"])
        places = {name.lower(): index for index, name in enumerate(names)}
        if (index := places.get(name.lower())) is not None:
            if verb == "DROP" and (change["new"] or "").upper() in ("", "CASCADE", "RESTRICT"):
                del names[index]  # any other word names a key or an index
            elif verb in ("RENAME", "CHANGE") and change["new"]:
                names[index] = bare(change["new"])
        elif verb == "ADD" and not _CONSTRAINT.match(alterations, change.start("column")):
            after = places.get(bare(change["after"] or "").lower(), len(names))
            names.insert(0 if change["first"] else after + 1, name)
    return names


def _column_names(text: str, start: int) -> Row:
    """The names in the list of definitions at `start`."""
    names: list[str] = []
    depth, is_first = 0, True
    for token in _DEFINITION_TOKEN.finditer(text, start, start + REACH):
        if token[0] in "()":
            depth += 1 if token[0] == "(" else -1
            if depth < 0:
                break
        elif token[0] == ",":
            is_first = not depth
        elif is_first and not token[0].startswith(("--", "/*")):
            is_first = False
            if not _CONSTRAINT.match(text, token.start()):
                names.append(bare(token[0]))
    return names
