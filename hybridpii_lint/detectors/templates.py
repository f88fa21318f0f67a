"""Finds the wordings that many lines of a log share, and validates the values in such lines in bulk.

The lines of a template agree word for word, apart from their numbers and the values in their slots. So the
context of a slot is scored once, and only its values need checking.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, compress
from typing import NamedTuple

from hybridpii_lint.detectors.cells import fitting
from hybridpii_lint.detectors.matching import judge_of
from hybridpii_lint.detectors.names import columns as names
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.pattern_matches import shape_reason
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.detectors.scoring import Surroundings
from hybridpii_lint.detectors.windows import Cues
from hybridpii_lint.labels import classify
from hybridpii_lint.model import LINKABLE, Match, RuleSet, Verdict
from hybridpii_lint.text.normalize import Text

_FEWEST_LINES = 4  # of the sample, that make a template
_MOST_TEMPLATES = 32
_LONGEST_LINE = 2000
_NUMBER = r"(?>\b[0-9a-f]{8,}(?:-[0-9a-f]{4,})*\b|[0-9]+)"  # or a hexadecimal id

wording = re.compile(_NUMBER).split
"""Split a text into the pieces between its numbers."""

Matches = dict[int, re.Match[str]]
"""The lines that fit a template, by where they start."""

Column = tuple[Match, dict[int, str]]
"""What one rule makes of the values in a slot, and those values by where they start."""

_Slot = list[tuple[Match, str]]  # the rules' scores and regexes, best first; names have no regex


class Template(NamedTuple):
    line: re.Pattern[str]  # with a group for each slot
    slots: Sequence[_Slot]


def lines_of(text: str) -> dict[int, str]:
    """The lines of a text, by where they start."""
    lines = text.split("\n")
    return dict(zip(accumulate((len(line) + 1 for line in lines), initial=0), lines, strict=False))


def learn(
    sample: Text,
    found: Sequence[Match],
    patterns: PatternDetector,
    rules: RuleSet,
    disabled: frozenset[str],
) -> list[Template]:
    """The templates of a sample's commonest lines, given what was found in it as running text."""
    text = sample.text
    values = [item for item in found if _can_fill_slot(item, text[item.start : item.end], rules)]
    alike: dict[tuple[str, ...], list[list[Match]]] = {}
    for start, line in lines_of(text).items():
        stop = start + len(line)
        inside = [item for item in values if start <= item.start and item.end <= stop]
        if inside and len(line) <= _LONGEST_LINE:
            key = _line_regex(text, start, stop, inside), *(item.type for item in inside)
            alike.setdefault(key, []).append(inside)
    common = sorted(alike, key=lambda key: -len(alike[key]))[:_MOST_TEMPLATES]
    return [
        Template(
            re.compile(key[0]), [_slot(seen, sample, patterns, disabled) for seen in zip(*lines, strict=True)]
        )
        for key in common
        if len(lines := alike[key]) >= _FEWEST_LINES
    ]


def _can_fill_slot(item: Match, value: str, rules: RuleSet) -> bool:
    """False for a value that the filters judge by its neighbours, or that cannot be checked by itself."""
    if item.verdict is not Verdict.VALID or rules.types[item.type].category in LINKABLE:
        return False
    return item.rule in rules.rules or _is_plain_name(value)


def _is_plain_name(value: str) -> bool:
    """True if a name cannot be read as something else, as "Mary Lane" and "April Hall" can."""
    return names.is_plainly_full_name(value) and not any(map(cue_of, value.split()))


def _line_regex(text: str, start: int, stop: int, values: Sequence[Match]) -> str:
    edges = [start, *(edge for item in values for edge in (item.start, item.end)), stop]
    opening, *after = (
        _NUMBER.join(map(re.escape, wording(text[first:last])))
        for first, last in zip(edges[::2], edges[1::2], strict=True)
    )
    after[-1] += "$"
    # A value ends where the next wording first fits. Never going back on that keeps a match linear.
    shapes = (r"\S+ " * text.count(" ", item.start, item.end) + r"\S+?" for item in values)
    return opening + "".join(f"(?>({shape}){words})" for shape, words in zip(shapes, after, strict=True))


def _slot(seen: Sequence[Match], sample: Text, patterns: PatternDetector, disabled: frozenset[str]) -> _Slot:
    """Score every pattern that could match a value in this place, in the order that fusion ranks them."""
    item = seen[0]
    if not item.label.isidentifier():  # a caption takes in the end of the value before it
        item = item._replace(label="")
    if item.rule not in patterns.rules:
        shared = tuple(reason for reason in item.reasons if all(reason in name.reasons for name in seen))
        middle = sorted(name.confidence for name in seen)[len(seen) // 2]
        return [(item._replace(confidence=middle, reasons=shared), "")]
    around = Surroundings(Cues(sample, patterns.cue_finder))
    start, end = (len(sample.text[:edge].encode()) for edge in (item.start, item.end))
    labelled = classify(item.label).supports
    slot = []
    for rule in patterns.rules.values():
        competes = (rule.type == item.type or rule.id in labelled) and disabled.isdisjoint(
            (rule.id, rule.type)
        )
        for pattern in rule.patterns if competes else ():
            if "<value>" not in pattern.regex and (score := around.score(rule, pattern, start, end)):
                reasons = (shape_reason(rule), *score[1])
                candidate = item._replace(type=rule.type, rule=rule.id, confidence=score[0], reasons=reasons)
                slot.append((candidate, pattern.regex))
    # A weaker match than any in the sample may fall under the threshold, which running text decides.
    weakest = min(value.confidence for value in seen)
    strong = [pair for pair in slot if pair[0].confidence >= weakest]
    return sorted(strong, key=lambda pair: (-pair[0].confidence, pair[0].rule))


def fitting_lines(template: Template, lines: Mapping[int, str]) -> Matches:
    return {
        start: match
        for start, line in lines.items()
        if len(line) <= _LONGEST_LINE and (match := template.line.match(line))
    }


def candidates(template: Template, matches: Matches, rules: RuleSet) -> dict[int, list[Match]]:
    """What each slot holds, for the lines in which every value is valid."""
    held: dict[int, list[Match]] = {start: [] for start in matches}
    for group, slot in enumerate(template.slots, 1):
        valid = dict(_valid({start: matches[start][group] for start in held}, slot, rules))
        held = {start: [*items, valid[start]] for start, items in held.items() if start in valid}
    return held


def _valid(values: dict[int, str], slot: _Slot, rules: RuleSet) -> Iterator[tuple[int, Match]]:
    """Give each value to the first pattern that accepts it. A doubtful value is left to running text."""
    for item, regex in slot:
        if not regex:
            yield from ((start, item) for start, name in values.items() if _is_plain_name(name))
            continue
        judge = judge_of(rules.rules[item.rule])
        for start in list(compress(values, fitting(regex, list(values.values())))):
            if (verdict := judge(values[start])) is not Verdict.INVALID:
                del values[start]
                if verdict is Verdict.VALID and rules.types[item.type].category not in LINKABLE:
                    yield start, item
