"""Runs the YAML rules over a text: a fast pass picks patterns and regions, and an exact pass decides."""

from collections.abc import Sequence

from hybridpii_lint.detectors.windows import Cues
from hybridpii_lint.labels.phrases import PhraseFinder
from hybridpii_lint.model import Match, Pattern, Rule, Span
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.text.normalize import LONGEST, Text

_SLICE = 8192  # the fast pass answers for this many bytes at a time


class PatternDetector:
    """Runs the rules' patterns where their shape occurs or, if they need context, beside their words."""

    def __init__(self, rules: Sequence[Rule], turned_off: Sequence[Rule] = ()) -> None:
        """Rules that are `turned_off` only keep a fallback rule from reporting their values."""
        self.rules = {rule.id: rule for rule in rules}
        self._fallbacks = {rule.id: rule.type for rule in rules if rule.fallback}
        self.turned_off = [rule for rule in turned_off if rule.type in self._fallbacks.values()]
        rules = [*rules, *self.turned_off]
        self._running = {rule.id: rule for rule in rules}
        alone = [(rule, pattern) for rule in rules for pattern in rule.patterns if not pattern.needs]
        # Hyperscan can leap from digit to digit, but not if it has other shapes to look for on the way.
        self._passes = [
            _Shapes("digits", [(rule, pattern) for rule, pattern in alone if pattern.digits]),
            _Shapes("shapes", [(rule, pattern) for rule, pattern in alone if not pattern.digits]),
        ]
        # Whole texts are searched only for the phrases without which a pattern finds nothing.
        needy = [rule for rule in rules if any(pattern.needs for pattern in rule.patterns)]
        self.cue_finder = PhraseFinder("cues", [(rule.id, rule.supports, ()) for rule in needy])

    def find(self, text: Text, *, by_shape_alone: bool = False) -> list[Match]:
        searches = [
            (*shapes.patterns[index], regions)
            for shapes in self._passes
            for index, regions in shapes.regions(text.data).items()
        ]
        cues = Cues(text, self.cue_finder)
        for name in (
            () if by_shape_alone else sorted(self._running.keys() & {*cues.label.supports, *cues.spans})
        ):
            rule = self._running[name]
            for pattern in rule.patterns:
                if pattern.needs and (windows := cues.windows(rule, pattern)):
                    searches.append((rule, pattern, windows))
        if not searches:
            return []
        from hybridpii_lint.detectors.pattern_matches import search, without_outranked

        found = without_outranked(search(cues, searches), self._fallbacks)
        return [match for match in found if match.rule in self.rules] if self.turned_off else found

    def triggered_rules(self, data: bytes) -> set[str]:
        """The rules whose shape may occur in `data`."""
        return {shapes.patterns[at][0].id for shapes in self._passes for at in shapes.prefilter.hits(data)}


class _Shapes:
    """One fast pass for patterns that stand alone."""

    def __init__(self, name: str, patterns: Sequence[tuple[Rule, Pattern]]) -> None:
        self.patterns = patterns
        triggers = [pattern.trigger or pattern.regex for _, pattern in patterns]
        self.prefilter = Prefilter(name, lambda: [*map(approximate, triggers)], "\n".join(triggers).encode())

    def regions(self, data: bytes) -> dict[int, list[Span]]:
        """Where each pattern, known by its index, may start."""
        regions: dict[int, list[Span]] = {}
        for start in range(0, len(data), _SLICE):
            end = min(start + _SLICE + LONGEST, len(data))
            for index, first in self.prefilter.ends(data[start:end]):
                regions.setdefault(index, []).append((max(start + first - LONGEST, 0), end))
        return regions
