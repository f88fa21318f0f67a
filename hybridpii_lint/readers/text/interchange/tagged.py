"""MT940 and its relatives: fields behind tags such as :86:, whose lines may be broken anywhere."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from hybridpii_lint.readers.text.interchange.fields import Excerpt, Field, named

_TAG = re.compile(r"(?:^|@@)[ \t]*:(\d\d[A-Z]?|NS):|^-\}?\s*$", re.MULTILINE)
_LINE_END = r"\r?\n|@@"
_PADDED_LINE_END = r"(?<![ \t])[ \t]*+\r?\n"
_PADDED_BALANCE = re.compile(
    r",\d{0,2}[ \t]++\r?\n:6[1245]"
)  # elsewhere a line's last space may part two words
_ACCOUNT = re.compile(r"\s*(?:[^/]*/)?+([^/]+?)(?:[ /.]?[A-Z]{3})?\s*")  # between its bank and its currency
# Banks divide the details by numbers, as in ?32, or by words, as in /NAME/.
_NUMBERED = re.compile(r"\s*(?:\w{3,4})?([?~<>^])\d\d")
_NAMED = r"/([A-Z]{3,4})/"
_LONGEST_ACCOUNT = 80
_FULL = 27  # characters of a numbered part that goes on in the next


def of_mt940(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each tag, and one for each part of the details, with a key like 86/32 or 86/NAME."""
    line_end = _PADDED_LINE_END if _PADDED_BALANCE.search(text) else _LINE_END
    for tag, following in pairwise([*_TAG.finditer(text), None]):
        if not (tag and tag[1]):
            continue
        source = Excerpt(text).piece(tag.end(), following.start() if following else len(text))
        source = source.without(line_end)
        if tag[1] in wanted:
            account = _ACCOUNT.fullmatch(source.text[:_LONGEST_ACCOUNT])
            yield Field(tag[1], source, named({"account": account.span(1)} if account else {}))
        yield from (field for field in _details(tag[1], source) if field.key in wanted)


def _details(tag: str, source: Excerpt) -> Iterator[Field]:
    divider = _NAMED
    if numbered := _NUMBERED.match(source.text):
        sign = re.escape(numbered[1])
        source = source.without(rf"(?<=[^{sign}]{{{_FULL}}}){sign}(?:2[1-9]|33|6[1-5])")
        divider = rf"{sign}(\d\d)"
    for mark, following in pairwise([*re.finditer(divider, source.text), None]):
        if mark:
            start, end = mark.end(), following.start() if following else len(source.text)
            steps = re.compile("[^/]*+/?").finditer(source.text, start, end)
            parts = {
                str(nth): (step.start(), step.start() + len(step[0].rstrip("/")))
                for nth, step in enumerate(steps, 1)
            }
            yield Field(f"{tag}/{mark[1]}", source, named({"text": (start, end), **parts}))
