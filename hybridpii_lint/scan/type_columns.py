"""Tables in which one column says what another holds, as `id_type` does for `id_number`."""

from collections.abc import Iterator, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import Vocabulary, words
from hybridpii_lint.model import Column, Table
from hybridpii_lint.readers.labels import is_label, is_personal
from hybridpii_lint.readers.tables.grid import sample
from hybridpii_lint.text.normalize import fold

_LONGEST_TYPE = 40
_MOST_GROUPS = 200  # rows of further types keep their header


def split(table: Table, vocabulary: Vocabulary) -> Iterator[Table]:
    """The rows of each type as a table of their own, with the type as the values' header."""
    columns = table.columns
    labels = {
        values: _labels(columns[types], columns[values], vocabulary)
        for types, values in _pairs(tuple(column.label for column in columns))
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


@word_lists.memo
def _pairs(headers: tuple[str, ...]) -> list[tuple[int, int]]:
    """The index of each column of types, with that of the values which follow it or stand just before."""
    pairs = []
    for index, header in enumerate(headers):
        subject = _subject("types", header)
        if subject is not None and (_is_subject(subject) if subject else not is_personal(header)):
            near = [at for at in (index + 1, index + 2, index - 1) if 0 <= at < len(headers)]
            pairs += [(index, at) for at in near if _holds_values(headers[at], subject)][:1]
    return pairs


@word_lists.memo
def _subject(role: str, header: str) -> str | None:
    """What stands before a header's ending, if it has one of those of the `role`."""
    spaced = " ".join(words(header))
    endings = (
        word
        for entry in word_lists.entries("type-headers")
        if entry["role"] == role
        for word in entry["words"]
    )
    ending = next(
        (word for word in endings if f" {spaced}".endswith(f" {word}" if word.isascii() else word)), None
    )
    return None if ending is None else spaced.removesuffix(ending).strip()


def _is_subject(subject: str) -> bool:
    return _subject("subjects", subject) is not None


def _holds_values(header: str, subject: str) -> bool:
    """`id_type` goes with `id_number` or `number`, and `contact_type` with `contact` too."""
    if (own := _subject("values", header)) is None:
        return bool(subject) and subject != "id" and subject == " ".join(words(header))
    return own in ("", subject) or bool(subject and _is_subject(own))


def _labels(types: Column, values: Column, vocabulary: Vocabulary) -> list[str]:
    """For each row, whatever in its type and in the headers names personal data."""

    def label(cell: str) -> str:
        name = fold(cell.strip()) if len(cell) <= _LONGEST_TYPE else ""
        return name if is_label(name) and (is_personal(name) or vocabulary.stance(name).supports) else ""

    subject = _subject("types", types.label) or ""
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
