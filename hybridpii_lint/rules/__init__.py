"""Loads the built-in rules and a team's own."""

import marshal
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hybridpii_lint.cache import cached
from hybridpii_lint.config import origin_of, read_bytes
from hybridpii_lint.model import DataType, LintError, Pattern, Rule, RuleSet
from hybridpii_lint.settings import Settings

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_PARSERS = [os.path.join(_PACKAGE, "rules", name) for name in ("parse.py", "lists.py", "measure.py")]


def load(settings: Settings, *, examples: bool = False) -> RuleSet:
    """Every rule, with the team's weights. Examples are loaded on request, as scans have no use for them."""
    built_in = _yaml_files([_builtin_folder()])
    own = [
        (file, read_bytes(file))
        for file in _yaml_files(settings.rules)
        if os.path.abspath(file) not in built_in
    ]

    def parse() -> RuleSet:
        from hybridpii_lint.rules.parse import parse_rules

        return parse_rules([(file, read_bytes(file)) for file in built_in], own)

    source = marshal.dumps(
        (own, [os.stat(file).st_mtime_ns for file in (*built_in, *_PARSERS)], Rule._fields, Pattern._fields),
        2,
    )
    rules = parse() if examples else _thaw(cached("rules", source, lambda: _freeze(parse())))
    _check_names(rules, settings)
    reweighted = {
        name: rules.types[name]._replace(weight=weight) for name, weight in settings.weights.items()
    }
    return rules._replace(types={**rules.types, **reweighted})


def enabled(rules: RuleSet, settings: Settings) -> list[Rule]:
    """The rules that run under these settings."""
    return [
        rule
        for rule in rules.rules.values()
        if rule.id not in settings.disable
        and rule.type not in settings.disable
        and (settings.profile == "recall" or not rule.recall_only)
    ]


def _builtin_folder() -> str:
    installed = os.path.join(_PACKAGE, "builtin_rules")
    return installed if os.path.isdir(installed) else os.path.join(os.path.dirname(_PACKAGE), "rules")


def _yaml_files(paths: Sequence[str]) -> list[str]:
    files = []
    for path in paths:
        if os.path.isdir(path):
            names = sorted(name for name in os.listdir(path) if name.lower().endswith((".yaml", ".yml")))
            if not names:
                raise LintError(f"{path}: this folder holds no .yaml file of rules")
            files += [os.path.join(path, name) for name in names]
        else:
            files.append(path)
    return list({os.path.abspath(file): file for file in files}.values())


def _check_names(rules: RuleSet, settings: Settings) -> None:
    disabled = [*settings.disable, *(name for override in settings.overrides for name in override.disable)]
    types = [*settings.weights, *(terms.type for terms in settings.terms)]
    unknown = [name for name in disabled if name not in rules.rules and name not in rules.types]
    unknown += [name for name in types if name not in rules.types]
    if unknown:
        from hybridpii_lint.config.nodes import suggestion

        hint = suggestion(unknown[0], [*rules.rules, *rules.types])
        raise LintError(f"{origin_of(unknown[0], settings)}: unknown rule or type '{unknown[0]}'{hint}")


def _freeze(rules: RuleSet) -> tuple[Any, ...]:
    """Convert the rules to plain tuples, which the cache can store."""
    plain_rules = [
        (tuple(rule._replace(patterns=(), examples=())), [tuple(pattern) for pattern in rule.patterns])
        for rule in rules.rules.values()
    ]
    lists = {name: marshal.dumps(list(entries)) for name, entries in rules.lists.items()}
    return [tuple(data_type) for data_type in rules.types.values()], plain_rules, lists


def _thaw(frozen: tuple[Any, ...]) -> RuleSet:
    types, rules, lists = frozen
    at = Rule._fields.index("patterns")
    return RuleSet(
        {fields[0]: DataType._make(fields) for fields in types},
        {
            fields[0]: Rule._make((*fields[:at], tuple(map(Pattern._make, patterns)), *fields[at + 1 :]))
            for fields, patterns in rules
        },
        _PackedLists(lists),
    )


class _PackedLists(Mapping[str, Sequence[Any]]):
    """Unpacks a list when it is first asked for. A small scan needs few of them."""

    def __init__(self, packed: Mapping[str, bytes]) -> None:
        self._packed = packed
        self._unpacked: dict[str, Sequence[Any]] = {}

    def __getitem__(self, name: str) -> Sequence[Any]:
        if name not in self._unpacked:
            self._unpacked[name] = marshal.loads(self._packed[name])
        return self._unpacked[name]

    def __eq__(self, other: object) -> bool:
        """Compare without unpacking."""
        return isinstance(other, _PackedLists) and self._packed == other._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)
