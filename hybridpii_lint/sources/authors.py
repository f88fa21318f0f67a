"""The names and email addresses that git records with commits and tags."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from hybridpii_lint.model import Blob, LintError, Skip, Version
from hybridpii_lint.sources import git_command, objects

_NAME_AND_EMAIL = "--format=%x00%an%x00%ae"
_SIGNATURE = re.compile(rb"^(author|committer|tagger) (.*>)", re.MULTILINE)


def all_authors(folder: str | None) -> list[tuple[str, str]]:
    """The name and email address of each commit's author, in the repository that holds `folder`."""
    return _authors(git_command.output("rev-list", "--all", _NAME_AND_EMAIL, folder=folder))


def pushing_authors(tips: Sequence[str]) -> list[tuple[str, str]]:
    """The same for the commits of a push, to which no ref leads yet."""
    return _authors(git_command.output("rev-list", _NAME_AND_EMAIL, *tips, "--not", "--all")) if tips else []


def _authors(log: str) -> list[tuple[str, str]]:
    lines = log.splitlines()
    fields = (line.split("\0") for line in dict.fromkeys(lines) if line.startswith("\0"))
    return [(name, email) for _, name, email in fields]


def current_author(folder: str | None) -> list[tuple[str, str]]:
    """The name and email address under which git would commit now, if it has any."""
    with suppress(LintError):
        name, _, rest = git_command.one_line("var", "GIT_AUTHOR_IDENT", folder=folder).partition(" <")
        return [(name, rest.partition(">")[0])]
    return []


def signatures(items: Iterable[Version | Skip]) -> Iterator[Version]:
    """Each distinct author, committer and tagger of the messages among `items`, at their first commit."""
    seen = set()
    for item in items:
        if isinstance(item, Version) and item.blob.role == "message" and item.blob.content_id:
            headers = objects.read(item.blob.content_id).partition(b"\n\n")[0]
            for role, signature in _SIGNATURE.findall(headers):
                if signature not in seen:
                    seen.add(signature)
                    blob = Blob.of(f"{role.decode()} of {item.path}", signature, role="message")
                    yield Version(blob, commit=item.commit)
