"""Finds what labels the cells of a grid: a row, the first column, or nothing."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from hybridpii_lint.labels import classify, is_field, is_label, is_only_personal, is_personal, is_value
from hybridpii_lint.labels.cells import PERIOD, undated

Row = Sequence[str]

DEEPEST = 40  # rows that may stand above a header
_COMPARED = 20  # rows that a header is compared with
_MOST_PASSED = 4  # rows that look like data and may still stand above a header
_DATE_LENGTH = len("2000-12-31")
_LONGEST_NAME = 4  # words
_SHORTEST_VALUE = 6
_IDENTIFIER = r"(?a)[a-z][\w.]*|[A-Z\d]+_[A-Z\d_]+"
_WIDEST_FORM = 60  # columns, as a form in a spreadsheet merges many narrow ones


def filled(row: Row) -> list[str]:
    return [cell for cell in row if cell and not cell.isspace()]


def header_index(rows: Sequence[Row]) -> int | None:
    """Which of a grid's first rows is its header."""
    widths = sorted(width for row in rows if (width := len(filled(row))))
    usual = widths[len(widths) * 3 // 4] if widths else 0
    best, best_score = None, 0
    passed = 0  # rows as wide as the table's, which may be data
    for index, row in enumerate(rows[:DEEPEST]):
        below = rows[index + 1 : index + 1 + _COMPARED]
        row = _without_periods(row, below)
        cells = filled(row)
        is_wide = 2 * len(cells) > usual
        fields = len({cell for cell in cells if is_field(cell)})
        if (is_wide or fields > 1) and not _holds_data(cells, fields) and not _starts_dates(row, below):
            contrasts = _contrasts(row, below)
            if passed:
                is_header = fields > 0 and contrasts > 0
            else:
                is_header = contrasts > 0 or fields > 1 or any(is_lone_field(cell) for cell in cells)
            if is_header and fields + contrasts > best_score:
                best, best_score = index, fields + contrasts
        passed += is_wide
        if passed > _MOST_PASSED:
            break
    return best


def _without_periods(row: Row, below: Sequence[Row]) -> Row:
    """The row as a header would read, in which `Q1 2026` is a title unless the cell under it is dated too."""
    under = below[0] if below else ()
    return [
        cell if other and not _is_undated(other) else undated(cell)
        for cell, other in zip_longest(row, under[: len(row)], fillvalue="")
    ]


def _is_undated(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) or not is_value(cell)


def is_lone_field(cell: str) -> bool:
    """Whether every word of a cell names a field, so that it cannot be a value as "Mill Street" can."""
    return is_field(cell) and all(map(is_field, cell.split()))


def possible_data(header: Row) -> frozenset[int]:
    """The columns of a guessed header whose cells may be somebody's data, if the guess is wrong.

    A usual name for a field is not. Where half of the cells are such names, nor is one that holds such a
    name, or that is written as an identifier in code is.
    """
    cells = filled(header)
    is_clear = 2 * len(set(filter(is_field, cells))) >= len(cells) and not any(map(is_value, cells))

    def is_name(cell: str) -> bool:
        return is_lone_field(cell) or (is_clear and (is_field(cell) or bool(re.fullmatch(_IDENTIFIER, cell))))

    return frozenset(column for column, cell in enumerate(header) if not is_name(cell.strip()))


def _holds_data(cells: Row, fields: int) -> bool:
    """Whether a row has values that no header would. Years and dates may head columns beside field names."""
    values = [cell for cell in cells if is_value(cell)]
    are_dates = all(fields and _may_head_column(cell) for cell in values)
    return not are_dates and (fields <= max(len(values), 2) or any("@" in cell for cell in values))


def _may_head_column(value: str) -> bool:
    return len(value) <= _DATE_LENGTH and (
        value.startswith(("19", "20")) or bool(re.fullmatch(PERIOD, value))
    )


def _starts_dates(row: Row, below: Sequence[Row]) -> bool:
    """Whether a date stands over another, and so is the first of its column and no header."""
    return bool(below) and any(
        (len(cell) == _DATE_LENGTH and is_value(cell) and _shape(cell) == _shape(under))
        or ("/" in cell and all(re.fullmatch(PERIOD, date) for date in (cell, under)))
        for cell, under in zip(row, below[0], strict=False)
    )


def _shape(cell: str) -> str:
    return re.sub(r"\d", "0", cell)


def _contrasts(row: Row, below: Sequence[Row]) -> int:
    """In how many columns a word stands over nothing but values, or nearly so."""
    count = 0
    for column, cell in enumerate(row[:200]):
        if is_label(cell):
            under = filled([other[column] for other in below if column < len(other)])
            count += bool(under) and is_value(under[0]) and 4 * sum(map(is_value, under)) >= 3 * len(under)
    return count


def starts_table(row: Row) -> bool:
    """Whether a row that follows a gap is the header of another table."""
    cells = filled(row)
    fields = len({cell for cell in cells if is_field(cell)})
    return fields > 1 and 2 * fields >= len(cells) and not any(map(is_value, cells))


def heads_people(row: Row) -> bool:
    """Whether a row found anywhere is a header about people."""
    fields = [cell for cell in row if is_lone_field(cell)]
    return (
        any(map(is_only_personal, fields)) and 3 * len(fields) >= len(row) and all(map(is_label, filled(row)))
    )


def may_be_people(rows: Sequence[Row]) -> bool:
    """Whether rows with no header have a column of words that are written as names are."""
    return any(all(map(_is_like_name, column)) for column in zip(*rows[:_COMPARED], strict=False))


def _is_like_name(cell: str) -> bool:
    return (
        cell[:1].isalpha()
        and not cell[0].islower()
        and cell.count(" ") < _LONGEST_NAME
        and not is_value(cell)
    )


def key_column(rows: Sequence[Row], header: int | None) -> int | None:
    """The column that labels the cells to its right, as in a form or a transposed table."""
    body = [row for row in rows if len(filled(row)) > 1]
    top = rows[header] if header is not None else body[0] if body else ()
    if body and [classify(cell).heads_answers for cell in filled(body[0])] == [False, True]:
        top = body[0]  # a name above a number may have been taken for the header
    keys = next((at for at, name in enumerate(top[1:]) if classify(name).heads_answers), None)
    if (
        keys is not None
        and not any(map(is_personal, top[keys + 1 :]))
        and _has_keys(below := [row for row in body if row != top], keys, _announces_form(below, keys))
    ):
        return keys
    heads_columns = starts_table(top) or any(map(is_personal, filled(top)[1:]))
    if header is not None and heads_columns and not _alternates(top):
        return None
    first = min((row.index(filled(row)[0]) for row in body), default=0)
    return first if _has_keys(body, first) else None


def _alternates(row: Row) -> bool:
    """Whether a row runs label, value, label, value, as a form's first row may."""
    cells = filled(row)
    return len(cells) % 2 == 0 and all(map(is_field, cells[::2])) and not any(map(is_field, cells[1::2]))


def _announces_form(body: Sequence[Row], keys: int) -> bool:
    """Whether a `key,value` table can be a form. One with only figures, as in `mobile,48271936`, is not."""
    answers = [row[keys + 1] for row in body if len(row) > keys + 1]
    return len(answers) < 2 or not all(map(str.isdigit, answers))


def label_columns(row: Row, first: int) -> list[int]:
    """Where the labels stand in a row of a form, which may hold several fields side by side."""
    used = [column for column in range(first + 1, min(len(row), first + _WIDEST_FORM)) if row[column].strip()]
    return [first] + [
        column
        for column, following in pairwise(used[1:])
        if is_field(row[column]) and (is_value(row[following]) or is_lone_field(row[column]))
    ]


def _has_keys(body: Sequence[Row], column: int, is_announced: bool = False) -> bool:
    """Whether a column holds the labels of a form.

    One personal label is enough if it is all there is, or if the header announces keys and values.
    """
    keyed = [row for row in body if column < len(row) and is_field(row[column])]
    fields = {row[column] for row in keyed}
    if not is_announced and _are_records(keyed, column):
        return False
    return (
        (len(fields) > 1 or ((is_announced or len(keyed) == len(body)) and any(map(is_personal, fields))))
        and 3 * len(keyed) >= len(body)
        and (
            any(
                len(cell) >= _SHORTEST_VALUE and is_value(cell) for row in keyed for cell in row[column + 1 :]
            )
            or ((is_announced or len(keyed) == len(body)) and _is_form_in_words(keyed, column))
        )
    )


def _are_records(keyed: Sequence[Row], column: int) -> bool:
    """Whether each row is about another person, and starts with a value that can be a label, such as Visa.

    Such rows have a column of names, and the cells after the first are alike, as a form's answers are not.
    """
    answers = [filled(row[column + 1 :]) for row in keyed[:_COMPARED]]
    if len(answers) < 2 or min(map(len, answers)) < 2:
        return False
    if any(len(label_columns(row, column)) > 1 for row in keyed[:_COMPARED]):
        return False
    are_names = [
        all(_is_like_name(cell) and not is_field(cell) for cell in cells) and len(set(cells)) > 1
        for cells in zip(*answers, strict=False)
    ]
    return are_names[0] or (any(are_names) and len({_shape(row[0]) for row in answers}) == 1)


def _is_form_in_words(keyed: Sequence[Row], column: int) -> bool:
    """Whether a label is about a person, and each has one answer, which is no field's name."""
    answers = [filled(row[column + 1 :]) for row in keyed]
    return any(is_only_personal(row[column]) for row in keyed) and all(
        len(cells) == 1 and not is_lone_field(cells[0]) for cells in answers
    )
