"""Counts distinct people, in one file or in many.

Two records are about the same person if they agree in the most telling kind of value that both have. So two
customers of one name are told apart by their email addresses, and fifty orders from one address are one
person. Whole columns are handled at once, as a table may have a million rows.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, compress, repeat
from operator import add, itemgetter
from string import punctuation, whitespace
from typing import NamedTuple

from hybridpii_lint.filters.candidates import Candidate, Scope, is_full_name
from hybridpii_lint.labels import classify
from hybridpii_lint.model import DataType, Finding, Identities, Verdict
from hybridpii_lint.text.normalize import fold

_PERSON_NUMBER = DataType("PERSON_NUMBER", "", 1, "number", (), "")  # a patient's or an employee's
# The categories that say whose a record is, the most telling first. People share accounts and names.
_RANKS = ("identifier", "contact", "financial", "number", "birth", "name")
_WITH_NAME = ("number", "birth")  # these tell namesakes apart, but repeat from one collection to the next
_END = "\0"
_SEPARATORS = (punctuation + whitespace).encode()  # deleting bytes is quicker than deleting characters
_phone_ending = itemgetter(slice(-9, None))  # it is the same with and without a country code
_NEARBY = 200  # characters of running text
_NAMES_SAMPLED = 20


class Field(NamedTuple):
    """The values of one type under one header or key, by the number of their record."""

    label: str
    values: dict[int, str]


def identities_in(
    candidates: Sequence[Candidate], reported: set[int], scope: Scope, is_table: bool
) -> list[Identities]:
    """Say whom the records of a segment are about, if they have a value at a place that was `reported`."""
    record_of = scope.records.record_of
    fields: dict[tuple[DataType, str], dict[int, str]] = {}
    for it in candidates:
        if it.verdict is Verdict.VALID and _says_whose(it.type, it.linked):
            records = it.places if is_table else map(record_of, it.places)
            values = map(it.values.__getitem__, it.places)
            label = "" if it.is_off_column else it.label
            fields.setdefault((it.type, label), {}).update(zip(records, values, strict=True))
    if any(it.linked for it in candidates) and (numbers := scope.records.person_numbers):
        fields[_PERSON_NUMBER, ""] = dict(zip(map(record_of, numbers), numbers.values(), strict=True))
    if not fields:
        return []
    return _identities(fields, reported if is_table else set(map(record_of, reported)), not is_table)


def _says_whose(type: DataType, is_linked: bool) -> bool:
    return type.category in _RANKS and (is_linked or type.category != "birth")


def _identities(
    fields: Mapping[tuple[DataType, str], dict[int, str]], records: Collection[int] | None, is_text: bool
) -> list[Identities]:
    """Say whom some `records` of one table or text segment are about. None stands for all of them."""
    by_type: dict[DataType, list[Field]] = {}
    for (type, label), values in fields.items():
        by_type.setdefault(type, []).append(Field(label, values))
    names = _names([field for type in by_type if type.category == "name" for field in by_type[type]])
    columns = {"name": names} if names else {}
    for type, same in by_type.items():
        if type.category in _WITH_NAME:
            values = _best(same)
            named = map(add, map(names.get, values, repeat("")), values.values())
            columns[f"{type.category} {type.name}"] = dict(zip(values, named, strict=True))
        elif type.category != "name":
            columns[f"{type.category} {type.name}"] = _best(same)
    rows = set[int]().union(*columns.values())
    if records is not None:
        rows.intersection_update(records)
    if not rows:
        return []
    if is_text and len(columns) > 1:
        rows = _join_neighbours(rows, columns)

    groups: dict[tuple[str, ...], set[int]] = {(): rows}
    for kind in sorted(columns, key=_rank):
        lacking = {kinds: members.difference(columns[kind]) for kinds, members in groups.items()}
        for kinds, members in groups.items():
            members -= lacking[kinds]
        split = {(*kinds, kind): members for kinds, members in groups.items()} | lacking
        groups = {kinds: members for kinds, members in split.items() if members}
    return [
        Identities(kinds, tuple(_joined(kind, map(columns[kind].__getitem__, ordered)) for kind in kinds))
        for kinds, members in groups.items()
        for ordered in [sorted(members)]
    ]


def identities_of(records: Iterable[Sequence[Finding]], types: Mapping[str, DataType]) -> list[Identities]:
    """Say whom some records are about, after their values have been made into findings."""
    segments: dict[tuple[bool, object], dict[tuple[DataType, str], dict[int, str]]] = {}
    for number, record in enumerate(records):
        first = record[0]
        *segment, place = first.record or (number,)
        is_text = not first.field_steps or first.field_steps[-1].kind != "column"
        fields = segments.setdefault((is_text, (first.commit, *segment)), {})
        for finding in record:
            if not finding.shared and _says_whose(type := types[finding.type], finding.linked):
                fields.setdefault((type, finding.label), {}).setdefault(
                    place, finding.key if type.category != "name" else fold(finding.value)
                )
            if finding.subject:
                fields.setdefault((_PERSON_NUMBER, ""), {})[place] = finding.subject
    return [
        block for (is_text, _), fields in segments.items() for block in _identities(fields, None, is_text)
    ]


def count(blocks: Iterable[Identities]) -> int:
    """The number of distinct people."""
    groups: dict[tuple[str, ...], list[Identities]] = {}
    for block in blocks:
        groups.setdefault(block.kinds, []).append(block)

    def column(kinds: tuple[str, ...], kind: str) -> Iterator[str]:
        values = chain.from_iterable(block.columns[kinds.index(kind)].split(_END) for block in groups[kinds])
        return map(_phone_ending, values) if kind.endswith(" PHONE") else values

    order = sorted(groups, key=lambda kinds: (-len(kinds), list(map(_rank, kinds))))
    # For a group and one of its kinds, the later groups that are compared with it by that kind.
    compared: dict[tuple[tuple[str, ...], str], list[tuple[str, ...]]] = {}
    for earlier, later in combinations(order, 2):
        if shared := next((kind for kind in later if kind in earlier), None):
            compared.setdefault((earlier, shared), []).append(later)
    counted_before: dict[tuple[str, ...], set[str]] = {kinds: set() for kinds in order}
    for (earlier, shared), others in compared.items():
        asked = set(chain.from_iterable(column(later, shared) for later in others))
        known = asked.intersection(column(earlier, shared))  # the earlier group is often far larger
        for later in others if known else ():
            is_known = map(known.__contains__, column(later, shared))
            counted_before[later].update(compress(column(later, later[0]), is_known))
    return sum(len(set(column(kinds, kinds[0]))) - len(counted_before[kinds]) for kinds in order)


def _rank(kind: str) -> tuple[int, str]:
    return _RANKS.index(kind.partition(" ")[0]), kind


def _best(fields: Sequence[Field]) -> dict[int, str]:
    """One value for each record. Of a customer's and an agent's column, the more varied one is taken."""
    if len(fields) == 1:
        return fields[0].values
    values: dict[int, str] = {}
    ranked = sorted(fields, key=lambda field: -len(set(field.values.values())))
    for field in reversed(ranked):
        values.update(field.values)
    return values


def _names(fields: Sequence[Field]) -> dict[int, str]:
    """Each record's name, put together from its parts if need be. A lone word without a label is nobody."""
    whole, parts = [], []
    for field in fields:
        label = classify(field.label)
        some = [name for name, _ in zip(field.values.values(), range(_NAMES_SAMPLED), strict=False)]
        if not field.label:
            whole.append(field._replace(values={at: n for at, n in field.values.items() if is_full_name(n)}))
        elif label.name_part or 2 * sum(map(is_full_name, some)) < len(some):
            parts.append((label.is_surname == some[0].isascii(), field.values))  # Japanese: surname first
        else:
            whole.append(field)
    names: dict[int, str] = {}
    for _, values in sorted(parts, key=lambda part: part[0]):
        names.update(
            zip(values, list(map(add, map(names.get, values, repeat("")), values.values())), strict=True)
        )
    return _best(whole) | names if names else _best(whole)


def _join_neighbours(rows: set[int], columns: Mapping[str, dict[int, str]]) -> set[int]:
    """Join records of running text that complete each other, as a name and the phone number below it do."""
    kept = set()
    first, held = -_NEARBY - 1, set[str]()
    for row in sorted(rows):
        kinds = {kind for kind, values in columns.items() if row in values}
        if row - first > _NEARBY or held & kinds:
            first, held = row, kinds
            kept.add(row)
        else:
            held |= kinds
            for kind in kinds:
                columns[kind][first] = columns[kind][row]
    return kept


def _joined(kind: str, values: Iterable[str]) -> str:
    """The values as one text, without the case and separators that vary between spellings."""
    text = _END.join(values).lower()
    if kind == "name" and "," in text:  # the surname stands first
        text = _END.join("".join(name.partition(",")[::-1]) for name in text.split(_END))
    if kind.endswith(" EMAIL"):
        return text
    return text.encode(errors="surrogatepass").translate(None, _SEPARATORS).decode(errors="surrogatepass")
