"""How far the surroundings of a match raise or lower a rule's confidence."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from hybridpii_lint.detectors.boundaries import in_row_of_figures
from hybridpii_lint.detectors.context import Span, Vocabulary, label_before, words
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Pattern, Rule

LABELLED = 0.9
NEARBY = 0.7
OPPOSED = 0.3  # taken off

BEFORE = 60  # how many bytes may lie between a word and the value after it
AFTER = 24

# Keys that say nothing themselves, so that the words around them still count.
_NEUTRAL_KEYS = frozenset(
    [
        "value",
        "val",
        "number",
        "no",
        "num",
        "nr",
        "id",
        "text",
        "content",
        "default",
        "td",
        "span",
        "b",
        "strong",
        "p",
        "div",
        "li",
        "dd",
        "code",
        "href",
    ]
)

Score = tuple[float, tuple[str, ...], str]
"""Confidence, reasons and the value's own key."""


@cache
def _filler() -> re.Pattern[bytes]:
    """What may stand between a word and the value that it names."""
    particles = "番号|は|が|号|번호|」|】|「"
    return re.compile(
        rf"(?i)s?(?:[\s:=#\"'`>_.()\[\]*|-]|number|num|no|nr|id|is|was|on|at|of|{particles})*".encode()
    )


@cache
def _list_gap() -> re.Pattern[bytes]:
    return re.compile(rb"""["']?(?:[,;]|\s+-| and| or| /)\s*["']?""")


@cache
def _field() -> re.Pattern[bytes]:
    """From inside a key to its value, which is quoted, or runs to the end of the line or the next field."""
    return re.compile(
        rb"""[\w\x80-\xff ]{0,24}+\\?["'\]*]{0,2}[ \t]{0,20}(?:=>|[:=>])\**[ \t]{0,20}"""
        rb"""(?:\\?"([^"\\\n]{1,400})|'([^'\n]{1,400})'"""
        rb"""|((?![\[{"'=:])(?:(?![,;]? +[\w.]+=|[,;] *[\w ]{1,20}: )[^\r\n\t<|\x1e]){1,400}))"""
    )


class Surroundings:
    """The context phrases of one text, by rule."""

    def __init__(self, text: Text, vocabulary: Vocabulary) -> None:
        self._data = text.data
        self._syntax = text.syntax
        self._vocabulary = vocabulary
        self.label = vocabulary.stance(text.label)
        self.supporting: dict[str, list[Span]] = {}
        self._opposing: list[tuple[int, int, tuple[str, ...]]] = []
        for start, end, supports, opposes in vocabulary.occurrences(text.data):
            for rule in supports:
                self.supporting.setdefault(rule, []).append((end, start))
            if opposes:
                self._opposing.append((end, start, opposes))
        self._last: tuple[Pattern, int, Score] | None = None

    def regions(self, rule: Rule, pattern: Pattern) -> Iterator[Span]:
        """Where a pattern that needs context can start. A list of values is followed to its end."""
        if rule.id in self.label.supports:
            yield 0, len(self._data)
            return
        for end, start in self.supporting.get(rule.id, ()):
            yield (end if pattern.needs == "label" else max(start - AFTER - BEFORE, 0)), end + BEFORE + 1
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
        for end, _ in self.supporting.get(rule.id, ()):
            match = _field().match(self._data, end)
            if match and match.lastindex and not (match[3] and self._syntax == "code"):
                start = match.start(match.lastindex)
                yield start, start + len(match[match.lastindex].rstrip(b" ,;"))

    def score(self, rule: Rule, pattern: Pattern, start: int, end: int) -> Score | None:
        """None when the pattern lacks the context that it needs."""
        key = label_before(self._data, start)
        stance = self._vocabulary.stance(key)
        opposed = rule.id in stance.opposes or self._opposed_directly(rule, start)
        if rule.id in stance.supports or (
            not opposed and (rule.id in self.label.supports or self._named_directly(rule, start))
        ):
            return max(pattern.confidence, LABELLED), ("labelled as such",), key
        if (
            self._last
            and self._last[0] is pattern
            and _list_gap().fullmatch(self._data, self._last[1], start)
        ):
            return self._last[2]
        if pattern.needs in ("label", "field"):
            return None
        opposed = opposed or rule.id in self.label.opposes
        if not (pattern.needs and (opposed or _is_telling(key))) and self._is_near(rule, start, end):
            return max(pattern.confidence, NEARBY), ("context word nearby",), key
        if pattern.needs or in_row_of_figures(self._data, start, end):
            return None
        if opposed:
            return pattern.confidence - OPPOSED, ("labelled as something else",), key
        return pattern.confidence, (), key

    def accept(self, pattern: Pattern, end: int, score: Score) -> None:
        """Remember a supported value, whose context passes to the next one in a list."""
        self._last = (pattern, end, score) if score[0] > pattern.confidence else None

    def _word_before(self, rule: Rule, start: int) -> Span | None:
        spans = self.supporting.get(rule.id, ())
        index = bisect_left(spans, (start + 1,))
        return spans[index - 1] if index and start - spans[index - 1][0] <= BEFORE else None

    def _named_directly(self, rule: Rule, start: int) -> bool:
        word = self._word_before(rule, start)
        return bool(
            word and _filler().fullmatch(self._data, word[0], start) and not self._is_negated(rule, word)
        )

    def _is_negated(self, rule: Rule, word: Span) -> bool:
        """Whether an opposing phrase runs into a supporting one, as in "IP address"."""
        end, start = word
        first = bisect_left(self._opposing, (start - 1,))
        return any(
            rule.id in rules and begin < start and finish <= end
            for finish, begin, rules in self._opposing[first : first + 4]
        )

    def _opposed_directly(self, rule: Rule, start: int) -> bool:
        index = bisect_left(self._opposing, (start + 1,))
        for end, begin, rules in self._opposing[max(index - 3, 0) : index]:
            if rule.id in rules and start - end <= BEFORE and _filler().fullmatch(self._data, end, start):
                word = self._word_before(rule, start)
                return not (word and (word[0] > end or (word[0] == end and word[1] <= begin)))
        return False

    def _is_near(self, rule: Rule, start: int, end: int) -> bool:
        word = self._word_before(rule, start)
        if word and self._data.count(b"\n", word[0], start) <= 1 and not self._is_negated(rule, word):
            return True
        spans = self.supporting.get(rule.id, ())
        index = bisect_left(spans, (end + 1,))
        if index == len(spans):
            return False
        finish, begin = spans[index]
        # A word that is followed by a colon or a figure names the next value instead.
        return (
            0 <= begin - end <= AFTER
            and b"\n" not in self._data[end:begin]
            and not re.match(rb"[\w ]{0,12}\W{0,2}[:=\d]", self._data[finish : finish + 16])
        )


def _is_telling(key: str) -> bool:
    """Whether a key names its value as something else, whatever stands near it."""
    return bool(key) and " " not in key and key.isascii() and not _NEUTRAL_KEYS.issuperset(words(key))
