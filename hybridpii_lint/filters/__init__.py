"""Decides whether a value counts. Each verdict is given here, once, for running text and tables alike."""

from hybridpii_lint.filters import (
    attribution,
    catalogues,
    example_data,
    isolated_values,
    linkage,
    placeholders,
)
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.model import FileKind


def judge(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """The claims about one passage or table with final verdicts, less those that are not personal."""
    if scope.kind is FileKind.CATALOGUE:
        candidates = catalogues.mark(candidates)
    candidates = example_data.mark(placeholders.mark(candidates, scope), scope)
    if scope.is_quiet:
        candidates = attribution.mark(candidates, scope)
    candidates = linkage.link(candidates, scope)
    return isolated_values.mark(candidates, scope) if scope.is_quiet else candidates
