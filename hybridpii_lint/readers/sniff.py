"""Tells a text's format by its content, which decides over the extension."""

from hybridpii_lint.readers.blocks import Source
from hybridpii_lint.readers.separators import is_delimited

_HEAD = 4096
_WHOLE = 1 << 20  # a longer text is searched for tables whatever its start holds
_JSON_STARTS = ('{"', "{'", "[{", '["', '[["', "[[0", "[[1", "[[2")
_SQL_STARTS = (
    "INSERT ",
    "CREATE ",
    "DROP ",
    "COPY ",
    "BEGIN",
    "PRAGMA ",
    "SET ",
    "USE ",
    "LOCK ",
    "--",
    "/*",
)
_SQL_MARKS = ("INSERT ", "CREATE TABLE", "FROM STDIN", " DUMP")


def format_of(source: Source, named: str) -> str:
    """The module that reads the text, given the one that its extension names; nothing for plain text."""
    head = source.peek(_HEAD)
    start = head.lstrip()[:200]
    if (
        start[:1] in "{["
        and named not in ("sections", "yaml")
        and "".join(start.split()).startswith(_JSON_STARTS)
    ):
        is_notebook = named == "notebook" or '"cell_type"' in head or '"nbformat"' in head
        return "notebook" if is_notebook else "json"
    if start[:1] == "<" and named != "markup" and (start[1:2].isalpha() or start[1:2] in "?!"):
        lower = head.lower()
        is_page = any(mark in lower for mark in ("<html", "<td", "<th>", "office:spreadsheet"))
        if is_page or "</" in head or "/>" in head or named == "xml" or start[1] == "?":
            return "markup" if is_page else "xml"
    if named != "markup" and start[:7].upper().startswith(_SQL_STARTS):
        upper = head.upper()
        if named == "sql" or any(mark in upper for mark in _SQL_MARKS):
            return "sql"
    if named == "delimited":
        return named
    if named in ("", "json", "xml", "sql") and is_delimited(head):
        return "sql" if named == "sql" and "insert " in head.lower() else "delimited"
    if named not in ("", "markup"):
        return named
    if _may_hold_table(source.peek(_WHOLE), head):
        return "markup"
    if named:
        return ""
    if "INSERT INTO " in head:
        return "sql"
    return _by_first_line(start.partition("\n")[0].rstrip(), head)


def _may_hold_table(text: str, head: str) -> bool:
    if "|" in text and ("-|" in text or "- |" in text or "-+" in text or ":|" in text or ": |" in text):
        return True
    if "<" in text and ("<table" in text or "<TABLE" in text):
        return True
    return len(text) == _WHOLE or "│" in text or "\n0  " in text or _has_spaced_header(head)


def _has_spaced_header(head: str) -> bool:
    for line in head.split("\n", 4)[:4]:
        if "  " in line.strip():
            from hybridpii_lint.readers.header import starts_table

            if starts_table(line.split()):
                return True
    return False


def _by_first_line(line: str, head: str) -> str:
    if line == "---" or (line.startswith("- ") and ": " in line and "\n  " in head):
        return "yaml"
    if line.startswith("[") and line.endswith("]") and "=" in head:
        return "sections"
    if line.count(" ") < 3 and len(line) < 30 and head[len(line) :].lstrip()[:3].isdigit():
        from hybridpii_lint.readers.labels import is_personal

        return "delimited" if is_personal(line) else ""  # one column
    return ""
