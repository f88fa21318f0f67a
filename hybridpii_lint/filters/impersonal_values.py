"""Finds values that the text around them shows to be nobody's, in the forms of `rules/impersonal.yaml`."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from functools import cache, partial
from typing import Any

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.columns import is_plainly_full_name
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.detectors.validators.local_parts import LocalPartKind, local_part_kind
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.filters.linkage import people
from hybridpii_lint.model import Verdict
from hybridpii_lint.regex import compile_regex

_MOST_VALUES = 50  # with more values of one type, the text is a data set, whatever its words say
_REACH = 300  # characters on each side of a value
_TWO_WORDS = r"\b(?=([^\W\d_a-z]\w+ [^\W\d_a-z]\w+))"
_LONGEST_ABBREVIATION = 3


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Make format examples, an organisation's own details and the like only warn."""
    counts: Counter[str] = Counter()
    for candidate in filter(_is_open, candidates):
        counts[candidate.type.name] += len(candidate.places)

    @cache
    def people_beside(type: str) -> Collection[int]:
        return people(other for other in candidates if other.type.name != type and _is_personal(other))

    marked = []
    for candidate in candidates:
        parts = [candidate]
        if _is_open(candidate) and counts[candidate.type.name] <= _MOST_VALUES:
            around = cache(partial(scope.records.around, candidate, reach=_REACH))
            for form in _forms(candidate.type.name):
                if parts[-1].verdict is Verdict.VALID:
                    verdict = Verdict.PLACEHOLDER if form.get("result") == "hidden" else Verdict.SHARED
                    fits = partial(_fits, form, candidate, around, people_beside(candidate.type.name), scope)
                    parts += parts.pop().where(fits, verdict=verdict, reasons=(form["reason"],))
        marked += parts
    return marked


def _is_open(candidate: Candidate) -> bool:
    return candidate.verdict is Verdict.VALID and bool(_forms(candidate.type.name))


@word_lists.memo
def _forms(type: str) -> list[Mapping[str, Any]]:
    return [form for form in word_lists.entries("impersonal-forms") if type in form["types"]]


def _fits(
    form: Mapping[str, Any],
    candidate: Candidate,
    around: Callable[[int], tuple[str, str]],
    others: Collection[int],
    scope: Scope,
    place: int,
) -> bool:
    """`around` gives the text on each side of a place, and `others` are the places that show a person."""

    def occurs(field: str, text: str) -> bool:
        return bool(compile_regex(form[field]).search(text.encode(errors="replace")))

    value, heeds_people = candidate.values[place], form.get("people") != "ignored"
    if (heeds_people and place in others) or ("value" in form and not occurs("value", value)):
        return False
    before, after = around(place)
    near = f"{scope.path}\n{before} {after}"
    required = {"before": before, "after": after, "near": near}
    if not all(occurs(field, text) for field, text in required.items() if field in form):
        return False
    if "unless" in form and occurs("unless", near):
        return False
    if not heeds_people:
        return True
    if scope.records.nearest([place], others, _REACH) or _spells_a_name(value):
        return False
    return not any(
        map(is_plainly_full_name, re.findall(_TWO_WORDS, scope.records.enclosing_text(candidate, place)))
    )


def _is_personal(candidate: Candidate) -> bool:
    """Whether a value shows that a person is meant. A firm has a phone number and an account too."""
    return candidate.type.name not in word_lists.words("organisation-types")


def _spells_a_name(value: str) -> bool:
    """Whether a value is an email address whose local part could be a person's name."""
    local, sign, _ = value.lower().partition("@")
    if len(local) <= _LONGEST_ABBREVIATION:
        return bool(sign and look_up(local).given)
    return bool(sign) and local_part_kind(local) > LocalPartKind.COMPOUND
