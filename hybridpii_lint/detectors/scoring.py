"""How far the surroundings of a match raise or lower a rule's confidence."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.boundaries import in_row_of_numbers, is_amount, is_bound, stamps_its_line
from hybridpii_lint.detectors.context import classify_without_names, end_of_label, is_in_name, label_before
from hybridpii_lint.detectors.windows import AFTER, BEFORE, Cues
from hybridpii_lint.labels import classify, phrases
from hybridpii_lint.model import Pattern, Rule, Span
from hybridpii_lint.regex import any_word

LABELLED = 0.9
NEARBY = 0.7
OPPOSED = 0.3  # taken off

_LONGEST_PHRASE = 50

Score = tuple[float, tuple[str, ...], str]
"""Confidence, reasons and the value's own key."""


@word_lists.memo
def _filler() -> re.Pattern[bytes]:
    """What may stand between a word and the value that it names."""
    links = any_word(sorted(word_lists.entries("linking-words"), key=len, reverse=True))
    return re.compile(rf"(?i)s?(?:[\s:=#\"'`>_.()\[\]*|-]|{links})*".encode())


@cache
def _list_gap() -> re.Pattern[bytes]:
    return re.compile(rb"""["']?(?:[,;]|\s+-| and| or| /)\s*["']?""")


@cache
def _field() -> re.Pattern[bytes]:
    """From inside a key to its value, which is quoted, or runs to the end of the line or the next field."""
    return re.compile(
        rb"""[\w\x80-\xff ]{0,24}+\\?["'\]*]{0,2}(?: value)?[ \t]{0,20}(?:=>|[:=>])\**[ \t]{0,20}"""
        rb"""(?:\\?"([^"\\\n]{1,400})|'([^'\n]{1,400})'"""
        rb"""|((?![\[{"'=:])(?:(?![,;]? +[\w.]+=|[,;] *[\w ]{1,20}: )[^\r\n\t<|\x1e]){1,400}))"""
    )


class Surroundings:
    """What the words of one text say about the matches in it."""

    def __init__(self, cues: Cues) -> None:
        self._data = cues.text.data
        self._syntax = cues.text.syntax
        self._cues = cues
        self.label = cues.label
        self._last: tuple[Pattern, int, Score] | None = None

    def after_labels(self, rule: Rule, windows: Iterable[Span]) -> Iterator[Span]:
        """The parts of the windows in which a value would stand directly under one of the rule's words."""
        if rule.id in self.label.supports:
            yield from windows
            return
        ends = [end for _, end in self._cues.spans[rule.id]]
        for first, last in windows:
            for end in ends[bisect_left(ends, first) : bisect_left(ends, last)]:
                filler = _filler().match(self._data, end, end + BEFORE)
                reach = max(end_of_label(self._data, end, last), filler.end() if filler else end)
                yield end, min(reach + 1, last)

    def with_lists(self, pattern: Pattern, windows: Iterable[Span]) -> Iterator[Span]:
        """The windows, and after each, as the search goes on, the rest of a list that began in it."""
        for window in windows:
            yield window
            followed = -1
            while self._last and self._last[0] is pattern and self._last[1] > followed:
                followed = self._last[1]
                yield followed, followed + BEFORE

    def fields(self, rule: Rule) -> Iterator[Span]:
        """The whole values under the keys that support a rule."""
        if rule.id in self.label.supports:
            for cell in re.finditer(rb"[^\s\x1e](?:[^\x1e]*[^\s\x1e])?", self._data):
                yield cell.span()
            return
        done = 0
        for _, end in self._cues.spans.get(rule.id, ()):
            match = _field().match(self._data, end) if end > done else None
            if match and match.lastindex and not (match[3] and self._syntax == "code"):
                start, done = match.span(match.lastindex)
                yield start, start + len(match[match.lastindex].rstrip(b" ,;"))

    def score(self, rule: Rule, pattern: Pattern, start: int, end: int) -> Score | None:
        """None when the pattern lacks the context that it needs."""
        if pattern.needs and rule.id not in self.label.supports and stamps_its_line(self._data, start):
            return None
        key = label_before(self._data, start)
        if not (rule.supports or rule.opposes):
            return None if in_row_of_numbers(self._data, start, end) else (pattern.confidence, (), key)
        label = classify_without_names(key)
        if rule.id in label.supports:
            return max(pattern.confidence, LABELLED), ("labelled as such",), key
        near = _Neighbours(self._data, rule, start, end)
        opposed = rule.id in label.opposes or near.oppose_directly()
        if not opposed and (rule.id in self.label.supports or near.name_directly()):
            return max(pattern.confidence, LABELLED), ("labelled as such",), key
        if (
            self._last
            and self._last[0] is pattern
            and _list_gap().fullmatch(self._data, self._last[1], start)
        ):
            return self._last[2]
        if pattern.needs in ("label", "field") or (pattern.needs and is_amount(self._data, start, end)):
            return None
        if pattern.needs and is_bound(self._data, start):
            return None
        opposed = opposed or rule.id in self.label.opposes
        if not (pattern.needs and (opposed or _is_telling(key))) and near.support():
            return max(pattern.confidence, NEARBY), ("context word nearby",), key
        if pattern.needs or in_row_of_numbers(self._data, start, end):
            return None
        if opposed:
            return pattern.confidence - OPPOSED, ("labelled as something else",), key
        return pattern.confidence, (), key

    def accept(self, pattern: Pattern, end: int, score: Score) -> None:
        """Remember a supported value, whose context passes to the next one in a list."""
        self._last = (pattern, end, score) if score[0] > pattern.confidence else None


class _Neighbours:
    """One rule's phrases around one match."""

    def __init__(self, data: bytes, rule: Rule, start: int, end: int) -> None:
        self._data, self._start, self._end = data, start, end
        self._before: Span | None = None  # the nearest supporting phrases
        self._after: Span | None = None
        self._opposing: list[Span] = []
        window = max(start - BEFORE - _LONGEST_PHRASE, 0), end + AFTER + _LONGEST_PHRASE
        for first, last, supports, opposes in phrases.of_all_rules().find(data, *window):
            is_before = start - BEFORE <= last <= start
            if rule.id in supports:
                if is_before and (not self._before or (last, -first) > (self._before[1], -self._before[0])):
                    self._before = first, last
                elif end <= first <= end + AFTER and not self._after:
                    self._after = first, last
            if rule.id in opposes and last <= start and not is_in_name(data, first, last):
                self._opposing.append((first, last))
        if (word := self._before) and any(
            first < word[0] <= last + 1 and phrases.cancels(data, (first, last), word)
            for first, last in self._opposing
        ):
            self._before = None  # an opposing phrase runs into it, as in "IP address"

    def name_directly(self) -> bool:
        return bool(self._before and _filler().fullmatch(self._data, self._before[1], self._start))

    def oppose_directly(self) -> bool:
        word = self._before or (0, 0)
        return any(
            (last, -first) > (word[1], -word[0]) and _filler().fullmatch(self._data, last, self._start)
            for first, last in self._opposing
        )

    def support(self) -> bool:
        if self._before and self._data.count(b"\n", self._before[1], self._start) <= 1:
            return True
        if not self._after or b"\n" in self._data[self._end : self._after[0]]:
            return False
        # A word that is followed by a colon or a digit names the next value instead.
        return not re.match(rb"[\w ]{0,12}\W{0,2}[:=\d]", self._data[self._after[1] : self._after[1] + 16])


def _is_telling(key: str) -> bool:
    """Whether a key names its value as something else, whatever stands near it."""
    return bool(key) and " " not in key and key.isascii() and not classify(key).is_vague
