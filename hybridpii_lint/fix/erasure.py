"""Decides what to erase of the people whom `--find` has matched, by the rows in which they stand.

A row that is certainly theirs loses its other personal values too. A row that may be a namesake's or a
housemate's is left as it is.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.fix.extracted_text import without_findings
from hybridpii_lint.fix.names import is_reading
from hybridpii_lint.fix.rows import Held, rows_holding
from hybridpii_lint.labels import classify
from hybridpii_lint.labels.lexicon import meaning
from hybridpii_lint.model import IDENTIFYING, Blob, Finding, Record, RuleSet
from hybridpii_lint.reporters.by_person import is_certain

_NESTED_LINES = 20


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
    erasure = Erasure([], [], [], [])
    records: dict[Finding, Record] = {}  # the values of one row get replacements that agree
    in_rows: set[Finding] = set()
    for _, _, held in rows_holding(blob, matches, unmatched):
        in_rows.update(it.finding for it in held)
        if _weigh_row(held, types, rules, erasure):
            records |= {it.finding: held[0].finding.record for it in held}
    left = set(erasure.doubtful)
    theirs = {*filter(is_certain, matches), *erasure.others}
    outside = [it for it in unmatched if it not in in_rows]
    return erasure._replace(
        matches=[it._replace(record=records.get(it, it.record)) for it in matches if it not in left],
        others=[it._replace(record=records[it]) for it in erasure.others],
        nearby=[*erasure.nearby, *_following(theirs, outside, rules)],
    )


def _weigh_row(held: Sequence[Held], types: Collection[str], rules: RuleSet, erasure: Erasure) -> bool:
    """Add the values of a row that holds a match to `erasure`. Returns whether the row is that person's."""
    found = [it for it in held if it.finding.listed]
    rest = [it for it in held if not it.finding.listed]
    certain = [it for it in found if is_certain(it.finding)]
    # Where the list has such a column too, a value that does not match it may be somebody else's.
    unlike = {it.finding.type for it in rest if _is_own(it, held) and not is_reading(it.finding.value)}
    unlike = unlike.intersection(types) - {"ADDRESS", *(it.finding.type for it in found)}
    if not certain and unlike:
        erasure.doubtful.extend(it.finding for it in found if it.fills_cell)
    elif not any(_is_own(it, held) for it in certain or found):  # the row only mentions the person
        erasure.nearby.extend(it.finding for it in rest if certain)
    elif not certain or "PERSON" in unlike:
        erasure.doubtful.extend(it.finding for it in rest)
    else:
        for it in rest:
            is_identifying = it.fills_cell and rules.types[it.finding.type].category in IDENTIFYING
            (erasure.nearby if is_identifying and not _is_own(it, held) else erasure.others).append(
                it.finding
            )
        return True
    return False


def _is_own(held: Held, row: Sequence[Held]) -> bool:
    """True if a value fills a cell that describes the row's own person, unlike one under `created_by`."""
    label, finding = classify(held.label), held.finding
    names_other = not {*label.words, *label.endings}.isdisjoint(meaning("list-columns", "other-party"))
    if not held.fills_cell or label.is_other_party or names_other:
        return False
    if label.is_personal or label.supports or label.japanese_sign == "name-label" or label.name_part:
        return True
    if finding.type not in ("PERSON", "EMAIL") or not held.label or is_reading(finding.value):
        return True
    # Under a label such as `to` it may be anybody's, unless it is a match and the row has none like it.
    return bool(finding.listed) and all(it.finding.listed or it.finding.type != finding.type for it in row)


def _following(theirs: Collection[Finding], others: Iterable[Finding], rules: RuleSet) -> Iterator[Finding]:
    """The values on a line of the person's, or in a record within theirs, such as a list of addresses."""
    lines = {it.location.line for it in theirs if it.location.in_file and not it.field_steps}
    last = None  # their last value, until somebody else's comes
    for it in sorted(
        (it for it in (*theirs, *others) if it.location.in_file), key=lambda it: it.location[:2]
    ):
        if it in theirs:
            last = it
        elif it.location.line in lines:
            yield it
        elif rules.types[it.type].category in IDENTIFYING:
            last = None
        elif last and it.location.line - last.location.line <= _NESTED_LINES:
            yield from [it] * (it.field_steps[:-1] != last.field_steps[:-1] or not it.field_steps)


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
