"""Works with spans of a text: blanks them out, merges them, and settles which of them win an overlap."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, TypeVar

from hybridpii_lint.model import Span

_Item = TypeVar("_Item")
_first_two: Callable[[Any], Span] = itemgetter(0, 1)


def blank(text: str, spans: Iterable[Span], cover: str = " ") -> str:
    """Cover the spans with spaces, or another character, so that all other offsets stay as they are."""
    pieces: list[str] = []
    at = 0
    for start, end in sorted(spans):
        if end > at:
            pieces += (text[at:start], cover * (end - (start if start > at else at)))
            at = end
    pieces.append(text[at:])
    return "".join(pieces)


def merged_spans(spans: Iterable[Span], *, touching: bool = True) -> list[Span]:
    """Sort the spans, and join those that overlap. With `touching`, also join those that only touch."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1] + touching:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    return merged


def without_overlaps(
    ranked: Iterable[_Item],
    span_of: Callable[[_Item], Span] = _first_two,
    displaces: Callable[[_Item, Sequence[_Item]], bool] | None = None,
) -> list[_Item]:
    """Drop each item that overlaps a better one, and return the rest in text order.

    The items come best first. `displaces` may let an item replace the better ones that it overlaps.
    """
    starts: list[int] = []
    ends: list[int] = []
    kept: list[_Item] = []
    for item in ranked:
        start, end = span_of(item)
        first, last = bisect_right(ends, start), bisect_left(starts, end)
        if first >= last or (displaces and displaces(item, kept[first:last])):
            starts[first:last], ends[first:last], kept[first:last] = [start], [end], [item]
    return kept


def overlaps(spans: Sequence[tuple[Any, ...]], start: int, end: int) -> bool:
    """True if a span overlaps one of these spans or edits, which must be in order and not overlap."""
    index = bisect_left(spans, (end,)) - 1
    return index >= 0 and spans[index][1] > start


def split_spans(text: str, span: Span, separator: str) -> list[Span]:
    """Split a span of a text at a character, and return the spans of the pieces."""
    at, end = span
    spans = []
    for piece in text[at:end].split(separator):
        spans.append((at, at + len(piece)))
        at += len(piece) + 1
    return spans
