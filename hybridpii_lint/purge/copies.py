"""Searches history for copies of the purged values that no rule reported."""

import os
import re
from collections.abc import Collection, Container, Sequence
from contextlib import suppress

import hyperscan

from hybridpii_lint.model import Blob, Unreadable
from hybridpii_lint.purge.plan import Edit, Plan, object_id, replacement


def plan_copies(plan: Plan, blobs: Sequence[Blob], notes: Container[str]) -> dict[str, str]:
    """Add the copies in messages, notes and edited versions to `plan`. Returns where each path keeps one."""
    if not plan.values:
        return {}
    search = _Search(plan.values)
    kept = set()
    for key, blob in {object_id(blob): blob for blob in blobs}.items():
        if key not in plan.removed and (edits := search.edits_for(blob)):
            if key in plan.edits or key in notes or blob.role == "message":
                plan.add_edits(key, edits)
            else:
                kept.add(key)
    places = {blob.path: "not changed" for blob in blobs if object_id(blob) in kept}
    for path in {blob.path for blob in blobs if object_id(blob) not in plan.removed}:
        new_path = plan.renames.get(path, path)
        as_words = re.sub(r"[_.-]", " ", new_path).title()  # as a full name is written in text
        if search.edits_for(Blob.of(path, os.fsencode(f"{new_path}\n{as_words}"))):
            places[path] = ", ".join(filter(None, [places.get(path), "its path holds a copy"]))
    return dict(sorted(places.items()))


class _Search:
    """Finds many values at once. Unlike a `Prefilter`, it leaves nothing in the cache."""

    def __init__(self, values: Collection[str]) -> None:
        self._values = [(value.encode(errors="surrogatepass"), replacement(value)) for value in values]
        self._database = hyperscan.Database()
        self._database.compile(
            [b"".join(b"\\x%02x" % byte for byte in value) for value, _ in self._values],
            list(range(len(self._values))),
            flags=[hyperscan.HS_FLAG_CASELESS if b"@" in value else 0 for value, _ in self._values],
        )

    def edits_for(self, blob: Blob) -> list[Edit]:
        """An edit for each place where a value stands whole. What cannot be read is in the report already."""
        edits: list[Edit] = []

        def note(index: int, _start: int, end: int, *_: object) -> None:
            value, new = self._values[index]
            if _stands_whole(content, end - len(value), end):
                edits.append((end - len(value), end, new))

        with suppress(Unreadable), blob.open() as stream:
            content = stream.read()
            self._database.scan(content, note)
        return edits


def _stands_whole(content: bytes, start: int, end: int) -> bool:
    """False within a longer word, and in `a.value` or `value.b`, which is another address, host or number."""
    before, after = content[max(start - 2, 0) : start], content[end : end + 2]
    return not (before.removesuffix(b".")[-1:].isalnum() or after.removeprefix(b".")[:1].isalnum())
