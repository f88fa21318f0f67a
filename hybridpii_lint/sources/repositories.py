"""Says which repository each path belongs to, so that one command can scan several."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import chdir
from functools import cache

from hybridpii_lint.config.files import folder_of, is_top, lies_in, repository_top, slashed
from hybridpii_lint.model import LintError, Skip, Version
from hybridpii_lint.sources.paths import relative

Excluded = Callable[[str], bool]
Select = Callable[[Sequence[str], Excluded], Iterable[Version | Skip]]
"""Selects some paths from the repository of the current folder."""


def tops(named: Sequence[str], scanned: Iterable[str], plain_folders: Container[str] = ()) -> list[str]:
    """The top folder of each repository that holds a `named` path, or lies in a named folder outside git.

    The `scanned` paths lead to the latter. A submodule belongs to its parent, unless it is named itself.
    """
    folders = {folder_of(relative(path)) for path in named or ["."]}
    found = set(map(top_of, folders))
    if "" in found:

        @cache
        def outermost(folder: str) -> str:
            if folder.rpartition("/")[2] in ("", ".."):
                return ""
            if above := outermost(folder.rpartition("/")[0]):
                return above
            return folder if folder not in plain_folders and _is_repository(folder) else ""

        found.update(map(outermost, {path.rpartition("/")[0] for path in scanned}))
    return sorted(found - {""})


def in_each(select: Select, paths: Sequence[str], excluded: Excluded) -> Iterator[Version | Skip]:
    """Select from each repository that the `paths` lead to. The results' paths count from the current folder.

    A path that the current repository has ever tracked, such as a submodule, stays a part of it.
    """
    if "GIT_DIR" in os.environ:  # git then takes every folder for a part of that repository
        yield from select(paths, excluded)
        return
    ours = top_of(".")
    groups: dict[str, list[str]] = {}
    for path in paths or ["."]:
        top = top_of(folder_of(relative(path)))
        if not top and (inner := list(_tops_below(relative(path), excluded))):
            groups |= {folder: ["."] for folder in inner}
        elif top in ("", ours) or (ours and _was_tracked(top, ours)):
            groups.setdefault("", []).extend([path] if paths else [])
        else:
            groups.setdefault(top, []).append(slashed(relative(path), top))
    for top, inner in groups.items():
        yield from _in_other(top, select, inner, excluded) if top else select(inner, excluded)


def _in_other(top: str, select: Select, paths: Sequence[str], excluded: Excluded) -> Iterator[Version | Skip]:
    """Select from another repository than ours. If git refuses it, the others are still scanned."""
    here = os.getcwd()

    def is_excluded(path: str) -> bool:
        with chdir(here):  # the settings files are known by their paths from there
            return excluded(f"{top}/{path}")

    try:
        with chdir(top):
            items = list(select(paths, cache(is_excluded)))
    except LintError as error:
        yield Skip(f"{top}/", str(error), error=True)
        return
    shared = next((item.deleted for item in items if isinstance(item, Version) and item.deleted), ())
    deleted = tuple(blob._replace(path=f"{top}/{blob.path}") for blob in shared)
    for item in items:
        path = f"{top}/{item.path}"
        if isinstance(item, Skip):
            yield item._replace(path=path)
        else:
            lineage = item.lineage and f"{top}/{item.lineage}"
            yield item._replace(
                blob=item.blob._replace(path=path), lineage=lineage, deleted=item.deleted and deleted
            )


def top_of(folder: str) -> str:
    """The top of the repository that holds a folder, from the current folder. Empty if there is none."""
    top = repository_top(folder) if is_top(folder) or not _is_repository(folder) else folder
    return slashed(top) if top else ""


def _is_repository(folder: str) -> bool:
    """True for the top of a working copy, and for a bare repository such as a mirror."""
    return is_top(folder) or (os.path.isfile(f"{folder}/HEAD") and os.path.isdir(f"{folder}/objects"))


def _tops_below(folder: str, excluded: Excluded) -> Iterator[str]:
    for parent, children, _ in os.walk(folder):
        children[:] = sorted(name for name in children if not excluded(f"{relative(f'{parent}/{name}')}/"))
        if _is_repository(parent):
            children.clear()
            yield relative(parent)


def _was_tracked(folder: str, top: str) -> bool:
    from hybridpii_lint.sources.git_command import output

    is_inside = lies_in(os.path.abspath(folder), os.path.abspath(top))
    return is_inside and bool(output("rev-list", "-1", "--all", "--", folder))
