"""Changes the value of one cell of a table, and keeps its type."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any, TypeVar

from hybridpii_lint.fix import serialized
from hybridpii_lint.fix.formats import encoded
from hybridpii_lint.fix.formats.change import NOT_FOUND, Change
from hybridpii_lint.fix.structure import Structure
from hybridpii_lint.labels import tidy
from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.extracted import cell_text
from hybridpii_lint.text.masking import STARS
from hybridpii_lint.text.source_map import Edit, edited

WRONG_TYPE = "a replacement does not fit the type of its column; edit or remove it"
_Key = TypeVar("_Key")
_Item = TypeVar("_Item")


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    groups: defaultdict[_Key, list[_Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def by_row(changes: Iterable[Change]) -> dict[int, list[Change]]:
    """The changes of one column, by the index of their row."""
    return grouped(changes, lambda change: change.at.line - 1)


def may_be_called(name: str, reported: str) -> bool:
    """True if a table or sheet may be the one that a report names. Reports mask the values in a name."""
    return name == reported or STARS[0] in reported


def columns_called(header: Sequence[str], reported: str) -> list[int]:
    """The indexes of the columns that a report may mean. It gives a column without a name by its number."""
    labels = [tidy(name) or str(number) for number, name in enumerate(header, 1)]
    return [index for index, label in enumerate(labels) if may_be_called(label, reported)]


def holds(text: str, change: Change) -> bool:
    """True if a cell with this text can be the one that the change is for."""
    start, end = change.span
    return end <= len(text) and bool(change.at.inner or change.is_spelled(text[start:end]))


def text_edits(text: str, changes: Sequence[Change]) -> list[Edit]:
    """The edits of a cell's text. JSON and serialised PHP in a cell stay valid."""
    if len(changes) == 1 and text == changes[0].value:
        return [(0, len(text), changes[0].new)]
    edits = encoded.edits(text, [(change.span, change) for change in changes])
    edits = serialized.with_lengths(text, edits)
    if text.startswith(("{", "[")) and (damage := Structure("", text).damage(edited(text, edits)[0])):
        raise Unreadable(damage)
    return edits


def changed(value: Any, changes: Sequence[Change]) -> Any:
    """A cell's new value. The changes' spans count in the text that the readers make of the old one."""
    text = cell_text(value)
    if len(changes) == 1 and text == changes[0].value and not isinstance(value, dict | list | tuple):
        return typed_like(value, changes[0].new)
    return with_edits(value, text_edits(text, changes))


def with_edits(value: Any, edits: Sequence[Edit], offset: int = 0) -> Any:
    """Make the edits that fall within a value, list or mapping, whose text starts at `offset`."""
    text = cell_text(value)
    edits = [edit for edit in edits if edit[0] < offset + len(text) and edit[1] > offset]
    if not edits:
        return value
    if isinstance(value, dict):
        return dict(with_edits(list(value.items()), edits, offset))
    if isinstance(value, list | tuple):
        items = []
        for item in value:
            items.append(with_edits(item, edits, offset))
            offset += len(cell_text(item)) + len(", ")
        return type(value)(items)
    if edits[0][0] < offset or edits[-1][1] > offset + len(text):
        raise Unreadable(NOT_FOUND)
    return typed_like(
        value, edited(text, [(start - offset, end - offset, new) for start, end, new in edits])[0]
    )


def typed_like(old: Any, text: str) -> Any:
    if isinstance(old, str):
        return text
    try:
        if isinstance(old, bool):
            return {"true": True, "false": False}[text.lower()]
        if isinstance(old, int):
            return round(Decimal(text))
        if isinstance(old, float | Decimal):
            return type(old)(text)
        if isinstance(old, date):
            return (datetime if isinstance(old, datetime) else date).fromisoformat(text)
    except (KeyError, ValueError, ArithmeticError):
        raise Unreadable(WRONG_TYPE) from None
    return text.encode() if isinstance(old, bytes) else text
