"""Scores a file from its findings. docs/reference/risk.md gives the formula with worked examples."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import exp

from hybridpii_lint import word_lists
from hybridpii_lint.model import IDENTIFYING, LEVELS, LINKABLE, VALUES_COUNTED, Finding, Risk, RuleSet
from hybridpii_lint.regex import any_regex, compile_regex

_SCALE = 6.0  # the points that give a score of 63
_WEAK_CEILING = 2.9  # all weak points together stay under the default limit
_STRONG_WEIGHT = 5.0
_SHARED_WEIGHT = 1.0
_LINKAGE = 2.0
_LEVEL_TOPS = (0, 20, 40, 70, 100)

_Group = tuple[str, bool]  # a type, and whether the values are shared


def assess(findings: Iterable[Finding], rules: RuleSet) -> Risk:
    groups: defaultdict[_Group, dict[str, float]] = defaultdict(dict)  # each distinct value's confidence
    links: dict[str, str] = {}  # what ties a type's values to a person
    listed: set[str] = set()  # the types that match a person on the user's own list
    sources: dict[tuple[str, str, str], Finding] = {}  # the first finding of each rule, field and type
    spellings: dict[str, list[str]] = {entry["type"]: [] for entry in word_lists.entries("data-regions")}
    for finding in findings:
        values = groups[finding.type, finding.shared]
        if finding.type in spellings and not finding.shared and finding.key not in values:
            spellings[finding.type].append(finding.value)
        if finding.confidence > values.get(finding.key, -1.0):
            values[finding.key] = finding.confidence
        if finding.listed:
            listed.add(finding.type)
        sources.setdefault((finding.rule, finding.field, finding.type), finding)
        if finding.link:
            links.setdefault(finding.type, finding.link)

    score, causes = _score(groups, links, listed, rules)
    types = sorted({rules.types[name] for name, _ in groups}, key=lambda t: (-t.weight, t.name))
    regulations = {name for data_type in types for name in data_type.regulations} - _ruled_out(spellings)
    regulations.update(
        name for rule, *_ in sources if rule in rules.rules for name in rules.rules[rule].regulations
    )
    regulations.update(_regional(groups, {field for _, field, _ in sources}))
    return Risk(
        score=score,
        level=next(level for level, top in zip(LEVELS, _LEVEL_TOPS, strict=True) if score <= top),
        regulations=tuple(sorted(regulations)),
        recommendations=tuple(
            dict.fromkeys(
                advice_for(it, rules) for t in types for it in sources.values() if it.type == t.name
            )
        ),
        causes=causes,
    )


def advice_for(finding: Finding, rules: RuleSet) -> str:
    """What to write in place of a value: a placeholder of its own country, if one is known."""
    rule = rules.rules.get(finding.rule)
    if rule and rule.country:
        return rule.help
    with word_lists.in_force(rules.lists):
        entries = word_lists.entries("national-advice")
    for entry in entries:
        if entry["type"] == finding.type and compile_regex(entry["when"]).search(
            finding.value.encode(errors="replace")
        ):
            return str(entry["advice"])
    return rules.types[finding.type].advice


def _score(
    groups: Mapping[_Group, Mapping[str, float]], links: Mapping[str, str], listed: set[str], rules: RuleSet
) -> tuple[int, dict[_Group, str]]:
    """The score, and why each group with strong points has them, worst first."""
    named = [rules.types[name] for name, shared in groups if not shared]
    names_someone = bool(links) or any(t.category in IDENTIFYING and t.weight for t in named)
    strong: list[tuple[float, _Group, str]] = []
    weak = 0.0
    for (name, shared), values in sorted(groups.items()):
        _, title, weight, category, *_ = rules.types[name]
        surest = sorted(values.values(), reverse=True)[:VALUES_COUNTED]
        amount = sum((1 + confidence) / 2 / rank for rank, confidence in enumerate(surest, 1))
        if shared:
            weak += amount * min(weight, _SHARED_WEIGHT)
        elif name in listed:
            strong.append(
                (amount * max(weight, _STRONG_WEIGHT), (name, shared), f"{title} of a known person")
            )
        elif name in links or (names_someone and category in LINKABLE):
            cause = f"{title} {links.get(name, 'in a file that names a person')}"
            strong.append((amount * weight * _LINKAGE, (name, shared), cause))
        elif weight >= _STRONG_WEIGHT or (category in IDENTIFYING and category != "name"):
            harm = "can be traced to one person" if category in IDENTIFYING else "is sensitive"
            strong.append((amount * weight, (name, shared), f"{title}, which {harm}"))
        else:
            weak += amount * weight
    points = sum(points for points, *_ in strong) + _WEAK_CEILING * (1 - exp(-weak / _WEAK_CEILING))
    score = max(round(100 * (1 - exp(-points / _SCALE))), 1) if points else 0
    return score, {group: cause for points, group, cause in sorted(strong, reverse=True) if points}


def _regional(groups: Mapping[_Group, Mapping[str, float]], fields: Iterable[str]) -> Iterator[str]:
    """The regulations of the countries that the values, or the names of their fields, point to."""
    for entry in word_lists.entries("regional-regulations"):
        lines = groups.get((entry["type"], False), ()) if "type" in entry else fields
        if (text := "\n".join(lines)) and compile_regex(entry["when"]).search(text.encode(errors="replace")):
            yield entry["regulation"]


def _ruled_out(spellings: Mapping[str, Sequence[str]]) -> set[str]:
    """The regional laws that cannot apply, because all the values of some type show another region."""
    regions: set[str] = set()
    is_placed = False
    for name, values in spellings.items():
        if not values:
            continue
        text = "\n".join(values).encode(errors="replace")
        forms = [entry for entry in word_lists.entries("data-regions") if entry["type"] == name]
        regions.update(it["region"] for it in forms if compile_regex(f"^(?:{it['when']})").search(text))
        each_line = rf"\A(?:(?:{any_regex(it['when'] for it in forms)}).*\n)*\z"
        is_placed = is_placed or bool(compile_regex(each_line).search(text + b"\n"))
    laws = word_lists.entries("regional-laws")
    return {law["regulation"] for law in laws if is_placed and law["region"] not in regions}
