"""Finds lists of people: many names whose key, caption or file name says what they are to the owner."""

from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.filters.candidates import Candidate, Scope
from hybridpii_lint.filters.samples import HAND_WRITTEN
from hybridpii_lint.labels import classify
from hybridpii_lint.model import FileKind, Verdict

_FEWEST_PEOPLE = 20
_FEWEST_NAMES = 10  # people may share a name, but a log or a test that repeats a few is no list


def mark(candidates: list[Candidate], scope: Scope) -> list[Candidate]:
    """Mark as linked the names on a list of customers, patients or the like. Authors are no such list."""
    names = list(filter(_may_be_listed, candidates))
    if sum(len(name.places) for name in names) < _FEWEST_PEOPLE or scope.kind is FileKind.CREDITS:
        return candidates
    roles: dict[str, set[int]] = {}
    profiles = set() if scope.kind in HAND_WRITTEN else _profile_links(candidates)
    for caption, places in scope.records.lists(names):
        if len(places) >= _FEWEST_PEOPLE and (role := _role(caption, set(places), names, profiles, scope)):
            roles.setdefault(role, set()).update(places)
    for role, members in roles.items():
        is_listed, reasons = members.__contains__, (f"on a list of {role}",)
        candidates = [
            part
            for it in candidates
            for part in (it.where(is_listed, linked=True, reasons=reasons) if _may_be_listed(it) else [it])
        ]
    return candidates


def _role(
    caption: str, places: set[int], names: Sequence[Candidate], profiles: set[int], scope: Scope
) -> str:
    """What the people on a list are called, or nothing if it is not a list of people."""
    listed = [name for name in names if not places.isdisjoint(name.places)]
    numbers = [classify(label).number_of for label, _ in scope.records.fields]
    titles = [*sorted({name.label for name in listed}), *numbers, scope.path.rpartition("/")[2], caption]
    title = classify(" ".join(titles))
    roles = title.roles
    has_own_role = any(classify(name.label).roles for name in listed)
    if not roles and not title.has_public_role:
        labels = [*titles, *(label for label, _ in scope.records.fields)]
        roles = tuple(role for label in labels for role in classify(label).implied_roles)
        if not roles and _have_profiles(places, profiles, scope):
            roles = ("people with profile links",)
    if not roles or (classify(caption).has_public_role and not has_own_role):
        return ""
    spellings = {name.values[place] for name in listed for place in places.intersection(name.places)}
    people = set(map(scope.records.record_of, places))
    return roles[-1] if len(people) >= _FEWEST_PEOPLE and len(spellings) >= _FEWEST_NAMES else ""


def _profile_links(candidates: Sequence[Candidate]) -> set[int]:
    """The places of links to personal profiles, without those that credit somebody's work."""
    return {
        place
        for link in candidates
        if link.type.name == "URL" and link.verdict is Verdict.VALID
        for place in link.places
        if not any(site in link.values[place] for site in word_lists.entries("work-profiles"))
    }


def _have_profiles(places: set[int], profiles: set[int], scope: Scope) -> bool:
    """Whether enough of the names at these places each have a profile link in their record."""
    return (
        len(profiles) >= _FEWEST_PEOPLE and len(scope.records.nearest(places, profiles, 0)) >= _FEWEST_PEOPLE
    )


def _may_be_listed(candidate: Candidate) -> bool:
    return candidate.is_name and not classify(candidate.label).has_public_role
