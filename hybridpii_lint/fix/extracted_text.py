"""The text of a document or an encoded body, in which copies of the reported values are searched for."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from hybridpii_lint.fix.formats.cells import may_be_called
from hybridpii_lint.fix.rows import segments_of
from hybridpii_lint.model import Blob, Finding, Table, TextSegment
from hybridpii_lint.text.normalize import BARRIER


def extracted_texts(blob: Blob, findings: Iterable[Finding]) -> Iterator[TextSegment]:
    """The texts that a file does not spell in its own lines, without the cells that are a finding."""
    hashes: defaultdict[tuple[str, ...], array[int]] = defaultdict(lambda: array("q"))
    for finding in findings:
        hashes[tuple([step.name for step in finding.field_steps])].append(hash(finding.value))
    reported = {names: array("q", sorted(values)) for names, values in hashes.items()}
    for segment in segments_of(blob):
        for text in _columns(segment, reported) if isinstance(segment, Table) else [segment]:
            if text.text and ((at := text.locate(0, 1)).inner or not at.in_file):
                yield text


def without_findings(copies: Sequence[Finding], findings: Iterable[Finding]) -> list[Finding]:
    """The copies that are clear of every finding, as one that was accepted or not chosen must stay."""
    by_line: defaultdict[object, list[Finding]] = defaultdict(list)
    for copy in copies:
        by_line[_line(copy)].append(copy)
    for finding in findings:
        if same_line := by_line.get(_line(finding)):
            same_line[:] = [copy for copy in same_line if not _overlap(copy, finding)]
    return [copy for same_line in by_line.values() for copy in same_line]


def _columns(table: Table, reported: Mapping[tuple[str, ...], Sequence[int]]) -> Iterator[TextSegment]:
    """`reported` has the sorted hashes of each column's findings, which take a tenth of the room of a set."""
    for column in table.columns:
        known = reported.get((*filter(None, [table.name]), column.caption or column.label), ())
        if rows := [
            row for row, cell in enumerate(column.cells) if cell and not _is_among(known, hash(cell))
        ]:
            cells = [column.cells[row] for row in rows]
            yield TextSegment(BARRIER.join(cells), column.source_map.rows(rows).joined(cells, BARRIER))


def _is_among(ascending: Sequence[int], number: int) -> bool:
    index = bisect_left(ascending, number)
    return index < len(ascending) and ascending[index] == number


def _line(finding: Finding) -> object:
    """The line of the innermost content that a value starts on, and the base64 around that content."""
    spans = (finding.location[:4], *finding.location.inner)
    return spans[:-1], spans[-1][0]


def _overlap(copy: Finding, finding: Finding) -> bool:
    """True if two values on one line overlap. A finding may have more steps than a copy, such as its key."""
    steps = () if copy.location.in_file else zip(copy.location.steps, finding.location.steps, strict=False)
    if not all(ours.kind == theirs.kind and may_be_called(ours.name, theirs.name) for ours, theirs in steps):
        return False
    first, second = ((it.location[:4], *it.location.inner)[-1] for it in (copy, finding))
    return first[:2] < second[2:] and second[:2] < first[2:]
