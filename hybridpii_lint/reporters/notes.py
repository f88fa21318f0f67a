"""Masks the notes that users give for hiding a finding. They are free text, and may repeat a value."""

from collections.abc import Collection, Iterable
from itertools import chain

from hybridpii_lint.model import FileReport, Finding, Hidden
from hybridpii_lint.reporters.common import Options


def hidden_findings(file: FileReport, options: Options) -> Iterable[Hidden]:
    """The file's hidden findings, with stars where a note holds one of the file's values."""
    notes = {item.note for item in file.hidden if item.note}
    if options.show_values or not notes:
        return file.hidden
    masked = masked_notes(notes, chain(file.findings, (item.finding for item in file.hidden)))
    return (item._replace(note=masked.get(item.note, "")) for item in file.hidden)


def masked_notes(
    notes: Collection[str], findings: Iterable[Finding], more: Iterable[str] = ()
) -> dict[str, str]:
    """Each note with stars in place of the findings' values and of `more` values."""
    from hybridpii_lint.reporters.found_values import FoundValues  # most scans have no notes

    values = FoundValues(notes)
    for value in chain(more, chain.from_iterable((finding.value, finding.key) for finding in findings)):
        values.add_spelling(value)
    return {note: values.masked(note) for note in notes}
