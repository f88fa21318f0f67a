"""Parses the `lists` of rule files. A built-in file declares a list, and any file may add to it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from hybridpii_lint.config.nodes import Keys, Node, suggestion
from hybridpii_lint.model import LintError, ListExample, ListHeading

LIST_KEYS = ("about", "fields", "words", "entries", "examples")
OUTCOMES = ("report", "warn", "ignore")


class Addition(NamedTuple):
    """What one file says under one list's name."""

    name: str
    node: Node
    expand: Callable[[Node], str]  # puts that file's fragments into a regex
    is_built_in: bool

    @property
    def keys(self) -> Keys:
        return self.node.mapping(LIST_KEYS) if self.node.is_mapping() else Keys(entries=self.node)


def parse_lists(
    additions: Collection[Addition], types: Collection[str]
) -> tuple[dict[str, list[Any]], list[ListExample], dict[str, ListHeading]]:
    """Each list's entries, the examples of all lists, and what declares each."""
    headings = {
        item.name: _heading(item.keys) for item in additions if item.is_built_in and "about" in item.keys
    }
    lists: dict[str, list[Any]] = {name: [] for name in headings}
    examples: list[ListExample] = []
    for addition in additions:
        name, keys = addition.name, addition.keys
        if name not in lists:
            addition.node.fail(f"unknown list '{name}'{suggestion(name, lists)}")
        fields = headings[name].fields
        if "words" in keys:
            if fields:
                keys["words"].fail(f"this list takes 'entries' with {', '.join(fields)}")
            lists[name] += [word for line in keys["words"].texts() for word in line.split()]
        for node in keys["entries"].items():
            if fields:
                lists[name].append(_entry(node, fields, addition.expand, types))
                examples += _examples(name, node.mapping()["examples"])
            else:
                lists[name].append(node.text())
        examples += _examples(name, keys["examples"])
    return lists, examples, headings


def _heading(keys: Keys) -> ListHeading:
    fields = {name: kind.text() for name, kind in keys["fields"].mapping().items()}
    return ListHeading(keys["about"].text(), fields, keys["about"].origin)


def _entry(
    node: Node, fields: Mapping[str, str], expand: Callable[[Node], str], types: Collection[str]
) -> dict[str, Any]:
    required = [name for name, kind in fields.items() if not kind.endswith("?")]
    return {
        name: _value(value, fields[name].removesuffix("?"), expand, types)
        for name, value in node.mapping([*fields, "examples"], required).items()
        if name != "examples"
    }


def _value(node: Node, kind: str, expand: Callable[[Node], str], types: Collection[str]) -> Any:
    match kind.split():
        case ["text"]:
            return node.text()
        case ["texts"]:
            return node.texts()
        case ["words"]:
            return tuple(word for line in node.texts() for word in line.split())
        case ["mapping"]:
            return {key: value.text() for key, value in node.mapping().items()}
        case ["regex"]:
            return node.regex(expand(node))
        case ["number"]:
            return node.number(0, 1_000_000)
        case ["integer"]:
            return node.integer(0, 1_000_000)
        case ["flag"]:
            return node.flag()
        case ["type"]:
            return node.choice(types)
        case ["one", "of", *options]:
            return node.choice(options)
        case ["any", "of", *options]:
            return tuple(item.choice(options) for item in node.items())
    raise LintError(f"{node.origin}: its list gives this field the unknown kind '{kind}'")


def _examples(name: str, groups: Node) -> Iterator[ListExample]:
    for outcome, group in groups.mapping(OUTCOMES).items():
        for node in group.items():
            keys = node.text_or_mapping("text", ("file", "text"))
            text = keys["text"].text()
            if outcome == "report" and not re.search("«.+»", text, re.DOTALL):
                node.fail("mark the value that must be reported with « and »")
            file = keys["file"].text() if "file" in keys else "notes.txt"
            yield ListExample(name, outcome, file, text, node.origin)
