"""Decides whether a value counts. Each verdict is given here, once, for running text and tables alike."""

from hybridpii_lint.filters import catalogues, credits, inventions, linkage, placeholders, strays
from hybridpii_lint.filters.claims import Claim, Scope
from hybridpii_lint.model import FileKind


def judge(claims: list[Claim], scope: Scope) -> list[Claim]:
    """The claims about one passage or table with final verdicts, less those that are not personal."""
    if scope.kind is FileKind.CATALOGUE:
        claims = catalogues.mark(claims)
    claims = inventions.mark(placeholders.mark(claims, scope), scope)
    if scope.is_quiet:
        claims = credits.mark(claims, scope)
    claims = linkage.link(claims, scope)
    return strays.mark(claims, scope) if scope.is_quiet else claims
