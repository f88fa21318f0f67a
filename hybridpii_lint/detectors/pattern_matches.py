"""Turns a pattern's valid values into matches, scored by the words around them."""

from collections.abc import Container, Iterable

from hybridpii_lint.detectors.matching import judge_of, matches
from hybridpii_lint.detectors.scoring import LABELLED, Score, Surroundings
from hybridpii_lint.detectors.windows import Cues
from hybridpii_lint.model import Match, Pattern, Rule, Span, Verdict
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import LONGEST, Text


def search(cues: Cues, searches: Iterable[tuple[Rule, Pattern, list[Span]]]) -> list[Match]:
    """What each pattern finds in its regions of a text."""
    around = Surroundings(cues)
    found = []
    for rule, pattern, regions in searches:
        narrowed = around.after_labels(rule, regions) if pattern.needs == "label" else regions
        extended = around.with_lists(pattern, narrowed) if pattern.needs else narrowed
        found += scored_matches(rule, pattern, cues.text, around, extended)
    return found


def without_outranked(found: list[Match], fallbacks: Container[str]) -> list[Match]:
    """Drop each match of a fallback rule whose value another rule knows, by its type or by a label."""
    if not any(match.rule in fallbacks for match in found):
        return found
    known: dict[int, list[Match]] = {}
    for match in found:
        if match.rule not in fallbacks:
            known.setdefault(match.end, []).append(match)
            known.setdefault(match.start, []).append(match)

    def is_outranked(match: Match) -> bool:
        return any(
            (other.type == match.type or other.confidence >= LABELLED)
            and other.start <= match.start
            and other.end >= match.end
            for other in (*known.get(match.start, ()), *known.get(match.end, ()))
        )

    return [match for match in found if match.rule not in fallbacks or not is_outranked(match)]


def scored_matches(
    rule: Rule,
    pattern: Pattern,
    text: Text,
    around: Surroundings,
    regions: Iterable[Span],
    rejected: set[str] | None = None,
) -> list[Match]:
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
        spans = matches(rule, pattern, text.data, regions, has_context, rejected)

    found = []
    for start, end, verdict in spans:
        assert score
        around.accept(pattern, end, score)
        confidence, reasons, key = score
        span = text.offset(start), text.offset(end)
        found.append(
            Match(*span, rule.type, rule.id, confidence, (shape_reason(rule), *reasons), verdict, key)
        )
    return found


def shape_reason(rule: Rule) -> str:
    return "well formed" if rule.validator else "has the right shape"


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
