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

    @cached_property
    def spans(self) -> dict[str, list[Span]]:
        spans: dict[str, list[Span]] = {}
        for start, end, supports, _ in self._finder.find(self.text.data):
            for rule in supports:
                spans.setdefault(rule, []).append((start, end))
        return spans

    def windows(self, rule: Rule, pattern: Pattern) -> list[Span]:
        """Where a pattern that needs context can start."""
        data = self.text.data
        merged = [(0, len(data))] if rule.id in self.label.supports else []
        for start, end in () if merged else self.spans.get(rule.id, ()):
            first = end if pattern.needs != "context" else max(start - AFTER - BEFORE, 0)
            merged.append((merged.pop()[0] if merged and merged[-1][1] >= first else first, end + BEFORE + 1))
        if not pattern.digits:
            return merged
        reach = longest_match(pattern)
        return [
            (first, last)
            for first, last in merged
            if len(data[first : last + reach].translate(None, NOT_DIGITS)) >= pattern.digits
        ]
