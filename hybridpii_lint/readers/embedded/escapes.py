"""Undoes the escapes that hide the structure of a format inside a string.

Escaped letters, such as `\\u00e9`, stay as they are: the detectors decode those in any text.
"""

from collections.abc import Container

from hybridpii_lint.readers.embedded.marks import BETWEEN_CELLS, Mark, escape_marks, lines_around
from hybridpii_lint.text.source_map import SourceMap, edited, substituted

_BACKSLASHED = r"""(?<=\\n)(["'])\s*+[+.\\]?\s*+\1|\\r\\n|\\[nrt"'/\\]|\\u0022"""
_CONTINUED_LINE = r"\\\r?\n[ \t]*+(?:\\(?= ))?"
_MEANINGS = {"\\n": "\n", "\\r": "\r", "\\r\\n": "\n", "\\t": "\t", "\\u0022": '"', '""': '"', "''": "'"}
_ENTITY = r"&(?:quot|apos|lt|gt|amp|\#0?(?:3[49]|1[03])|\#x(?:2[27]|0?[AD]));"
_PERCENT_LETTER = r"%[C-F][0-9A-F](?:%[89AB][0-9A-F])++"
_PLUS = r"(?<=[\w,])\+(?![\w.+-]*+(?:@|%40))"  # a space, except in an email address
# For each way of escaping in `ESCAPED`, what is replaced.
_ESCAPES = {
    "quotes": f'{_BACKSLASHED}|{_CONTINUED_LINE}|"',
    "backslashes": _BACKSLASHED,
    "doubled quotes": "\"\"?|(?<![\\w'])''|''(?![\\w'])",
    "entities": f'{_ENTITY}|(?<==)"(?=[{{\\[]++&)',
    "percent": rf"(?i)%(?:2[0256CF]|3[ACDE]|[57][BD]|0[AD])|{_PERCENT_LETTER}|{_PLUS}",
    "percent in keys": f"(?i)%5[BD]|{_PERCENT_LETTER}",
    "CDATA": r"<!\[CDATA\[|\]\]>",
}
_YAML_FOLD = _CONTINUED_LINE + r"|(?<![\x1e\n])(?:\r?\n){1,2}[ \t]++"


def undone(text: str, source_map: SourceMap, marks: Container[int]) -> tuple[str, SourceMap] | None:
    """The text without its outermost layer of escapes, and its map. None if no structure is escaped."""
    found = escape_marks(text)
    ways = [way for way in _ESCAPES if way in found]
    # The turns of a dialogue look like keys and values, and its reader understands their escapes.
    if "backslashes" in ways and ("quotes" in ways or Mark.QUESTION in marks):
        ways.remove("backslashes")
    if "CDATA" not in ways:  # what is far from any escape has been read already
        near = lines_around(text, (at for way in ways for at in found[way]))
        edges = [0, *(edge for span in near for edge in span), len(text)]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        text, offsets = edited(text, ((*gap, BETWEEN_CELLS) for gap in gaps if gap[0] < gap[1]))
        source_map = source_map.through(offsets)
    for way in ways:
        text, offsets = substituted(text, _ESCAPES[way], _meaning)
        source_map = source_map.through(offsets)
    return (text, source_map) if ways else None


def _meaning(escape: str) -> str:
    """What an escape stands for. A quote that is not escaped ends the string, as a line break does."""
    if escape in _MEANINGS:
        return _MEANINGS[escape]
    if escape[0] in "%+":
        from urllib.parse import unquote_plus

        return unquote_plus(escape)
    if escape[0] == "&":
        from html import unescape

        return unescape(escape)
    if escape[0] == "\\":
        return escape[1].strip()
    return "\n" if escape == '"' else ""  # the joint between two literals, or an end of CDATA


def unfolded(text: str, source_map: SourceMap) -> tuple[str, SourceMap]:
    """Join the lines over which YAML has spread a quoted string. An empty line stands for a line break."""
    text, offsets = substituted(
        text, _YAML_FOLD, lambda fold: "" if fold[0] == "\\" else "\n" if fold.count("\n") > 1 else " "
    )
    return text, source_map.through(offsets)
