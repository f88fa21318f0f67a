"""`--diff`: the files that changed since the merge base, each with its version there."""

from collections.abc import Callable, Iterator, Sequence

from hybridpii_lint.model import Blob, LintError, Skip, Version
from hybridpii_lint.sources import git
from hybridpii_lint.sources.entries import Scope


def changed_since(
    ref: str, staged: bool, paths: Sequence[str], excluded: Callable[[str], bool]
) -> Iterator[Version | Skip]:
    scope = Scope(paths, excluded)
    changes = [
        change for change in git.changes_since(merge_base(ref), staged) if scope.covers(change.new.path)
    ]
    loaded = scope.load([entry for change in changes for entry in (change.new, *change.old)])
    for change in changes:
        item, base = loaded[change.new], loaded[change.old[0]] if change.old else None
        yield Version(item, base if isinstance(base, Blob) else None) if isinstance(item, Blob) else item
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
