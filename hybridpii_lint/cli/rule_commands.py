"""`--list-rules`, `--explain` and `--test-rules`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from textwrap import wrap

from hybridpii_lint import rules, word_lists
from hybridpii_lint.cli import list_examples
from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.output import write
from hybridpii_lint.config.nodes import suggestion
from hybridpii_lint.fusion import LIKELIHOOD_FLOORS
from hybridpii_lint.model import LintError, Rule, RuleSet
from hybridpii_lint.reporters import plain
from hybridpii_lint.rules import selftest
from hybridpii_lint.rules.lists import FORMER_NAMES
from hybridpii_lint.settings import Settings

_WIDTH = 80


def execute(request: Namespace) -> int:
    settings = policy_of(request).settings()
    rule_set = rules.load(settings, examples=True)
    if request.test_rules:
        with word_lists.in_force(rule_set.lists):
            problems = [*selftest.failures(rule_set), *list_examples.failures(rule_set)]
        count = sum(len(rule.examples) for rule in rule_set.rules.values() if rule.patterns)
        count += len(rule_set.list_examples)
        summary = f"{len(rule_set.rules)} rules, {count} examples, {len(problems)} failed"
        _print([*problems, summary], request.output)
        return 2 if problems else 0
    lines = (
        _list(rule_set, settings)
        if request.explain is None
        else _explain(request.explain, rule_set, settings)
    )
    _print(lines, request.output)
    return 0


def _print(lines: Iterable[str], file: str | None) -> None:
    write((f"{plain(line).rstrip()}\n" for line in lines), file)


def _list(rule_set: RuleSet, settings: Settings) -> Iterator[str]:
    active = {rule.id for rule in rules.enabled(rule_set, settings)}
    id_width = max(map(len, rule_set.rules))
    type_width = max(map(len, rule_set.types))
    for rule in sorted(rule_set.rules.values(), key=lambda rule: (rule.country, rule.id)):
        title = rule.title if rule.id in active else f"{rule.title} (off)"
        yield f"{rule.id:{id_width}}  {rule.type:{type_width}}  {title}"
    yield from ("", "Lists that a rule file can add to (see --explain LIST):")
    yield from wrap(", ".join(sorted(rule_set.list_headings)), _WIDTH, break_on_hyphens=False)


def _explain(name: str, rule_set: RuleSet, settings: Settings) -> Iterator[str]:
    chosen = [rule for rule in rule_set.rules.values() if name.lower() == rule.id]
    chosen = chosen or [rule for rule in rule_set.rules.values() if name.upper() == rule.type]
    subjects = {f"{rule.id}: {rule.title}": _facts(rule, rule_set) for rule in chosen}
    name = FORMER_NAMES[name][0] if name in FORMER_NAMES else name
    if name in rule_set.list_headings:
        subjects[f"{name}: a list"] = _list_facts(name, rule_set)
    if not subjects:
        hint = suggestion(name, [*rule_set.rules, *rule_set.list_headings])
        raise LintError(f"unknown rule or list '{name}'{hint} (see --list-rules)")
    for heading, facts in subjects.items():
        yield heading
        for caption, text in facts:
            yield from wrap(text, _WIDTH, initial_indent=f"  {caption:14}", subsequent_indent=" " * 16)
        yield ""
    if any(rule.patterns for rule in chosen):
        yield from wrap(_about_confidence(settings), _WIDTH)


def _about_confidence(settings: Settings) -> str:
    weight, very_likely = settings.regex_weight, LIKELIHOOD_FLOORS[-1]
    return (
        "A label, a word nearby or a checksum changes a pattern's confidence, and a match is very likely from"
        f" {very_likely:g}. Reports show the confidence multiplied by the weight of rules, {weight:g}, so a"
        f" very likely match of 0.9 appears as {0.9 * weight:.2g}. A match is reported if that product is at"
        f" least {settings.cutoff:g}."
    )


def _list_facts(name: str, rule_set: RuleSet) -> Iterator[tuple[str, str]]:
    about, fields, origin = rule_set.list_headings[name]
    yield "About", about
    yield from (("Field", f"{field}: {kind.replace('?', ' (optional)')}") for field, kind in fields.items())
    yield "Entries", f"{len(rule_set.lists[name]):,}"
    yield "Declared in", origin
    yield "To add", f"lists: {{{name}: [{'{FIELD: VALUE}' if fields else 'TEXT'}, ...]}}"


def _facts(rule: Rule, rule_set: RuleSet) -> Iterator[tuple[str, str]]:
    data_type = rule_set.types[rule.type]
    yield "Type", f"{rule.type}, weight {data_type.weight:g}"
    yield "Regulations", ", ".join(dict.fromkeys(data_type.regulations + rule.regulations))
    for pattern in rule.patterns:
        needs = f", needs {pattern.needs}" if pattern.needs else ""
        yield "Pattern", f"{pattern.regex}  (confidence {pattern.confidence:g}{needs})"
    yield "Validator", rule.validator
    yield "Supported by", ", ".join(rule.supports)
    yield "Opposed by", ", ".join(rule.opposes)
    yield "Placeholders", ", ".join(sorted(rule.placeholders))
    for example in rule.examples:
        text = f"{example.label}: {example.text}" if example.label else example.text
        yield ("Ignores", f"{text}  (reason: {example.because})") if example.because else ("Reports", text)
    yield "What to do", rule.help
