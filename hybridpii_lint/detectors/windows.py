"""Where the patterns that need context are worth searching for: beside their rules' words."""

from functools import cached_property

from hybridpii_lint.labels import classify
from hybridpii_lint.labels.phrases import PhraseFinder
from hybridpii_lint.model import Pattern, Rule, Span
from hybridpii_lint.text.normalize import LONGEST, NOT_DIGITS, Text

BEFORE = 60  # how many bytes may lie between a word and the value after it
AFTER = 24


def longest_match(pattern: Pattern) -> int:
    """The most bytes that a pattern can match."""
    return min(4 * pattern.longest, LONGEST)


class Cues:
    """What a text's `label` says of each rule, and the `spans` of the words in it that support each."""

    def __init__(self, text: Text, finder: PhraseFinder) -> None:
        self.text = text
        self._finder = finder
        self.label = classify(text.label)
        self._windows: dict[tuple[str, bool], list[Span]] = {}  # which the patterns of a rule share

    @cached_property
    def spans(self) -> dict[str, list[Span]]:
        spans: dict[str, list[Span]] = {}
        for start, end, supports, _ in self._finder.find(self.text.data):
            for rule in supports:
                spans.setdefault(rule, []).append((start, end))
        return spans

    def windows(self, rule: Rule, pattern: Pattern) -> list[Span]:
        """Where a pattern that needs context can start."""
        merged = self._beside_words(rule.id, pattern.needs == "context")
        if not pattern.digits:
            return merged
        data, reach = self.text.data, longest_match(pattern)
        return [
            (first, last)
            for first, last in merged
            if len(data[first : last + reach].translate(None, NOT_DIGITS)) >= pattern.digits
        ]

    def _beside_words(self, rule: str, on_both_sides: bool) -> list[Span]:
        if rule in self.label.supports:
            return [(0, len(self.text.data))]
        if (rule, on_both_sides) not in self._windows:
            merged = self._windows[rule, on_both_sides] = []
            for start, end in self.spans.get(rule, ()):
                first = max(start - AFTER - BEFORE, 0) if on_both_sides else end
                if merged and merged[-1][1] >= first:
                    first = merged.pop()[0]
                merged.append((first, end + BEFORE + 1))
        return self._windows[rule, on_both_sides]
