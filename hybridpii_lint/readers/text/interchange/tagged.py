"""Fields behind tags: MT940 with tags such as :86:, GEDCOM with `1 BIRT`, and DICOM JSON with "00100010"."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from hybridpii_lint.readers.text.interchange.fields import Excerpt, Field, named
from hybridpii_lint.regex import lazy_pattern

_TAG = lazy_pattern(r"(?:^|@@)[ \t]*:(\d\d[A-Z]?|NS):|^-\}?\s*$", re.MULTILINE)
_LINE_END = r"\r?\n|@@"
_PADDED_LINE_END = r"(?<![ \t])[ \t]*+\r?\n"
_PADDED_BALANCE = lazy_pattern(
    r",\d{0,2}[ \t]++\r?\n:6[1245]"
)  # elsewhere a line's last space may part two words
_ACCOUNT = lazy_pattern(r"\s*(?:[^/]*/)?+([^/]+?)(?:[ /.]?[A-Z]{3})?\s*")  # between its bank and its currency
# Banks divide the details by numbers, as in ?32, or by words, as in /NAME/.
_NUMBERED = lazy_pattern(r"\s*(?:\w{3,4})?([?~<>^])\d\d")
_NAMED = r"/([A-Z]{3,4})/"
_LONGEST_ACCOUNT = 80
_FULL = 27  # characters of a numbered part that goes on in the next

_GEDCOM_LINE = lazy_pattern(r"^[ \t]*+(\d\d?) ++(?:@[^@\n]++@ ++)?(\w++) ?([^\r\n]*+)", re.MULTILINE)
_GEDCOM_NAME = lazy_pattern(r"(?P<given>[^/]*+)(?:/(?P<surname>[^/]*+))?")
_DICOM_ELEMENT = lazy_pattern(
    r""""([0-9A-Fa-f]{4}),?([0-9A-Fa-f]{4})"\s*+:\s*+\{(?:\s*+"\w++"\s*+:\s*+"[^"]*+"\s*+,)*?"""
    r"""\s*+"Value"\s*+:\s*+(\[[^\[\]]*+\]|"[^"]*+")"""
)
_DICOM_STRING = lazy_pattern(r""""(?P<text>(?P<family>[^"^]*+)(?:\^(?P<given>[^"^]*+))?[^"]*+)"(\s*+:)?""")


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


def of_gedcom(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each line, whose key is its tag, or that behind the tag above it, as in BIRT/DATE."""
    source = Excerpt(text)
    path: list[str] = []
    for line in _GEDCOM_LINE.finditer(text):
        path[int(line[1]) :] = [line[2]]
        for key in dict.fromkeys(("/".join(path[-2:]), line[2])):
            if key in wanted and (name := _GEDCOM_NAME.match(text, *line.span(3))):
                parts = {part: name.span(part) for part, words in name.groupdict().items() if words}
                yield Field(key, source, named({"text": line.span(3), **parts}))


def of_dicom_json(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each value of an element. Its parts are its `text`, and a name's `family` and `given`."""
    source = Excerpt(text)
    for element in _DICOM_ELEMENT.finditer(text):
        if (key := f"{element[1]}{element[2]}".upper()) in wanted:
            for value in _DICOM_STRING.finditer(text, *element.span(3)):
                if not value[0].endswith(":"):
                    parts = {part: value.span(part) for part, words in value.groupdict().items() if words}
                    yield Field(key, source, named(parts))
