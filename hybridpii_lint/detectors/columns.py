"""Decides what a whole column holds, from its header and the share of its cells that validate."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count, pairwise
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.cells import (
    FEWEST_DIGITS,
    as_typed,
    digits_as_typed,
    fitting,
    folded,
    verdicts_of,
)
from hybridpii_lint.detectors.matching import judge_of
from hybridpii_lint.detectors.names import columns as names
from hybridpii_lint.detectors.names.cells import screen as screen_names
from hybridpii_lint.detectors.pattern_matches import shape_reason
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.detectors.scoring import LABELLED
from hybridpii_lint.detectors.validators import Validator
from hybridpii_lint.detectors.validators.identifiers import check_identifier
from hybridpii_lint.labels import classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import Column, ColumnMatch, Pattern, Rule, Verdict, without_separators
from hybridpii_lint.regex import any_regex
from hybridpii_lint.text.normalize import BARRIER
from hybridpii_lint.word_lists import ListEntry

_PEOPLE = frozenset(("PERSON", "EMAIL", "PHONE"))  # the types that show a table to be about people
_PROVEN = 0.8
_NEARLY_ALL = 0.85
_FEWEST_CHECKSUMS = 4  # all pass by chance in one column of 10,000
_FEWEST_SHAPES = 2
_CHANCE = 0.4  # below this share, the cells that pass a checksum do so by luck
_FEWEST_FOR_CHANCE = 5
_FEWEST_SCREENED = 1000  # cells, from which compiling a screen's patterns pays
_IDENTIFIER = r"(?!\d+\.\d+$)[\w(+][\w ()./+-]{5,38}"  # and no decimal


class Kind(NamedTuple):
    """What a column holds."""

    type: str
    rule: str
    confidence: float
    reasons: tuple[str, ...]
    regex: str  # what a cell must look like; empty for names
    judge: Validator
    checked_by: Rule | None = None  # the rule whose validator and placeholders make up `judge`


class Profile(NamedTuple):
    kind: Kind | None
    by_chance: frozenset[str]  # rules whose matches in this column mean nothing


class ColumnDetector:
    def __init__(self, patterns: PatternDetector, floor: float) -> None:
        self._patterns = patterns
        self._floor = floor
        self._profile = lru_cache(512)(self._study)
        self._rules_of_size = lru_cache(512)(self._find_rules_of_size)

    def profiles(self, columns: Sequence[Column], title: str, disabled: frozenset[str]) -> list[Profile]:
        """A profile of each column, from its sample alone so that every run of rows gets the same.

        The `title` is the name of the table and of its file.
        """
        samples = [tuple(column.sample) for column in columns]
        profiles = [
            self._profile(column.label, sample, disabled, False)
            for column, sample in zip(columns, samples, strict=True)
        ]
        for find_parts in (_unlabelled_name_parts, _name_parts, _unlisted_names):
            for index in find_parts(columns, _types(profiles)):
                profiles[index] = self._profile("person name", samples[index], disabled, False)
        types = _types(profiles)
        if not _PEOPLE.isdisjoint(types):
            for index, column in enumerate(columns):
                if not types[index] and classify(column.label).says_nothing:
                    profiles[index] = self._profile(column.label, samples[index], disabled, True)
                elif not types[index] and (kind := self._mistyped(column.label, samples[index], disabled)):
                    profiles[index] = Profile(kind, frozenset())
        headers = tuple(column.label for column in columns)
        firsts = tuple(sample[0] for sample in samples if sample)
        for index, entry in _implied_columns(headers, title, frozenset(types)):
            if "beside_cells" in entry and not _has_column_of(entry["beside_cells"], firsts):
                continue
            gives_way = "headers" not in entry or entry.get("fallback")
            is_open = not (gives_way and profiles[index].kind)
            if is_open and (kind := self._implied(entry, samples[index], disabled)):
                profiles[index] = Profile(kind, frozenset())
        return profiles

    def _mistyped(self, label: str, sample: Sequence[str], disabled: frozenset[str]) -> Kind | None:
        """What a column holds if its header names a personal number, and only the check digits are wrong."""
        for rule in filter(None, map(self._patterns.rules.get, sorted(classify(label).supports))):
            is_kept = rule.checksum and rule.type in word_lists.words("counted-when-mistyped")
            if not is_kept or not disabled.isdisjoint((rule.id, rule.type)) or self._floor > LABELLED:
                continue
            regex = any_regex(pattern.regex for pattern in _whole_cell_patterns(rule, True))
            if any(fitting(regex, folded(sample))):
                reasons = "has the right shape but a wrong check digit", "column header"
                return Kind(rule.type, rule.id, LABELLED, reasons, regex, _doubting(judge_of(rule)))
        return None

    def _implied(self, entry: ListEntry, sample: Sequence[str], disabled: frozenset[str]) -> Kind | None:
        """What a column holds by an entry of `implied-columns`. With no header, nearly all cells must fit."""
        rule = self._patterns.rules.get(entry["rule"])
        if not rule or not disabled.isdisjoint((rule.id, rule.type)) or self._floor > LABELLED:
            return None
        cells = [cell for cell in folded(sample) if cell]
        share = 0 if "headers" in entry or "beside_cells" in entry else _NEARLY_ALL
        if sum(fitting(entry["cells"], cells)) < max(1, share * len(cells)):
            return None
        judge = judge_of(rule) if entry.get("validate", True) else _never_invalid(judge_of(rule))
        confidence = LABELLED if "headers" in entry else _PROVEN
        return Kind(rule.type, rule.id, confidence, (entry["reason"],), entry["cells"], judge, rule)

    def _study(
        self, label: str, sample: tuple[str, ...], disabled: frozenset[str], beside_people: bool
    ) -> Profile:
        cells = [cell for cell in folded(sample) if cell]
        if not cells:
            return Profile(None, frozenset())
        header = classify(label)
        most_digits = max(map(digits_as_typed, cells))
        ranked = []
        by_chance: set[str] = set()
        # Each cell is judged by itself where a fallback rule could take the values of a disabled one.
        left_to_cells = {
            rule.type
            for rule in (*self._patterns.turned_off, *map(self._patterns.rules.get, disabled))
            if rule and rule.id in header.supports
        }
        for order, rule in enumerate(self._candidates(cells, header.supports)):
            if rule.id in disabled or rule.type in disabled or (rule.fallback and rule.type in left_to_cells):
                continue
            labelled = rule.id in header.supports
            patterns = _whole_cell_patterns(rule, labelled)
            if all(pattern.digits > most_digits for pattern in patterns):
                continue  # which spares compiling its patterns and loading its validator
            regex = any_regex(pattern.regex for pattern in patterns)
            restored = as_typed(judge_of(rule), cells) if labelled else cells
            shaped = [cell for cell, fit in zip(restored, fitting(regex, restored), strict=True) if fit]
            valid = [cell for cell in shaped if judge_of(rule)(cell) is not Verdict.INVALID]
            if labelled and valid:
                confidence, reason = max(LABELLED, *(p.confidence for p in patterns)), "column header"
            elif rule.id not in header.opposes and self._is_proven(rule, valid, cells, label, beside_people):
                confidence, reason = max(_PROVEN, _surest(rule)), "nearly all of the column is valid"
            else:
                if rule.checksum and len(shaped) >= _FEWEST_FOR_CHANCE and len(valid) < _CHANCE * len(shaped):
                    by_chance.update(() if labelled else [rule.id])
                continue
            reasons: tuple[str, ...] = shape_reason(rule), reason
            kind = Kind(rule.type, rule.id, confidence, reasons, regex, judge_of(rule), rule)
            ranked.append(
                ((labelled, len(valid), not rule.fallback, rule.checksum, _surest(rule), -order), kind)
            )
        best = max(ranked, key=lambda entry: entry[0])[1] if ranked else None
        name_rule = names.detector_for(cells)
        if disabled.isdisjoint(("PERSON", name_rule)) and not (best and best.confidence >= LABELLED):
            confidence, reasons = names.evidence(label, cells)
            if confidence > (best.confidence if best else 0):
                best = Kind("PERSON", name_rule, confidence, reasons, "", names.is_name)
        return Profile(best if best and best.confidence >= self._floor else None, frozenset(by_chance))

    def _candidates(self, cells: Sequence[str], labelled: frozenset[str]) -> list[Rule]:
        triggered = self._patterns.triggered_rules(BARRIER.join(cells).encode(errors="replace"))
        middle = cells[len(cells) // 2]
        digits = sum(map(str.isdigit, middle))
        looks_like_id = digits >= FEWEST_DIGITS and len(set(cells)) > 1 and re.fullmatch(_IDENTIFIER, middle)
        ids = labelled.union(triggered, self._rules_of_size(digits, len(middle)) if looks_like_id else ())
        return [rule for name, rule in self._patterns.rules.items() if name in ids] if ids else []

    def _find_rules_of_size(self, digits: int, length: int) -> list[str]:
        """The rules with a validator, whose values could have so many digits and characters."""
        return [
            name
            for name, rule in self._patterns.rules.items()
            if rule.validator
            and any(
                FEWEST_DIGITS <= it.digits <= digits and length <= it.longest
                for it in _whole_cell_patterns(rule, False)
            )
        ]

    def _is_proven(
        self, rule: Rule, valid: Sequence[str], cells: Sequence[str], label: str, beside_people: bool
    ) -> bool:
        """Whether the cells alone show that the column is of the rule's type."""
        distinct = len(set(valid))
        if len(valid) < _NEARLY_ALL * len(cells) or distinct < _FEWEST_SHAPES:
            return False
        if rule.checksum and distinct >= _FEWEST_CHECKSUMS - beside_people:
            return True
        plain = any_regex(
            pattern.regex
            for pattern in _whole_cell_patterns(rule, False)
            if not pattern.needs and pattern.confidence >= self._floor
        )
        if all(fitting(plain, valid)):
            return True
        # With no checksum, a validator may still hold a value to a numbering plan or a calendar.
        is_selective = not rule.checksum and rule.validator not in (
            "",
            *word_lists.words("lenient-validators"),
        )
        # Neighbours share an area code, so phone numbers may look counted off.
        return (
            beside_people and is_selective and ((rule.type == "PHONE" and not label) or not _is_serial(valid))
        )


def evidence(kind: Kind, cells: Sequence[str]) -> ColumnMatch:
    values = folded(cells)
    judge, invalid = kind.judge, Verdict.INVALID
    fits = fitting(kind.regex, values) if kind.regex else values
    if all(fits):
        verdicts = _verdicts(kind, values)
    else:
        of_fitting = iter(_verdicts(kind, list(compress(values, fits))))
        verdicts = [next(of_fitting) if fit else invalid for fit in fits]
    if kind.regex and kind.confidence >= LABELLED and invalid in verdicts:
        rows = [row for row, verdict in enumerate(verdicts) if verdict is invalid and values[row]]
        restored = as_typed(judge, [values[row] for row in rows])
        for row, value, fit in zip(rows, restored, fitting(kind.regex, restored), strict=True):
            if fit and value != values[row]:
                values[row], verdicts[row] = value, judge(value)
    return ColumnMatch(kind.type, kind.rule, kind.confidence, kind.reasons, values, verdicts)


def _verdicts(kind: Kind, values: Sequence[str]) -> list[Verdict]:
    """The verdict on each value. In a long column, a screen may show most of them to be valid."""
    if len(values) < _FEWEST_SCREENED or "\n" in "".join(values):
        return verdicts_of(kind.judge, values)
    from hybridpii_lint.detectors.validators.screens import SCREENS

    rule = kind.checked_by
    screen = screen_names if kind.judge is names.is_name else SCREENS.get(rule.validator if rule else "")
    if not screen:
        return verdicts_of(kind.judge, values)
    doubtful = screen(values)
    if rule and rule.placeholders:
        is_listed = map(rule.placeholders.__contains__, map(without_separators, values))
        doubtful.update(compress(count(), is_listed))
    rows, verdicts = sorted(doubtful), [Verdict.VALID] * len(values)
    for row, verdict in zip(rows, verdicts_of(kind.judge, [values[row] for row in rows]), strict=True):
        verdicts[row] = verdict
    return verdicts


@word_lists.memo
def _implied_columns(
    headers: tuple[str, ...], title: str, types: frozenset[str]
) -> list[tuple[int, ListEntry]]:
    """The index of each column that an entry of `implied-columns` may explain, with that entry."""
    labels = list(map(classify, headers))
    around = types.union(*(label.endings for label in labels), classify(" ".join([title, *headers])).roles)
    return [
        (index, entry)
        for entry in word_lists.entries("implied-columns")
        if all(not around.isdisjoint(choices.split()) for choices in entry["beside"])
        for index, label in enumerate(labels)
        if "beside_cells" in entry
        or (not label.endings.isdisjoint(entry["headers"]) if "headers" in entry else label.says_nothing)
    ]


def _never_invalid(judge: Validator) -> Validator:
    """A judge for parts of values, which still knows a placeholder but cannot require the whole form."""
    return lambda value: Verdict.PLACEHOLDER if judge(value) is Verdict.PLACEHOLDER else Verdict.VALID


def _doubting(judge: Validator) -> Validator:
    """A judge that doubts the identifiers which `judge` rejects, so that they count in data."""

    def doubt(value: str) -> Verdict:
        if (verdict := judge(value)) is not Verdict.INVALID:
            return verdict
        return Verdict.DOUBTFUL if check_identifier(value) is Verdict.VALID else Verdict.INVALID

    return doubt


@lru_cache(16)
def _has_column_of(regex: str, cells: tuple[str, ...]) -> bool:
    """True if the regex matches one of the cells, which are the first of each column."""
    return any(fitting(regex, folded(cells)))


def _types(profiles: Iterable[Profile]) -> list[str]:
    return [profile.kind.type if profile.kind else "" for profile in profiles]


def _unlabelled_name_parts(columns: Sequence[Column], types: Sequence[str]) -> set[int]:
    """The first two neighbours without a header that hold given names and surnames."""
    is_open = [
        classify(column.label).says_nothing and type in ("", "PERSON")
        for column, type in zip(columns, types, strict=True)
    ]
    for left, right in pairwise(range(len(columns))):
        if is_open[left] and is_open[right] and names.are_parts(columns[left].sample, columns[right].sample):
            return {left, right}
    return set()


def _name_parts(columns: Sequence[Column], types: Sequence[str]) -> set[int]:
    """The columns without a type that hold a part of a name, such as `Last`, beside another part."""
    if _PEOPLE.isdisjoint(types):
        return set()
    parts = {
        index: part for index, column in enumerate(columns) if (part := classify(column.label).name_part)
    }
    if any(part in meaning("name-modifiers", "beside-surname") for part in parts.values()):
        parts |= {index: "last" for index, column in enumerate(columns) if column.label.lower() == "name"}
    are_people = "EMAIL" in types or "PHONE" in types or any(types[index] == "PERSON" for index in parts)
    are_several = len(set(parts.values())) > 1
    return {index for index in parts if not types[index]} if are_people and are_several else set()


def _unlisted_names(columns: Sequence[Column], types: Sequence[str]) -> set[int]:
    """In a table of people, the columns that may be names in a script that the dictionary lacks."""
    if _PEOPLE.isdisjoint(types) and "DATE_OF_BIRTH" not in types:
        return set()
    return {
        index
        for index, column in enumerate(columns)
        if not types[index] and names.may_be_unlisted(column.label, column.sample)
    }


def _whole_cell_patterns(rule: Rule, labelled: bool) -> list[Pattern]:
    return [
        pattern
        for pattern in rule.patterns
        if "<value>" not in pattern.regex and (labelled or pattern.needs in ("", "context"))
    ]


def _surest(rule: Rule) -> float:
    return max(pattern.confidence for pattern in rule.patterns)


def _is_serial(values: Sequence[str]) -> bool:
    """Whether numbers were counted off, as order numbers are, rather than issued to people."""
    numbers = list(map(without_separators, values))
    return len({number[:2] for number in numbers}) == 1 or (len(numbers) >= 5 and numbers == sorted(numbers))
