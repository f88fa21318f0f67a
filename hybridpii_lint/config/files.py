"""Where settings files and repositories are."""

import os
from collections.abc import Iterator
from contextlib import suppress

from hybridpii_lint.model import LintError

SETTINGS_FILES = (".hybridpii.yaml", ".hybridpii.yml", "pyproject.toml")
LANDMARKS = frozenset((*SETTINGS_FILES, ".git", "HEAD"))
"""A folder with none of these names has no settings of its own, and is not the top of a repository."""


def read_bytes(file: str) -> bytes:
    try:
        with open(file, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise LintError(f"{file}: {error.strerror}") from None


def read_if_there(file: str) -> bytes | None:
    return read_bytes(file) if os.access(file, os.F_OK) else None


def repository_top(start: str) -> str | None:
    """The nearest folder that holds `.git`, from `start` up. It is relative if `start` is."""
    return next(filter(is_top, _upwards(start)), None)


def is_top(folder: str) -> bool:
    return os.path.lexists(os.path.join(folder, ".git"))


def lies_in(path: str, folder: str) -> bool:
    """Whether one absolute path is the other, or below it."""
    return (path + os.sep).startswith(folder if folder.endswith(os.sep) else folder + os.sep)


def is_outside(path: str) -> bool:
    """Whether a path is absolute, or climbs out of the folder from which it counts."""
    return os.path.isabs(path) or os.path.normpath(path).split(os.sep)[0] == os.pardir


def folder_of(path: str) -> str:
    """The path itself if it is a folder, or else the folder that holds it."""
    return path if os.path.isdir(path) else os.path.dirname(path) or os.curdir


def from_here(path: str, start: str = os.curdir) -> str:
    """A path as messages spell it: relative, unless it is on another drive."""
    with suppress(ValueError):
        return os.path.relpath(path, start)
    return path


def slashed(path: str, start: str = os.curdir) -> str:
    """A path as reports and baselines spell it: relative, and with forward slashes."""
    return from_here(path, start).replace(os.sep, "/")


def as_extended(path: str) -> str:
    """Spell a file of an installed package as `extends` does, which is the same on every machine."""
    _, found, inner = path.replace(os.sep, "/").rpartition("site-packages/")
    return f"package:{inner}" if found else path


def _upwards(folder: str) -> Iterator[str]:
    while True:
        yield folder
        parent = os.path.normpath(os.path.join(folder, os.pardir))
        if os.path.abspath(parent) == os.path.abspath(folder):
            return
        folder = parent
