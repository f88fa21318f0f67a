"""Recognises what `--fix` writes where no reserved value exists: a name, a birth year, a short number."""

import re
from itertools import compress

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.cells import fitting
from hybridpii_lint.detectors.validators.dates import birth_date
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.labels.parts import is_birth_month_or_day
from hybridpii_lint.model import IDENTIFYING, DataType, Verdict
from hybridpii_lint.regex import any_regex, compile_regex

_CONDITIONS = ("could-be-real", "rounded")
_FEWEST_YEARS = 3  # so many birth dates do not all fall on 1 January by chance
_LONGEST_FORM = 20  # characters on either side of a piece
_FIRST = re.compile(r"(?i)\s*(?:[0０]?[1１](?:st|\.0|[月日])?|jan\w*\.?)?\s*")  # month or day


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark them as placeholders. One that could also be real counts while its record holds a real person."""
    forms = [_has_form(it) | _pieces(it, scope) for it in candidates]
    names = [at for it, form in zip(candidates, forms, strict=True) if it.is_name for at in form]
    candidates = [part for it, form in zip(candidates, forms, strict=True) for part in _marked(it, form)]
    forms = [_has_form(it, "could-be-real") for it in candidates]
    if names and any(rounded := [_has_form(it, "rounded") for it in candidates]):
        is_replaced = scope.shares_record(names)
        forms = [form.union(filter(is_replaced, more)) for form, more in zip(forms, rounded, strict=True)]
    if any(forms):
        people = scope.shares_record(
            place
            for it, form in zip(candidates, forms, strict=True)
            if _is_real(it)
            for place in set(it.places) - form
        )
        candidates = [
            part
            for it, form in zip(candidates, forms, strict=True)
            for part in _marked(it, {place for place in form if not people(place)})
        ]
    return _without_birth_years(candidates, scope)


def _without_birth_years(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Dates on 1 January stand for years only if all the birth dates around them do, so a real one counts."""
    births = [it for it in candidates if it.type.category == "birth" and it.verdict is Verdict.VALID]
    seen: set[str] = set()
    parts = [cells for label, cells in scope.records.fields if births and is_birth_month_or_day(label)]
    for value, place in ((it.values[place], place) for it in births for place in it.places):
        if parts and len(value) == len("1984"):
            if not all(_FIRST.fullmatch(cell) for cells in parts for cell in cells[place : place + 1]):
                return candidates
        elif value not in seen and (birth_date(value) or ())[1:] != (1, 1):
            return candidates
        seen.add(value)
    if not seen:
        return candidates
    if len(seen) < _FEWEST_YEARS:
        is_invented = any(it.verdict is Verdict.PLACEHOLDER for it in candidates)
        is_alone = not any(it.is_linkable and it.type.category != "birth" for it in candidates)
        if any(map(_is_real, candidates)) or not (is_invented or is_alone):
            return candidates
    return [
        it._replace(verdict=Verdict.PLACEHOLDER) if it.is_linkable and it.type.category == "birth" else it
        for it in candidates
    ]


def _is_real(candidate: Candidate) -> bool:
    return candidate.verdict is Verdict.VALID and candidate.type.category in IDENTIFYING


def _marked(candidate: Candidate, places: set[int]) -> list[Candidate]:
    return candidate.where(places.__contains__, verdict=Verdict.PLACEHOLDER) if places else [candidate]


def _has_form(candidate: Candidate, condition: str = "") -> set[int]:
    """The places of the values that match an entry of `replacement-forms` with this condition, if any."""
    regex = _regex(candidate.type, condition)
    if not regex or candidate.verdict is Verdict.PLACEHOLDER:
        return set()
    values = [candidate.values[place] for place in candidate.places]
    return set(compress(candidate.places, fitting(regex, values)))


def _pieces(candidate: Candidate, scope: Scope) -> set[int]:
    """The places of the values that are only a part of a replacement, as マスナ is of 見本マスナ."""
    if candidate.verdict is Verdict.PLACEHOLDER or not (piece := _regex(candidate.type, "", "piece")):
        return set()

    def is_within_form(place: int) -> bool:
        around = scope.records.around(candidate, place, _LONGEST_FORM)
        before, after, value = (it.encode(errors="replace") for it in (*around, candidate.values[place]))
        forms = compile_regex(_regex(candidate.type, "")).finditer(before + value + after)
        return any(it.start() <= len(before) <= it.end() - len(value) for it in forms)

    values = [candidate.values[place] for place in candidate.places]
    return set(filter(is_within_form, compress(candidate.places, fitting(piece, values))))


@word_lists.memo
def _regex(type: DataType, condition: str, field: str = "regex") -> str:
    return any_regex(
        it[field]
        for it in word_lists.entries("replacement-forms")
        if (type.name in it["types"] if it["types"] else type.is_custom)
        and next(filter(it.get, _CONDITIONS), "") == condition
        and field in it
    )
