"""`--push`: the commits that the remote is about to receive."""

import os
import sys
from collections.abc import Callable, Sequence

from hybridpii_lint.model import LintError, Skip, Version
from hybridpii_lint.sources import git, tags
from hybridpii_lint.sources.entries import Scope
from hybridpii_lint.sources.history import versions


def pushed(paths: Sequence[str], excluded: Callable[[str], bool]) -> list[Version | Skip]:
    scope = Scope(paths, excluded)
    local, remote = _ends()
    if not local:  # the push only deletes
        return []
    targets = dict(zip(local, git.peeled(local), strict=True))
    tips = [_known(ref) for ref, (_, kind) in targets.items() if kind not in ("blob", "tree")]
    # A forced push can replace a commit that was never fetched.
    already_there = [commit for ref in remote if (commit := git.commit_id(ref))]
    # Another remote's branches prove nothing: it may be the private one.
    names = [name] if (name := os.environ.get("PRE_COMMIT_REMOTE_NAME")) else git.remotes()
    branches = [f"--remotes={names[0]}"] if len(names) == 1 else []
    in_tags = tags.messages(filter(None, map(git.tag_id, local))) if scope.is_whole else ()
    in_commits = versions([*tips, "--not", *already_there, *branches], tips[0], scope) if tips else []
    return [*in_commits, *in_tags, *tags.files(targets, scope), *scope.unknown_paths()]


def _ends() -> tuple[list[str], list[str]]:
    """What is being pushed, and what the remote is known to have."""
    variables = os.environ
    # pre-commit gives only the branch when the push includes the root commit.
    if local := variables.get("PRE_COMMIT_TO_REF") or variables.get("PRE_COMMIT_LOCAL_BRANCH"):
        return [local], variables.get("PRE_COMMIT_FROM_REF", "").split()
    if "GIT_EXEC_PATH" in variables and "PRE_COMMIT" not in variables and not sys.stdin.isatty():
        # Git's own hook gets a line for each ref: local name, local id, remote name, remote id.
        updates = [os.fsdecode(line).rsplit(maxsplit=3) for line in sys.stdin.buffer]
        if updates:
            return [ids[1] for ids in updates if ids[1].strip("0")], [ids[3] for ids in updates]
    return ["HEAD"], ["@{push}"]


def _known(ref: str) -> str:
    if commit := git.commit_id(ref):
        return commit
    raise LintError(f"--push: {ref} is not a commit")
