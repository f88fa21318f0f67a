"""Walks a folder without following links."""

import os
from collections.abc import Callable, Iterator
from operator import attrgetter

from hybridpii_lint.config.files import LANDMARKS
from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources.files import EXCLUDED, SYMLINK, on_disk
from hybridpii_lint.sources.ignores import rules_around, rules_within
from hybridpii_lint.sources.paths import failed


def walk(top: str, excluded: Callable[[str], bool], plain_folders: set[str]) -> Iterator[Blob | Skip]:
    """Each folder's files by name, then its folders. A folder that is left out is one entry.

    A subfolder without `LANDMARKS` is added to `plain_folders` before `excluded` is asked about its entries.
    """
    start = "" if top == "." else top.rstrip("/") + "/"
    pending = [(start, rules_around(start))]
    while pending:
        folder, rules = pending.pop()
        try:
            with os.scandir(folder or ".") as listing:
                entries = sorted(listing, key=attrgetter("name"))
        except OSError as error:
            yield failed(folder or ".", error)
            continue
        names = {entry.name for entry in entries}
        if folder != start and LANDMARKS.isdisjoint(names):
            plain_folders.add(folder[:-1])
        rules = rules_within(folder, names, rules)
        if folder in rules.absent:
            yield from (skip for skip in sorted(rules.absent[folder]) if not excluded(skip.path))
        subfolders = []
        for entry in entries:
            if entry.name == ".git":
                continue
            try:
                is_folder = entry.is_dir(follow_symlinks=False)
            except OSError as error:
                yield failed(folder + entry.name, error)
                continue
            path = f"{folder}{entry.name}/" if is_folder else folder + entry.name
            if excluded(path):
                yield Skip(path, EXCLUDED)
            elif rules.ignores(path):
                yield Skip(path, "ignored by git")
            elif is_folder:
                subfolders.append((path, rules))
            elif entry.is_file(follow_symlinks=False):
                yield on_disk(path)
            else:
                yield Skip(path, SYMLINK if entry.is_symlink() else "special file")
        pending.extend(reversed(subfolders))
