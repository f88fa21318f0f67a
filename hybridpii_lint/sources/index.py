"""`--staged`: what the next commit would add or change, as the index has it."""

from collections.abc import Callable, Sequence

from hybridpii_lint.model import Blob, Skip
from hybridpii_lint.sources import git
from hybridpii_lint.sources.entries import Scope


def staged(paths: Sequence[str], excluded: Callable[[str], bool]) -> list[Blob | Skip]:
    scope = Scope(paths, excluded)
    entries = [change.new for change in git.staged_changes() if scope.covers(change.new.path)]
    return [*scope.load(entries).values(), *scope.unknown_paths()]
