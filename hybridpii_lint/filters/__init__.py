"""Decides whether a value counts. Each verdict is given here, once, for running text and tables alike."""

from hybridpii_lint.filters import credits, linkage, placeholders
from hybridpii_lint.filters.claims import Claim, Scope


def judge(claims: list[Claim], scope: Scope) -> list[Claim]:
    """The claims about one passage or table with final verdicts, less those that are not personal."""
    claims = placeholders.mark(claims, scope)
    if scope.hides_credits:
        claims = credits.mark(claims, scope)
    return linkage.link(claims, scope)
