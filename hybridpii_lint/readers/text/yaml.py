"""YAML, from libyaml's events: nothing is constructed, and aliases are not expanded."""

import re
from collections.abc import Iterator
from typing import Any

from hybridpii_lint.labels import classify
from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.text import trees
from hybridpii_lint.readers.text.nodes import DEEPEST, Node

_RETRIES = 20
_SMALL = 1 << 15


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return trees.parts(source, syntax, documents, _cut)


def documents(text: str, start: int = 0, end: int | None = None) -> list[Node]:
    """The trees between two offsets. After a fault, as in a template, parsing starts again on that line."""
    found: list[Node] = []
    text = text[:end]
    at = start if _may_hold_records(text[start:]) else len(text)
    for _ in range(_RETRIES):
        if at < len(text):
            fault = _read(text, at, found)
            start = text.rfind("\n", 0, fault) + 1
            if fault >= len(text):
                break
            at = start if start > at else text.find("\n", fault) + 1 or len(text)
    return found


def _may_hold_records(text: str) -> bool:
    """True if a text is worth parsing. Importing the parser takes longer than the rest of a small scan."""
    if len(text) > _SMALL or re.search(r"\d{7}|\d[- ]\d{3}", text):
        return True
    labels = map(classify, set(re.findall(r"\w+", text)))
    return any(label.is_only_personal or label.has_numbered_role or label.roles for label in labels)


def _read(text: str, start: int, found: list[Node]) -> int:
    """Add the documents from `start` on, and return how far they could be read."""
    import yaml

    stack: list[list[Node] | dict[str, Node]] = []
    holder: list[Node] | dict[str, Node] = found
    key: str | None = None
    reached = 0
    event: Any
    parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        # libyaml refuses control codes, and does not count a byte order mark.
        for event in yaml.parse(re.sub("[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\ufeff]", " ", text[start:]), parser):
            kind = type(event)
            node: Node
            if kind is yaml.ScalarEvent or kind is yaml.AliasEvent:
                reached = event.end_mark.index
                if key is None and isinstance(holder, dict):
                    key = getattr(event, "value", "")
                    continue
                first, last = start + event.start_mark.index, start + reached
                if kind is yaml.AliasEvent or event.style in ("|", ">") or event.value in ("null", "~"):
                    node = (first, first)
                else:
                    node = (first + 1, last - 1) if event.style and text[first] in "'\"" else (first, last)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                node = {} if kind is yaml.MappingStartEvent else []
            else:
                if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                    holder, key = stack.pop(), None
                continue
            if isinstance(holder, dict):
                holder[key or ""], key = node, None
            elif stack or not isinstance(node, tuple):
                holder.append(node)
            if not isinstance(node, tuple):
                if len(stack) > DEEPEST:
                    break
                stack.append(holder)
                holder = node
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        if mark:
            # What was read before the fault must not be read again.
            line = text.rfind("\n", 0, start + mark.index) + 1
            return (
                start + mark.index
                if line >= start + reached
                else text.find("\n", start + reached) + 1 or len(text)
            )
    return len(text)


def _cut(text: str, low: int, high: int) -> int:
    """Find where a block may end: before the least indented line, and if possible before a list's item."""
    lines = re.compile(r"\n( *)([^\s#])").finditer(text, low, high)
    best = min(lines, key=lambda line: (len(line[1]), line[2] != "-"), default=None)
    return best.start() + 1 if best else -1
