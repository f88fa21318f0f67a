"""The reasons that users give for hiding a finding. They are free text, and may repeat a value."""

from collections.abc import Iterable
from itertools import chain

from hybridpii_lint.model import FileReport, Finding, Hidden, without_separators
from hybridpii_lint.reporters.common import Options

_SHORTEST_VALUE = 3  # shorter ones turn up inside ordinary words


def hidden_findings(file: FileReport, options: Options) -> Iterable[Hidden]:
    """The file's hidden findings, with stars where a note holds one of the file's values."""
    notes = {item.note for item in file.hidden if item.note}
    if options.show_values or not notes:
        return file.hidden
    masked = masked_notes(notes, chain(file.findings, (item.finding for item in file.hidden)))
    return (item._replace(note=masked.get(item.note, "")) for item in file.hidden)


def masked_notes(
    notes: Iterable[str], findings: Iterable[Finding], more: Iterable[str] = ()
) -> dict[str, str]:
    """Each note with stars in place of the findings' values and of `more` values."""
    texts = chain(more, chain.from_iterable((finding.value, finding.key) for finding in findings))
    values = set(map(without_separators, texts))
    lengths = {len(value) for value in values if len(value) >= _SHORTEST_VALUE}
    return {note: _mask(note, values, lengths) for note in notes}


def _mask(note: str, values: set[str], lengths: set[int]) -> str:
    """A value is recognised in any case and with any separators."""
    places = [place for place, char in enumerate(note) if char.isalnum()]
    letters = "".join(note[place].lower()[0] for place in places)
    shown = list(note)
    for length in lengths:
        for at in range(len(letters) - length + 1):
            if letters[at : at + length] in values:
                start, end = places[at], places[at + length - 1] + 1
                shown[start:end] = "*" * (end - start)
    return "".join(shown)
