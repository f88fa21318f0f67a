"""Records inside other text, and inside the cells of a table. Every reader's segments pass through here."""

from collections.abc import Iterable, Iterator

from hybridpii_lint.model import Segment, Table
from hybridpii_lint.readers.embedded.marks import cells_may_hold_records, embedded_marks, key_marks


def with_records(segments: Iterable[Segment]) -> Iterator[Segment]:
    """The segments, with the records that they hold as tables. Their readers are loaded only for a mark."""
    for segment in segments:
        if isinstance(segment, Table):
            is_marked = any(cells_may_hold_records(column.cells) for column in segment.columns)
        else:
            segment = segment._replace(data=segment.data or segment.text.encode(errors="replace"))
            is_marked = bool(embedded_marks(segment.data) or key_marks(segment.text))
        if is_marked:
            from hybridpii_lint.readers.embedded import nested

            yield from nested.of_table(segment) if isinstance(segment, Table) else nested.of_text(segment)
        else:
            yield segment
