"""Adds to a settings file, and keeps its comments and order."""

import io
from collections.abc import Iterable, MutableMapping
from typing import Any

import tomlkit
from ruamel.yaml import YAML

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.config.files import read_if_there


def allow(file: str, key: str, items: Iterable[str]) -> None:
    """Add items to a list under `allow`, whose `key` is "domains" or "values"."""
    text = (read_if_there(file) or b"").decode("utf-8-sig")
    if file.endswith(".toml"):
        document: Any = tomlkit.parse(text)
        _add(document["tool"]["hybridpii"], key, items)
        edited = tomlkit.dumps(document)
    else:
        edited = _with_allowed(text, key, items)
    if "\r\n" in text:
        edited = edited.replace("\r\n", "\n").replace("\n", "\r\n")
    write_atomically(file, [edited.encode()])


def _with_allowed(text: str, key: str, items: Iterable[str]) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    settings, edited = yaml.load(text), io.StringIO()
    if settings is None:  # it is empty but for comments, which would be lost
        settings = {}
        edited.write(text.rstrip("\r\n") + "\n" if text.strip() else "")
    _add(settings, key, items)
    yaml.dump(settings, edited)
    return edited.getvalue()


def _add(settings: MutableMapping[str, Any], key: str, items: Iterable[str]) -> None:
    if not settings.get("allow"):
        settings["allow"] = {}
    listed = settings["allow"].get(key)
    if isinstance(listed, list):
        listed.extend(items)
    else:
        settings["allow"][key] = [*([listed] if listed else []), *items]
