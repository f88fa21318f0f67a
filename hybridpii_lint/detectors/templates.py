"""Lines that share a shape, as in a log, are a table in disguise.

A sample of the lines is judged as running text. Where many have the same wording around the same findings,
the other lines with that wording only need their values checked.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from hybridpii_lint.detectors.cells import fitting
from hybridpii_lint.detectors.matching import judge_of
from hybridpii_lint.detectors.names import columns as names
from hybridpii_lint.model import LINKABLE, Evidence, RuleSet, Verdict
from hybridpii_lint.regex import compile_regex

_FEWEST_LINES = 4  # of the sample, that make a template
_MOST_TEMPLATES = 16
_MOST_CHOICES = 6  # with more words than this in one place, any word may stand there
_LONGEST_LINE = 2000

_split = re.compile(r"(\w+)").split

Matches = dict[int, re.Match[str]]
"""The lines that fit a template, by where they start."""


class Slot(NamedTuple):
    """A place in a line that holds values of one kind."""

    evidence: Evidence  # what running text made of such a value, wherever it stood
    regex: str  # what a value must look like; empty for names
    spaces: int  # in a value


class Template(NamedTuple):
    line: re.Pattern[str]  # with a group for each slot
    slots: Sequence[Slot]
    has_names: bool


class _Line(NamedTuple):
    wording: list[list[str]]  # before, between and after the slots: punctuation and words by turns
    slots: list[Slot]


def learn(sample: str, found: Sequence[Evidence], rules: RuleSet) -> list[Template]:
    """The templates of a text's lines, given what was found in it, in the order to try them in."""
    shapes: dict[object, list[_Line]] = {}
    for line in _lines(sample, found, rules):
        punctuation = tuple(tuple(pieces[::2]) for pieces in line.wording)
        shapes.setdefault((punctuation, *map(_kind, line.slots)), []).append(line)
    common = [lines for lines in shapes.values() if len(lines) >= _FEWEST_LINES]
    return sorted(map(_template, sorted(common, key=len)[-_MOST_TEMPLATES:]), key=_rank)


def _rank(template: Template) -> tuple[object, ...]:
    """The fullest first. Where two rules accept a value, the one that fusion would prefer gets it."""
    rivals = [(-slot.evidence.confidence, slot.evidence.rule) for slot in template.slots if slot.regex]
    return -len(template.slots), rivals


def _lines(sample: str, found: Sequence[Evidence], rules: RuleSet) -> Iterator[_Line]:
    """The lines that have slots."""
    for start, stop in pairwise(accumulate((len(line) + 1 for line in sample.split("\n")), initial=0)):
        inside = [item for item in found if start <= item.start and item.end < stop]
        slots = [slot for item in inside if (slot := _slot(item, sample[item.start : item.end], rules))]
        if slots and stop - start <= _LONGEST_LINE:
            edges = [start, *(edge for slot in slots for edge in slot.evidence[:2]), stop - 1]
            yield _Line([_split(sample[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)], slots)


def _slot(item: Evidence, value: str, rules: RuleSet) -> Slot | None:
    """None for a value that the filters judge by its neighbours, or that cannot be checked by itself."""
    if item.verdict is not Verdict.VALID or rules.types[item.type].category in LINKABLE:
        return None
    if not item.label.isidentifier():  # a caption takes in the end of the value before it
        item = item._replace(label="")
    if item.rule not in rules.rules:
        return Slot(item, "", value.count(" ")) if names.is_plainly_full_name(value) else None
    for pattern in rules.rules[item.rule].patterns:
        if "<value>" not in pattern.regex and compile_regex(pattern.regex).fullmatch(value.encode()):
            return Slot(item, pattern.regex, value.count(" "))
    return None


def _kind(slot: Slot) -> tuple[object, ...]:
    """Equal for slots that hold the same. Each name has its own confidence and reasons."""
    item = slot.evidence
    return item.rule, item.label, slot.regex, slot.spaces, slot.regex and (item.confidence, item.reasons)


def _template(lines: Sequence[_Line]) -> Template:
    slots = [_typical(alike) for alike in zip(*(line.slots for line in lines), strict=True)]
    opening, *wordings = (
        "".join(map(_choice, zip(*alike, strict=True)))
        for alike in zip(*(line.wording for line in lines), strict=True)
    )
    wordings[-1] += "$"
    # A value ends where the next wording first fits. Never going back on that keeps a match linear.
    values = (r"\S+ " * slot.spaces + r"\S+?" for slot in slots)
    groups = (f"(?>({value}){wording})" for value, wording in zip(values, wordings, strict=True))
    return Template(re.compile(opening + "".join(groups)), slots, any(not slot.regex for slot in slots))


def _typical(slots: Sequence[Slot]) -> Slot:
    """One slot for many, with their middle confidence and the reasons that they share."""
    first, *others = (slot.evidence for slot in slots)
    reasons = tuple(reason for reason in first.reasons if all(reason in item.reasons for item in others))
    confidence = sorted(slot.evidence.confidence for slot in slots)[len(slots) // 2]
    return slots[0]._replace(evidence=first._replace(confidence=confidence, reasons=reasons))


def _choice(seen: Sequence[str]) -> str:
    """A regex for one piece of the wording, from what the sample has there."""
    distinct = sorted(set(seen))
    if len(distinct) > min(_MOST_CHOICES, len(seen) // 2) or re.search(r"\d", distinct[0]):
        return r"\w+"
    return f"(?:{'|'.join(map(re.escape, distinct))})"


def fitting_lines(template: Template, lines: Mapping[int, str]) -> Matches:
    return {
        start: match
        for start, line in lines.items()
        if len(line) <= _LONGEST_LINE and (match := template.line.match(line))
    }


def with_valid_values(template: Template, matches: Matches, rules: RuleSet) -> Matches:
    for group, slot in enumerate(template.slots, 1):
        values = [match[group] for match in matches.values()]
        matches = dict(compress(matches.items(), _are_valid(values, slot, rules)))
    return matches


def _are_valid(values: Sequence[str], slot: Slot, rules: RuleSet) -> list[bool]:
    if not slot.regex:
        return list(map(names.is_plainly_full_name, values))
    judge = judge_of(rules.rules[slot.evidence.rule])
    fits = fitting(slot.regex, values)
    return [fit and judge(value) is Verdict.VALID for value, fit in zip(values, fits, strict=True)]
