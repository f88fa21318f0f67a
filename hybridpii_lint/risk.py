"""Scores a file from its findings. docs/risk.md gives the formula with worked examples."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import exp

from hybridpii_lint.model import LEVELS, LINKABLE, VALUES_COUNTED, DataType, Finding, Risk, RuleSet

_SCALE = 6.0  # the points that give a score of 63
_WEAK_CEILING = 2.9  # all weak points together stay under the default limit
_STRONG_WEIGHT = 5.0
_SHARED_WEIGHT = 1.0
_LINKAGE = 2.0
_ALWAYS_STRONG = ("identifier", "financial", "contact")
_NAMES_SOMEONE = ("name", "contact", "identifier")
_LEVEL_TOPS = (0, 20, 40, 70, 100)


def assess(findings: Iterable[Finding], rules: RuleSet) -> Risk:
    by_name: defaultdict[tuple[str, bool], dict[str, float]] = defaultdict(dict)
    rule_ids = set()
    is_linked = False
    for finding in findings:
        values = by_name[finding.type, finding.shared]
        if finding.confidence > values.get(finding.key, -1.0):
            values[finding.key] = finding.confidence
        rule_ids.add(finding.rule)
        is_linked |= finding.linked

    groups = {(rules.types[name], shared): values for (name, shared), values in by_name.items()}
    score = _score(groups, is_linked)
    types = sorted({data_type for data_type, _ in groups}, key=lambda t: (-t.weight, t.name))
    regulations = {name for data_type in types for name in data_type.regulations}
    regulations.update(
        name for rule in rule_ids if rule in rules.rules for name in rules.rules[rule].regulations
    )
    return Risk(
        score=score,
        level=next(level for level, top in zip(LEVELS, _LEVEL_TOPS, strict=True) if score <= top),
        regulations=tuple(sorted(regulations)),
        recommendations=tuple(dict.fromkeys(data_type.advice for data_type in types)),
    )


def _score(groups: Mapping[tuple[DataType, bool], Mapping[str, float]], is_linked: bool) -> int:
    names_someone = is_linked or any(
        t.category in _NAMES_SOMEONE and t.weight and not shared for t, shared in groups
    )
    strong = weak = 0.0
    for (data_type, shared), values in sorted(groups.items()):
        surest = sorted(values.values(), reverse=True)[:VALUES_COUNTED]
        amount = sum((1 + confidence) / 2 / rank for rank, confidence in enumerate(surest, 1))
        if shared:
            weak += amount * min(data_type.weight, _SHARED_WEIGHT)
        elif names_someone and data_type.category in LINKABLE:
            strong += amount * data_type.weight * _LINKAGE
        elif data_type.category in _ALWAYS_STRONG or data_type.weight >= _STRONG_WEIGHT:
            strong += amount * data_type.weight
        else:
            weak += amount * data_type.weight
    points = strong + _WEAK_CEILING * (1 - exp(-weak / _WEAK_CEILING))
    return max(round(100 * (1 - exp(-points / _SCALE))), 1) if points else 0
