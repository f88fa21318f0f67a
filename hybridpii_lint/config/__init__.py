"""Finds and reads the settings file."""

import os
from collections.abc import Callable, Collection, Iterator
from typing import TYPE_CHECKING, Any

from hybridpii_lint.model import LintError
from hybridpii_lint.settings import PROFILE_THRESHOLDS, Allow, Override, Settings, Terms

if TYPE_CHECKING:
    from hybridpii_lint.config.nodes import Node

SETTINGS_FILES = (".hybridpii.yaml", ".hybridpii.yml", "pyproject.toml")


def load_settings(file: str | None = None) -> Settings:
    """The settings in `file`, or in the nearest settings file from here up to the repository's root."""
    if file is not None:
        settings = _from_file(file)
        if settings is None:
            raise LintError(f"{file}: it has no [tool.hybridpii] table")
        return settings
    for folder in _upwards(os.curdir):
        for name in SETTINGS_FILES:
            candidate = os.path.normpath(os.path.join(folder, name))
            if os.path.exists(candidate) and (settings := _from_file(candidate)):
                return settings
        if _is_top(folder):
            return Settings(root=folder)
    return Settings()


def repository_top(start: str) -> str | None:
    """The nearest folder that holds `.git`, from `start` up. It is relative if `start` is."""
    return next(filter(_is_top, _upwards(start)), None)


def _is_top(folder: str) -> bool:
    return os.path.lexists(os.path.join(folder, ".git"))


def _upwards(folder: str) -> Iterator[str]:
    while True:
        yield folder
        parent = os.path.normpath(os.path.join(folder, os.pardir))
        if os.path.abspath(parent) == os.path.abspath(folder):
            return
        folder = parent


def origin_of(word: str, settings: Settings) -> str:
    """The place in the settings file where `word` stands, for an error message."""
    if not settings.origin:
        return "settings"
    content = read_bytes(settings.origin)
    line = content.count(b"\n", 0, max(content.find(word.encode()), 0)) + 1
    return f"{settings.origin}:{line}"


def read_bytes(file: str) -> bytes:
    try:
        with open(file, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise LintError(f"{file}: {error.strerror}") from None


def _from_file(file: str) -> Settings | None:
    content = read_bytes(file)
    if file.endswith(".toml") and b"hybridpii" not in content:
        return None
    from hybridpii_lint.config.nodes import parse_tool_table, parse_yaml

    node = (
        parse_tool_table(content, file, "hybridpii") if file.endswith(".toml") else parse_yaml(content, file)
    )
    if node is None:
        return None
    root = os.path.dirname(file) or os.curdir
    readers = key_readers(root)
    values = {key: readers[key](value) for key, value in _keys(node, readers).items()}
    return Settings(origin=file, root=root, **values)


def _keys(node: "Node", known: Collection[str], required: Collection[str] = ()) -> dict[str, "Node"]:
    """A mapping whose keys may be written with `-` for `_`."""
    keys: dict[str, Node] = {}
    for key, value in node.mapping([*known, *(key.replace("_", "-") for key in known)], required).items():
        if keys.setdefault(key.replace("-", "_"), value) is not value:
            value.fail(f"duplicate key '{key}'")
    return keys


def key_readers(root: str) -> dict[str, Callable[["Node"], Any]]:
    """How each key is read. Files are named from the settings file's folder."""

    def path(node: "Node") -> str:
        return os.path.normpath(os.path.join(root, os.path.expanduser(os.path.expandvars(node.text()))))

    def terms(node: "Node") -> Terms:
        keys = {"file": node} if node.is_text() else node.mapping(Terms._fields, required=["file"])
        return Terms(path(keys["file"]), keys["type"].text()) if "type" in keys else Terms(path(keys["file"]))

    return {
        "max_risk": lambda node: node.integer(0, 100),
        "profile": lambda node: node.choice(PROFILE_THRESHOLDS),
        "threshold": lambda node: node.number(0, 1),
        "regex_weight": lambda node: node.number(0, 1),
        "ner_weight": lambda node: node.number(0, 1),
        "ner": lambda node: node.flag(),
        "ner_models": lambda node: node.texts(),
        "rules": lambda node: tuple(map(path, node.items())),
        "disable": lambda node: node.texts(),
        "weights": lambda node: {name: weight.number(0, 100) for name, weight in node.mapping().items()},
        "terms": lambda node: tuple(map(terms, node.items())),
        "exclude": lambda node: node.texts(),
        "allow": _allow,
        "overrides": lambda node: tuple(map(_override, node.items())),
        "baseline": path,
        "jobs": lambda node: node.integer(0, 1024),
    }


def _allow(node: "Node") -> Allow:
    keys = node.mapping(Allow._fields)
    for pattern in keys["patterns"].items() if "patterns" in keys else ():
        pattern.regex()
    return Allow(**{key: value.texts() for key, value in keys.items()})


def _override(node: "Node") -> Override:
    keys = _keys(node, Override._fields, required=["paths"])
    limit = keys["max_risk"].integer(0, 100) if "max_risk" in keys else None
    disable = keys["disable"].texts() if "disable" in keys else ()
    return Override(keys["paths"].texts(), limit, disable)
