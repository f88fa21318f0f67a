"""The paths that the user named."""

import os
from collections.abc import Callable, Iterable, Iterator

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources.files import EXCLUDED, on_disk
from hybridpii_lint.sources.paths import relative
from hybridpii_lint.sources.stdin import standard_input
from hybridpii_lint.sources.tree import walk


def named(
    paths: Iterable[str], excluded: Callable[[str], bool], stdin_filename: str | None, plain_folders: set[str]
) -> Iterable[Blob | Skip]:
    """The named files, and the files in the named folders, each once."""
    items: dict[str, Blob | Skip] = {}
    for path in dict.fromkeys(paths):
        for item in _expand(path, excluded, stdin_filename, plain_folders):
            if not isinstance(items.get(item.path), Blob):  # named and also ignored by git: it is read
                items[item.path] = item
    return items.values()


def _expand(
    path: str, excluded: Callable[[str], bool], stdin_filename: str | None, plain_folders: set[str]
) -> Iterator[Blob | Skip]:
    if path == "-":
        item = standard_input(stdin_filename)
        yield Skip(item.path, EXCLUDED) if stdin_filename and excluded(item.path) else item
    elif os.path.isdir(path):
        yield from walk(relative(path), excluded, plain_folders)
    else:
        path = relative(path)
        yield Skip(path, EXCLUDED) if excluded(path) else on_disk(path)
