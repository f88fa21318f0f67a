"""Searches all that git holds for the values."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import hyperscan

from hybridpii_lint.model import Span, Unreadable
from hybridpii_lint.purge.expressions import escaped, stands_whole
from hybridpii_lint.purge.targets import BINARY_TEST, Targets, without_overlaps
from hybridpii_lint.sources import git, objects


class Text(NamedTuple):
    """A file or message, and where values stand in it."""

    content: bytes
    removed: list[Span]  # those that are to go, in order and apart
    others: list[Span]  # the same bytes elsewhere, or within a longer value


class Search:
    """Finds the values in every text that git holds. Unlike a `Prefilter` it leaves nothing in the cache."""

    def __init__(self, targets: Targets) -> None:
        self._targets = targets
        self._values = sorted(targets.unmistakable | targets.ordinary)
        self._database = hyperscan.Database()
        self._database.compile([escaped(value) for value in self._values], list(range(len(self._values))))

    def texts(self, *, only_targets: bool = False) -> Iterator[Text]:
        for content in _every_text():
            places = self._targets.spans(content)
            if (places or not only_targets) and (found := self._find(content)):
                unmistakable = (
                    span
                    for span in found
                    if content[slice(*span)] in self._targets.unmistakable and stands_whole(content, *span)
                )
                removed = list(without_overlaps([*places, *unmistakable]))
                yield Text(content, removed, list(set(found).difference(removed)))

    def _find(self, content: bytes) -> list[Span]:
        found: list[Span] = []
        self._database.scan(content, lambda at, _, end, *__: found.append((end - len(self._values[at]), end)))
        return found


def _every_text() -> Iterator[bytes]:
    """The files and messages that git-filter-repo would edit, excluded or not."""
    for object_id, type in git.all_objects():
        if type != "tree":
            with suppress(Unreadable), objects.open_object(os.getcwd(), object_id) as stream:
                head = stream.read(BINARY_TEST)
                if type != "blob":
                    yield (head + stream.read()).partition(b"\n\n")[2]
                elif b"\0" not in head:
                    yield head + stream.read()
