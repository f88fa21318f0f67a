"""The tree that the parser of every nested format builds, whether it reads JSON, YAML, XML or code."""

from collections.abc import Iterator
from typing import TypeAlias

from hybridpii_lint.model import Span

Node: TypeAlias = "Span | list[Node] | dict[str, Node]"
"""A scalar, list or object. A scalar is its span in the text, without quotes. A null is an empty span."""

DEEPEST = 60
"""Parsers leave what is nested below this level as plain text."""


def leaves(node: Node) -> Iterator[Span]:
    if isinstance(node, tuple):
        yield node
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from leaves(child)
