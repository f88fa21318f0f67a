"""XML. Entities are never expanded, and tags that do not match are passed over."""

import re
from collections.abc import Iterable, Iterator

from hybridpii_lint.model import Part, Span, Syntax
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.text import trees
from hybridpii_lint.readers.text.nodes import DEEPEST, Node
from hybridpii_lint.regex import lazy_pattern

# An element that holds only text is one token.
_TOKEN = lazy_pattern(
    r"<(?:!--(?:.*?-->|.*)|/([^\s<>]++)\s*+>|([^\s<>/!?]++)([^<>]*+)>"
    r"(?:(?<=/>)|\s*+(?:<!\[CDATA\[((?:[^\]<]++|\](?!\]>)|<(?!!\[))*+)\]\]>\s*+|([^<]*+))</\2>)?)",
    re.S,
)
_ATTRIBUTE = lazy_pattern(r"""\s(?:[\w.-]++:)?([\w.-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return trees.parts(source, syntax, roots, _cut)


def roots(text: str, spans: Iterable[Span] = ()) -> list[Node]:
    """Parse a text, or only these spans of it, into a tree."""
    root: dict[str, Node] = {}
    stack: list[tuple[str, dict[str, Node]]] = [("", root)]
    key = ""  # in a property list, the name of the next element
    for token in (token for span in spans or [(0, len(text))] for token in _TOKEN.finditer(text, *span)):
        closing, tag, attributes, data, content = token.groups()
        if closing:
            if any(name == closing for name, _ in stack):
                while stack.pop()[0] != closing:
                    pass
        elif tag == "key" and content and stack[-1][0] == "dict":
            key = content
        elif tag:
            members: dict[str, Node] = {**attributes_of(text, *token.span(3))} if "=" in attributes else {}
            node: Node = members
            if data is not None or content is not None:
                start = token.start(5 if data is None else 4)
                span: Span = (start, start + len((data or content or "").rstrip()))
                node = {**members, "value": span} if (members or key) and span[1] > start else members or span
            _add(stack[-1][1], key or tag.rpartition(":")[2], node)
            key = ""
            if (
                data is None
                and content is None
                and not attributes.endswith("/")
                and not _is_void(tag, members)
            ):
                if len(stack) > DEEPEST:
                    break
                stack.append((tag, members))
    return [root]


def _is_void(tag: str, attributes: dict[str, Node]) -> bool:
    """True for an input of an HTML form, which has no closing tag."""
    return tag == "input" and ("value" in attributes or "type" in attributes)


def attributes_of(text: str, start: int, end: int) -> dict[str, Span]:
    return {found[1]: found.span(found.lastindex or 0) for found in _ATTRIBUTE.finditer(text, start, end)}


def _add(parent: dict[str, Node], name: str, node: Node) -> None:
    earlier = parent.setdefault(name, node)
    if isinstance(earlier, list):
        earlier.append(node)
    elif earlier is not node:
        parent[name] = [earlier, node]


def _cut(text: str, low: int, high: int) -> int:
    """Find where a block may end: after the outermost element that ends between the offsets."""
    best, least, depth = -1, 0, 0
    for tag in re.compile(r"<(/?)[^<>!?][^<>]*+>(?:\r?\n)?").finditer(text, low, high):
        is_empty = tag[0].rstrip().endswith("/>")
        depth += -1 if tag[1] else 0 if is_empty else 1
        if (tag[1] or is_empty) and (best < 0 or depth < least):
            best, least = tag.end(), depth
    return best
