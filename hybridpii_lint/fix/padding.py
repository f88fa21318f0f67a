"""Keeps the columns of fixed-width text in place, by taking from or adding to a cell's padding."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.fix.targets import Target
from hybridpii_lint.reporters.terminal import display_width
from hybridpii_lint.text.source_map import Edit
from hybridpii_lint.text.spans import overlaps

Measure = Callable[[str], int]

_NEIGHBOURS = (-2, -1, 1, 2)
_GAP = re.compile(r" +|\Z")
_EDGE = re.compile(r"(?<=  )(?=\S)|(?<=\S)(?=  )|(?=[|│])|\Z")
_PADDED = re.compile(r"(?<=[^\s.!?])  +|(?<=[.!?])   +")  # two spaces may only end a sentence
_FREE_TEXT = re.compile(r'\d\d:\d\d:\d\d|["=]')  # such lines are equally long only by chance
_LOG_ENTRY = re.compile(r"[^|]{,30}\d\d:\d\d:\d\d[^|]{,20}\b(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)\b")
_NEXT_FIELD = re.compile("[A-Za-z0-9]")  # where nothing separates the fields
_KEPT_GAP = 2  # a single space would join two cells
_LONGEST_LINE = 4000


class Cell(NamedTuple):
    """A fixed-width cell that holds values to replace."""

    targets: list[Target]
    padding: tuple[int, int]  # the spaces that may grow or shrink
    spare: int  # how many of them can go
    measure: Measure

    def room(self, value: str) -> int:
        """How wide the replacement for one of its values may be."""
        return self.measure(value) + self.spare // len(self.targets)

    def padded(self, text: str, new: dict[Target, str]) -> Edit:
        """The change to the padding that makes up for the replacements."""
        old = [(text[target.start : target.end], target) for target in self.targets]
        growth = sum(self.measure(new.get(target, value)) - self.measure(value) for value, target in old)
        start, end = self.padding
        return start, end, " " * max(end - start - growth, end - start - self.spare)


def cells(text: str, targets: Sequence[Target]) -> Iterator[Cell]:
    """The cells that hold targets, in the lines whose columns line up with those of a line nearby."""
    whole_lines = text.splitlines(keepends=True)
    starts = [0, *accumulate(map(len, whole_lines))]
    lines = [line.rstrip("\r\n") for line in whole_lines]
    by_line: defaultdict[int, list[Target]] = defaultdict(list)
    for target in targets:
        index = bisect_right(starts, target.start) - 1
        if target.end - starts[index] <= len(lines[index]) <= _LONGEST_LINE:
            by_line[index].append(target)
    for index, in_line in by_line.items():
        near = [lines[index + step] for step in _NEIGHBOURS if 0 <= index + step < len(lines)]
        near = [line for line in near if len(line) <= _LONGEST_LINE]
        if _LOG_ENTRY.match(line := lines[index]):
            continue
        near = [other for other in near if _line_up(line, other)]
        last_gap = max((gap.end() for it in (line, *near) for gap in _PADDED.finditer(it)), default=0)
        if is_padded := last_gap > 0:  # padding before a value, as in `Jan  4`, says nothing of its column
            in_line = [it for it in in_line if _width_before(line, it.start - starts[index]) <= last_gap]
        if near and in_line and (is_padded or _is_full_row(line, near)):
            yield from _cells_of_line(
                line, starts[index], near, in_line, _edges if is_padded else _word_edges
            )


def _width_before(line: str, offset: int) -> int:
    """A lower bound of the column at an offset, whether columns count characters or their widths."""
    return len(line[:offset].encode("ascii", "ignore"))


def _line_up(line: str, other: str) -> bool:
    """True if no word of either line reaches across a whole gap between the columns of the other."""
    if len(line) == len(other):
        return True

    def fit(padded: str, crossing: str, measure: Measure) -> bool:
        words = [[measure(crossing[:at]) for at in word.span()] for word in re.finditer(r"\S+", crossing)]
        gaps = [[measure(padded[:at]) for at in gap.span()] for gap in _PADDED.finditer(padded)]
        return not any(first < start and end < last for start, end in gaps for first, last in words)

    return any(fit(line, other, it) and fit(other, line, it) for it in (len, display_width))


def _is_full_row(line: str, near: Sequence[str]) -> bool:
    """True if a line has no padding, but its single spaces line up with those of the lines nearby."""
    return (
        " " in line
        and not _FREE_TEXT.search(line)
        and len(near) > 1
        and all(_word_edges(other, len) == _word_edges(line, len) for other in near)
    )


def _cells_of_line(
    line: str,
    offset: int,
    near: Sequence[str],
    targets: Sequence[Target],
    edges_of: Callable[[str, Measure], set[int]],
) -> Iterator[Cell]:
    def shared(measure: Measure) -> set[int]:
        """Where this line has a word's start or end, and a line nearby has a column's."""
        own = edges_of(line, measure)
        edges = set().union(*(edges_of(other, measure) | _word_edges(other, measure) & own for other in near))
        return {at for at in _word_edges(line, len) if measure(line[:at]) in edges}

    measure = max((len, display_width), key=lambda measure: len(shared(measure)))
    edges = shared(measure)
    by_gap: defaultdict[tuple[int, int], list[Target]] = defaultdict(list)
    values = [(target.start - offset, target.end - offset) for target in targets]
    for target in targets:
        if _NEXT_FIELD.match(line, end := target.end - offset) or overlaps(values, end, end + 1):
            by_gap[end, end].append(target)
            continue
        for gap in _GAP.finditer(line, end):
            if overlaps(values, *gap.span()):  # a space within another value is no padding
                continue
            if len(gap[0]) != 1 or gap.end() in edges or gap.start() in edges:
                by_gap[gap.span()].append(target)
                break
    taken = None
    for (end, next_start), in_cell in by_gap.items():
        if not any(edge >= end for edge in edges):
            continue
        start = in_cell[0].start - offset
        before = (len(line[:start].rstrip(" ")), start)
        is_right_aligned = end in edges and start not in edges and before[1] - before[0] >= _KEPT_GAP
        low, high = taken = before if is_right_aligned and before != taken else (end, next_start)
        if low == len(line) and not all(measure(other) == measure(line) for other in near if other):
            continue  # nothing follows, and the lines have no fixed length
        kept = 0 if high == len(line) else 1 if line[high] in "|│" else _KEPT_GAP
        yield Cell(in_cell, (offset + low, offset + high), max(high - low - kept, 0), measure)


def _edges(line: str, measure: Measure) -> set[int]:
    return {measure(line[: edge.start()]) for edge in _EDGE.finditer(line)}


def _word_edges(line: str, measure: Measure) -> set[int]:
    words = re.finditer(r"\S+|\Z", line)
    return {measure(line[:at]) for word in words for at in word.span()}
