"""Parses the `lists` of rule files. A built-in file declares a list, and any file may add to it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from hybridpii_lint.config.nodes import Keys, Node, suggestion
from hybridpii_lint.model import LintError, ListExample, ListHeading

LIST_KEYS = ("about", "fields", "words", "entries", "examples")
OUTCOMES = ("report", "warn", "ignore")

# The lists that rule files may still add to under a former name: the list that took the place of each,
# and what its words mean there.
FORMER_NAMES = {
    "animal-tables": ("thing-labels", ""),
    "firm-endings": ("firm-words", ""),
    "firm-partners": ("firm-words", ""),
    "general-label-endings": ("general-labels", ""),
    "indefinite-articles": ("articles", ""),
    "japanese-honorifics": ("japanese-calling-words", ""),
    "japanese-things": ("japanese-firm-endings", ""),
    "name-parts": ("name-modifiers", "part"),
    "name-qualifiers": ("name-modifiers", "qualifier"),
    "number-words": ("generic-labels", "number"),
    "numbered-roles": ("roles", "numbered"),
    "other-parties": ("roles", "other-party"),
    "owner-words": ("roles", "private"),
    "parts-beside-surname": ("name-modifiers", "beside-surname"),
    "person-labels": ("roles", "person"),
    "personal-label-endings": ("personal-labels", ""),
    "possible-person-labels": ("roles", "possible-person"),
    "public-roles": ("roles", "public"),
    "record-number-words": ("generic-labels", "id"),
    "roster-roles": ("roles", ""),
    "thing-name-qualifiers": ("name-modifiers", "of-things"),
    "timed-tracks": ("track-labels", "timed-track"),
    "track-times": ("track-labels", "time"),
    "tracks": ("track-labels", "track"),
    "type-headers": ("generic-labels", ""),
    "vague-keys": ("generic-labels", "vague"),
    "value-headers": ("generic-labels", "answer"),
}
# Two of them had a field `role`: its name now, and its kind.
_FORMER_ROLES = {
    "roster-roles": ("listed_as", "text"),
    "type-headers": ("means", "any of types values subjects"),
}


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
        keys = addition.keys
        name, means = FORMER_NAMES.get(addition.name, (addition.name, ""))
        if name not in lists:
            addition.node.fail(f"unknown list '{name}'{suggestion(name, lists)}")
        fields = {} if means else headings[name].fields
        if former_role := _FORMER_ROLES.get(addition.name):
            fields = {"role": former_role[1], "words": "words"}
        if fields and "words" in keys:
            keys["words"].fail(f"this list takes 'entries' with {', '.join(fields)}")
        added: list[Any] = [word for line in keys["words"].texts() for word in line.split()]
        for node in keys["entries"].items():
            added.append(_entry(node, fields, addition.expand, types) if fields else node.text())
            if fields:
                examples += _examples(name, node.mapping()["examples"])
        if former_role:
            added = [{former_role[0]: entry["role"], "words": entry["words"]} for entry in added]
        lists[name] += [{"words": tuple(added), "means": (means,)}] if means else added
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
