"""Runs the YAML rules over a text: a fast pass picks patterns and regions, and an exact pass decides."""

from collections.abc import Iterable, Sequence

from hybridpii_lint.detectors.context import Vocabulary
from hybridpii_lint.detectors.matching import LONGEST, judge_of, matches
from hybridpii_lint.detectors.scoring import Score, Surroundings
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Pattern, Rule, Span, Verdict
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.regex import compile_regex

_SLICE = 8192  # the fast pass answers for this many bytes at a time


class PatternDetector:
    """Patterns that stand alone are triggered by their shape, and the rest by their context words."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.rules = {rule.id: rule for rule in rules}
        self.vocabulary = Vocabulary(rules)
        alone = [(rule, pattern) for rule in rules for pattern in rule.patterns if not pattern.needs]
        # Hyperscan can leap from digit to digit, but not if it has other shapes to look for on the way.
        self._passes = [
            _Shapes("figures", [(rule, pattern) for rule, pattern in alone if pattern.digits]),
            _Shapes("shapes", [(rule, pattern) for rule, pattern in alone if not pattern.digits]),
        ]

    def find(self, text: Text) -> list[Evidence]:
        around = Surroundings(text, self.vocabulary)
        found: list[Evidence] = []
        for shapes in self._passes:
            for index, regions in shapes.regions(text.data).items():
                found += evidence(*shapes.patterns[index], text, around, regions)
        for name in sorted(around.label.supports.union(around.cues)):
            rule = self.rules[name]
            for pattern in rule.patterns:
                if pattern.needs and (windows := around.windows(rule, pattern)):
                    found += evidence(rule, pattern, text, around, around.with_lists(pattern, windows))
        return found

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


def evidence(
    rule: Rule,
    pattern: Pattern,
    text: Text,
    around: Surroundings,
    regions: Iterable[Span],
    rejected: set[str] | None = None,
) -> list[Evidence]:
    """What one pattern finds in `regions`. The steps that turned candidates down are added to `rejected`."""
    score: Score | None = None

    def has_context(start: int, end: int) -> Score | None:
        nonlocal score
        score = around.score(rule, pattern, start, end)
        return score

    if pattern.needs == "field":
        values = _whole_fields(rule, pattern, text.data, around, rejected)
        spans: Iterable[tuple[int, int, Verdict]] = (value for value in values if has_context(*value[:2]))
    else:
        spans = matches(rule, pattern.regex, text.data, regions, has_context, rejected)

    found = []
    for start, end, verdict in spans:
        assert score
        around.accept(pattern, end, score)
        confidence, reasons, key = score
        span = text.offset(start), text.offset(end)
        found.append(
            Evidence(*span, rule.type, rule.id, confidence, (shape_reason(rule), *reasons), verdict, key)
        )
    return found


def shape_reason(rule: Rule) -> str:
    return "validates" if rule.validator else "format matches"


def _whole_fields(
    rule: Rule, pattern: Pattern, data: bytes, around: Surroundings, rejected: set[str] | None
) -> Iterable[tuple[int, int, Verdict]]:
    for start, end in around.fields(rule):
        if end - start <= LONGEST and compile_regex(pattern.regex).fullmatch(data[start:end]):
            verdict = judge_of(rule)(data[start:end].decode(errors="replace"))
            if verdict is not Verdict.INVALID:
                yield start, end, verdict
            elif rejected is not None:
                rejected.add("validator")
