"""Tables in which one column says what another holds, as `id_type` does for `id_number`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from hybridpii_lint.detectors.context import Vocabulary, words
from hybridpii_lint.detectors.text import fold
from hybridpii_lint.model import Column, Location, Table
from hybridpii_lint.readers.grid import sample
from hybridpii_lint.readers.labels import is_label, is_personal

# A header is a subject, which may be missing, and one of these endings.
_TYPE = (
    r"(.*?) ?(?:\b(?:type|kind|key|name|label|method|channel|field|attribute|question)"
    r"|の?(?:種別|種類|区分)|項目名?)"
)
_VALUE = r"(.*?) ?(?:\b(?:value|val|number|num|no|details?|data|info|answer|response)|番号|値|内容)"
# The subjects whose types are kinds of data. An `order_type` of "phone" makes no phone of `order_number`.
_SUBJECT = (
    r"(?:\b(?:id|identi\w+|doc|document|proof|kyc|tax|tin|contact|phone|communication|meta|field|attr|attribute"
    r"|property)|書類|証明書|身分証|本人確認|連絡先?)$"
)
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


@lru_cache(512)
def _pairs(headers: tuple[str, ...]) -> list[tuple[int, int]]:
    """The index of each column of types, with that of the values which follow it or stand just before."""
    pairs = []
    for index, header in enumerate(headers):
        subject = _subject(_TYPE, header)
        if subject is not None and (re.search(_SUBJECT, subject) if subject else not is_personal(header)):
            near = [at for at in (index + 1, index + 2, index - 1) if 0 <= at < len(headers)]
            pairs += [(index, at) for at in near if _holds_values(headers[at], subject)][:1]
    return pairs


def _subject(pattern: str, header: str) -> str | None:
    match = re.fullmatch(pattern, " ".join(words(header)))
    return match[1] if match else None


def _holds_values(header: str, subject: str) -> bool:
    """`id_type` goes with `id_number` or `number`, and `contact_type` with `contact` too."""
    if (own := _subject(_VALUE, header)) is None:
        return bool(subject) and subject != "id" and subject == " ".join(words(header))
    return own in ("", subject) or bool(subject and re.search(_SUBJECT, own))


def _labels(types: Column, values: Column, vocabulary: Vocabulary) -> list[str]:
    """For each row, whatever in its type and in the headers names personal data."""

    def label(cell: str) -> str:
        name = fold(cell.strip()) if len(cell) <= _LONGEST_TYPE else ""
        return name if is_label(name) and (is_personal(name) or vocabulary.stance(name).supports) else ""

    subject = _subject(_TYPE, types.label) or ""
    if not subject and all(map(str.isdigit, values.sample)):  # as in visits by mobile, desktop and tablet
        kinds = set(types.sample)
        if 4 * sum(map(bool, map(label, kinds))) < 3 * len(kinds):
            return [""] * len(types.cells)
    header = label(values.label) or label(subject)  # phone_type says more than its "home"
    known = {cell: f"{header} {label(cell)}".strip() for cell in set(types.cells)}
    return [known[cell] for cell in types.cells]


def _narrowed(column: Column, rows: Sequence[int], header: str) -> Column:
    cells = [column.cells[row] for row in rows]
    locate = partial(_locate, column.locate, rows)
    return Column(header or column.label, cells, sample(cells) if header else column.sample, locate)


def _locate(
    locate: Callable[[int, int, int], Location], rows: Sequence[int], row: int, *span: int
) -> Location:
    return locate(rows[row], *span)
