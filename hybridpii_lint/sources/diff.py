"""`--diff`: the files that changed since the merge base, each with its version there."""

from collections.abc import Callable, Iterator, Sequence

from hybridpii_lint.model import Blob, LintError, Skip, Version
from hybridpii_lint.sources import git
from hybridpii_lint.sources.entries import Scope


def changed_since(
    ref: str, staged: bool, paths: Sequence[str], excluded: Callable[[str], bool]
) -> Iterator[Version | Skip]:
    scope = Scope(paths, excluded)
    everything = git.changes_since(merge_base(ref), staged)
    changes = [change for change in everything if not change.is_deletion and scope.covers(change.new.path)]
    adds_files = not all(change.old for change in changes)
    gone = [entry for change in everything if change.is_deletion and adds_files for entry in change.old]
    loaded = scope.load([*(entry for change in changes for entry in (change.new, *change.old)), *gone])
    deleted = tuple(blob for entry in gone if isinstance(blob := loaded[entry], Blob))
    for change in changes:
        item, base = loaded[change.new], loaded[change.old[0]] if change.old else None
        if not isinstance(item, Blob):
            yield item
        else:
            yield Version(item, base if isinstance(base, Blob) else None, deleted=() if base else deleted)
    if not staged:
        yield from (
            Skip(scope.shown(path), "not tracked by git") for path in git.untracked() if scope.covers(path)
        )
    yield from scope.unknown_paths()


def merge_base(ref: str) -> str:
    commit = git.commit_id(ref)
    if commit and (base := git.merge_base(commit)):
        return base
    problem = f"{ref} and HEAD have no commit in common" if commit else f"unknown ref {ref}"
    if git.is_shallow():
        problem += f" in this shallow clone; {git.DEEPEN}"
    elif not commit:
        problem += "; name a branch, tag or commit that this clone has, such as origin/main"
    raise LintError(f"--diff: {problem}")
