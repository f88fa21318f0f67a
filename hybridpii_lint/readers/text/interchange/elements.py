"""C-CDA and OFX: XML, or SGML in which an element that holds text needs no end tag."""

import re
from collections.abc import Container, Iterator

from hybridpii_lint.readers.text.interchange.fields import NOWHERE, Excerpt, Field, named
from hybridpii_lint.readers.text.nodes import DEEPEST
from hybridpii_lint.readers.text.xml import attributes_of
from hybridpii_lint.regex import lazy_pattern

_TAG = lazy_pattern(
    r"<!--(?:.*?-->|.*)|<(/?)(?:[\w.-]++:)?([\w.-]++)([^<>]*+)>(?:\s*+<!\[CDATA\[([^\]<]*+)|([^<]*+))",
    re.DOTALL,
)
_KEY_DEPTH = 3


def of_markup(text: str, wanted: Container[str]) -> Iterator[Field]:
    """A field for each element, whose key is the end of its path. Its parts are `text` and its attributes.

    The shortest key comes first.
    """
    source = Excerpt(text)
    path: list[str] = []
    for tag in _TAG.finditer(text):
        is_end, name, attributes, data, content = tag.groups()
        if is_end:
            while name in path and path.pop() != name:
                pass
        elif name:
            is_empty = attributes.endswith("/")
            steps = [*path[1 - _KEY_DEPTH :], name]
            for key in ("/".join(steps[start:]) for start in reversed(range(len(steps)))):
                if key in wanted:
                    parts = attributes_of(text, *tag.span(3))
                    parts["text"] = NOWHERE if is_empty else tag.span(tag.lastindex or 0)
                    yield Field(key, source, named(parts))
            if not (is_empty or (data or content or "").strip()):
                path = [*path[-DEEPEST:], name]
