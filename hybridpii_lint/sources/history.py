"""`--history`: each version of each file once, and the message of each commit and tag.

Two more kinds of version are read only to compare with: those that the range started from, whose values are
not new in it, and those at HEAD, which tell whether a value is still there.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import BinaryIO

from hybridpii_lint.model import Blob, Commit, LintError, Skip, Unreadable, Version
from hybridpii_lint.sources import git, objects, tags
from hybridpii_lint.sources.entries import Scope


def in_range(revisions: str, paths: Sequence[str], excluded: Callable[[str], bool]) -> list[Version | Skip]:
    """`revisions` is what `git log` takes, such as `main..HEAD` or `topic ^v1 ^v2`; empty for all."""
    selectors = revisions.split()
    if any(selector.startswith("-") for selector in selectors):
        raise LintError("--history takes revisions and ranges, such as main..HEAD, and no options of git")
    # As from "$BASE..$HEAD" with neither set, or from a user who means the parent folder.
    if selectors and all(selector.startswith("^") or not selector.strip(".") for selector in selectors):
        raise LintError(f"--history: {revisions} names no commit to scan; put paths before --history")
    scope = Scope(paths, excluded)
    items = versions(selectors or ["--all"], "HEAD", scope)
    commits = {item.commit.id for item in items if isinstance(item, Version) and item.commit}
    in_tags = tags.messages(git.annotated_tags()) if scope.is_whole else ()
    items += (tag for tag in in_tags if not selectors or tags.is_on(tag, commits))
    lineages = {item.path: item.lineage for item in items if isinstance(item, Version) and item.lineage}
    for item in () if selectors else tags.files(tags.file_targets(), scope):
        items.append(
            item if isinstance(item, Skip) else item._replace(lineage=lineages.get(item.path, item.path))
        )
    return [*items, *scope.unknown_paths()]


def versions(
    selectors: Sequence[str], head: str | None, scope: Scope, replaced: Iterable[str] = ()
) -> list[Version | Skip]:
    """What the commits that `selectors` choose brought in, oldest first.

    What the `replaced` commits hold is not new either, though a forced push leaves them behind.
    """
    revisions = _whole_revisions(selectors)
    changes = _changes_in(revisions)
    lineages = _lineages(change for group in changes.values() for change in group)

    met: dict[git.TreeEntry, Commit | None] = {}  # None: it was there before the range
    for left_behind in (
        set(replaced).difference(*(revision.parents for revision in revisions)) if changes else ()
    ):
        met |= {_by_content(entry): None for entry in git.tree(left_behind) if entry.path in lineages}
    messages = []
    gone = set[str]()  # the lineages whose last change deletes them
    for commit, _, text in revisions:
        relevant = scope.is_whole
        for change in changes.get(commit.id, ()):
            for old in change.old:
                met.setdefault(_by_content(old), None)
            if change.is_deletion:
                gone.add(lineages[change.new.path])
                continue
            gone.discard(lineages[change.new.path])
            met.setdefault(_by_content(change.new), commit)
            relevant |= scope.covers(change.new.path)
        if relevant:
            message = Blob.of(f"commit {commit.id[:12]}", text, role="message", content_id=commit.id)
            messages.append(Version(message, commit=commit))

    reported = {entry: commit for entry, commit in met.items() if commit and scope.covers(entry.path)}
    wanted = {lineages[entry.path] for entry in reported}
    before = dict.fromkeys(
        entry for entry, commit in met.items() if not commit and lineages[entry.path] in wanted
    )
    tip = head and git.commit_id(head)
    at_head = dict.fromkeys(
        _by_content(entry) for entry in (git.tree(tip) if tip else ()) if lineages.get(entry.path) in wanted
    )

    added = wanted.difference(lineages[entry.path] for entry in before)
    old_files = [entry for entry, commit in met.items() if not commit and lineages[entry.path] in gone]
    deleted = tuple(it for it in scope.load(old_files).values() if isinstance(it, Blob)) if added else ()

    files: list[Version] = []
    skips: dict[Skip, None] = {}
    for entry, item in scope.load([*(reported | before | at_head)]).items():
        if isinstance(item, Blob):
            files.append(
                Version(
                    item._replace(content_id=entry.id),
                    commit=reported.get(entry),
                    lineage=lineages[entry.path],
                    before_range=entry in before,
                    at_head=entry in at_head,
                    deleted=deleted if lineages[entry.path] in added else (),
                )
            )
            continue
        if entry in reported:
            skips[item] = None
        if entry in at_head:  # so that nothing is called gone from it
            refuse = partial(_refuse, item.reason)
            files.append(Version(Blob(item.path, 0, refuse), lineage=lineages[entry.path], at_head=True))
    return [*files, *messages, *skips]


def _refuse(reason: str) -> BinaryIO:
    raise Unreadable(reason)


def _whole_revisions(selectors: Sequence[str]) -> list[git.Revision]:
    """The selected commits. A clone was cut where one names a parent and seems to have none."""
    try:
        revisions = git.revisions(selectors)
    except LintError as error:
        if git.is_shallow():
            raise LintError(f"{error}; this clone is shallow, so {git.DEEPEN}") from None
        raise
    if not revisions and not any(".." in selector or selector[0] in "^-" for selector in selectors):
        raise LintError(f"--history: {selectors[0]} is not a commit")
    for commit, parents, _ in revisions:
        if not parents and b"\nparent " in objects.read(commit.id).partition(b"\n\n")[0]:
            raise LintError(f"this shallow clone cuts the history at {commit.id[:12]}; {git.DEEPEN}")
    return revisions


def _changes_in(revisions: Sequence[git.Revision]) -> dict[str, list[git.Change]]:
    """A missing tree stops git. The commits that need it are found by halving, and compared here."""
    try:
        return git.changes_in([revision.commit.id for revision in revisions])
    except LintError:
        if not revisions:
            raise
    if half := len(revisions) // 2:
        return _changes_in(revisions[:half]) | _changes_in(revisions[half:])
    commit, parents, _ = revisions[0]
    trees = [{entry.path: entry for entry in git.tree(parent)} for parent in parents]
    changes = [
        git.Change(entry, [tree[entry.path] for tree in trees if entry.path in tree])
        for entry in git.tree(commit.id)
    ]
    return {commit.id: [change for change in changes if change.new not in change.old]}


def _lineages(changes: Iterable[git.Change]) -> Mapping[str, str]:
    """For each path, one name that it shares with all that it was renamed from or to."""
    links: dict[str, str] = {}

    def first_name(path: str) -> str:
        while links.setdefault(path, path) != path:
            links[path] = links[links[path]]  # shortens the way for the next time
            path = links[path]
        return path

    for change in changes:
        names = [first_name(entry.path) for entry in (*change.old, change.new)]
        links.update(dict.fromkeys(names, names[0]))
    return {path: first_name(path) for path in links}


def _by_content(entry: git.TreeEntry) -> git.TreeEntry:
    """Making a file executable makes no new version of it."""
    return entry._replace(mode=git.FILE) if entry.mode == git.EXECUTABLE else entry
