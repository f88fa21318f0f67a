"""Decides whether a value counts. Each verdict is given here, once, for running text and tables alike."""

from hybridpii_lint.filters import (
    attribution,
    catalogues,
    example_data,
    isolated_values,
    linkage,
    placeholders,
)
from hybridpii_lint.filters.candidates import Claim, Scope
from hybridpii_lint.model import FileKind


def judge(claims: list[Claim], scope: Scope) -> list[Claim]:
    """The claims about one passage or table with final verdicts, less those that are not personal."""
    if scope.kind is FileKind.CATALOGUE:
        claims = catalogues.mark(claims)
    claims = example_data.mark(placeholders.mark(claims, scope), scope)
    if scope.is_quiet:
        claims = attribution.mark(claims, scope)
    claims = linkage.link(claims, scope)
    return isolated_values.mark(claims, scope) if scope.is_quiet else claims
