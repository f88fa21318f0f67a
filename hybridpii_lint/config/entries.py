"""Merges settings, each of which knows its origin: lists add up, and later values win."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from hybridpii_lint.settings import Allow, Settings


class Setting(NamedTuple):
    """One value of a key, or one item of a list."""

    key: str  # such as `max_risk`, `allow.domains` or `weights.PERSON`
    value: Any
    origin: str  # a file and line, or a flag

    @property
    def is_item(self) -> bool:
        return isinstance(Settings._field_defaults[self.key.partition(".")[0]], tuple)


def in_force(entries: Iterable[Setting]) -> list[Setting]:
    """The settings that no later one replaces. Choosing a profile also replaces an earlier threshold."""
    kept: dict[object, Setting] = {}
    for entry in entries:
        if entry.key == "profile":
            kept.pop("threshold", None)
        identity = (entry.key, entry.value) if entry.is_item else entry.key
        if entry.key in ("exclude", "overrides"):  # their order matters, so a repeated item moves to the end
            kept.pop(identity, None)
        kept[identity] = entry
    return list(kept.values())


def merged(entries: Iterable[Setting], settings: Settings) -> Settings:
    """`settings` with the entries on top."""
    values = settings._asdict()
    for entry in in_force(entries):
        key, _, part = entry.key.partition(".")
        if key == "allow":
            allow: Allow = values[key]
            values[key] = allow._replace(**{part: (*getattr(allow, part), entry.value)})
        elif part:
            values[key] = {**values[key], part: entry.value}
        else:
            values[key] = (*values[key], entry.value) if entry.is_item else entry.value
    return Settings(**values)


def below(folder: str, entry: Setting) -> Setting:
    """Convert a setting from a subfolder's file, so that its path patterns count from the root."""
    if entry.key == "exclude":
        return entry._replace(value=_pattern_below(folder, entry.value))
    if entry.key == "overrides":
        paths = tuple(_pattern_below(folder, pattern) for pattern in entry.value.paths)
        return entry._replace(value=entry.value._replace(paths=paths))
    return entry


def _pattern_below(folder: str, pattern: str) -> str:
    sign, pattern = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
    depth = "" if "/" in pattern.rstrip("/") else "**/"
    literal = re.sub(r"[\\*?\[\]]", r"\\\g<0>", folder)
    return f"{sign}/{literal}/{depth}{pattern.removeprefix('./').removeprefix('/')}"
