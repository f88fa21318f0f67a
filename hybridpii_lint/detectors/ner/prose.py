"""Where the human language is in a file: all of prose and data, but only the comments and strings of code."""

import re
from collections.abc import Iterator

from hybridpii_lint.detectors.text import Text

# Each form may run to the end unclosed, so that no opening mark is ever tried twice. `Text` has turned the
# escape \n into a space and a line break, which therefore do not end a string.
_STRINGS = (
    r'"""(.*?)(?:"""|\Z)',
    r"'''(.*?)(?:'''|\Z)",
    r'"((?:[^"\\\n]|\\.|(?<= )\n)*+)"?',
    r"(?<!\w\w\w)'((?:[^'\\\n]|\\.|''|(?<= )\n)*+)'?",
)
_BLOCK = r"/\*(.*?)(?:\*/|\Z)"
_BACKTICKS = r"`([^`]*+)`?"
_BETWEEN_TAGS = r">([^<>]++)(?=<)"


def _lines(mark: str) -> str:
    """A run of comment lines is one text, because its sentences wrap."""
    return rf"{mark}([^\n]*+(?:\n[ \t]*+{mark}[^\n]*+)*+)"


_HASH, _SLASHES, _DASHES = _lines("#"), _lines("//"), _lines("--")
_FAMILIES = {
    "py pyi pyx rb pl pm r jl ex exs nim sh bash zsh fish ps1 cmake mk": (_HASH,),
    "c h cc cpp cxx hpp hh cs java kt kts scala swift rs dart m mm css scss less proto": (_SLASHES, _BLOCK),
    "js mjs cjs ts go": (_SLASHES, _BLOCK, _BACKTICKS),
    "jsx tsx vue svelte": (_SLASHES, _BLOCK, _BACKTICKS, _BETWEEN_TAGS),
    "sql lua hs elm ada": (_DASHES, _BLOCK),
    "el lisp clj scm asm s": (_lines(";"),),
    "erl hrl": (_lines("%"),),
    "f90 f95": (_lines("!"),),
}
_COMMENTS = {extension: forms for extensions, forms in _FAMILIES.items() for extension in extensions.split()}
_ANY_COMMENT = (_HASH, _SLASHES, _BLOCK, _lines("-- "), r"<!--(.*?)(?:-->|\Z)", _BETWEEN_TAGS)


def regions(text: Text, path: str) -> Iterator[tuple[int, int]]:
    if text.syntax != "code":
        yield 0, len(text.text)
        return
    comments = _COMMENTS.get(path.rpartition(".")[2].lower(), _ANY_COMMENT)
    for match in re.finditer("|".join(comments + _STRINGS), text.text, re.DOTALL):
        yield match.span(match.lastindex or 0)
