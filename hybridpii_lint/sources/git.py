"""Every question put to git. Paths count from the top of the repository, unless a function says otherwise."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from hybridpii_lint.model import Commit, LintError
from hybridpii_lint.sources.git_command import one_line, output, run

_RAW = ("--raw", "-z", "--no-abbrev", "--no-ext-diff", "--ignore-submodules=dirty")
# The modes of entries.
_ABSENT, FOLDER, FILE, EXECUTABLE = "000000", "040000", "100644", "100755"
SYMLINK, SUBMODULE = "120000", "160000"
UNMERGED = "unmerged"  # in place of a mode
_RECENT_COMMITS = 1000
_USUAL_SHARE = 0.05  # of the commits; an occasional contributor's employer does not own the repository
DEEPEN = "run `git fetch --unshallow`, or check out with `fetch-depth: 0`"


class TreeEntry(NamedTuple):
    """A file in a tree or in the index."""

    path: str
    mode: str
    id: str  # empty when the content is only in the working copy


class Change(NamedTuple):
    """A file that was added, changed, renamed or deleted."""

    new: TreeEntry
    old: Sequence[TreeEntry]  # its version in each parent that has one

    @property
    def is_deletion(self) -> bool:
        return self.new.mode == _ABSENT


class Revision(NamedTuple):
    commit: Commit
    parents: Sequence[str]
    message: bytes


def _answer(*question: str, folder: str | None = None) -> str:
    """Empty if git has none, or is not there."""
    try:
        return one_line(*question, folder=folder)
    except LintError:
        return ""


def prefix() -> str:
    """The current folder, with a closing slash; empty at the top."""
    is_at_top = os.path.exists(".git") and "GIT_WORK_TREE" not in os.environ
    return "" if is_at_top else one_line("rev-parse", "--show-prefix")


def top() -> str:
    """The top of the repository, from the current folder."""
    return "../" * prefix().count("/") or "."


def common_dir(folder: str | None = None) -> str:
    """The absolute path of `.git`; in a linked worktree, that of the main one."""
    return os.path.abspath(
        os.path.join(folder or "", one_line("rev-parse", "--git-common-dir", folder=folder))
    )


def config(name: str) -> str:
    """A setting's value; empty if it has none."""
    return one_line("config", "--default=", "--get", name)


def remotes() -> list[str]:
    return output("remote").split()


def is_shallow() -> bool:
    return one_line("rev-parse", "--is-shallow-repository") == "true"


def is_sparse() -> bool:
    """Whether tracked files may be absent from the working copy."""
    return _answer("config", "--type=bool", "--get", "core.sparseCheckout") == "true"


def commit_id(ref: str) -> str | None:
    """The commit that `ref` names, if any."""
    try:
        answer = "" if ref.startswith("-") else one_line("rev-parse", "--verify", ref + "^{commit}")
    except LintError:
        common_dir()  # raises if the fault is not the ref's
        return None
    return answer if answer.isalnum() else None


def merge_base(commit: str) -> str:
    """Empty if there is none."""
    return _answer("merge-base", commit, "HEAD")


def ignored(folder: str) -> list[str]:
    """What git ignores under `folder`, counted from there; a whole folder is one path."""
    others = ("ls-files", "-z", "--others", "--exclude-standard", "--directory")
    return output(*others, "--ignored", folder=folder).split("\0")[:-1]


def untracked() -> list[str]:
    """What git neither tracks nor ignores; a whole folder is one path."""
    others = ("ls-files", "-z", "--others", "--exclude-standard", "--directory", "--no-empty-directory")
    return output(*others, "--full-name", "--", top()).split("\0")[:-1]


def checkout_of(folder: str) -> tuple[str, str, str]:
    """The top, the origin's URL and the HEAD of the repository that holds `folder`. Each may be empty."""
    return (
        _answer("rev-parse", "--show-toplevel", folder=folder),
        _answer("config", "--get", "remote.origin.url", folder=folder),
        _answer("rev-parse", "--verify", "HEAD", folder=folder),
    )


def own_domains(folder: str = os.curdir) -> set[str]:
    """The email domains of the user, and of the authors of many recent commits. Empty outside git."""
    authors = _answer(
        "log", f"-{_RECENT_COMMITS}", "--no-show-signature", "--format=%ae", folder=folder
    ).split()
    user = _answer("config", "--get", "user.email", folder=folder)
    counts = Counter(address.lower().partition("@")[2] for address in authors)
    usual = {domain for domain, commits in counts.items() if commits >= _USUAL_SHARE * len(authors)}
    return {*usual, user.lower().partition("@")[2]} - {""}


def files_holding(text: str) -> list[str]:
    """The tracked files that hold a line of text, from the current folder. It stays off the command line."""
    try:
        found = output("grep", "--no-color", "--no-full-name", "-zlIwF", "-f", "-", "--", top(), feed=[text])
    except LintError:  # also when there is none
        return []
    return found.split("\0")[:-1]


def holds(path: str) -> bool:
    """Whether HEAD has the very bytes of the file at `path`, which counts from the current folder.

    The index does not count, since the next `git add` replaces its copy.
    """
    folder, name = os.path.split(os.path.realpath(path))
    content = _answer("hash-object", "--no-filters", "--", name, folder=folder)
    return bool(content) and content == _answer("rev-parse", f"HEAD:./{name}", folder=folder)


def tree(treeish: str, folder: str = "") -> list[TreeEntry]:
    """Every file, with `folder` before its path. A missing tree is one entry, with a closing slash."""
    with suppress(LintError):
        return _list_tree(treeish, folder, "-r")
    try:
        children = _list_tree(treeish, folder)
    except LintError:
        return [TreeEntry(folder, FOLDER, "0" * len(treeish))]
    return [
        entry
        for child in children
        for entry in (tree(child.id, child.path + "/") if child.mode == FOLDER else [child])
    ]


def _list_tree(treeish: str, folder: str, *options: str) -> list[TreeEntry]:
    entries = []
    for record in output("ls-tree", *options, "-z", "--full-tree", treeish).split("\0")[:-1]:
        details, _, path = record.partition("\t")
        mode, _, object_id = details.split()
        entries.append(TreeEntry(folder + path, mode, object_id))
    return entries


def maybe_absent(folder: str) -> list[str]:
    """The submodules under `folder`, with closing slashes, and the files that a sparse checkout omits."""
    listing = output("ls-files", "-z", "-t", "--stage", folder=folder)
    records = re.findall(rf"\0(?:. ({SUBMODULE})|S \d+) \w+ \d\t([^\0]*)", "\0" + listing)
    return [path.rstrip("/") + "/" if is_submodule else path for is_submodule, path in records]


def annotated_tags() -> list[str]:
    """The ids of the tag objects that refs point at."""
    lines = output("for-each-ref", "--format=%(objecttype) %(objectname)")
    return [line.removeprefix("tag ") for line in lines.splitlines() if line.startswith("tag ")]


def tag_id(ref: str) -> str:
    """The annotated tag that `ref` names; empty if it names none."""
    return _answer("rev-parse", "--verify", ref + "^{tag}")


def peeled(ids: Sequence[str]) -> list[tuple[str, str]]:
    """The id and kind of what each object leads to, through any tags. The kind may be "missing"."""
    lines = output("cat-file", "--batch-check", feed=(f"{it}^{{}}" for it in ids)).splitlines()
    return [(target, kind) for target, kind, *_ in map(str.split, lines)]


def staged_changes() -> list[Change]:
    """The index against HEAD. Unlike `diff-index`, this works before the first commit."""
    changes = _parse_raw(output("diff", "--cached", "--no-renames", *_RAW))[""]
    return [change for change in changes if not change.is_deletion]


def changes_since(commit: str, staged: bool) -> list[Change]:
    """The index, or else the tracked files of the working copy, against `commit`."""
    return _with_renames("diff", *(["--cached"] if staged else []), *_RAW, commit, "--")[""]


def tracked() -> list[str]:
    return output("ls-files", "-z", "--full-name", "--", top()).split("\0")[:-1]


def old_versions(commit: str) -> dict[str, TreeEntry | None]:
    """Each path at which the working copy differs from `commit`, with what that has there."""
    fields = output("diff", "--no-renames", *_RAW, commit, "--").split("\0")
    versions = {}
    for record, path in zip(fields[:-1:2], fields[1::2], strict=True):
        mode, _, object_id, *_ = record.lstrip(":").split()
        versions[path] = None if mode == _ABSENT else TreeEntry(path, mode, object_id)
    return versions


def changes_in(commits: Sequence[str]) -> dict[str, list[Change]]:
    """What each commit changed; for a merge, the files that differ from all of its parents."""
    options = ("--stdin", "-r", "--root", "-c", "--combined-all-paths")
    return _with_renames("diff-tree", *options, *_RAW, feed=commits)


def _with_renames(command: str, *arguments: str, feed: Sequence[str] = ()) -> dict[str, list[Change]]:
    """Git reads files to see how alike they are. If one is missing, only exact renames are found."""
    try:
        return _parse_raw(output(command, "-M", *arguments, feed=feed))
    except LintError:
        return _parse_raw(output(command, "-M100%", *arguments, feed=feed))


def revisions(selectors: Sequence[str]) -> list[Revision]:
    """The commits that `git rev-list` selects, oldest first and never before their parents."""
    layout = ("--encoding=UTF-8", "--format=%x00%H %cI %P%x00%B%x00")
    fields = run("rev-list", "--date-order", "--reverse", *layout, *selectors, "--").split(b"\0")
    found = []
    for header, message in zip(fields[1::3], fields[2::3], strict=True):
        commit, date, *parents = header.decode().rstrip().split(" ")
        found.append(Revision(Commit(commit, date), parents, message))
    return found


def object_sizes(ids: Collection[str]) -> dict[str, int]:
    """The sizes of those that the repository has."""
    check = ("cat-file", "--batch-check=%(objectname) %(objectsize)")
    try:
        listing = output(*check, feed=ids)
    except LintError:  # in a partial clone git gives up at the first that it may not fetch
        listing = output(*check, "--batch-all-objects", "--unordered")
    pairs = map(str.split, listing.splitlines())
    return {object_id: int(size) for object_id, size in pairs if size.isdigit() and object_id in ids}


def ref_names(*folders: str) -> list[str]:
    """The full names of the refs under `folders`, such as `refs/notes`."""
    return output("for-each-ref", "--format=%(refname)", *folders).split("\n")[:-1]


def reachable_objects(*selectors: str) -> list[str]:
    """The ids of the commits, tags, trees and blobs that `selectors` lead to, as far as they are here."""
    options = ("--objects", "--no-object-names", "--missing=allow-any")
    return output("rev-list", *options, *selectors, "--").split()


def _parse_raw(raw: str) -> dict[str, list[Change]]:
    """`--raw -z` records by the commit that they follow, or under "" if none."""
    changes: list[Change] = []
    by_commit = {"": changes}
    fields = iter(raw.split("\0")[:-1])
    for field in fields:
        if not field.startswith(":"):
            changes = by_commit[field] = []
            continue
        *words, status = field.lstrip(":").split()
        sides = len(words) // 2  # the parents, then the result
        one_path = sides == 2 and status[0] not in "RC"
        paths = [next(fields)] * 2 if one_path else [next(fields) for _ in range(sides)]
        *old, new = map(TreeEntry, paths, words[:sides], words[sides:])
        if not new.id.strip("0"):
            new = TreeEntry(new.path, UNMERGED if status == "U" else new.mode, "")
        changes.append(Change(new, [entry for entry in old if entry.mode != _ABSENT]))
    return by_commit
