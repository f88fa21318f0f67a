"""Searches history for copies of the purged values that no rule reported."""

from collections.abc import Container, Sequence
from contextlib import suppress

from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Blob, Unreadable
from hybridpii_lint.purge.plan import Plan, as_bytes, replacements
from hybridpii_lint.text.spans import overlaps


def plan_copies(plan: Plan, copies: Copies, blobs: Sequence[Blob], notes: Container[str]) -> dict[str, str]:
    """Add the copies in messages, notes and edited versions to `plan`. Returns where each path keeps one."""
    kept = set()
    for key, blob in {blob.content_id: blob for blob in blobs if blob.content_id not in plan.removed}.items():
        with suppress(Unreadable), blob.open() as stream:  # what cannot be read is in the report already
            may_edit = key in plan.edits or key in notes or blob.role == "message"
            if _keeps_a_copy(plan, copies, key, TextFile(stream.read()), may_edit):
                kept.add(key)
    places = {
        blob.path: "changed, but not everywhere" if blob.content_id in plan else "not changed"
        for blob in blobs
        if blob.content_id in kept
    }
    for path in {blob.path for blob in blobs if blob.content_id not in plan.removed}:
        if any(copies.identifies(copy.finding) for copy in copies.find(plan.renames.get(path, path))):
            places[path] = ", ".join(filter(None, [places.get(path), "its path holds a copy"]))
    return dict(sorted(places.items()))


def _keeps_a_copy(plan: Plan, copies: Copies, key: str, file: TextFile, may_edit: bool) -> bool:
    """Plan the edits of the certain copies in one version, if it may change. True if any copy stays."""
    found = (copy for copy in copies.find(file.text) if copies.identifies(copy.finding))
    if not may_edit:
        return any(found)
    spans = {copy[:2]: copies.is_certain(file.text, copy) for copy in found}
    try:
        certain = replacements(file.text, (span for span, is_certain in spans.items() if is_certain))
        if edits := as_bytes(file, certain):
            plan.add_edits(key, edits)
        left = as_bytes(file, replacements(file.text, (span for span in spans if not spans[span])))
    except UnicodeError:
        return True
    return not all(overlaps(plan.edits.get(key, []), start, end) for start, end, _ in left)
