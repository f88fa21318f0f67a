"""Parses a settings file, and those that it extends, into entries."""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from importlib.util import find_spec
from typing import Any

from hybridpii_lint.config.entries import Setting, merged
from hybridpii_lint.config.files import from_here, is_outside
from hybridpii_lint.config.nodes import Keys, Node, from_python, parse_tool_table, parse_yaml
from hybridpii_lint.installation import how_to_install
from hybridpii_lint.settings import GIT_AUTHORS, PROFILE_THRESHOLDS, Allow, Override, Settings, Terms

_IN_PACKAGE = "package:"

# The keys that hold one value.
_VALUES: dict[str, Callable[[Node], Any]] = {
    "max_risk": lambda node: node.integer(0, 100),
    "profile": lambda node: node.choice(PROFILE_THRESHOLDS),
    "threshold": lambda node: node.number(0, 1),
    "regex_weight": lambda node: node.number(0, 1),
    "ner_weight": lambda node: node.number(0, 1),
    "ner": Node.flag,
    "ocr": Node.flag,
    "jobs": lambda node: node.integer(0, 1024),
}
_LISTS = ("ner_models", "rules", "disable", "terms", "known_people", "exclude", "overrides")
KEYS = ("extends", *_VALUES, *_LISTS, "weights", "allow", "baseline")


class Parser:
    """Parses settings. Path patterns and the baseline count from the `governed` folder in every file."""

    def __init__(
        self,
        governed: str,
        read: Callable[[str], bytes | None],
        files: Sequence[str],
        is_confined: bool = False,
    ) -> None:
        self._is_confined = is_confined
        self._governed = governed
        self._read = read
        self.files = list(files)  # those read so far; each counts once, where it is first named

    def entries(self, file: str, content: bytes, chain: Sequence[str] = ()) -> list[Setting] | None:
        """The settings in a file, or None for a TOML file without our table.

        `chain` holds the files that extend this one.
        """
        is_toml = file.endswith(".toml")
        node = parse_tool_table(content, file, "hybridpii") if is_toml else parse_yaml(content, file)
        if node is None:
            return None
        keys, folder = _keys(node, KEYS), os.path.dirname(file)
        if self._is_confined:
            self._refuse_outside_files(keys, folder)
        entries = []
        for parent in keys["extends"].items():
            entries += self._extended(parent, folder, [*chain, os.path.realpath(file)])
        for key in KEYS[1:]:  # in this order, so that a file's threshold follows its profile
            entries += _entries(key, keys[key], folder, self._governed) if key in keys else ()
        self.files.append(file)
        return entries

    def _refuse_outside_files(self, keys: Keys, folder: str) -> None:
        """Keep a repository's settings from reading a server's files, packages or environment variables."""
        nodes = [(node, folder) for key in ("extends", "rules", "known_people") for node in keys[key].items()]
        nodes += [
            (node.text_or_mapping("file", Terms._fields)["file"], folder) for node in keys["terms"].items()
        ]
        nodes += [(keys["baseline"], self._governed)] if "baseline" in keys else []
        for node, start in nodes:
            text = node.text()
            is_expanded = text.startswith((_IN_PACKAGE, "~")) or "$" in text or "%" in text
            if is_expanded or is_outside(os.path.join(start, text)):
                node.fail("on a server, only --config may name a file outside the repository")

    def _extended(self, node: Node, folder: str, chain: Sequence[str]) -> list[Setting]:
        file = _in_package(node) if node.text().startswith(_IN_PACKAGE) else _path(node, folder)
        if os.path.realpath(file) in chain:
            node.fail(f"'extends' goes in a circle, back to {file}")
        if os.path.realpath(file) in map(os.path.realpath, self.files):
            return []
        if "://" in node.text():
            node.fail("'extends' downloads nothing; name a file, or package:NAME/FILE")
        if (content := self._read(file)) is None:
            node.fail(f"'extends' names {file}, which does not exist")
        if (entries := self.entries(file, content, chain)) is None:
            node.fail(f"'extends' names {file}, which has no [tool.hybridpii] table")
        return entries


def validated(settings: Settings) -> Settings:
    """The settings that a program made, read as a settings file is. Raises LintError for a bad value."""
    defaults = Settings._field_defaults
    given = {key: getattr(settings, key) for key in KEYS[1:] if getattr(settings, key) != defaults[key]}
    entries = [
        entry
        for key, value in given.items()
        for entry in _entries(key, from_python(value, f"Settings.{key}"), "", "")
    ]
    return merged(entries, settings._replace(**{key: defaults[key] for key in given}))


def _entries(key: str, node: Node, folder: str, governed: str) -> Iterator[Setting]:
    if key in _VALUES:
        yield Setting(key, _VALUES[key](node), node.origin)
    elif key == "baseline":
        yield Setting(key, _path(node, governed), node.origin)
    elif key == "weights":
        for name, weight in node.mapping().items():
            yield Setting(f"weights.{name}", weight.number(0, 100), weight.origin)
    elif key == "allow":
        for kind, items in _allowed(node).items():
            yield from (Setting(f"allow.{kind}", item.text(), item.origin) for item in items.items())
    else:
        yield from (Setting(key, _item(key, item, folder), item.origin) for item in node.items())


def _item(key: str, node: Node, folder: str) -> str | Terms | Override:
    if key == "rules":
        return _path(node, folder)
    if key == "known_people":
        return GIT_AUTHORS if node.text() == GIT_AUTHORS else _path(node, folder)
    if key == "terms":
        keys = node.text_or_mapping("file", Terms._fields)
        file = _path(keys["file"], folder)
        return Terms(file, keys["type"].text()) if "type" in keys else Terms(file)
    return _override(node) if key == "overrides" else node.text()


def _override(node: Node) -> Override:
    keys = _keys(node, Override._fields, required=["paths"])
    return Override(
        paths=keys["paths"].texts(),
        max_risk=keys["max_risk"].integer(0, 100) if "max_risk" in keys else None,
        disable=keys["disable"].texts(),
        allow=Allow(**{kind: items.texts() for kind, items in _allowed(keys["allow"]).items()}),
    )


def _allowed(node: Node) -> Keys:
    keys = node.mapping(Allow._fields)
    for pattern in keys["patterns"].items():
        pattern.regex()
    return keys


def _keys(node: Node, known: Collection[str], required: Collection[str] = ()) -> Keys:
    """Read a mapping whose keys may be written with `-` for `_`."""
    keys = Keys()
    for key, value in node.mapping([*known, *(key.replace("_", "-") for key in known)], required).items():
        if keys.setdefault(key.replace("-", "_"), value) is not value:
            value.fail(f"duplicate key '{key}'")
    return keys


def _path(node: Node, folder: str) -> str:
    return os.path.normpath(os.path.join(folder, os.path.expanduser(os.path.expandvars(node.text()))))


def _in_package(node: Node) -> str:
    """Find a file in an installed package. Only the top package is looked up, as that imports nothing."""
    package, _, inner = node.text().removeprefix(_IN_PACKAGE).strip().partition("/")
    top, *subpackages = package.replace("-", "_").split(".")
    if not (top.isidentifier() and inner):
        node.fail("expected package:NAME/FILE")
    spec = find_spec(top)
    if not (spec and spec.submodule_search_locations):
        advice = how_to_install("PACKAGE")  # the name of a module may be a stranger's in a package index
        node.fail(
            f"the package {top} is not installed beside the linter; {advice}, where PACKAGE is the name or"
            " URL that your team publishes it under"
        )
    files = [os.path.join(folder, *subpackages, inner) for folder in spec.submodule_search_locations]
    return from_here(next(filter(os.path.exists, files), files[0]))
