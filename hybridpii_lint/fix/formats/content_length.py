"""Keeps Content-Length right in recorded HTTP traffic, as clients refuse a body of another length."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import yaml

from hybridpii_lint.fix.signatures import YAML_LOADER
from hybridpii_lint.model import Span
from hybridpii_lint.readers.text import json as json_reader
from hybridpii_lint.readers.text.nodes import Node
from hybridpii_lint.text.source_map import Edit

_NAME = re.compile(r"content[-_]?length", re.IGNORECASE)
_SIZE_KEYS = ("size", "bodySize")  # in HAR files
_YAML_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# The header in a raw HTTP message, and the rest of the headers up to the body.
_RAW_HEADER = re.compile(
    r"^Content-Length: *(\d{1,12})\r?\n(?:[\w-]+:.*\n)*\r?\n", re.IGNORECASE | re.MULTILINE
)


class _Scalar(NamedTuple):
    value: str
    span: Span


_Tree: TypeAlias = "_Scalar | list[_Tree] | dict[str, _Tree]"


def length_edits(old_text: str, new_text: str) -> list[Edit]:
    """Edits of the old text that correct each stated length which was right before its body changed."""
    if not _NAME.search(old_text):
        return []
    found = set(_in_raw_messages(old_text, new_text))
    with suppress(yaml.YAMLError, ValueError, RecursionError):  # it is neither JSON nor YAML
        for stated, size in _corrections(_parse(old_text), _parse(new_text)):
            start = old_text.find(stated.value, *stated.span)
            if start >= 0:
                found.add((start, start + len(stated.value), str(size)))
    return sorted(found)


def _in_raw_messages(old_text: str, new_text: str) -> Iterator[Edit]:
    """A replacement keeps a text's lines, so the new body is as many lines long as the old one."""
    for old, new in zip(_RAW_HEADER.finditer(old_text), _RAW_HEADER.finditer(new_text), strict=False):
        size = int(old[1])
        body = old_text[old.end() : old.end() + size].encode(errors="replace")[:size].decode(errors="ignore")
        if body and old_text[old.end() + len(body) :][:1] in ("", "\r", "\n") and _size(body) == size:
            lines = re.compile(
                rf"(?:[^\n]*\n){{{body.count(chr(10))}}}" + ("" if body[-1] == "\n" else r"[^\r\n]*")
            )
            if (new_body := lines.match(new_text, new.end())) and _size(new_body[0]) != size:
                yield *old.span(1), str(_size(new_body[0]))


def _corrections(old: _Tree, new: _Tree) -> Iterator[tuple[_Scalar, int]]:
    """Each length that a request or response states, with the new size of the body that had that length."""
    if isinstance(old, dict) and (lengths := list(_stated_lengths(old))):
        sizes = {
            str(before): after
            for body, new_body in _changed(old, new)
            for before, after in zip(_sizes(body), _sizes(new_body), strict=False)
            if before != after
        }
        yield from ((stated, sizes[stated.value]) for stated in lengths if stated.value in sizes)
    for pair in _children(old, new):
        yield from _corrections(*pair)


def _stated_lengths(message: dict[str, _Tree]) -> Iterator[_Scalar]:
    """The lengths in a message's own keys and in its headers, which are a mapping or a list of pairs."""
    for key, node in message.items():
        if _NAME.fullmatch(key.lstrip(":")) or (
            key in _SIZE_KEYS and message.keys() & {"headers", "mimeType"}
        ):
            yield from _scalars(node)
        elif "headers" in key.lower() and isinstance(node, dict):
            yield from _stated_lengths(node)
        elif "headers" in key.lower() and isinstance(node, list):
            scalars = list(_scalars(node))
            yield from (value for name, value in pairwise(scalars) if _NAME.fullmatch(name.value))


def _changed(old: _Tree, new: _Tree) -> Iterator[tuple[str, str]]:
    if isinstance(old, _Scalar) and isinstance(new, _Scalar) and old.value != new.value:
        yield old.value, new.value
    for pair in _children(old, new):
        yield from _changed(*pair)


def _children(old: _Tree, new: _Tree) -> Iterator[tuple[_Tree, _Tree]]:
    return zip(_items(old), _items(new), strict=False)


def _items(node: _Tree) -> list[_Tree]:
    return [] if isinstance(node, _Scalar) else list(node.values()) if isinstance(node, dict) else node


def _scalars(node: _Tree) -> Iterator[_Scalar]:
    if isinstance(node, _Scalar):
        yield node
    for item in _items(node):
        yield from _scalars(item)


def _sizes(body: str) -> Iterator[int]:
    """The bytes in a body, if it is recorded as text and if it is recorded as base64."""
    yield _size(body)
    with suppress(ValueError):
        yield len(b64decode("".join(body.split()), validate=True))


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _parse(text: str) -> _Tree:
    if text.lstrip().startswith(("{", "[")):
        return _from_json(text, json_reader.roots(text))
    line_starts = [0, *(match.end() for match in _YAML_BREAK.finditer(text))]
    line_starts.append(len(text))  # the parser ends a last line that has no break
    seen: set[yaml.Node] = set()

    def tree(node: yaml.Node) -> _Tree:
        if isinstance(node, yaml.ScalarNode):
            start, end = (line_starts[mark.line] + mark.column for mark in (node.start_mark, node.end_mark))
            return _Scalar(node.value, (start, end))
        if node in seen:  # an alias
            return []
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            return {str(key.value): tree(value) for key, value in node.value}
        return list(map(tree, node.value))

    return list(map(tree, yaml.compose_all(text, YAML_LOADER)))


def _from_json(text: str, node: Node) -> _Tree:
    if isinstance(node, dict):
        return {key: _from_json(text, item) for key, item in node.items()}
    if isinstance(node, list):
        return [_from_json(text, item) for item in node]
    return _Scalar(json.loads(f'"{text[node[0] : node[1]]}"', strict=False), node)
