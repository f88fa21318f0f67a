"""Finds the names and terms on a team's own list, as whole words in any case."""

import re
from collections.abc import Iterable, Sequence

from hybridpii_lint.labels import is_field, is_value
from hybridpii_lint.model import LISTED_TERMS, DataType, Match
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.search import KnownValues

_CONFIDENCE = 0.95
_SAMPLE = 20  # lines


class TermDetector:
    """Finds the listed terms. It holds them in memory only, as a cached copy could leak."""

    def __init__(self, terms: Iterable[tuple[str, DataType]]) -> None:
        """`terms` are pairs of a term and its type."""
        self._types = KnownValues[str]()
        for term, type in terms:
            is_phone = re.fullmatch(r"\s*\+?[\d ().-]{9,}\s*", term) and type.category == "name"
            self._types.add(term, type.name, type._replace(name="PHONE") if is_phone else type)

    def find(self, text: Text) -> list[Match]:
        places = {(start, end): type for start, end, type in self._types.find(text.text)}
        return [
            Match(*span, type, LISTED_TERMS, _CONFIDENCE, ("on your list",))
            for span, type in sorted(places.items())
        ]


def is_table(lines: Sequence[str]) -> bool:
    """True for records or for rows of several cells. `Lee, Ann` and `Acme, Inc.` are terms, and not rows."""
    sample = [line.strip() for line in lines if line.strip()][:_SAMPLE]
    if sample and re.match(r"""\[\s*(?:[{"]|$)|\{\s*(?:"|$)|<\?xml|- \w+: """, sample[0]):
        return True
    for separator in ",;\t|":
        rows = [[cell.strip(' "') for cell in line.strip("|").split(separator)] for line in sample]
        if rows and all(len(row) > 1 for row in rows):
            has_values = all(any(map(is_value, row)) for row in rows) and not all(", " in it for it in sample)
            if has_values or 2 * sum(map(is_field, rows[0])) >= len(rows[0]) or "@" in sample[-1]:
                return True
    return False
