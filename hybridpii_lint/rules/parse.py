"""Turns rule files into rules, refusing anything unknown or malformed."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from hybridpii_lint.config.nodes import Keys, Node, parse_yaml, suggestion
from hybridpii_lint.detectors import validators
from hybridpii_lint.labels.lexicon import unaccented
from hybridpii_lint.model import (
    CATEGORIES,
    DataType,
    Example,
    LintError,
    Pattern,
    Rule,
    RuleSet,
    without_separators,
)
from hybridpii_lint.model.rules import RULE_CONTEXTS
from hybridpii_lint.rules.lists import Addition, parse_lists
from hybridpii_lint.rules.measure import measure
from hybridpii_lint.word_lists import ListEntry

FILE_KEYS = ("types", "rules", "lists", "fragments", "define")
TYPE_KEYS = ("title", "weight", "category", "regulations", "advice")
RULE_KEYS = (
    *("id", "type", "title", "country", "regulations", "profile", "patterns", "validator", "detector"),
    *("checksum", "fallback", "context", "placeholders", "help", "examples"),
)
PATTERN_KEYS = ("regex", "confidence", "needs", "trigger")
NEEDS = ("context", "label", "field")
STEPS = ("pattern", "boundary", "validator", "placeholder", "context")

_DEFAULT_CONFIDENCE = 0.7
_LOOSE_BELOW = 0.3  # whatever the threshold, a shape this weak is never reported without context
_LONGEST_REGEX = 50_000


def parse_rules(built_in: Sequence[tuple[str, bytes]], own: Sequence[tuple[str, bytes]] = ()) -> RuleSet:
    """Parse the rule files. A team's type or rule replaces a built-in one of the same name.

    That way a new release cannot break a team's rule by adding one of its own.
    """
    groups = [
        [parse_yaml(content, file).mapping(FILE_KEYS) for file, content in files] for files in (built_in, own)
    ]
    types = _types(groups[0])
    types |= {name: it._replace(is_custom=name not in types) for name, it in _types(groups[1]).items()}
    rules: dict[str, Rule] = {}
    additions: list[Addition] = []
    for documents in groups:
        declared: dict[str, Rule] = {}
        for document in documents:
            fragments: dict[str, str] = {}
            for name, node in document["fragments"].mapping().items():
                fragments[name] = _expand(node, fragments)
            for node in document["rules"].items():
                rule = _rule(node, types, fragments, rules)
                if declared.setdefault(rule.id, rule) is not rule:
                    node.fail(f"duplicate id '{rule.id}', first used at {declared[rule.id].origin}")
            additions += [
                Addition(name, node, partial(_expand, fragments=fragments), documents is groups[0])
                for name, node in document["lists"].mapping().items()
            ]
        rules |= declared
    lists, examples, headings = parse_lists(additions, types)
    rules = _with_translations(rules, lists.get("translations", ()))
    lists[RULE_CONTEXTS] = [
        {
            "id": name,
            "category": types[rule.type].category,
            "supports": rule.supports,
            "opposes": rule.opposes,
            "fallback": rule.fallback,
        }
        for name, rule in rules.items()
    ]
    return RuleSet(types, rules, lists, examples, headings)


def _with_translations(rules: dict[str, Rule], languages: Sequence[ListEntry]) -> dict[str, Rule]:
    """Add each language's phrases to the rules that they support, with and without their accents."""
    for language in languages:
        for name, text in language["supports"].items():
            if name not in rules:
                raise LintError(
                    f"the list 'translations' names the unknown rule '{name}'{suggestion(name, rules)}"
                )
            phrases = [phrase.strip() for phrase in text.split(",") if phrase.strip()]
            supports = dict.fromkeys([*rules[name].supports, *phrases, *map(unaccented, phrases)])
            rules[name] = rules[name]._replace(supports=tuple(supports))
    return rules


def _types(documents: Sequence[Keys]) -> dict[str, DataType]:
    types: dict[str, DataType] = {}
    for document in documents:
        for name, node in document["types"].mapping().items():
            if name in types:
                node.fail(f"duplicate type '{name}'; to reweight it, use 'weights' in the settings")
            types[name] = _type(name, node)
    return types


def _type(name: str, node: Node) -> DataType:
    if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name):
        node.fail("a type's name is written like EMPLOYEE_ID")
    keys = node.mapping(TYPE_KEYS, required=["weight"])
    return DataType(
        name=name,
        title=_text(keys.get("title")) or name.replace("_", " ").capitalize(),
        weight=keys["weight"].number(0, 100),
        category=keys["category"].choice(CATEGORIES) if "category" in keys else "identifier",
        regulations=keys["regulations"].texts(),
        advice=_text(keys.get("advice")) or "Remove the value or replace it with an invented one.",
    )


def _rule(
    node: Node, types: Mapping[str, DataType], fragments: Mapping[str, str], built_in: Mapping[str, Rule]
) -> Rule:
    keys = node.mapping(RULE_KEYS, required=["id", "type"])
    if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]*", keys["id"].text()):
        keys["id"].fail("a rule's id is written like employee-id")
    type_name = keys["type"].text()
    if type_name not in types:
        keys["type"].fail(f"type '{type_name}' is not declared under 'types'{suggestion(type_name, types)}")
    replaced = built_in.get(keys["id"].text())
    if built_in and "detector" in keys:
        keys["detector"].fail("only a built-in rule names its detector")
    detector = replaced.detector if replaced else _text(keys.get("detector"))
    if not keys["patterns"].items() and not detector:
        node.fail("'patterns' is missing")
    validator = _text(keys.get("validator"))
    if validator and not validators.is_known(validator):
        keys["validator"].fail(f"unknown validator '{validator}'")
    context = keys["context"].mapping(("supports", "opposes"))
    supports = context["supports"].texts()
    return Rule(
        id=keys["id"].text(),
        type=type_name,
        title=_text(keys.get("title")) or types[type_name].title,
        country=_text(keys.get("country")),
        patterns=tuple(_pattern(item, fragments, bool(supports)) for item in keys["patterns"].items()),
        validator=validator,
        checksum="checksum" in keys and keys["checksum"].flag(),
        supports=supports,
        opposes=context["opposes"].texts(),
        placeholders=frozenset(map(without_separators, keys["placeholders"].texts())),
        regulations=keys["regulations"].texts(),
        help=_text(keys.get("help")) or types[type_name].advice,
        recall_only="profile" in keys and bool(keys["profile"].choice(["recall"])),
        examples=_examples(keys["examples"].mapping(("report", "ignore"))),
        origin=node.origin,
        detector=detector,
        fallback="fallback" in keys and keys["fallback"].flag(),
    )


def _pattern(node: Node, fragments: Mapping[str, str], has_context: bool) -> Pattern:
    keys = node.text_or_mapping("regex", PATTERN_KEYS)
    regex = keys["regex"].regex(_expand(keys["regex"], fragments))
    confidence = keys["confidence"].number(0, 1) if "confidence" in keys else _DEFAULT_CONFIDENCE
    needs = keys["needs"].choice(NEEDS) if "needs" in keys else "context" if confidence < _LOOSE_BELOW else ""
    if needs and not has_context:
        node.fail("this pattern needs context, so its rule needs 'context: {supports: [...]}'")
    trigger = keys["trigger"].regex(_expand(keys["trigger"], fragments)) if "trigger" in keys else ""
    return Pattern(regex, confidence, needs, trigger, *measure(regex))


def _expand(node: Node, fragments: Mapping[str, str]) -> str:
    def fragment(match: re.Match[str]) -> str:
        if match[1] not in fragments:
            node.fail(f"unknown fragment '{match[1]}'{suggestion(match[1], fragments)}")
        return fragments[match[1]]

    regex = re.sub(r"\{\{([A-Za-z_][\w-]*)\}\}", fragment, node.text())
    if len(regex) > _LONGEST_REGEX:
        node.fail(f"bad pattern: it is longer than {_LONGEST_REGEX:,} characters")
    return regex


def _examples(groups: Keys) -> tuple[Example, ...]:
    examples = []
    for node in groups["report"].items():
        keys = node.text_or_mapping("text", ("text", "label"))
        if not re.search("«.+»", keys["text"].text(), re.DOTALL):
            node.fail("mark the value that must be reported with « and »")
        examples.append(Example(keys["text"].text(), _text(keys.get("label")), "", node.origin))
    for node in groups["ignore"].items():
        keys = node.mapping(("text", "label", "because"), required=["text", "because"])
        because = keys["because"].choice(STEPS)
        examples.append(Example(keys["text"].text(), _text(keys.get("label")), because, node.origin))
    return tuple(examples)


def _text(node: Node | None) -> str:
    return node.text().strip() if node else ""
