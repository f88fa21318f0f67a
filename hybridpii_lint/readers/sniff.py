"""Tells a text's format by its content, which decides over the extension."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.labels import is_personal
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.embedded.marks import may_be_drawn
from hybridpii_lint.readers.interchange_marks import standard_of
from hybridpii_lint.readers.tables.header import starts_table
from hybridpii_lint.readers.tables.separators import is_delimited

HEAD = 4096
_WHOLE = 1 << 20  # a longer text is searched for tables whatever its start holds
_START = 200  # the characters in which a format announces itself
_FORM_LINES = 3  # that must each start with a key
_TOP_LINES = 4  # among which a header with spaces between its columns is looked for
_LONGEST_HEADER, _MOST_HEADER_WORDS = 29, 3  # of a table with one column
_JSON_STARTS = ('{"', "{'", "[{", '["', '[["', "[[0", "[[1", "[[2")
_EVENT_STARTS = ("data: {", "data:{")  # the commas of server-sent events would pass for a table's
_SQL_MARKS = ("INSERT ", "CREATE TABLE", "FROM STDIN", " DUMP")


def format_of(source: TextStream, named: str) -> str:
    """Name the module that reads a text, given the one for its extension. Empty for plain text."""
    head = source.peek(HEAD)
    start = head.lstrip()[:_START]
    found = _by_start(start, head, named)
    if named in ("", "delimited", "xml") and found in ("", "markup", "xml") and standard_of(source):
        return "interchange"
    if "json" in (found, named) and '"Value"' in head and standard_of(source) == "dicom":
        return "interchange"
    if found:
        return found
    if named in ("", "json") and start.startswith(_EVENT_STARTS):
        return ""
    first_line = start.partition("\n")[0].rstrip()
    if not _is_as_named(named, first_line, head) and is_delimited(head) and not _has_own_keys(head):
        return "delimited"
    if not named and first_line.startswith("#") and is_delimited(_below_comments(source.peek(_WHOLE))):
        return "delimited"
    if named not in ("", "markup"):
        return named
    if _may_hold_table(source.peek(_WHOLE), head) and (named or "INSERT INTO " not in head):
        return "markup"
    return "" if named else _by_hints(first_line, head)


def is_sql(head: str) -> bool:
    """Whether a text starts as a dump does."""
    is_start = head.lstrip()[:_START].upper().startswith(tuple(word_lists.entries("sql-dump-starts")))
    return is_start and any(mark in head.upper() for mark in _SQL_MARKS)


def _by_start(start: str, head: str, named: str) -> str:
    """Recognise a format by its first characters, unless the `named` format may start in the same way."""
    if start.startswith(("{", "[")):
        if named not in ("sections", "yaml") and "".join(start.split()).startswith(_JSON_STARTS):
            return "notebook" if named == "notebook" or '"cell_type"' in head else "json"
    elif named == "markup":
        return ""
    elif start.startswith("<"):
        if any(mark in head.lower() for mark in ("<html", "<td", "<th>", "office:spreadsheet")):
            return "markup"
        if start.startswith("<?xml") or "</" in head or "/>" in head:
            return "xml"
    elif start.startswith("BEGIN:VCALENDAR"):
        return "folded"
    elif is_sql(head):
        return "sql"
    return ""


def _has_own_keys(head: str) -> bool:
    """True if the values carry their labels, as in `name=x,dob=y`, in LTSV, or on the lines of a form."""
    lines = head.lstrip().split("\n", _FORM_LINES)[:_FORM_LINES]
    if len(re.findall(r"(?:^|[\t,;|] ?)[^\W\d]\w*+[:=](?![/:])", lines[0][:_START])) > 1:
        return True
    keys = [re.match(r"([^\W\d][\w ]*+)(?:\([^()]*+\))?: ", line) for line in lines]
    return all(keys) and sum(is_personal(key[1].strip()) for key in keys if key) > 1


def _below_comments(text: str) -> str:
    start = 0
    while text.startswith("#", start):
        start = text.find("\n", start) + 1 or len(text)
    return text[start : start + HEAD]


def _is_as_named(named: str, first_line: str, head: str) -> bool:
    """True if a text starts as the format that its extension names would, and so is not taken for CSV."""
    if named in ("yaml", "sections"):
        return not set(first_line).isdisjoint(":=[#-")
    if named == "sql":
        return ";\n" in head or ";\r" in head or "insert " in head.lower()
    if named == "markup":  # unless it starts like the header of an export
        return first_line.count(",") < 2 or ", " in first_line or first_line.startswith(("<", "#", "|"))
    return named in ("delimited", "folded", "latex")


def _may_hold_table(text: str, head: str) -> bool:
    return len(text) == _WHOLE or may_be_drawn(text.encode(errors="replace")) or _has_spaced_header(head)


def _has_spaced_header(head: str) -> bool:
    lines = head.split("\n", _TOP_LINES)[:_TOP_LINES]
    return any("  " in line.strip() and starts_table(line.split()) for line in lines)


def _by_hints(line: str, head: str) -> str:
    """Guess the format from the first line. It is the last test, for a file whose name says nothing."""
    if "INSERT INTO " in head:
        return "sql"
    if line == "---" or (line.startswith("- ") and ": " in line and "\n  " in head):
        return "yaml"
    if line.startswith("[") and line.endswith("]") and "=" in head:
        return "sections"
    is_short = line.count(" ") < _MOST_HEADER_WORDS and len(line) <= _LONGEST_HEADER
    if is_short and not line.endswith(":") and head[len(line) :].lstrip()[:3].isdigit():
        return "delimited" if is_personal(line) else ""  # one column
    return ""
