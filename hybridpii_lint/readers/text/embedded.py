"""Tables inside other text: INSERT statements in code, logs and manuals, and fenced CSV in Markdown."""

import re
from itertools import islice

from hybridpii_lint.model import blank
from hybridpii_lint.readers.blocks import Found, Place
from hybridpii_lint.readers.marks import CSV_FENCE, INSERT, embedded_marks
from hybridpii_lint.readers.text import continued
from hybridpii_lint.readers.text.continued import Grid

_MOST_FENCES = 200  # in a block; later ones are running text


def parse(text: str, place: Place, seen: int) -> Found:
    return continued.tables(grids(text), place, seen)


def grids(text: str) -> list[Grid]:
    found = []
    marks = embedded_marks(text.encode(errors="replace"))
    if CSV_FENCE in marks:
        from hybridpii_lint.readers.text import delimited

        fences = re.finditer(r"```csv[ \r]*+\n([^`]*+)", text)
        found += [delimited.grid_between(text, *fence.span(1)) for fence in islice(fences, _MOST_FENCES)]
        text = blank(text, [span for grid in found for span in grid.taken])
    # Most statements in code have only parameters, and are not worth loading the SQL reader for.
    if INSERT in marks and re.search(r"(?:VALUES|values)\s*+\(\s*+[^?%:$@]", text):
        from hybridpii_lint.readers.text import sql

        found += sql.quoted_grids(text)
    return found
