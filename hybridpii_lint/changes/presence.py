"""Looks in a file for values that were found elsewhere, whether or not a rule sees them there."""

from collections.abc import Iterator, Sequence

from hybridpii_lint import readers, word_lists
from hybridpii_lint.model import Blob, Finding, Part, Skip, TextSegment, Unreadable
from hybridpii_lint.scan.scanners import Scanners


def still_held(scanners: Scanners, blob: Blob, findings: Sequence[Finding]) -> tuple[set[Finding], bool]:
    """The findings whose value stands in `blob` in any spelling, and whether all of `blob` was read."""
    from hybridpii_lint.text.search import KnownValues

    values = KnownValues[Finding]()
    for finding in findings:
        for spelling in {finding.value, finding.key}:
            values.add(spelling, finding)
    held: set[Finding] = set()
    was_read = True
    try:
        with word_lists.in_force(scanners.of(blob.path).rules.lists):
            for part in readers.read(blob):
                was_read &= not isinstance(part, Skip)
                for text in _texts(part) if isinstance(part, Part) else ():
                    held.update(found.item for found in values.find(text))
    except (OSError, Unreadable):
        was_read = False
    return held, was_read


def _texts(part: Part) -> Iterator[str]:
    """The file's own text, and what its reader has unescaped or extracted."""
    yield part.text
    for segment in part.segments():
        if not isinstance(segment, TextSegment):
            yield from (cell for column in segment.columns for cell in column.cells)
        elif not part.text:
            yield segment.text
