"""LaTeX, read as it is typeset. The commands of a CV that `latex-fields` lists label their arguments."""

import re
from collections.abc import Iterator
from unicodedata import normalize

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers import respelling
from hybridpii_lint.readers.blocks import Source
from hybridpii_lint.readers.extracted import field_labels
from hybridpii_lint.text.source_map import Edit

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_COMMAND = re.compile(rf"\\([A-Za-z]++)(?:\[[^\]\n]{{0,40}}\])?(?:((?:\s?{_ARGUMENT})++))?")
_COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`'^~=u.\"rHvck", _COMBINING, strict=True))
_TYPESET = re.compile(
    r"""(\{)?\\(?:(?P<sign>[`'^~=."])|(?P<named>[urHvck])(?=[{ ]) ?)"""
    r"""(\{)?(?P<letter>[A-Za-z])(?(4)\})(?(1)\})"""
    r"|(?P<dash>(?<=[\d)])\{?-{2,3}\}?(?=\d))|(?P<line>\\\\)|~|\\[,;: ]|(?P<plus>\$\+\$)"
)


def parts(source: Source, syntax: Syntax) -> Iterator[Part]:
    return respelling.parts(source, syntax, _edits)


def _edits(text: str) -> Iterator[Edit]:
    done = 0
    for start, end, new in sorted([*_labels(text), *_typeset(text)]):
        if start >= done:
            yield start, (done := end), new


def _labels(text: str) -> Iterator[Edit]:
    r"""Write `\name{A}{B}` as `full name: A B`, on a line of its own."""
    labels = field_labels("latex-fields")
    for backslash in re.finditer(r"\\([A-Za-z]++)", text):
        if (label := labels.get(backslash[1])) and (command := _COMMAND.match(text, backslash.start())):
            arguments = [found.span() for found in re.compile(_ARGUMENT).finditer(text, *command.span())]
            before, done = f"\n{label}: ", command.start()
            for start, end in arguments:
                if end - start > len("{}"):
                    yield done, start + 1, before
                    before, done = " " if "name" in label else ", ", end - 1
            yield done, command.end(), "\n" if arguments else before  # an icon stands before its value


def _typeset(text: str) -> Iterator[Edit]:
    for found in _TYPESET.finditer(text):
        if found["letter"]:
            new = normalize("NFC", found["letter"] + _ACCENTS[found["sign"] or found["named"]])
        else:
            new = "-" if found["dash"] else "\n" if found["line"] else "+" if found["plus"] else " "
        yield *found.span(), new
