"""What refs hold outside commits: the messages of tags, the files that a tag is on, and the refs' names."""

import os
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from datetime import UTC, datetime

from hybridpii_lint.model import Blob, Commit, Skip, Unreadable, Version
from hybridpii_lint.sources import git, git_command, objects
from hybridpii_lint.sources.entries import Scope

Targets = Mapping[str, tuple[str, str]]
"""By ref, the id and kind of the object that it leads to, through any annotated tags."""


def messages(ids: Iterable[str]) -> Iterator[Version | Skip]:
    """Each with the commit that it is on. A tag on a tag gives both."""
    for tag_id in dict.fromkeys(ids):
        chain = []
        headers = {"type": "tag", "object": tag_id}
        try:
            while headers["type"] == "tag":
                object_id = headers["object"]
                head, _, text = objects.read(object_id).partition(b"\n\n")
                headers = dict(os.fsdecode(line).partition(" ")[::2] for line in head.splitlines())
                # A tagger is `Name <email address> seconds zone`. The oldest tags have none.
                seconds = headers.get("tagger", "").rpartition("> ")[2].partition(" ")[0]
                chain.append((f"tag {headers['tag']}", _date(seconds), text, object_id))
        except Unreadable as error:
            yield Skip(f"tag {tag_id[:12]}", str(error), error=True)
        for path, date, text, object_id in chain:
            commit = Commit(headers["object"], date)
            yield Version(Blob.of(path, text, role="message", content_id=object_id), commit=commit)


def file_targets() -> Targets:
    """The refs that lead to a blob or a tree. One under `refs/server` is named as the server names it."""
    listing = git_command.output("for-each-ref", "--format=%(objecttype) %(objectname) %(refname)")
    refs = [line.split(" ") for line in listing.split("\n")[:-1] if not line.startswith("commit ")]
    names = (re.sub("^refs/server/", "refs/", name) for *_, name in refs)
    targets = zip(names, git.peeled([object_id for _, object_id, _ in refs]) if refs else (), strict=True)
    return {name: target for name, target in targets if target[1] in ("blob", "tree")}


def files(targets: Targets, scope: Scope) -> Iterator[Version | Skip]:
    """The files of the refs that lead straight to a blob or a tree. A blob is named after its ref."""
    for ref, (target, kind) in targets.items():
        if kind in ("blob", "tree"):
            entries = git.tree(target) if kind == "tree" else [git.TreeEntry(ref, git.FILE, target)]
            origin = Commit(target, datetime.now(UTC).isoformat())
            for entry, item in scope.load([it for it in entries if scope.covers(it.path)]).items():
                if isinstance(item, Blob):
                    yield Version(item._replace(content_id=entry.id), commit=origin, lineage=item.path)
                else:
                    yield item


def ref_names() -> Iterator[Version]:
    """The names of the refs that lead to each object, as one text."""
    names: dict[Commit, list[str]] = {}
    listing = git_command.output("for-each-ref", "--format=%(objectname) %(creatordate:unix) %(refname)")
    for line in filter(None, listing.split("\n")):
        target, seconds, name = line.split(" ", 2)
        names.setdefault(Commit(target, _date(seconds)), []).append(name)
    for commit, refs in names.items():
        text = os.fsencode("\n".join(refs))
        yield Version(Blob.of(f"branch or tag name at {commit.id[:12]}", text, role="message"), commit=commit)


def is_on(tag: Version | Skip, commits: Container[str]) -> bool:
    return isinstance(tag, Version) and tag.commit is not None and tag.commit.id in commits


def _date(seconds: str) -> str:
    """A Unix time in ISO 8601. A missing one counts as zero."""
    return datetime.fromtimestamp(int(seconds) if seconds.isdecimal() else 0, UTC).isoformat()
