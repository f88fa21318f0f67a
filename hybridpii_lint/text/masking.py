"""Puts stars in place of the values in a text that a report shows, such as a path or a user's note.

A finding's own value is masked by `model.mask`, which keeps its last characters.
"""

import re
from collections.abc import Callable, Iterable

from hybridpii_lint.model import Span
from hybridpii_lint.text.spans import merged_spans

STARS = "***"
_OBVIOUS_VALUE = r"[\w.+-]{1,64}@[\w-]+\.[A-Za-z]+|\d(?:[- ]?\d){8,}"


def mask_spans(text: str, spans: Iterable[Span], cover: Callable[[str], str] = lambda _: STARS) -> str:
    """`text` with stars in place of each span, or with what `cover` makes of the span's text."""
    for start, end in reversed(merged_spans(spans)):
        text = text[:start] + cover(text[start:end]) + text[end:]
    return text


def mask_obvious_values(text: str) -> str:
    """`text` without any email address or long number. It is for readers, which have no detectors."""
    return mask_spans(text, (match.span() for match in re.finditer(_OBVIOUS_VALUE, text)))
