"""What a table's headers and name say about the people in its rows."""

from collections.abc import Collection, Iterable, Sequence

from hybridpii_lint import knowledge
from hybridpii_lint.detectors.context import words
from hybridpii_lint.filetype import roles_in
from hybridpii_lint.filters.claims import Claim, Scope, places_of
from hybridpii_lint.model import Table, Verdict

_ROSTER = 20  # people


def mark_roster(claims: Sequence[Claim], scope: Scope, table: Table) -> Sequence[Claim]:
    """Link the names in a long list of people whom the table calls customers, patients or the like."""
    names = [claim for claim in claims if _may_be_listed(claim)]
    if len(places_of(names)) < _ROSTER:
        return claims
    numbers = [role for column in table.columns if (role := _numbered(column.label))]
    roles = roles_in(" ".join([*{claim.label for claim in names}, *numbers, *_titles(scope, table)]))
    if not roles:
        return claims
    reasons = (f"on a list of {roles[-1]}",)
    return [
        claim._replace(linked=True, reasons=reasons) if _may_be_listed(claim) else claim for claim in claims
    ]


def numbered_rows(scope: Scope, table: Table) -> set[int]:
    """The rows that hold a patient's or a participant's number."""
    is_about_them = _has_role(roles_in(" ".join(_titles(scope, table))))
    return {
        row
        for column in table.columns
        if _is_person_number(column.label) or (is_about_them and words(column.label) == ["id"])
        for row, cell in enumerate(column.cells)
        if cell
    }


def is_track(claim: Claim, scope: Scope) -> bool:
    """Whether positions are a list of movements, whose owner is named elsewhere in the file if at all."""
    if not scope.table or claim.type.category != "position":
        return False
    return not knowledge.words("tracks").isdisjoint(words(scope.table.name))


def _may_be_listed(claim: Claim) -> bool:
    is_name = claim.type.category == "name" and claim.verdict is Verdict.VALID
    return is_name and knowledge.words("public-roles").isdisjoint(words(claim.label))


def _titles(scope: Scope, table: Table) -> Collection[str]:
    return scope.path.rpartition("/")[2], table.name


@knowledge.memo
def _numbered(header: str) -> str:
    """What a header gives the number of: "patient" for `visit.patientId`."""
    *rest, last = words(header) or [""]
    if last in knowledge.words("number-words"):
        return "".join(rest[-1:])
    return next(
        (last.removesuffix(end) for end in knowledge.entries("number-words") if last.endswith(end)), ""
    )


def _is_person_number(header: str) -> bool:
    return "".join(words(header)) in knowledge.words("person-numbers") or _has_role([_numbered(header)])


def _has_role(found: Iterable[str]) -> bool:
    return not knowledge.words("numbered-roles").isdisjoint(found)
