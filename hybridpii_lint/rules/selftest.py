"""Runs each rule's examples, for `--test-rules` and the test suite."""

import re
from collections.abc import Iterator

from hybridpii_lint.detectors.pattern_matches import scored_matches
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.detectors.scoring import Surroundings
from hybridpii_lint.detectors.windows import Cues
from hybridpii_lint.fusion import Fusion
from hybridpii_lint.model import Example, Rule, RuleSet, Verdict
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.normalize import Text


def failures(rules: RuleSet) -> Iterator[str]:
    """A message for each example that does not behave as its rule says, under the default weights."""
    detector = PatternDetector(list(rules.rules.values()))
    for rule in rules.rules.values():
        for example in rule.examples if rule.patterns else ():
            if problem := _problem(rule, example, detector):
                yield f"{example.origin}: {rule.id}: {problem}"


def _problem(rule: Rule, example: Example, detector: PatternDetector) -> str:
    text = Text(re.sub("[«»]", "", example.text), example.label).fold()
    fusion = Fusion(Settings(profile="recall" if rule.recall_only else "balanced"))
    found = [item for item in detector.find(text) if item.rule == rule.id]
    kept = [item for item, _ in fusion.fuse(found, []) if item.verdict is not Verdict.PLACEHOLDER]
    reported = sorted(text.original(item.start, item.end) for item in kept)
    marked = [
        (match.start() - 2 * index, match.end() - 2 * index - 2)
        for index, match in enumerate(re.finditer("«[^»]*»", example.text))
    ]
    if reported and reported != marked:
        return f"reported characters {_ranges(reported)}, expected {_ranges(marked) or 'nothing'}"
    if reported:
        return ""
    steps = _rejecting_steps(rule, text, detector)
    if example.because in steps:
        return ""
    expected = f"rejected by {example.because}" if example.because else "reported"
    return f"should be {expected}, but was rejected by {' and '.join(sorted(steps))}"


def _rejecting_steps(rule: Rule, text: Text, detector: PatternDetector) -> set[str]:
    steps: set[str] = set()
    around = Surroundings(Cues(text, detector.cue_finder))
    for pattern in rule.patterns:
        for item in scored_matches(rule, pattern, text, around, [(0, len(text.data))], steps):
            if item.verdict is Verdict.PLACEHOLDER:
                steps.add("placeholder")
            else:
                steps.add("context" if item.confidence < Fusion(Settings()).floor else "trigger")
        if pattern.needs == "field" and rule.id not in around.label.supports:
            is_labelled = any(around.score(rule, pattern, *span) for span in around.fields(rule))
            if not is_labelled and compile_regex(pattern.regex).search(text.data):
                steps.add("context")
    return steps or {"pattern"}


def _ranges(spans: list[tuple[int, int]]) -> str:
    return ", ".join(f"{start + 1}-{end}" for start, end in spans)
