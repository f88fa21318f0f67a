"""The messages of annotated tags, and the names of tags and branches."""

import os
from collections.abc import Container, Iterable, Iterator
from datetime import UTC, datetime

from hybridpii_lint.model import Blob, Commit, Skip, Unreadable, Version
from hybridpii_lint.sources import git_command, objects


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
                chain.append((f"tag {headers['tag']}", _date(headers.get("tagger", "")), text, object_id))
        except Unreadable as error:
            yield Skip(f"tag {tag_id[:12]}", str(error), error=True)
        if headers["type"] in ("blob", "tree"):
            yield Skip(chain[0][0], f"the {headers['type']} that it is on belongs to no commit")
        for path, date, text, object_id in chain:
            commit = Commit(headers["object"], date)
            yield Version(Blob.of(path, text, role="message", content_id=object_id), commit=commit)


def ref_names() -> Iterator[Version]:
    """The names of the refs that lead to each object, as one text."""
    names: dict[Commit, list[str]] = {}
    listing = git_command.output("for-each-ref", "--format=%(objectname) %(creatordate:unix) %(refname)")
    for line in filter(None, listing.split("\n")):
        target, seconds, name = line.split(" ", 2)
        names.setdefault(Commit(target, _date(f"> {seconds}")), []).append(name)
    for commit, refs in names.items():
        text = os.fsencode("\n".join(refs))
        yield Version(Blob.of(f"branch or tag name at {commit.id[:12]}", text, role="message"), commit=commit)


def is_on(tag: Version | Skip, commits: Container[str]) -> bool:
    return isinstance(tag, Version) and tag.commit is not None and tag.commit.id in commits


def _date(tagger: str) -> str:
    """From `Name <email address> seconds zone`. The oldest tags have no tagger."""
    seconds = tagger.rpartition("> ")[2].partition(" ")[0]
    return datetime.fromtimestamp(int(seconds) if seconds.isdecimal() else 0, UTC).isoformat()
