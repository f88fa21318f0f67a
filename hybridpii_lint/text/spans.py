"""Works with spans of a text: blanks them out, merges them, and settles which of them win an overlap."""

from collections.abc import Iterable

from hybridpii_lint.model import Span


def blank(text: str, spans: Iterable[Span], cover: str = " ") -> str:
    """`text` with spaces, or another character, in place of the spans."""
    pieces: list[str] = []
    at = 0
    for start, end in sorted(spans):
        if end > at:
            pieces += (text[at:start], cover * (end - (start if start > at else at)))
            at = end
    pieces.append(text[at:])
    return "".join(pieces)


def merged_spans(spans: Iterable[Span]) -> list[Span]:
    """Ascending, with those that touch or overlap made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    return merged
