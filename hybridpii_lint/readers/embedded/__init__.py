"""Records inside other text, and inside the cells of a table. Every reader's segments pass through here."""

from collections.abc import Iterable, Iterator

from hybridpii_lint.model import Segment, Table
from hybridpii_lint.readers.embedded.marks import cells_may_hold_records, chunk_keys, marks_of


def with_records(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Add a table for the records embedded in each segment. Their readers load only if a text has a mark."""
    for segment in segments:
        marks = None
        if isinstance(segment, Table):
            is_marked = any(
                column.label in chunk_keys() or cells_may_hold_records(column.cells)
                for column in segment.columns
            )
        else:
            segment = segment._replace(data=segment.data or segment.text.encode(errors="replace"))
            is_marked = any(marks := marks_of(segment.text, segment.data))
        if is_marked:
            from hybridpii_lint.readers.embedded import nested

            yield from (
                nested.of_table(segment) if isinstance(segment, Table) else nested.of_text(segment, marks)
            )
        else:
            yield segment
