"""Decides what replaces each value, whatever the format of its file.

A value that identifies someone gets a replacement of its own, by counting, so it reveals nothing.
A birth date, a position or a sensitive value is generalised instead.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import yaml

from hybridpii_lint.detectors.matching import judge_of
from hybridpii_lint.fix import generalise, spelling
from hybridpii_lint.fix.fields import Field, PackedList
from hybridpii_lint.fix.generators import Forms, ListedForms, ValueGenerator, choices, custom_forms, with_name
from hybridpii_lint.fix.names import Names, People
from hybridpii_lint.fix.state import State
from hybridpii_lint.labels import classify
from hybridpii_lint.model import Finding, Rule, RuleSet, Verdict, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import fold

_MAX_REAL_IN_A_ROW = 40
_MAX_FAILING_SHARE = 0.3
_MAX_MISFITS = 40
_GENERALISED_FORMS = ("date", "coordinates")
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


def identity(finding: Finding) -> str:
    """A key that equal values share, such as a phone number with and without +1."""
    return _identity(finding.type, finding.key)


def _identity(type: str, key: str) -> str:
    return key[1:] if type == "PHONE" and len(key) == 11 and key[0] == "1" else key


class Replacements:
    """The replacements of one run. Call `fill` for each file, with the word lists of its folder in force."""

    def __init__(self, state: State, kept_text: str) -> None:
        """No replacement will be one that `kept_text` holds."""
        self._state = state
        self._kept = re.sub(r"[\W_]+", "", kept_text).lower()
        self._kept_like = cache(self._find_kept)
        self._may_start = cache(lambda start: without_separators(start) in self._kept)
        self._names = Names(state, self._is_kept_word)
        self._slots: defaultdict[str, set[Slot]] = defaultdict(set)  # by identity
        self._rejected: defaultdict[str, set[tuple[ValueGenerator, int] | None]] = defaultdict(set)
        self._unfit: set[tuple[ValueGenerator, str]] = set()  # by rule
        # Their values first get a constant or invented words, and so not the number that the state may hold.
        self._spelled_first: set[Field] = set()
        self._failed_methods: Counter[Field] = Counter()
        self._generalised: dict[tuple[Field, generalise.Method], PackedList[str | None]] = {}

    def constrain(self, field: Field, slots: Iterable[tuple[str, Slot]]) -> None:
        """From now on, the replacements for these keys of a field will fit these places."""
        for key, slot in slots:
            self._slots[_identity(field.finding.type, key)].add(slot)

    def fill(self, fields: Sequence[Field], rules: RuleSet) -> None:
        """Work out `Field.new` for all the fields of one file."""
        names = [field for field in fields if rules.types[field.finding.type].category == "name"]
        people = People(names, self._names)
        for field in (*names, *(field for field in fields if field not in names)):
            field.new = PackedList(self._new_values(field, rules, people))

    def reject(self, rejected: Mapping[Field, set[str]]) -> None:
        """Withdraw the replacements of these keys, which a scan still reports.

        A generalised field moves on to its next method, and a generator that fails often is dropped.
        """
        rejected_before = set(self._rejected)
        for field, keys in rejected.items():
            self._failed_methods[field] += 1
            failures: Counter[ValueGenerator] = Counter()
            for key in (_identity(field.finding.type, key) for key in keys):
                is_numbered = key in rejected_before or field not in self._spelled_first
                given = self._state.get(self._state.digest(key)) if is_numbered else None
                self._rejected[key].add(given)
                failures.update(given[:1] if given else ())
            for source, count in failures.items():
                if count > _MAX_FAILING_SHARE * self._state.drawn[source]:
                    self._unfit.add((source, field.finding.rule))

    def is_shuffled(self, field: Field) -> bool | None:
        """Whether a field's values are shuffled among its rows. None if it was never tried."""
        was_tried = (field, generalise.shuffled) in self._generalised
        return not self._failed_methods[field] if was_tried else None

    def _new_values(self, field: Field, rules: RuleSet, people: People) -> Iterator[str | None]:
        type = field.finding.type
        category = rules.types[type].category
        columns = [
            self._by_method(field, method)
            for method in generalise.methods(field, category)[self._failed_methods[field] :]
        ]
        listed = ListedForms(type, field.values)
        for value, key, record, *general in zip(
            field.values, field.keys, field.records, *columns, strict=True
        ):
            key = _identity(type, key)
            slots = self._slots.get(key, ())
            forms = listed.of(value)
            if not forms and rules.types[type].is_custom and category != "sensitive":
                forms = custom_forms(key, rules.rules.get(field.finding.rule))
            if field.is_part:
                pass
            elif forms and forms[0][0] == "constant" and key not in self._rejected:
                general = [spelling.escaped_like(forms[0][1], value)]
                self._spelled_first.add(field)
            elif forms and forms[0][0] == "name-words" and key not in self._rejected:
                general = [self._names.spell(value, forms[0][1], people.read_in(field, record))]
                self._spelled_first.add(field)
            elif general and forms and forms[0][0] not in _GENERALISED_FORMS:  # the user has listed another
                general = []
            for new in general:
                if new and (not slots or all(slot.has_room(new) and slot.keeps_type(new) for slot in slots)):
                    yield new
                    break
            else:
                yield self._numbered(field, value, key, record, forms, rules, people)

    def _by_method(self, field: Field, method: generalise.Method) -> Iterator[str | None]:
        """Each method runs once for a field, so that a shuffle stays the same from one round to the next."""
        if (field, method) not in self._generalised:
            self._generalised[field, method] = PackedList(method(field))
        return iter(self._generalised[field, method])

    def _numbered(
        self, field: Field, value: str, key: str, record: int, forms: Forms, rules: RuleSet, people: People
    ) -> str | None:
        """The replacement that this value has in every file. None if there is no safe one."""
        digest, slots = self._state.digest(key), self._slots.get(key, ())
        if (given := self._state.get(digest)) and given not in self._rejected.get(key, ()):
            source, number = given
            if not slots or _fits(source, number, slots) == (True, True):
                return source.spell(number, value)
        type, rule = field.finding.type, field.finding.rule
        is_sensitive = rules.types[type].category == "sensitive"
        is_narrow = bool(slots) and any(slot.room for slot in slots)
        for source in choices(forms, key, is_sensitive, is_narrow):
            name: Sequence[int] = ()
            if source.form == "name-email":
                name = self._names.of_email(key)
                name = name or (() if classify(field.label).is_other_party else people.name(record))
                if len(name) < 2:
                    continue
            judged_by = rules.rules.get(rule) if source.form == "shaped" and not is_sensitive else None
            if drawn := self._draw(source, value, name, slots, rule, judged_by):
                self._state.put(digest, source, drawn[0])
                return drawn[1]
        return None

    def _draw(
        self,
        source: ValueGenerator,
        value: str,
        name: Sequence[int],
        slots: Iterable[Slot],
        rule: str,
        judged_by: Rule | None,
    ) -> tuple[int, str] | None:
        """The number and spelling of a generator's next replacement that fits and cannot be real."""
        state = self._state
        real = misfits = 0
        while (drawn := state.drawn.get(source, 0)) < source.size and (source, rule) not in self._unfit:
            number = source.number(state.start, drawn)
            number = with_name(number, name[0], name[-1]) if name else number
            has_room, keeps_type = _fits(source, number, slots) if slots else (True, True)
            if misfits == _MAX_MISFITS or not has_room:
                break
            state.drawn[source] = drawn + 1
            new = source.spell(number, value)
            folded = new if new.isascii() else fold(new)
            if not keeps_type:
                misfits += 1
            elif self._is_kept(folded):
                continue
            elif not (judged_by and _could_be_real(judged_by, folded)):
                return number, new
            elif (real := real + 1) == _MAX_REAL_IN_A_ROW:
                self._unfit.add((source, rule))
        return None

    def _is_kept(self, new: str) -> bool:
        if not self._may_start(new[:3]):
            return False
        plain = without_separators(new)
        return plain in self._kept_like(plain[:3], len(plain))

    def _is_kept_word(self, syllables: str) -> bool:
        return syllables in self._kept_like(syllables[:2], len(syllables))

    def _find_kept(self, start: str, length: int) -> set[str]:
        found = set()
        at = -1
        while (at := self._kept.find(start, at + 1)) >= 0:
            found.add(self._kept[at : at + length])
        return found


def _fits(source: ValueGenerator, number: int, slots: Iterable[Slot]) -> tuple[bool, bool]:
    """Whether a replacement has room in all of these places, and whether it keeps their types."""
    spelled = [(slot, source.spell(number, slot.value)) for slot in slots]
    return all(slot.has_room(new) for slot, new in spelled), all(
        slot.keeps_type(new) for slot, new in spelled
    )


def _could_be_real(rule: Rule, value: str) -> bool:
    return judge_of(rule)(value) in (Verdict.VALID, Verdict.SHARED) and any(
        "<value>" in pattern.regex or compile_regex(pattern.regex).fullmatch(value.encode())
        for pattern in rule.patterns
    )
