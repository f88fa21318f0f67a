"""HL7 v2 and X12: segments of numbered fields, whose separators a header names."""

import re
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import pairwise

from hybridpii_lint.model import Span
from hybridpii_lint.readers.text.interchange.fields import NOWHERE, Excerpt, Field, named
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Edit, edited
from hybridpii_lint.text.spans import split_spans

HL7_HEADER = r"(?a)(?:MSH|FHS|BHS)([^\w\s])([^\w\s]{2,6}?)\1"
X12_HEADER = r"(?as)ISA([^\w\s])(?:(?:(?!\1).){0,40}+\1){15}(?:\r?\n)?(.)(?:\r?\n(?!\w))?\r?(\W)"
_HL7_USUAL = "^~\\&"  # between components, between repetitions, around escapes and between subcomponents
# A message in a string or a log has its line ends spelled out, or ends with the string.
_HL7_END = r"""[\r\n\x0b\x1c]|\\{1,4}[rn]|<[Cc][Rr]>|&\#(?:13|x0?[Dd]);|#015|"[ \t]*+[,+;)}\r\n]"""
_NUMBERS = lazy_pattern(r"(\d+)(?:-(\d+)|\.(\d+))?")
_HL7_ELEMENT = re.compile(
    r"<(?:\w++:)?([A-Z][A-Z0-9]{2})(?:\s[^<>]*+)?>"
    r"|<((?:\w++:)?([A-Z][A-Z0-9]{2})\.(\d++))(?:\s[^<>]*+)?(?<!/)>((?:[^<]++|<(?!/?\2[\s>]))*+)</\2>"
)
_HL7_COMPONENT_TAG = re.compile(r"\s*+<(/?)[\w:]++\.(\d\d?)[^<>]*+>\s*+")


def of_hl7(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each repetition. Its key is like PID-5, and its parts are the components."""
    for header, start, end in _under_headers(HL7_HEADER, text):
        bar, signs = (header[1], header[2].replace("\\\\", "\\")) if header else ("|", "")
        component, repetition, escape, subcomponent, *_ = list(f"{signs}{_HL7_USUAL[len(signs) :]}")
        message = Excerpt(text).piece(start, end)
        spelled = re.sub(hl7_escape(escape), lambda found: " " * len(found[0]), message.text)
        source = message._replace(text=spelled.replace(component, " ").replace(subcomponent, " "))
        segments = rf"([A-Z][A-Z0-9]{{2}})({re.escape(bar)}.*?)(?={_HL7_END}|\Z)"
        for segment in re.finditer(segments, spelled):
            if segment[1] in wanted:
                yield Field(segment[1], source, named({}))
            for number, span in enumerate(split_spans(spelled, segment.span(2), bar)):
                if span[1] > span[0] and (key := f"{segment[1]}-{number}") in wanted:
                    for repeated in split_spans(spelled, span, repetition):
                        yield Field(key, source, partial(_part, spelled, repeated, component, subcomponent))


def of_hl7_xml(text: str, wanted: Container[str]) -> Iterator[Field]:
    """The same fields as `of_hl7` gives, from elements such as `<PID.5><XPN.2>`."""
    whole = Excerpt(text)
    for element in _HL7_ELEMENT.finditer(text):
        if element[1] in wanted:
            yield Field(element[1], whole, named({}))
        elif (key := f"{element[3]}-{element[4]}") in wanted:
            spelled, offsets = edited(element[5], _separators_for_tags(element[5]))
            source = Excerpt(re.sub("[\x1d\x1f]", " ", spelled), 0, (offsets, whole.piece(*element.span(5))))
            yield Field(key, source, partial(_part, spelled, (0, len(spelled)), "\x1d", "\x1f"))


def _separators_for_tags(field: str) -> Iterator[Edit]:
    """Replace each start tag by the separators that lead up to its component or subcomponent."""
    numbers = [1]  # for each depth, the component that was reached
    for tag in _HL7_COMPONENT_TAG.finditer(field):
        separators = ""
        if tag[1]:
            numbers = numbers[:-1] or [1]
        elif not tag[0].rstrip().endswith("/>"):
            separators = ("\x1d" if len(numbers) == 1 else "\x1f") * (int(tag[2]) - numbers[-1])
            numbers[-1:] = int(tag[2]), 1
        yield *tag.span(), separators


def hl7_escape(sign: str) -> str:
    """A regex for a separator, a line break or a highlight within a value."""
    return rf"{re.escape(sign)}(?:[FSTREHN]|X[0-9A-F]+|\.[a-z]{{2}}){re.escape(sign)}"


def of_x12(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each segment. Its parts are the elements, and the `party` that the last NM1 named."""
    for header, start, end in _under_headers(X12_HEADER, text):
        star, component, tilde = header.groups() if header else ("*", ":", "~" if "~" in text else "\n")
        source = Excerpt(text).piece(start, end)
        if tilde != "\n":  # lines may then be broken anywhere
            source = source.without(r"\r?\n")
        segments = rf"([A-Z][A-Z0-9]{{1,2}}){re.escape(star)}([^{re.escape(tilde)}]*+)"
        party = NOWHERE
        for segment in re.finditer(segments, source.text):
            if segment[1] in wanted:
                element = partial(_part, source.text, segment.span(2), star, component)
                party = element("2") if segment[1] == "NM1" else NOWHERE if segment[1] == "N1" else party
                yield Field(segment[1], source, partial(_element_or_party, element, party))


def _element_or_party(element: Callable[[str], Span], party: Span, name: str) -> Span:
    return party if name == "party" else element(name)


def _under_headers(regex: str, text: str) -> Iterator[tuple[re.Match[str] | None, int, int]]:
    """Each header, and the span from it to the next. A file that was cut may start without one."""
    for header, following in pairwise([None, *re.finditer(regex, text), None]):
        yield header, header.start() if header else 0, following.start() if following else len(text)


def _part(text: str, span: Span, outer: str, inner: str, name: str) -> Span:
    """The piece that is named like 3, the pieces 3-4 together, or the piece 3.1 within a piece."""
    if not (numbers := _NUMBERS.fullmatch(name)):
        return NOWHERE
    pieces = split_spans(text, span, outer)[int(numbers[1]) - 1 : int(numbers[2] or numbers[1])]
    if pieces and numbers[3]:
        pieces = split_spans(text, pieces[0], inner)[int(numbers[3]) - 1 : int(numbers[3])]
    return (pieces[0][0], pieces[-1][1]) if pieces else NOWHERE
