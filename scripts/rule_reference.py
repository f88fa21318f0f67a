"""Write docs/reference/rule-reference.md from the built-in rules.

Usage: python scripts/rule_reference.py

The page holds no examples that are reported, because the repository lints itself. `--explain` shows them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from hybridpii_lint import Settings
from hybridpii_lint.model import Rule, RuleSet
from hybridpii_lint.rules import load

PAGE = Path(__file__).parent.parent / "docs/reference/rule-reference.md"

_INTRODUCTION = """\
# Rule reference

<!-- Generated from rules/*.yaml by scripts/rule_reference.py. Do not edit. -->

There are {rules} built-in rules for {types} types, and {countries} countries have rules of their own.
All are on by default, except those marked *recall*, which run under `--profile recall`.
`hybridpii-lint --explain RULE` prints a rule's patterns and examples, and
[validators.md](validators.md) says what each validator accepts.

"Found" lists the ways in which a rule's patterns can report a value:

| Found | Meaning |
|---|---|
| alone | The shape is enough, unless a label calls the value something else |
| near a word | A context word must stand nearby, or be the value's key or column header |
| under a label | A context word must be the value's key or header, or stand directly before it |
| as a field | As under a label, and the pattern must match the field's whole value |
| by a detector | Code finds it, not a pattern |
"""
_FOUND = {"": "alone", "context": "near a word", "label": "under a label", "field": "as a field"}


def render(rules: RuleSet) -> str:
    countries = {rule.country for rule in rules.rules.values()} - {""}
    lines = [_INTRODUCTION.format(rules=len(rules.rules), types=len(rules.types), countries=len(countries))]
    lines += ["## Types\n"]
    lines += _table(
        ("Type", "What it is", "Weight", "Category", "Regulations"),
        (
            (f"`{kind.name}`", kind.title, f"{kind.weight:g}", kind.category, ", ".join(kind.regulations))
            for kind in rules.types.values()
        ),
    )
    for file, group in groupby(rules.rules.values(), _file_of):
        lines += [f"## rules/{file}\n"]
        lines += _table(
            ("Rule", "Finds", "Type", "Country", "Found", "Validator", "Context words"), map(_row, group)
        )
    return "\n".join(lines)


def _file_of(rule: Rule) -> str:
    return Path(rule.origin.rpartition(":")[0]).name


def _row(rule: Rule) -> Sequence[str]:
    needs = {pattern.needs for pattern in rule.patterns}
    return (
        f"`{rule.id}`" + (" *recall*" if rule.recall_only else ""),
        rule.title,
        f"`{rule.type}`",
        rule.country,
        ", ".join(words for need, words in _FOUND.items() if need in needs) or "by a detector",
        f"`{rule.validator}`" if rule.validator else "",
        ", ".join(rule.supports),
    )


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    for row in rows:
        yield f"| {' | '.join(row)} |"
    yield ""


if __name__ == "__main__":
    PAGE.write_text(render(load(Settings())), encoding="utf-8", newline="\n")
