"""TOML and INI: keys under [sections], with TOML's [[lists]], arrays and inline tables."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import Part, Syntax
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.text import trees
from hybridpii_lint.readers.text.json import value_at
from hybridpii_lint.readers.text.nodes import Node
from hybridpii_lint.regex import lazy_pattern

_LINE = lazy_pattern(
    r"""^[ \t]*+(?:(\[\[?)([^\[\]\n]++)\]|["']?([^\s#;="':\[][^\n="':]*+)["']?[ \t]*+[=:][ \t]*+"""
    r"""(?:"((?:[^"\\\n]|\\.)++)"|'([^'\n]++)'|([^\r\n"'#;]*+)))""",
    re.M,
)
_DEEPEST_SECTION = 8


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    return trees.parts(source, syntax, _roots, _cut)


def _roots(text: str) -> list[Node]:
    root: dict[str, Node] = {}
    section = root
    at = limit = 0
    while line := _LINE.search(text, at):
        at = line.end()
        if line[1]:
            section = _open(root, line[2], is_item=line[1] == "[[")
            continue
        start, end = line.span(line.lastindex or 0)
        value: Node | None = (start, start + len(text[start:end].rstrip()))
        if line[6] and line[6][0] in "[{":
            # Without a bound, an INI value that only starts with a bracket would take in later sections.
            if limit <= start:
                limit = text.find("\n[", start) + 1 or len(text)
            value, at = value_at(text, start, limit)
        if value:
            section[line[3].strip()] = value
    return [root]


def _open(root: dict[str, Node], name: str, is_item: bool) -> dict[str, Node]:
    """Add an empty section to the tree under its dotted name, and return it."""
    *parents, last = (key.strip(" \"'") for key in name.split(".", _DEEPEST_SECTION))
    holder = root
    for key in parents:
        child = holder.get(key)
        if isinstance(child, list) and child:
            child = child[-1]
        if not isinstance(child, dict):
            child = holder[key] = {}
        holder = child
    section: dict[str, Node] = {}
    earlier = holder.get(last)
    if isinstance(earlier, list):
        earlier.append(section)
    elif earlier:
        holder[last] = [earlier, section]
    else:
        holder[last] = [section] if is_item else section
    return section


def _cut(text: str, low: int, high: int) -> int:
    """Find where a block may end: before the least nested section, or else before an inline table."""
    lines = re.compile(r"\n(?:\[[^\n]*|[ \t]*(\{))").finditer(text, low, high)
    best = min(lines, key=lambda line: (bool(line[1]), line[0].count(".")), default=None)
    return best.start() + 1 if best else -1
