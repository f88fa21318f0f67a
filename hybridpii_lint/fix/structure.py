"""Checks that a file's new text parses as the old one did."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from posixpath import basename
from typing import NamedTuple

from identify.identify import tags_from_filename
from pygments.lexers import get_lexer_for_filename
from pygments.util import ClassNotFound

from hybridpii_lint import filetype
from hybridpii_lint.fix import signatures
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.interchange_marks import standard_of


class _Parser(NamedTuple):
    title: str
    signature: Callable[[str], signatures.Signature]


_JSON, _XML = _Parser("JSON", signatures.of_json), _Parser("XML", signatures.of_xml)
_BY_TAG = {
    "jupyter": _Parser("a notebook", signatures.of_notebook),
    "yaml": _Parser("YAML", signatures.of_yaml),
    "toml": _Parser("TOML", signatures.of_toml),
    "ini": _Parser("INI", signatures.of_ini),
    "python": _Parser("Python", signatures.of_python),
    "html": _Parser("HTML", signatures.of_html),
    **dict.fromkeys(("csv", "tsv"), _Parser("CSV", signatures.of_delimited)),
}
_PLAIN = _Parser("text", signatures.of_punctuation)
_RECORD_WIDTHS = {"nacha": 94, "zengin": 120}
_LEXED = {"json", "yaml", "toml", "sql"}  # with comments or template tags, which their parsers refuse


class Structure:
    """The structure signature of a text, by the first parser that accepts it."""

    def __init__(self, path: str, text: str) -> None:
        for self._parser in _parsers(path, text):
            self._signature = self._parse(text)
            if self._signature is not None:
                break
        self.is_plain = self._parser is _PLAIN
        self.is_yaml = self._parser is _BY_TAG["yaml"]
        self._standard = standard_of(TextStream(iter([text])))
        self._records = self._record_types(text)

    def damage(self, new_text: str) -> str:
        """Say how `new_text` differs in structure from the old text. Empty if it does not."""
        signature = self._parse(new_text)
        if signature is None:
            return f"with replacements it would no longer parse as {self._parser.title}"
        if signature != self._signature:
            return f"replacements would change its structure as {self._parser.title}, such as a type or a key"
        if self._standard != standard_of(TextStream(iter([new_text]))):
            return "with replacements it would be read as another format"
        if self._records != self._record_types(new_text):
            return "replacements would move its fixed-width records"
        return ""

    def _record_types(self, text: str) -> list[tuple[int, str]]:
        """For fixed-width records, each line's length and the first character of each record in it."""
        width = _RECORD_WIDTHS.get(self._standard)
        return [(len(line), line[::width]) for line in text.splitlines()] if width else []

    def _parse(self, text: str) -> list[object] | None:
        try:
            return list(self._parser.signature(text))
        except Exception:  # each library has its own errors, and their messages quote the text
            return None


def _parsers(path: str, text: str) -> Iterator[_Parser]:
    tags = tags_from_filename(path)
    yield from (parser for tag, parser in _BY_TAG.items() if tag in tags)
    if "sql" in tags:
        yield _sql(text)
    start = text.lstrip()[:1]
    if start in ("{", "["):
        yield _JSON
    elif start == "<":
        yield _XML
    if filetype.of_name(path).syntax == "code" or not tags.isdisjoint(_LEXED):
        with suppress(ClassNotFound):
            lexer = get_lexer_for_filename(basename(path))
            yield _Parser(lexer.name, partial(signatures.of_source, lexer))
    if "INSERT INTO " in text and "markdown" not in tags:
        yield _sql(text)
    yield _PLAIN


def _sql(text: str) -> _Parser:
    """The SQL parser for the old text's dialect, whose only sign may be in a value that gets replaced."""
    return _Parser("SQL", partial(signatures.of_sql, signatures.sql_dialect(text)))
