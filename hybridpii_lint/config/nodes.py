"""Reads settings and rule files strictly, so that every mistake is reported with its file and line."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, NoReturn

from hybridpii_lint.model import LintError
from hybridpii_lint.regex import compile_regex

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-\d+)?"  # Python writes 0.00001 as 1e-05


class Node:
    """A value in YAML or TOML. Scalars stay text until asked, so `NO` is Norway and `012` keeps its 0."""

    def __init__(self, value: Any, file: str, line: int) -> None:
        self._value = value  # a str, None, a list of nodes, or a list of (key, node) pairs in a tuple
        self._file = file
        self.origin = f"{file}:{line}" if line else file

    def fail(self, problem: str) -> NoReturn:
        raise LintError(f"{self.origin}: {problem}")

    def mapping(self, known: Collection[str] | None = None, required: Collection[str] = ()) -> "Keys":
        if not isinstance(self._value, tuple | None):
            self.fail("expected keys and values")
        found: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key_node, value in self._value or ():
            key = key_node.text()
            if key == "<<":
                merged.update(value.mapping(known))
                continue
            if known is not None and key not in known:
                key_node.fail(f"unknown key '{key}'{suggestion(key, known)}")
            if key in found:
                key_node.fail(f"duplicate key '{key}'")
            found[key] = value
        found = merged | found
        for key in required:
            if key not in found:
                self.fail(f"'{key}' is missing")
        return Keys(found)

    def items(self) -> list["Node"]:
        """This node's items. A single value counts as a list of one."""
        if self._value is None:
            return []
        return self._value if isinstance(self._value, list) else [self]

    def text_or_mapping(self, key: str, known: Collection[str]) -> "Keys":
        """Read a mapping that must have `key`, or a plain text, which is short for that key's value."""
        return Keys({key: self}) if isinstance(self._value, str) else self.mapping(known, required=[key])

    def is_mapping(self) -> bool:
        return isinstance(self._value, tuple)

    def text(self) -> str:
        if not isinstance(self._value, str) or not self._value:
            self.fail("expected text")
        return self._value

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def choice(self, options: Collection[str]) -> str:
        if self.text() not in options:
            self.fail(f"expected one of {', '.join(options)}")
        return self.text()

    def flag(self) -> bool:
        if self.text().lower() not in ("true", "false", "yes", "no", "on", "off"):
            self.fail("expected true or false")
        return self.text().lower() in ("true", "yes", "on")

    def number(self, low: float, high: float) -> float:
        if not re.fullmatch(_NUMBER, self.text()) or not low <= float(self.text()) <= high:
            self.fail(f"expected a number from {low:g} to {high:g}")
        return float(self.text())

    def integer(self, low: int, high: int) -> int:
        if not self.number(low, high).is_integer():
            self.fail("expected a whole number")
        return int(self.number(low, high))

    def regex(self, source: str | None = None) -> str:
        """Return this node's text, or the `source` that was derived from it, if RE2 accepts it."""
        source = source or self.text()
        try:
            matches_nothing = compile_regex(source).fullmatch(b"")
            if "\\Q" in source:  # without its \E, it would swallow whatever it is joined to
                compile_regex(f"(?:{source})")
        except ValueError as error:
            self.fail(f"bad pattern: {error} (the syntax is RE2's, without look-around or back-references)")
        if matches_nothing:
            self.fail("bad pattern: it matches empty text")
        return source


class Keys(dict[str, Node]):
    """The keys of a mapping. One that is left out reads as an empty list or mapping."""

    def __missing__(self, _key: str) -> Node:
        return Node(None, "", 0)


def suggestion(word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    return "".join(f"; did you mean '{close}'?" for close in get_close_matches(word, known, 1))


def parse_yaml(content: bytes, file: str) -> Node:
    import yaml

    seen: dict[int, Node] = {}  # an alias is one node however often it is used

    def convert(node: Any) -> Node:
        if id(node) not in seen:
            value = node.value
            if isinstance(node, yaml.MappingNode):
                value = tuple((convert(key), convert(item)) for key, item in value)
            elif isinstance(node, yaml.SequenceNode):
                value = [convert(item) for item in value]
            elif node.tag.endswith(":null") and not value.isalpha():
                value = None
            seen[id(node)] = Node(value, file, node.start_mark.line + 1)
        return seen[id(node)]

    try:
        root = yaml.compose(content, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return convert(root) if root else Node(None, file, 1)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise LintError(f"{file}:{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise LintError(
            f"{file}:1: not valid YAML: save it as UTF-8, without deep or circular nesting"
        ) from None


def from_python(value: Any, name: str) -> Node:
    """A value that a program passed, as the node that a file would give. Mistakes are reported by `name`."""
    if hasattr(value, "_asdict"):
        value = {key: item for key, item in value._asdict().items() if item is not None}
    if isinstance(value, Mapping):
        pairs = ((from_python(key, name), from_python(item, f"{name}.{key}")) for key, item in value.items())
        return Node(tuple(pairs), name, 0)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return Node([from_python(item, name) for item in value], name, 0)
    return Node(None if value is None else str(value), name, 0)


def parse_tool_table(content: bytes, file: str, tool: str) -> Node | None:
    """The `[tool.NAME]` table of a TOML file. tomllib gives no lines, so keys are looked up in the text."""
    import tomllib

    text = content.decode("utf-8-sig", "replace")

    def convert(value: Any, offset: int) -> Node:
        line = text.count("\n", 0, offset) + 1
        if isinstance(value, Mapping):
            starts = {key: max(text.find(key, offset), offset) for key in value}
            return Node(
                tuple((convert(k, at), convert(value[k], at)) for k, at in starts.items()), file, line
            )
        if isinstance(value, list):
            return Node([convert(item, offset) for item in value], file, line)
        return Node(str(value), file, line)

    try:
        tools = tomllib.loads(text).get("tool")
    except tomllib.TOMLDecodeError as error:
        raise LintError(f"{file}: not valid TOML: {error}") from None
    if not isinstance(tools, Mapping) or tool not in tools:
        return None
    return convert(tools[tool], max(text.find(f"tool.{tool}"), 0))
