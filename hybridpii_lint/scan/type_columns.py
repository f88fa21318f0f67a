"""Tables in which one column says what another holds, as `id_type` does for `id_number`."""

from collections.abc import Iterator, Sequence

from hybridpii_lint.labels import Label, classify, is_label
from hybridpii_lint.model import Column, Table
from hybridpii_lint.readers.tables.grid import sample
from hybridpii_lint.text.normalize import fold

_LONGEST_TYPE = 40
_MOST_GROUPS = 200  # rows of further types keep their header


def split(table: Table) -> Iterator[Table]:
    """The rows of each type as a table of their own, with the type as the values' header."""
    columns = table.columns
    labels = {
        values: _labels(columns[types], columns[values])
        for types, values in _pairs([classify(column.label) for column in columns])
    }
    if not any(map(any, labels.values())):
        yield table
        return
    groups: dict[tuple[str, ...], list[int]] = {}
    for row, key in enumerate(zip(*labels.values(), strict=True)):
        groups.setdefault(key if key in groups or len(groups) < _MOST_GROUPS else (), []).append(row)
    for key, rows in groups.items():
        headers = dict(zip(labels, key, strict=False))
        narrowed = [_narrowed(column, rows, headers.get(index, "")) for index, column in enumerate(columns)]
        yield table._replace(columns=narrowed)


def _pairs(headers: Sequence[Label]) -> Iterator[tuple[int, int]]:
    """The index of each column of types, with that of the values which follow it or stand just before."""
    for index, header in enumerate(headers):
        if header.type_of is not None:
            near = [at for at in (index + 1, index + 2, index - 1) if 0 <= at < len(headers)]
            yield from [(index, at) for at in near if headers[at].holds_values_of(header.type_of)][:1]


def _labels(types: Column, values: Column) -> list[str]:
    """For each row, whatever in its type and in the headers names personal data."""

    def label(cell: str) -> str:
        name = fold(cell.strip()) if len(cell) <= _LONGEST_TYPE else ""
        return name if is_label(name) and (classify(name).is_personal or classify(name).supports) else ""

    subject = classify(types.label).type_of or ""
    if not subject and all(map(str.isdigit, values.sample)):  # as in visits by mobile, desktop and tablet
        kinds = set(types.sample)
        if 4 * sum(map(bool, map(label, kinds))) < 3 * len(kinds):
            return [""] * len(types.cells)
    header = label(values.label) or label(subject)  # phone_type says more than its "home"
    known = {cell: f"{header} {label(cell)}".strip() for cell in set(types.cells)}
    return [known[cell] for cell in types.cells]


def _narrowed(column: Column, rows: Sequence[int], header: str) -> Column:
    cells = [column.cells[row] for row in rows]
    return Column(
        header or column.label,
        cells,
        sample(cells) if header else column.sample,
        column.source_map.rows(rows),
    )
