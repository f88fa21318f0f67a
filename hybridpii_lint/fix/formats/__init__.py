"""Writes replacements where a value does not stand as plain text. What they are is decided elsewhere."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import chain

from hybridpii_lint import filetype
from hybridpii_lint.fix.formats import encoded, notebook
from hybridpii_lint.fix.formats.change import NOT_PLAIN_TEXT, Change, Locations, compact, step_name
from hybridpii_lint.fix.formats.content_length import length_edits
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Span, Unreadable
from hybridpii_lint.readers.decode import CHUNK
from hybridpii_lint.readers.documents import document_format
from hybridpii_lint.readers.extracted import failing_as
from hybridpii_lint.text.source_map import Edit

__all__ = [
    "NOT_PLAIN_TEXT",
    "Change",
    "Locations",
    "compact",
    "length_edits",
    "notes",
    "rewrite_document",
    "step_name",
    "text_edits",
]

_WRITERS = {"sqlite": "sqlite", "zip": "workbook"}  # the module for each format


def rewrite_document(path: str, content: bytes, batches: Iterable[Sequence[Change]]) -> bytes:
    """The content of a binary file with these changes. Raises Unreadable if it cannot be made.

    All the changes of one column must come in one batch.
    """
    format = document_format(path, content[:CHUNK])
    with failing_as("it could not be written again with the replacements; edit or remove it", Unreadable):
        if format == "parquet":
            from hybridpii_lint.fix.formats import parquet  # pyarrow is slow to load, and an extra

            return parquet.rewrite(content, batches)
        changes = list(chain.from_iterable(batches))
        if format == "gzip":
            return encoded.rewrite_content(path, content, changes)
        if format not in _WRITERS:
            raise Unreadable(NOT_PLAIN_TEXT)
        writer = import_module(f"{__name__}.{_WRITERS[format]}")
        return bytes(writer.rewrite(path, content, changes))


def text_edits(path: str, file: TextFile, changes: Sequence[Change]) -> tuple[list[Edit], str]:
    """Edits of `file.text` for the values that are encoded in it, and the reason if some have to stay.

    In a notebook the edits also empty the outputs of the cells that have a finding.
    """
    edits: list[Edit] = []
    if filetype.of_name(path).format == "notebook":
        with suppress(ValueError):  # it is no valid JSON, so only its values are replaced
            edits, changes = notebook.emptied_outputs(file, changes)
        changes = [change for change in changes if change.at.inner or not change.at.in_file]
    runs: defaultdict[Span, list[Change]] = defaultdict(list)
    problem = ""
    for change in changes:
        if (at := change.at).in_file and at.inner:
            runs[file.span(at)].append(change)
        else:
            problem = NOT_PLAIN_TEXT
    for (start, end), in_run in runs.items():
        try:
            edits.append((start, end, encoded.rewritten_run(file.text[start:end], in_run)))
        except Unreadable as error:
            problem = str(error)
    return sorted(edits), problem


def notes(path: str, old: bytes, new: bytes) -> list[str]:
    """Sentences that tell the user what changed in a file besides its values."""
    is_notebook = filetype.of_name(path).format == "notebook"
    if is_notebook and (cells := notebook.emptied_cells(TextFile(old).text, TextFile(new).text)):
        listed = ", ".join(map(str, cells))
        return [f"This empties the outputs of {'cells' if cells[1:] else 'cell'} {listed}."]
    return []
