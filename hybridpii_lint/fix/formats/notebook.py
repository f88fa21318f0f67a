"""Empties the outputs of a notebook's cells. A picture or a sum may show data that no scan can see."""

import json
import re
from collections.abc import Iterator, Sequence

from hybridpii_lint.fix.formats.change import Change
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Span
from hybridpii_lint.text.source_map import Edit

_BETWEEN_VALUES = re.compile(r"[\s,:]*")
_PICTURE = re.compile(r"picture in cell (\d+)")
_decode = json.JSONDecoder(strict=False).raw_decode


def emptied_outputs(file: TextFile, changes: Sequence[Change]) -> tuple[list[Edit], list[Change]]:
    """The edits that empty the outputs of each cell with a finding, and the changes that are still needed."""
    outputs = _outputs(file.text)
    failing: set[Span] = set()
    left = []
    for change in changes:
        at = change.at
        picture = None if at.in_file else _PICTURE.match(at.where)
        number = picture[1] if picture else change.step_name("cell")
        if span := outputs.get(int(number or 0)):
            failing.add(span)
        if not (span and (picture or span[0] <= file.span(at)[0] < span[1])):
            left.append(change)
    return [(*span, "[]") for span in sorted(failing)], left


def emptied_cells(old_text: str, new_text: str) -> list[int]:
    """The numbers of the cells that have lost their outputs."""
    try:
        return sorted(_outputs(old_text).keys() - _outputs(new_text).keys())
    except ValueError:
        return []


def _outputs(text: str) -> dict[int, Span]:
    """Where each cell's list of outputs stands, by the cell's number. Empty lists are left out."""
    root = text.index("{")
    sheets = [root, *_items(text, root, "worksheets")]
    cells = [cell for sheet in sheets for cell in _items(text, sheet, "cells")]
    return {
        number: span
        for number, cell in enumerate(cells, 1)
        if (span := _member(text, cell, "outputs")) and text[slice(*span)].strip("[] \t\r\n")
    }


def _items(text: str, start: int, key: str) -> list[int]:
    """Where each item starts, of the list under a key of the object at `start`."""
    span = _member(text, start, key)
    return [item_start for item_start, _ in _values(text, span[0])] if span else []


def _member(text: str, start: int, key: str) -> Span | None:
    spans = _values(text, start)
    return next(
        (value for name, value in zip(spans, spans, strict=True) if text[slice(*name)] == f'"{key}"'), None
    )


def _values(text: str, start: int) -> Iterator[Span]:
    """The spans of the items of the JSON list at `start`, or of an object's keys and values in turn."""
    end = start + 1
    while (gap := _BETWEEN_VALUES.match(text, end)) and not text.startswith(("]", "}"), gap.end()):
        end = _decode(text, gap.end())[1]
        yield gap.end(), end
