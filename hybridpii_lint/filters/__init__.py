"""Decides whether a value counts. The filters see records, and cannot tell text from a table."""

from hybridpii_lint.filters import (
    attribution,
    catalogues,
    example_data,
    isolated_values,
    linkage,
    lists_of_people,
    placeholders,
)
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.model import FileKind


def judge(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Give the candidates of one segment their final verdicts, and drop those that are not personal."""
    if scope.kind is FileKind.CATALOGUE:
        candidates = catalogues.mark(candidates)
    candidates = example_data.mark(placeholders.mark(candidates, scope), scope)
    if scope.is_quiet:
        candidates = attribution.mark(candidates, scope)
    candidates = linkage.link(lists_of_people.mark(candidates, scope), scope)
    return isolated_values.mark(candidates, scope) if scope.is_quiet else candidates
