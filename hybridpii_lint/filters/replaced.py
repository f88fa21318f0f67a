"""Recognises what `--fix` writes where no reserved value exists: a name, a birth year, a short number."""

from itertools import compress

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.cells import fitting
from hybridpii_lint.detectors.validators.dates import birth_date
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.model import IDENTIFYING, Verdict
from hybridpii_lint.regex import any_regex

_CONDITIONS = ("could-be-real", "rounded")
_FEWEST_YEARS = 3  # so many birth dates do not all fall on 1 January by chance


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark them as placeholders. One that could also be real counts while its record holds a real person."""
    forms = [_has_form(it) for it in candidates]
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
    return _without_birth_years(candidates)


def _without_birth_years(candidates: list[Candidate]) -> list[Candidate]:
    """Dates on 1 January stand for years only if all the birth dates around them do, so a real one counts."""
    births = [it for it in candidates if it.type.category == "birth" and it.verdict is Verdict.VALID]
    seen: set[str] = set()
    for value in (it.values[place] for it in births for place in it.places):
        if value not in seen and (birth_date(value) or ())[1:] != (1, 1):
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
    regex = _regex(candidate.type.name, condition)
    if not regex or candidate.verdict is Verdict.PLACEHOLDER:
        return set()
    values = [candidate.values[place] for place in candidate.places]
    return set(compress(candidate.places, fitting(regex, values)))


@word_lists.memo
def _regex(type: str, condition: str) -> str:
    entries = word_lists.entries("replacement-forms")
    return any_regex(
        it["regex"]
        for it in entries
        if type in it["types"] and next(filter(it.get, _CONDITIONS), "") == condition
    )
