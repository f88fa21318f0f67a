"""Decides what to erase of the people whom `--find` has matched, by the rows in which they stand.

A row that is certainly theirs loses its other personal values too. A row that may be a namesake's or a
housemate's is left as it is.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from hybridpii_lint.fix.extracted_text import without_findings
from hybridpii_lint.fix.names import is_reading
from hybridpii_lint.fix.rows import Held, rows_holding
from hybridpii_lint.labels import classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import IDENTIFYING, Blob, Finding, RuleSet
from hybridpii_lint.reporters.by_person import is_certain


class Erasure(NamedTuple):
    """What happens to the values of one file."""

    matches: list[Finding]  # they are replaced
    others: list[Finding]  # so are these, which are not on the list but stand in a row of that person's
    doubtful: list[Finding]  # left, as their row may or may not be that person's
    nearby: list[Finding]  # left, as they only stand on a line or in a row with a certain match


Weigh = Callable[[Blob, Sequence[Finding]], Erasure]


def weigh(
    blob: Blob,
    matches: Sequence[Finding],
    detected: Sequence[Finding],
    types: Collection[str],
    rules: RuleSet,
) -> Erasure:
    """`detected` is what an ordinary scan finds in the file, and `types` are those of the list's columns."""
    matches = _with_whole_addresses(matches, detected)
    unmatched = without_findings(detected, matches)
    others: list[Finding] = []
    doubtful: list[Finding] = []
    nearby: list[Finding] = []
    records: dict[Finding, tuple[int, ...]] = {}
    in_rows: set[Finding] = set()
    for _, _, held in rows_holding(blob, matches, unmatched):
        found = [it for it in held if it.finding.listed]
        rest = [it for it in held if not it.finding.listed]
        in_rows.update(it.finding for it in held)
        # Where the list has such a column too, a value that does not match it may be somebody else's.
        unlike = {it.finding.type for it in rest if _is_own(it)} - {it.finding.type for it in found}
        unlike = {type for type in unlike if type in types and type != "ADDRESS"}
        if not any(is_certain(it.finding) for it in found):
            doubtful += [it.finding for it in found if unlike and it.fills_cell]
            doubtful += [it.finding for it in rest if not unlike and any(map(_is_own, found))]
        elif not any(is_certain(it.finding) and _is_own(it, is_match=True) for it in found):
            nearby += [it.finding for it in rest]  # the row only mentions them
        elif "PERSON" in unlike:
            doubtful += [it.finding for it in rest]
        else:
            record = found[0].finding.record
            records |= {it.finding: record for it in found}
            for it in rest:
                is_identifying = rules.types[it.finding.type].category in IDENTIFYING
                if it.fills_cell and is_identifying and not _is_own(it):
                    nearby.append(it.finding)
                else:
                    others.append(it.finding._replace(record=record))
    lines = {
        it.location.line for it in matches if is_certain(it) and it.location.in_file and it not in in_rows
    }
    nearby += [
        it for it in unmatched if it.location.in_file and it.location.line in lines and it not in in_rows
    ]
    left = set(doubtful)
    replaced = [it._replace(record=records.get(it, it.record)) for it in matches if it not in left]
    return Erasure(replaced, others, doubtful, nearby)


def _is_own(held: Held, *, is_match: bool = False) -> bool:
    """True if a value fills a cell that describes the row's own person, unlike one under `created_by`."""
    label = classify(held.label)
    names_other = not {*label.words, *label.endings}.isdisjoint(meaning("list-columns", "other-party"))
    if not held.fills_cell or label.is_other_party or names_other:
        return False
    is_labelled = (
        label.is_personal or label.supports or label.japanese_sign == "name-label" or label.name_part
    )
    may_be_anybody = held.label and held.finding.type in ("PERSON", "EMAIL")  # as under `to`
    return bool(is_match or is_labelled or is_reading(held.finding.value) or not may_be_anybody)


def _with_whole_addresses(matches: Sequence[Finding], detected: Iterable[Finding]) -> list[Finding]:
    """A list may have only the street of an address, where the file goes on with the flat and postcode."""
    by_line: dict[int, list[Finding]] = {}
    for address in (it for it in detected if it.type == "ADDRESS"):
        by_line.setdefault(address.location.line, []).append(address)

    def whole(match: Finding) -> Finding:
        on_line = by_line.get(match.location.line, ()) if match.type == "ADDRESS" else ()
        for it in on_line:
            if match.value in it.value and not without_findings([it], [match]):
                return match._replace(value=it.value, key=it.key, location=it.location)
        return match

    return list(map(whole, matches))
