"""`--pre-receive`: what a push brings to a server, and the policy that the server already has."""

import os
import posixpath
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import chdir, contextmanager
from functools import cached_property
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hybridpii_lint.config.files import SETTINGS_FILES, is_outside, read_if_there, slashed
from hybridpii_lint.model import Blob, LintError, Skip, Unreadable, Version
from hybridpii_lint.sources import git, history, objects, tags
from hybridpii_lint.sources.entries import Scope
from hybridpii_lint.sources.git_command import one_line

_MOST_LINKS = 8


class Update(NamedTuple):
    """A ref that a push creates, moves or deletes. An id is empty on the side where the ref is absent."""

    old: str
    new: str
    ref: str


def read_updates(lines: Iterable[bytes]) -> list[Update]:
    """Parse what git gives a pre-receive hook on standard input."""
    updates = []
    for words in filter(None, map(bytes.split, lines)):
        *ids, ref = map(os.fsdecode, words)
        if len(ids) != 2 or any(len(it) not in (40, 64) or it.strip("0123456789abcdef") for it in ids):
            raise LintError("--pre-receive expects lines of OLD-ID NEW-ID REF, as git gives them to the hook")
        old, new = (it if it.strip("0") else "" for it in ids)
        updates.append(Update(old, new, ref))
    return updates


@contextmanager
def empty_checkout() -> Iterator[None]:
    """Work in an empty, private folder that stands for the top of the receiving repository.

    Paths then mean what they mean in a clone, and none of them leads to a file of the server.
    """
    repository, stated = one_line("rev-parse", "--absolute-git-dir"), os.environ.get("GIT_DIR")
    with TemporaryDirectory(prefix="hybridpii-") as folder, chdir(folder):
        with open(".git", "wb") as link:
            link.write(os.fsencode(f"gitdir: {repository}\n"))
        os.environ["GIT_DIR"] = repository
        try:
            yield
        finally:
            objects.stop_servers()
            del os.environ["GIT_DIR"]
            os.environ.update({"GIT_DIR": stated} if stated else {})


class Received:
    """A push that git holds in quarantine, and the `commit` whose policy judges it.

    There is no such commit in an empty repository. It is read as if it were `without` some files.
    The policy's files can be read only inside `empty_checkout`.
    """

    def __init__(self, updates: Iterable[Update], commit: str | None, without: Container[str] = ()) -> None:
        self.commit = commit
        self._without = without
        self._updates = [update for update in updates if update.new]  # a deletion adds nothing

    @cached_property
    def tips(self) -> list[str]:
        """The commits that the pushed refs will lead to."""
        return list(dict.fromkeys(target for target, kind in self._targets.values() if kind == "commit"))

    @cached_property
    def paths_after(self) -> set[str]:
        """The files that the pushed refs will have."""
        return {entry.path for tip in self.tips for entry in git.tree(tip)}

    def versions(self, excluded: Callable[[str], bool]) -> list[Version | Skip]:
        """What no ref of the server leads to yet. A file's `base` is its version in the policy's commit."""
        scope = Scope((), excluded)
        items: list[Version | Skip] = []
        if self.tips:
            replaced = [update.old for update in self._updates if update.old]
            items = history.versions([*self.tips, "--not", "--all"], None, scope, replaced)
        in_tags = tags.files({update.ref: target for update, target in self._targets.items()}, scope)
        return [*self._with_bases(items, scope), *self._tag_messages(), *in_tags]

    def read(self, path: str) -> bytes | None:
        """A file's content in the policy's commit, or None if that lacks it.

        An absolute path is a file of the server, which only the server's own settings can name.
        """
        if os.path.isabs(path):
            return read_if_there(path)
        if not (entry := self._files.get(self._resolved(slashed(path)))):
            return None
        try:
            return objects.read(entry.id)
        except Unreadable as error:
            raise LintError(f"{path}: {error}") from None

    def check_out(self, path: str) -> None:
        """Copy a file of the policy's commit into the current folder, or the YAML files of a folder."""
        if os.path.isabs(path) or os.path.isfile(path):
            return
        if (content := self.read(path)) is not None:
            os.makedirs(os.path.dirname(path) or os.curdir, exist_ok=True)
            with open(path, "wb") as stream:
                stream.write(content)
            return
        inner = self._resolved(slashed(path))
        for folder, name in map(posixpath.split, self._files):
            if (folder or ".") == inner and name.lower().endswith((".yaml", ".yml")):
                self.check_out(os.path.join(path, name))

    @property
    def settings_files(self) -> list[str]:
        """The files of the policy's commit that may hold settings."""
        return [path for path in self._files if posixpath.basename(path) in SETTINGS_FILES]

    @cached_property
    def _files(self) -> Mapping[str, git.TreeEntry]:
        entries = git.tree(self.commit) if self.commit else ()
        return {
            entry.path: entry
            for entry in entries
            if entry.mode != git.SUBMODULE and entry.path not in self._without
        }

    def _resolved(self, path: str, links: int = 0) -> str:
        """Follow symbolic links within the commit. A link to a folder that is elsewhere leads nowhere."""
        start = path
        while start:
            if (entry := self._files.get(start)) and entry.mode == git.SYMLINK:
                target = posixpath.join(posixpath.dirname(start), os.fsdecode(objects.read(entry.id)))
                if links > _MOST_LINKS or is_outside(target):
                    if start != path:
                        return ""
                    raise LintError(f"{path}: this link does not lead to a file in the repository")
                return self._resolved(posixpath.normpath(target + path[len(start) :]), links + 1)
            start = start.rpartition("/")[0]
        return "" if is_outside(path) else path

    @cached_property
    def _targets(self) -> dict[Update, tuple[str, str]]:
        """The id and kind of the object that each ref leads to, through any annotated tags."""
        targets = dict(zip(self._updates, git.peeled([it.new for it in self._updates]), strict=True))
        for update, (_, kind) in targets.items():
            if kind == "missing":
                raise LintError(f"{update.ref}: {objects.MISSING}")
        return targets

    def _with_bases(self, items: list[Version | Skip], scope: Scope) -> Iterator[Version | Skip]:
        files = [item for item in items if isinstance(item, Version) and item.lineage]
        entries = {file.path: self._files[file.path] for file in files if file.path in self._files}
        bases = {blob.path: blob for blob in scope.load(entries.values()).values() if isinstance(blob, Blob)}
        by_lineage = {file.lineage: bases[file.path] for file in files if file.path in bases}
        for item in items:
            if isinstance(item, Version) and item.lineage:
                yield item._replace(base=bases.get(item.path) or by_lineage.get(item.lineage))
            else:
                yield item

    def _tag_messages(self) -> Iterator[Version | Skip]:
        pushed = [update.new for update, (target, _) in self._targets.items() if target != update.new]
        known = set(git.annotated_tags()) if pushed else set()
        return tags.messages(tag for tag in pushed if tag not in known)
