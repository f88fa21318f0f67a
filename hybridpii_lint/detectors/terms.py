"""Finds the names and terms on a team's own list, as whole words in any case."""

from collections.abc import Iterable

from hybridpii_lint.model import LISTED_TERMS, Match
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.search import KnownValues

_CONFIDENCE = 0.95


class TermDetector:
    """Holds the list in memory only: a copy in the cache would be one more place for it to leak."""

    def __init__(self, terms: Iterable[tuple[str, str]]) -> None:
        """`terms` are pairs of a term and its type."""
        self._types = KnownValues[str]()
        for term, type in terms:
            self._types.add(term, type)

    def find(self, text: Text) -> list[Match]:
        places = {(start, end): type for start, end, type in self._types.find(text.text)}
        return [
            Match(*span, type, LISTED_TERMS, _CONFIDENCE, ("on your list",))
            for span, type in sorted(places.items())
        ]
