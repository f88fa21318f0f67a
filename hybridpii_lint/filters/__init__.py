"""Decides whether a value counts. The filters see records, and cannot tell text from a table."""

from collections.abc import Iterator, Sequence
from functools import partial

from hybridpii_lint.filters import (
    attribution,
    catalogues,
    example_data,
    impersonal_values,
    isolated_values,
    linkage,
    lists_of_people,
    placeholders,
    replaced,
)
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.model import FileKind


def judge(segments: Sequence[tuple[list[Candidate], Scope]]) -> Iterator[list[Candidate]]:
    """Give each segment's candidates their final verdicts, and drop those that are not personal.

    Segments come together when they were cut out of one text, as a person in one may own a value in another.
    """
    settled = [(_settle(candidates, scope), scope) for candidates, scope in segments]
    people = linkage.PeopleNearby(settled)
    for index, (candidates, scope) in enumerate(settled):
        candidates = lists_of_people.mark(candidates, scope)
        candidates = linkage.link(candidates, scope, partial(people.link, index))
        yield isolated_values.mark(candidates, scope) if scope.is_quiet else candidates


def _settle(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark what identifies nobody: made-up values, attribution, and an organisation's details."""
    if scope.kind is FileKind.CATALOGUE:
        candidates = catalogues.mark(candidates)
    candidates = example_data.mark(placeholders.mark(replaced.mark(candidates, scope), scope), scope)
    if not scope.is_quiet:
        return candidates
    return impersonal_values.mark(attribution.mark(candidates, scope), scope)
