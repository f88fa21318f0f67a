"""Ties a value that other text has too, such as a first name, to what stands around it."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from typing import NamedTuple

from hybridpii_lint.model import Span
from hybridpii_lint.purge.expressions import Context, in_context, stand_in, stands_whole
from hybridpii_lint.purge.search import Search, Text
from hybridpii_lint.purge.targets import without_overlaps

_REACHES = (16, 64, 256)  # bytes of context on each side
_COPY_FROM = 128  # text that shares all of the widest context, and so many bytes, is a copy of the record


class _Window(NamedTuple):
    """A value with the bytes around it, as they are before anything is replaced."""

    before: bytes
    value: bytes
    after: bytes
    at_start: bool


def in_contexts(search: Search, simple: set[bytes]) -> tuple[list[bytes], int]:
    """For each place that the `simple` values leave, the least context that no unrelated copy has."""
    lines: set[bytes] = set()
    settled: set[_Window] = set()
    for step, reach in enumerate(_REACHES):
        windows: dict[_Window, set[Context]] = {}
        doubtful = set()
        for text in search.texts(only_targets=True):
            places = _Places(text, simple)
            for span in places.late:
                if not any(places.window(span, nearer) in settled for nearer in _REACHES[:step]):
                    window = places.window(span, reach)
                    windows.setdefault(window, set()).add(places.context(span, reach))
                    is_long = reach == _REACHES[-1] and len(window.before + window.after) >= _COPY_FROM
                    if not (is_long or places.is_beside_simple(span, reach)):
                        doubtful.add(window)
        shared = _found_elsewhere(search, doubtful, reach) if doubtful else set()
        for window in windows.keys() - shared:
            settled.add(window)
            lines.update(in_context(window.value, context) for context in windows[window])
        if not shared:
            break
    return sorted(lines, key=lambda line: (-len(line), line)), len(shared)


def _found_elsewhere(search: Search, windows: Collection[_Window], reach: int) -> set[_Window]:
    by_ending: dict[tuple[bytes, bytes], list[_Window]] = {}
    for window in windows:
        by_ending.setdefault((window.value, window.after), []).append(window)
    return {
        window
        for content, _, others in search.texts()
        for start, end in others
        for window in by_ending.get((content[start:end], content[end : end + reach]), ())
        if content.endswith(window.before, 0, start) and not (window.at_start and start > len(window.before))
    }


class _Places:
    """The surroundings of the values in one text. The `simple` ones are gone when a context is matched."""

    def __init__(self, text: Text, simple: set[bytes]) -> None:
        self._content, self._spans = text.content, text.removed
        self._early = {
            span
            for span in text.removed
            if text.content[slice(*span)] in simple and stands_whole(text.content, *span)
        }
        self.late = [span for span in text.removed if span not in self._early]
        # A line that was written for another text may take these out too.
        others = [
            span for span in text.others if stands_whole(text.content, *span) and not self._within(*span)
        ]
        self._spans = list(without_overlaps([*text.removed, *others]))

    def is_beside_simple(self, span: Span, reach: int) -> bool:
        """Whether its window holds a value that no unrelated text has."""
        first, last = self._first(span, reach), span[1] + reach
        return any(other in self._early and other[1] <= last for other in self._within(first, last))

    def window(self, span: Span, reach: int) -> _Window:
        (start, end), first = span, self._first(span, reach)
        content = self._content
        return _Window(content[first:start], content[start:end], content[end : end + reach], first == 0)

    def context(self, span: Span, reach: int) -> Context:
        (start, end), first = span, self._first(span, reach)
        [before] = self._pieces(first, start)
        at_end = end + reach > len(self._content)
        return Context(before, tuple(self._pieces(end, end + reach)), first == 0, at_end)

    def _first(self, span: Span, reach: int) -> int:
        """A regex can look back only over text of one length, so not over a value that may be gone."""
        first = max(span[0] - reach, 0)
        for other in self._within(first, span[0]):
            first = min(first, other[0]) if other in self._early else other[1]
        return first

    def _pieces(self, first: int, last: int) -> list[bytes]:
        pieces = [b""]
        for start, end in self._within(first, last):
            pieces[-1] += self._content[first:start]
            value, first = self._content[start:end], end
            if (start, end) in self._early:
                pieces[-1] += stand_in(value)
            else:
                pieces += (value, b"")
        pieces[-1] += self._content[first:last]
        return pieces

    def _within(self, first: int, last: int) -> Sequence[Span]:
        low = bisect_right(self._spans, first, key=lambda span: span[1])
        return self._spans[low : bisect_left(self._spans, last, key=lambda span: span[0])]
