"""Finds the records in a tree, whether they are lists of objects, columns, rows or name-value pairs."""

from collections.abc import Sequence
from itertools import islice
from typing import cast

from hybridpii_lint import word_lists
from hybridpii_lint.labels import classify, is_field, is_label, is_personal, unescaped
from hybridpii_lint.model import Span
from hybridpii_lint.readers.text.continued import Grid, grid_of_spans
from hybridpii_lint.readers.text.nodes import Node
from hybridpii_lint.readers.text.pairs import pair

SpansByLabel = dict[str, Span]
"""One record: the span of each value, by its label. NULs at a label's end tell its several values apart."""


_SPREAD = 4  # a list so short stays in its record


class RecordCollector:
    """Collects a tree's records, by the key that holds them, and its grids."""

    def __init__(self, text: str, are_statements: bool = False) -> None:
        """In statements and log lines, an object that stands alone may be one record of several."""
        self.text = text
        self._are_statements = are_statements
        self.records: dict[str, list[SpansByLabel]] = {}
        self.grids: list[Grid] = []

    def walk(self, node: Node, path: str) -> None:
        """Collect the records in a node that stands under the keys `path`."""
        if isinstance(node, list):
            self._walk_list(node, path)
        elif isinstance(node, dict) and node:
            self._walk_dict(node, path)

    def _walk_list(self, items: list[Node], path: str) -> None:
        if len(items) > 1 and _is_table(items):
            self._add_grid(items, path)
            return
        pairs: SpansByLabel = {}
        for item in items:
            if isinstance(item, tuple):
                if item[1] > item[0]:
                    self._add(path, {path: item})
            elif isinstance(item, list):
                self.walk(item, path)
            elif named := pair(self.text, item, path):
                if named[0] in pairs:
                    self._add(path, pairs)
                    pairs = {}
                pairs[named[0]] = named[1]
            else:
                self._add_object(item, path)
        self._add(path, pairs)

    def _walk_dict(self, node: dict[str, Node], path: str) -> None:
        values = list(node.values())
        if self._take_grid(node, path) or self._take_columns(node, path):
            return
        if _is_indexed(node) or _are_alike(values):
            self._walk_list(
                [value for value in values if is_field(path) or not isinstance(value, tuple)], path
            )
        elif named := pair(self.text, node, path):
            self._add(path, dict([named]))
        elif _is_about_a_person(node) or self._is_lone_record(node, path):
            self._add_object(node, path)
        else:
            for key, value in node.items():
                if not isinstance(value, tuple):
                    self.walk(value, _enter(path, key))
                elif key in word_lists.words("value-keys") and is_field(path.rpartition(".")[2]):
                    self._add(path, {path: value})

    def _is_lone_record(self, node: dict[str, Node], path: str) -> bool:
        """True for an object that needs no second personal field to be a record, as under `patient`."""
        keys = [key for key, value in node.items() if isinstance(value, tuple) and value[1] > value[0]]
        if self._are_statements:
            return bool(keys)
        return len(keys) > 1 and bool(classify(path).roles) and any(classify(key).is_personal for key in keys)

    def _add(self, name: str, record: SpansByLabel) -> None:
        if record:
            self.records.setdefault(name, []).append(record)

    def _add_grid(self, items: list[Node], path: str, header: list[str] | None = None) -> None:
        rows = [row for row in items if isinstance(row, list)]
        spans = [[cell if isinstance(cell, tuple) else (0, 0) for cell in row] for row in rows]
        self.grids.append(grid_of_spans(self.text, spans)._replace(name=path, header=header))
        for nested in (cell for row in rows for cell in row if not isinstance(cell, tuple)):
            self.walk(nested, path)

    def _add_object(self, node: dict[str, Node], path: str) -> None:
        record: SpansByLabel = {}
        self._flatten(node, "", record, path)
        self._add(path, record)

    def _flatten(self, node: dict[str, Node], prefix: str, record: SpansByLabel, path: str) -> None:
        if len(node) > 1 and self._take_grid(node, path):
            return
        for key, value in node.items():
            if not isinstance(value, tuple):
                self._flatten_child(value, _enter(prefix, key), record, path)
            elif label := _join(prefix, key):
                self._put(record, label, value, path)

    def _flatten_child(self, node: Node, label: str, record: SpansByLabel, path: str) -> None:
        if isinstance(node, dict) and _is_indexed(node):
            node = list(node.values())
        rest: list[Node] = []
        items = node if isinstance(node, list) else [node]
        for item in items:
            named = pair(self.text, item, label) if isinstance(item, dict) else None
            if named or (isinstance(item, tuple) and len(items) <= _SPREAD):
                self._put(record, *(named or (label, cast(Span, item))), _join(path, label))
            elif isinstance(item, dict) and (
                len(items) == 1 or (len(items) <= _SPREAD and _is_own(item, label))
            ):
                self._flatten(item, label, record, path)
            else:
                rest.append(item)
        if rest:
            self._walk_list(rest, label or path)

    def _put(self, record: SpansByLabel, label: str, value: Span, path: str) -> None:
        """Add a value to a record. After a few under one label, further ones are records of their own."""
        for count in range(_SPREAD):
            if record.setdefault(label + "\0" * count, value) is value:
                return
        self._add(path, {label: value})

    def _take_grid(self, node: dict[str, Node], path: str) -> bool:
        """Collect the rows of {"columns": [...], "data": [[...], ...]}. False for another shape."""
        if node.keys().isdisjoint(word_lists.entries("header-keys")):
            return False
        names = next(node[key] for key in word_lists.entries("header-keys") if key in node)
        key = next((key for key in word_lists.entries("rows-keys") if key in node), "")
        data = node.get(key)
        if not (isinstance(names, list) and isinstance(data, list) and _is_table(data)):
            return False
        spans = [name.get("name") if isinstance(name, dict) else name for name in names]
        header = [
            unescaped(self.text[span[0] : span[1]]) if isinstance(span, tuple) else "" for span in spans
        ]
        self._add_grid(data, path, header)
        self.walk(
            {other: value for other, value in node.items() if other != key and value is not names}, path
        )
        return True

    def _take_columns(self, node: dict[str, Node], path: str) -> bool:
        """Collect the records of {"name": [...], "ssn": [...]}, or return False for another shape.

        Each column may also be an object with a key for each row, as pandas writes it.
        """
        if len(node) < 2 or not any(map(is_personal, islice(node, 50))):
            return False
        columns = []
        for value in node.values():
            if isinstance(value, dict) and not any(
                is_field(key) or key in word_lists.words("value-keys") for key in islice(value, 9)
            ):
                value = list(value.values())
            if not isinstance(value, list) or not all(isinstance(cell, tuple) for cell in value):
                return False
            columns.append(cast(list[Span], value))
        if len(set(map(len, columns))) > 1:
            return False
        labels = [_join("", key) for key in node]
        for row in zip(*columns, strict=True):
            self._add(path, dict(zip(labels, row, strict=True)))
        return True


@word_lists.memo
def _join(path: str, key: str) -> str:
    """Add a key to a path, keeping the last two. A key that may be data is left out, as reports show it."""
    parent = path.rpartition(".")[2]
    if not is_label(key) or (key in word_lists.words("value-keys") and (is_field(parent) or key[0] == "$")):
        return path
    return f"{parent}.{key}" if parent else key


@word_lists.memo
def _enter(path: str, key: str) -> str:
    """Add the key of a list or object to a path, unless that key may be a person's name."""
    may_be_name = (" " in key or key.istitle() or not key.isascii()) and not is_field(key)
    return path if may_be_name else _join(path, key)


def _is_own(item: dict[str, Node], label: str) -> bool:
    """Whether an object in a short list is a part of the record above it, as a name or a position is."""
    is_repeated = label.rpartition(".")[2] in word_lists.words("repeated-keys")
    return is_repeated or not word_lists.words("position-keys").isdisjoint(item)


def _is_about_a_person(node: dict[str, Node]) -> bool:
    """True if an object has several personal fields, and is no schema, which has no scalar under them."""
    if "resourceType" in node and ("subject" in node or "patient" in node):
        return True
    fields = [value for key, value in node.items() if is_personal(key)]
    scalars = sum(isinstance(value, tuple) for value in fields)
    return scalars > 1 or (len(fields) > 1 and (scalars > 0 or "resourceType" in node))


def _is_table(items: Sequence[Node]) -> bool:
    """Whether the items are rows: lists, mostly of scalars."""
    rows = [row for row in items if isinstance(row, list)]
    if not rows or any(
        isinstance(item, dict) or (isinstance(item, tuple) and item[1] > item[0]) for item in items
    ):
        return False
    return 2 * sum(isinstance(cell, tuple) for cell in rows[0]) > len(rows[0])


def _is_indexed(node: dict[str, Node]) -> bool:
    """Whether the keys are row numbers, ids or email addresses."""
    return bool(node) and not any(map(is_label, islice(node, 5)))


def _are_alike(values: list[Node]) -> bool:
    """Whether they are objects that share keys about a person."""
    objects = [value for value in values[:5] if isinstance(value, dict)]
    if len(objects) < max(len(values[:5]) - 1, 2):
        return False
    return sum(map(is_personal, objects[-2].keys() & objects[-1].keys())) > 1
