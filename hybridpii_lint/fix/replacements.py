"""Gives each distinct value its own replacement, by counting. Nothing is computed from the value itself."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

import yaml

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.matching import judge_of
from hybridpii_lint.fix.generators import ValueGenerator, choices
from hybridpii_lint.model import Finding, Rule, RuleSet, Verdict, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import fold

_FIRST_NUMBERS = 900_000  # counting starts below this, which keeps replacements short
_MAX_REAL_IN_A_ROW = 40
_MAX_FAILING_SHARE = 0.3
_MAX_MISFITS = 40
_INTEGER, _DECIMAL = re.compile(r"-?(?:[1-9][0-9]*|0)"), re.compile(r"-?(?:[1-9][0-9]*|0)\.[0-9]+")
_YAML = yaml.resolver.Resolver()


class Slot(NamedTuple):
    """A place in a file that limits which replacements fit, such as an unquoted number or a narrow column."""

    value: str  # as it is spelled there
    is_number: bool = False  # it has no quotes
    is_yaml: bool = False  # it has no quotes, so its spelling decides its type
    room: int | None = None  # in a fixed-width column
    measure: Callable[[str], int] = len

    def has_room(self, new: str) -> bool:
        if self.is_number:
            return bool((_DECIMAL if "." in self.value else _INTEGER).fullmatch(new))
        return self.room is None or self.measure(new) <= self.room

    def keeps_type(self, new: str) -> bool:
        return not self.is_yaml or _yaml_type(new) == _yaml_type(self.value)


def _yaml_type(scalar: str) -> object:
    return _YAML.resolve(yaml.ScalarNode, scalar, (True, False))


class _Replacement(NamedTuple):
    generator: ValueGenerator
    number: int
    rule: str


def identity(finding: Finding) -> str:
    """A key that equal values share, such as a phone number with and without +1."""
    key = finding.key
    return key[1:] if finding.type == "PHONE" and len(key) == 11 and key[0] == "1" else key


def turned_off(value: str) -> str | None:
    """For a yes or no such as `TRUE`, the matching "no" (`FALSE`). None for any other value."""
    off = _flags().get(value.lower())
    return off and (off.upper() if value.isupper() else off.title() if value.istitle() else off)


@word_lists.memo
def _flags() -> dict[str, str]:
    entries = word_lists.entries("stand-in-flags")
    return {word: entry["off"] for entry in entries for word in (*entry["on"], entry["off"])}


class Replacements:
    def __init__(self, rules: RuleSet, seed: int, kept_text: str) -> None:
        """No replacement will be one that `kept_text` holds."""
        self._rules = rules
        self._seed = seed % _FIRST_NUMBERS
        self._kept = re.sub(r"[\W_]+", "", kept_text).lower()
        self._slots: defaultdict[str, set[Slot]] = defaultdict(set)
        self._given: dict[str, _Replacement | None] = {}
        self._taken: set[str] = set()
        self._drawn: Counter[ValueGenerator] = Counter()
        self._unfit: set[tuple[ValueGenerator, str]] = set()  # by rule
        self._kept_like = cache(self._find_kept)

    def use(self, rules: RuleSet) -> None:
        """Draw from these rules' replacement list from now on. A value that has a replacement keeps it."""
        self._rules = rules

    def constrain(self, slots: Iterable[tuple[str, Slot]]) -> None:
        """The replacements that are drawn for these identities from now on will fit these places."""
        for key, slot in slots:
            self._slots[key].add(slot)

    def spell(self, finding: Finding, value: str) -> str | None:
        """The replacement for a finding that the file spells as `value`; None if there is no safe one."""
        if self._is_sensitive(finding) and (off := turned_off(value)):
            return off
        key = identity(finding)
        if key not in self._given:
            self._given[key] = self._draw(finding, value, self._slots.get(key, set()))
        given = self._given[key]
        return given.generator.spell(given.number, value) if given else None

    def new_values(self, findings: Iterable[Finding]) -> list[str | None]:
        """The replacement for each of one file's findings, in any format; None where there is no safe one."""
        findings = list(findings)
        numbers = (it for it in findings if _INTEGER.fullmatch(it.value) or _DECIMAL.fullmatch(it.value))
        self.constrain((identity(it), Slot(it.value, is_number=True)) for it in numbers)
        return [self.spell(finding, finding.value) for finding in findings]

    def reject(self, identities: Iterable[str]) -> None:
        """Withdraw the replacements that a scan still reports, and drop a generator that fails often."""
        given = {key: replacement for key, replacement in self._given.items() if replacement}
        rejected = given.keys() & identities
        uses = Counter((replacement.generator, replacement.rule) for replacement in given.values())
        for source, count in Counter((given[key].generator, given[key].rule) for key in rejected).items():
            if count > _MAX_FAILING_SHARE * uses[source]:
                self._unfit.add(source)
        for key in rejected:
            del self._given[key]

    def _draw(self, finding: Finding, value: str, slots: set[Slot]) -> _Replacement | None:
        rule = self._rules.rules.get(finding.rule)
        is_sensitive = self._is_sensitive(finding)
        is_number, is_narrow = any(slot.is_number for slot in slots), any(slot.room for slot in slots)
        for generator in choices(finding, is_sensitive, is_number, is_narrow):
            real = misfits = 0
            while self._drawn[generator] < generator.size and (generator, finding.rule) not in self._unfit:
                number = (self._seed + self._drawn[generator]) % generator.size
                in_slots = [(slot, generator.spell(number, slot.value)) for slot in slots]
                if misfits == _MAX_MISFITS or not all(slot.has_room(new) for slot, new in in_slots):
                    break
                self._drawn[generator] += 1
                if not all(slot.keeps_type(new) for slot, new in in_slots):
                    misfits += 1
                    continue
                spelled = generator.spell(number, value)
                if not spelled.isascii():
                    spelled = fold(spelled)
                plain = without_separators(spelled)
                if plain in self._taken or plain in self._kept_like(plain[:3], len(plain)):
                    continue
                if generator.is_reserved or is_sensitive or not (rule and _could_be_real(rule, spelled)):
                    self._taken.add(plain)
                    return _Replacement(generator, number, finding.rule)
                if (real := real + 1) == _MAX_REAL_IN_A_ROW:
                    self._unfit.add((generator, finding.rule))
        return None

    def _is_sensitive(self, finding: Finding) -> bool:
        return self._rules.types[finding.type].category == "sensitive"

    def _find_kept(self, start: str, length: int) -> set[str]:
        found = set()
        at = -1
        while (at := self._kept.find(start, at + 1)) >= 0:
            found.add(self._kept[at : at + length])
        return found


def _could_be_real(rule: Rule, value: str) -> bool:
    return judge_of(rule)(value) in (Verdict.VALID, Verdict.SHARED) and any(
        "<value>" in pattern.regex or compile_regex(pattern.regex).fullmatch(value.encode())
        for pattern in rule.patterns
    )
