"""Runs the sources stage alone, with a stand-in for the detectors."""

import os
import re
from contextlib import suppress

import pytest

from hybridpii_lint import globs
from hybridpii_lint.model import Blob, DataType, Finding, Location, Skip, Unreadable
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.sources import Selection, select

TYPES = {"ID": DataType("ID", "Number", 10, "identifier", (), "")}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file names and file types")


def selected(*paths, exclude=(), **modes):
    return select(Selection(paths, **modes), globs.matcher(exclude, "."))


def content(blob):
    with blob.open() as stream:
        return stream.read()


def read(items):
    return {item.path: content(item).decode() for item in items if isinstance(item, Blob)}


def skipped(items):
    return {item.path: item.reason for item in items if isinstance(item, Skip) and not item.error}


def errors(items):
    return {item.path: item.reason for item in items if isinstance(item, Skip) and item.error}


def scan(blob):
    """Finds each word such as `ID7`."""
    data = content(blob)
    text = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8")
    return [
        Finding(
            "ID", "id", word[0], word[0], Location(line, word.start() + 1, line, word.end() + 1), 1, "", ()
        )
        for line, words in enumerate(text.splitlines(), 1)
        for word in re.finditer(r"ID\d+", words)
    ]


def tally_of(blob):
    result = FileResult(brief=False, lists_hidden=False)
    with suppress(Unreadable):
        result.add_all(scan(blob))
    return result


def lose_object(repo, name):
    object_id = repo.git("rev-parse", name)
    path = repo.path / ".git" / "objects" / object_id[:2] / object_id[2:]
    path.chmod(0o600)
    path.unlink()
