"""Makes one name of the two halves that the end of a line has left."""

from collections.abc import Sequence

from hybridpii_lint.detectors.names import cells
from hybridpii_lint.model import Match, Verdict

_WIDEST_INDENT = 12
_RUNNING_TEXT = 40  # characters; a shorter line has not been wrapped


def rejoined(text: str, names: Sequence[Match]) -> list[Match]:
    joined: list[Match] = []
    for name in names:
        if joined and name.start - joined[-1].end <= _WIDEST_INDENT and _is_wrapped(text, joined[-1], name):
            head = joined.pop()
            whole = " ".join(text[head.start : name.end].split())
            surer = head if head.confidence >= name.confidence else name
            name = surer._replace(start=head.start, end=name.end, label=head.label)
            if cells.verdict(whole) is Verdict.PLACEHOLDER:
                name = name._replace(verdict=Verdict.PLACEHOLDER)
        joined.append(name)
    return joined


def _is_wrapped(text: str, head: Match, tail: Match) -> bool:
    """Lists and tables put names on neighbouring lines too, so the first must end a line of running text."""
    if text[head.end : tail.start].strip(" \t") != "\n" or head.end < _RUNNING_TEXT:
        return False
    line = text[head.end - _RUNNING_TEXT : head.end]
    before = text[max(head.start - 2, 0) : head.start]
    if "\n" in line or not (before.endswith(" ") and (before[0].isalpha() or before[0] in ",.")):
        return False
    return " " not in text[head.start : head.end]
