"""Finds attribution: names and addresses published on purpose, in the forms of `rules/credits.yaml`."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from hybridpii_lint import word_lists
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of
from hybridpii_lint.model import FileKind, Span, Verdict
from hybridpii_lint.prefilter import Prefilter, approximate
from hybridpii_lint.regex import compile_regex

_COMMENTS = (
    r"""\A(?:\s|<\?php|["']use strict["'];?|<\?xml[^>]*>"""
    r'''|(?s:/\*.*?\*/|<!--.*?-->|""".*?"""|\x27{3}.*?\x27{3}|--\[\[.*?\]\]|=begin.*?=end|\(\*.*?\*\)|\{-.*?-\}|<#.*?#>)'''
    r"""|(?:#|//|--|[;%])[^\n]*)*"""
)
_ANY_COMMENT = r"(?:^|[\s;)}])(?s:/\*.*?\*/)|(?s:<!--.*?-->)|(?:^[ \t]*(?://|#)[^\n]*\n?)+"
_LONGEST_HEADER = 4000  # bytes
_REMEMBERED = 16  # searches, since every table that was cut out of a text asks about that text


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark attribution. A name whose record has an address, birth date or sensitive value is never that."""
    eligible = list(filter(_can_be_attribution, candidates))
    if not eligible:
        return candidates
    in_notices = _in_notices(eligible, scope)
    is_in_record = scope.shares_record(places_of(other for other in candidates if other.is_linkable))
    marked = []
    for candidate in candidates:
        places: set[int] = set()
        if _can_be_attribution(candidate) and _is_attribution_field(candidate.label, scope):
            places.update(candidate.places)
        places.update(in_notices.get(id(candidate), ()))
        places = {place for place in places if not is_in_record(place)}
        marked += candidate.where(places.__contains__, verdict=Verdict.CREDIT) if places else [candidate]
    return marked


def _can_be_attribution(candidate: Candidate) -> bool:
    is_real = candidate.verdict is not Verdict.PLACEHOLDER
    return is_real and candidate.type.name in word_lists.words("credited-types")


def _in_notices(candidates: Sequence[Candidate], scope: Scope) -> dict[int, set[int]]:
    """The places that a notice such as a copyright line covers, by the `id` of their candidate."""
    source = scope.records.source
    if scope.kind is FileKind.CREDITS or not (forms := _forms_in(source.data, scope.kind)):
        return {}
    values = sorted((scope.records.offset(it, at), id(it), at) for it in candidates for at in it.places)
    covered: dict[int, set[int]] = {}
    for form in forms:  # the short forms are quick, and often cover every value
        data = _opening_comment(candidates[0], scope, form["header"]) if "header" in form else source.data
        for start, end in _notices(form["regex"], form.get("unless"), form.get("comment"), data):
            first, last = (bisect_left(values, (source.offset(edge),)) for edge in (start, end))
            for _, candidate, place in values[first:last]:
                covered.setdefault(candidate, set()).add(place)
        if sum(map(len, covered.values())) == len(values):
            break
    return covered


def _forms_in(data: bytes, kind: FileKind) -> list[Mapping[str, Any]]:
    """The forms whose trigger occurs in a text, shortest first."""
    forms = [word_lists.entries("credit-forms")[index] for index in _hits(_triggers(), data)]
    return sorted((form for form in forms if _applies(form, kind)), key=lambda it: len(it["regex"]))


@lru_cache(1)
def _hits(triggers: Prefilter, data: bytes) -> set[int]:
    return triggers.hits(data)


@lru_cache(_REMEMBERED)
def _notices(regex: str, unless: str | None, comment: str | None, data: bytes) -> list[Span]:
    """Where a form matches, under the conditions that `rules/credits.yaml` describes."""
    spans = _spans(regex, data)
    if unless:
        spans = [(start, end) for start, end in spans if not compile_regex(unless).search(data[start:end])]
    if not (comment and spans):
        return spans
    inside = []
    for start, end in _spans(_ANY_COMMENT, data):
        held = spans[bisect_left(spans, (start,)) : bisect_left(spans, (end,))]
        if held and compile_regex(comment).search(data[start:end]):
            inside += [(first, min(last, end)) for first, last in held]
    return inside


def _spans(regex: str, data: bytes) -> list[Span]:
    return [match.span() for match in compile_regex(regex).finditer(data)]


def _opening_comment(candidate: Candidate, scope: Scope, required: str) -> bytes:
    """The comments with which a file starts, if `required` occurs in them. Any candidate will do."""
    source, place = scope.records.source, candidate.places[0]
    lines_before = source.text.count("\n", 0, scope.records.offset(candidate, place))
    if candidate.locate(place)[1].line != lines_before + 1:  # this is a later part of the file
        return b""
    header = compile_regex(_COMMENTS).search(source.data[:_LONGEST_HEADER])
    data = source.data[: header.span()[1]] if header else b""
    return data if compile_regex(required).search(data) else b""


def _applies(form: Mapping[str, Any], kind: FileKind) -> bool:
    return kind.value in form.get("kinds", [kind.value])


@word_lists.memo
def _triggers() -> Prefilter:
    triggers = [form.get("trigger", form["regex"]) for form in word_lists.entries("credit-forms")]
    return Prefilter("credits", lambda: [*map(approximate, triggers)], "\n".join(triggers).encode())


def _is_attribution_field(label: str, scope: Scope) -> bool:
    key = f"{scope.records.caption} {label}".encode(errors="replace")
    return scope.kind is FileKind.CREDITS or _is_attribution_key(key, scope.kind)


@word_lists.memo
def _is_attribution_key(key: bytes, kind: FileKind) -> bool:
    return any(
        compile_regex(form["keys"]).search(key)
        for form in word_lists.entries("credit-forms")
        if "keys" in form and _applies(form, kind)
    )
