"""Credits that people published on purpose, in the fixed forms of `rules/credits.yaml`."""

from bisect import bisect_right
from collections.abc import Callable, Sequence

from hybridpii_lint import knowledge
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.filters.claims import Claim, Scope, places_of, texts_between
from hybridpii_lint.model import FileKind, Span, Verdict, merged_spans
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.regex import compile_regex

_LINE_LENGTH = 200  # of a minified file's one line, only this much is a value's neighbourhood


def mark(claims: list[Claim], scope: Scope) -> list[Claim]:
    """A name beside an address, a birth date or a sensitive value is part of a record, and never a credit."""
    if not any(map(_can_be_credited, claims)):
        return claims
    spans = _spans(scope.text, scope.kind) if scope.text else []
    if scope.text and not spans:
        return claims
    starts = [start for start, _ in spans]
    is_in_record = _record_test(claims, scope)

    def is_credit(place: int) -> bool:
        if spans and not ((index := bisect_right(starts, place)) and place < spans[index - 1][1]):
            return False
        return not is_in_record(place)

    marked = []
    for claim in claims:
        if _can_be_credited(claim) and (spans or _is_credit_column(claim.label, scope)):
            marked += claim.where(is_credit, verdict=Verdict.CREDIT)
        else:
            marked.append(claim)
    return marked


def _can_be_credited(claim: Claim) -> bool:
    return claim.verdict is not Verdict.PLACEHOLDER and claim.type.name in knowledge.words("credited-types")


def _spans(text: Text, kind: FileKind) -> list[Span]:
    """The credits in a text, ascending and without overlaps."""
    if kind is FileKind.CREDITS:
        return [(0, len(text.text))]
    forms = knowledge.entries("credit-forms")
    found = [
        match.span()
        for index in _triggers().hits(text.data)
        if kind.value in forms[index].get("kinds", [kind.value])
        for match in compile_regex(forms[index]["regex"]).finditer(text.data)
    ]
    return [(text.offset(start), text.offset(end)) for start, end in merged_spans(found)]


@knowledge.memo
def _triggers() -> Prefilter:
    triggers = [form.get("trigger", form["regex"]) for form in knowledge.entries("credit-forms")]
    return Prefilter("credits", lambda: [*map(approximate, triggers)], "\n".join(triggers).encode())


def _is_credit_column(header: str, scope: Scope) -> bool:
    key = f"{scope.table.name if scope.table else ''} {header}".encode(errors="replace")
    return scope.kind is FileKind.CREDITS or any(
        compile_regex(form["keys"]).search(key)
        for form in knowledge.entries("credit-forms")
        if "keys" in form and scope.kind.value in form.get("kinds", [scope.kind.value])
    )


def _record_test(claims: Sequence[Claim], scope: Scope) -> Callable[[int], bool]:
    """Tells whether a place shares its row or line with a value that is about a person."""
    places = places_of(claim for claim in claims if claim.is_linkable)
    if not scope.text:
        return places.__contains__
    text, ordered = scope.text.text, sorted(places)
    return lambda place: any("\n" not in gap for gap in texts_between(text, place, ordered, _LINE_LENGTH))
