"""Credits that people published on purpose, in the fixed forms of `rules/credits.yaml`."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hybridpii_lint import word_lists
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of, texts_between
from hybridpii_lint.model import FileKind, Verdict
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import Text

_LINE_LENGTH = 200  # of a minified file's one line, only this much is a value's neighbourhood


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """A name beside an address, a birth date or a sensitive value is part of a record, and never a credit."""
    places = places_of(filter(_can_be_credited, candidates))
    if places and scope.text and scope.kind is not FileKind.CREDITS:
        places = _in_credits(sorted(places), scope.text, scope.kind)
    if not places:
        return candidates
    is_in_record = _record_test(candidates, scope)

    def is_credit(place: int) -> bool:
        return place in places and not is_in_record(place)

    marked = []
    for candidate in candidates:
        if _can_be_credited(candidate) and (scope.text or _is_credit_column(candidate.label, scope)):
            marked += candidate.where(is_credit, verdict=Verdict.CREDIT)
        else:
            marked.append(candidate)
    return marked


def _can_be_credited(candidate: Candidate) -> bool:
    return candidate.verdict is not Verdict.PLACEHOLDER and candidate.type.name in word_lists.words(
        "credited-types"
    )


def _in_credits(places: Sequence[int], text: Text, kind: FileKind) -> set[int]:
    """Those of the ascending places that a credit covers. The short forms are quick, and often cover all."""
    entries = word_lists.entries("credit-forms")
    forms = [entries[index] for index in _triggers().hits(text.data)]
    covered: set[int] = set()
    for regex in sorted((form["regex"] for form in forms if _applies(form, kind)), key=len):
        for match in compile_regex(regex).finditer(text.data):
            first, last = (bisect_left(places, text.offset(edge)) for edge in match.span())
            covered.update(places[first:last])
        if len(covered) == len(places):
            break
    return covered


def _applies(form: Mapping[str, Any], kind: FileKind) -> bool:
    return kind.value in form.get("kinds", [kind.value])


@word_lists.memo
def _triggers() -> Prefilter:
    triggers = [form.get("trigger", form["regex"]) for form in word_lists.entries("credit-forms")]
    return Prefilter("credits", lambda: [*map(approximate, triggers)], "\n".join(triggers).encode())


def _is_credit_column(header: str, scope: Scope) -> bool:
    key = f"{scope.table.name if scope.table else ''} {header}".encode(errors="replace")
    return scope.kind is FileKind.CREDITS or any(
        compile_regex(form["keys"]).search(key)
        for form in word_lists.entries("credit-forms")
        if "keys" in form and _applies(form, scope.kind)
    )


def _record_test(candidates: Sequence[Candidate], scope: Scope) -> Callable[[int], bool]:
    """Tells whether a place shares its row or line with a value that is about a person."""
    places = places_of(candidate for candidate in candidates if candidate.is_linkable)
    if not scope.text:
        return places.__contains__
    text, ordered = scope.text.text, sorted(places)
    return lambda place: any("\n" not in gap for gap in texts_between(text, place, ordered, _LINE_LENGTH))
