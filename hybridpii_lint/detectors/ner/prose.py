"""Where the human language is in a file: all of prose and data, but only the comments and strings of code."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.text.normalize import Text

# Each form may run to the end unclosed, so that no opening mark is ever tried twice. `Text` has turned the
# escape \n into a space and a line break, which therefore do not end a string.
_STRINGS = (
    r'"""(.*?)(?:"""|\Z)',
    r"'''(.*?)(?:'''|\Z)",
    r'"((?:[^"\\\n]|\\.|(?<= )\n)*+)"?',
    r"(?<!\w\w\w)'((?:[^'\\\n]|\\.|''|(?<= )\n)*+)'?",
)
_BETWEEN_TAGS = r">([^<>]++)(?=<)"

# A phrase runs up to markup, a quote, inline code, a gap between columns or the end of a line, unless
# that line is long and has merely been wrapped.
_PHRASE = re.compile(
    r"""`{1,3}[^`\n]{0,80}`{1,3} | (
        (?: [^\s\x1e{}<>|=`\[\]",;]++ | [,;](?![^\s"]) | \ {1,2}+(?!\ )
          | (?<=[^\n\x1e]{50}) (?:(?<=[\w,])|(?<=[\w,]\ ))
            \r?\n [\ \t]*+ (?:[\#*>]|//|--)?+ \ *+ (?=[^\W\d])
        )++
    ) | \ ++""",
    re.VERBOSE,
)


def phrases(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    return (match for match in _PHRASE.finditer(text, start, end) if match[1])


def regions(text: Text, path: str) -> Iterator[tuple[int, int]]:
    if text.syntax != "code":
        yield 0, len(text.text)
        return
    for match in _comment_or_string(path.rpartition(".")[2].lower()).finditer(text.text):
        yield match.span(match.lastindex or 0)


@word_lists.memo
def _comment_or_string(extension: str) -> re.Pattern[str]:
    entries = word_lists.entries("comment-forms")
    form = [entry for entry in entries if extension in entry.get("extensions", [extension])][-1]
    forms = [*map(_lines, form.get("lines", ())), *map(_block, form.get("blocks", ())), *_STRINGS]
    return re.compile("|".join([*forms, _BETWEEN_TAGS] if form.get("between-tags") else forms), re.DOTALL)


def _lines(mark: str) -> str:
    """A run of comment lines is one text, because its sentences wrap."""
    mark = re.escape(mark)
    return rf"{mark}([^\n]*+(?:\n[ \t]*+{mark}[^\n]*+)*+)"


def _block(marks: str) -> str:
    opening, _, closing = marks.partition(" ")
    return rf"{re.escape(opening)}(.*?)(?:{re.escape(closing or opening)}|\Z)"
