"""What headers, keys and headings say about the people under them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import words
from hybridpii_lint.filters.candidates import Candidate, Scope, places_of
from hybridpii_lint.labels.roles import caption_before, roles_in
from hybridpii_lint.model import FileKind, Table, Verdict

_ROSTER = 20  # people
_FOOTER = 3  # rows
_LONGEST_GAP = 100  # characters between two names of a list, which leaves room for one that was missed
_ITEM_START = r"(?:\A|[\n,、\[(])[\W\d]*\Z"
_ITEM_END = r"(?!\]\()[^\w\n]*(?:[\n,、\])(]|\Z)"  # a name with a link is a public one
_ITEM_MARGIN = 20  # characters
_NUMBER_FIELD = r"""(?<![\w.-])([\w.-]++(?: \w++)?+)[\\"'*]*+ ?(?:=>|[:=>])[ \\"'*]*+[A-Za-z_-]{0,8}+\d"""


def mark_roster(candidates: Sequence[Candidate], scope: Scope, table: Table) -> Sequence[Candidate]:
    """Link the names in a long list of people whom the table calls customers, patients or the like."""
    names = [candidate for candidate in candidates if _may_be_listed(candidate)]
    if len(places_of(names)) < _ROSTER:
        return candidates
    numbers = [role for column in table.columns if (role := _numbered(column.label))]
    roles = roles_in(" ".join([*{candidate.label for candidate in names}, *numbers, *_titles(scope, table)]))
    if not roles:
        return candidates
    reasons = (f"on a list of {roles[-1]}",)
    return [
        candidate._replace(linked=True, reasons=reasons) if _may_be_listed(candidate) else candidate
        for candidate in candidates
    ]


def mark_listed(candidates: Sequence[Candidate], scope: Scope, text: str) -> Sequence[Candidate]:
    """The same for running text, in which a heading, a key or the file's name says who is on a list."""
    ends = {
        at: at + len(candidate.values[at])
        for candidate in filter(_may_be_listed, candidates)
        for at in candidate.places
    }
    if len(ends) < _ROSTER or scope.kind is FileKind.CREDITS:
        return candidates
    listed: dict[str, set[int]] = {}
    for places in _lists(text, ends):
        caption = caption_before(text, places[0])
        roles = roles_in(f"{scope.path.rpartition('/')[2]} {caption}")
        if roles and word_lists.words("public-roles").isdisjoint(words(caption)):
            listed.setdefault(roles[-1], set()).update(places)
    for role, members in listed.items():
        is_listed, reasons = members.__contains__, (f"on a list of {role}",)
        candidates = [
            part
            for candidate in candidates
            for part in candidate.where(is_listed, linked=True, reasons=reasons)
        ]
    return candidates


def _lists(text: str, ends: dict[int, int]) -> Iterator[list[int]]:
    """The places of each long run of names that are whole items: lines, or parts between commas."""
    runs: list[list[int]] = []
    for start, end in sorted(ends.items()):
        before, after = text[max(start - _ITEM_MARGIN, 0) : start], text[end : end + _ITEM_MARGIN]
        if re.search(_ITEM_START, before) and re.match(_ITEM_END, after):
            if not runs or start - ends[runs[-1][-1]] > _LONGEST_GAP:
                runs.append([])
            runs[-1].append(start)
    return (run for run in runs if len(run) >= _ROSTER)


def numbered_places(text: str) -> list[int]:
    """Where running text gives a patient's or a participant's number under its key."""
    return [
        field.start()
        for field in re.finditer(_NUMBER_FIELD, text)
        if _is_person_number(field[1]) or _is_person_number(field[1].rpartition(" ")[2])
    ]


def numbered_rows(scope: Scope, table: Table) -> set[int]:
    """The rows that hold a patient's or a participant's number."""
    is_about_them = _has_role(roles_in(" ".join(_titles(scope, table))))
    return {
        row
        for column in table.columns
        if _is_person_number(column.label) or (is_about_them and words(column.label) == ["id"])
        for row, cell in enumerate(column.cells)
        if any(map(str.isdigit, cell))
    }


def is_track(candidate: Candidate, scope: Scope) -> bool:
    """Whether positions are a list of movements, whose owner is named elsewhere in the file if at all."""
    if not scope.table or candidate.type.category != "position":
        return False
    name, headers = words(scope.table.name), words(" ".join(column.label for column in scope.table.columns))
    is_timed = not word_lists.words("track-times").isdisjoint(headers)
    return not word_lists.words("tracks").isdisjoint(name) or (
        is_timed and not word_lists.words("timed-tracks").isdisjoint(name)
    )


def without_animals(candidates: Sequence[Candidate], scope: Scope, table: Table) -> Sequence[Candidate]:
    """Pets have people's first names, and birth dates too."""
    title = table.name or scope.path.rpartition("/")[2].partition(".")[0]
    if word_lists.words("animal-tables").isdisjoint(words(title)[-1:]):
        return candidates
    return [
        candidate
        for candidate in candidates
        if candidate.type.category != "name" or words(candidate.label) != ["name"]
    ]


def without_sums(candidates: Sequence[Candidate], table: Table) -> Sequence[Candidate]:
    """In a row of totals, plain digits identify nobody."""
    first = table.columns[0].cells
    last_rows = range(len(first))[-_FOOTER:]
    totals = {row for row in last_rows if first[row].strip(" :*").lower() in word_lists.words("totals")}
    if not totals:
        return candidates
    kept = []
    for candidate in candidates:
        sums = {row for row in totals.intersection(candidate.places) if candidate.values[row].isdigit()}
        if places := [row for row in candidate.places if row not in sums]:
            kept.append(candidate._replace(places=places))
    return kept


def _may_be_listed(candidate: Candidate) -> bool:
    is_name = candidate.type.category == "name" and candidate.verdict is Verdict.VALID
    return is_name and word_lists.words("public-roles").isdisjoint(words(candidate.label))


def _titles(scope: Scope, table: Table) -> Collection[str]:
    return scope.path.rpartition("/")[2], table.name


@word_lists.memo
def _numbered(header: str) -> str:
    """What a header gives the number of: "patient" for `visit.patientId`."""
    *rest, last = words(header) or [""]
    if last in word_lists.words("number-words"):
        return "".join(rest[-1:])
    return next(
        (last.removesuffix(end) for end in word_lists.entries("number-words") if last.endswith(end)), ""
    )


def _is_person_number(header: str) -> bool:
    return "".join(words(header)) in word_lists.words("person-numbers") or _has_role([_numbered(header)])


def _has_role(found: Iterable[str]) -> bool:
    return not word_lists.words("numbered-roles").isdisjoint(found)
