"""Reads the widths that a SQL dump or a SQLite database declares for its columns, as in `varchar(30)`."""

import re
import sqlite3
from contextlib import closing, suppress

from hybridpii_lint.labels import tidy
from hybridpii_lint.readers.datasets.sqlite import in_memory

Widths = dict[tuple[str, str], int]  # by table and column, in lower case

_NAME = r"""["`\[]?(\w+)["`\]]?"""
_TABLE = re.compile(
    rf"(?is)\bCREATE\s+(?:\w+\s+)?TABLE\s+(?:IF NOT EXISTS\s+)?(?:{_NAME}\.)*{_NAME}\s*(\([^;]*)"
)
_COLUMN = re.compile(rf"(?i)[(,]\s*{_NAME}\s+\[?(?:n?(?:var)?char2?|character(?: varying)?)\]?\s*\(\s*(\d+)")


def declared_in_text(text: str) -> Widths:
    if not ("CREATE " in text or "create " in text):
        return {}
    return {
        (table[2].lower(), tidy(column[1]).lower()): int(column[2])
        for table in _TABLE.finditer(text)
        for column in _COLUMN.finditer(table[3])
    }


def declared_in_document(content: bytes) -> Widths:
    if content.startswith(b"SQLite format 3"):
        with suppress(sqlite3.Error), closing(in_memory(content)) as database:
            statements = database.execute("SELECT sql FROM sqlite_master WHERE type = 'table'").fetchall()
            return declared_in_text(";".join(sql for (sql,) in statements))
    return {}
