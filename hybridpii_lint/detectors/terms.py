"""Finds the names and terms on a team's own list, as whole words in any case."""

import re
from collections.abc import Iterable

from hybridpii_lint.model import LISTED_TERMS, Match
from hybridpii_lint.text.normalize import Text, fold

_CONFIDENCE = 0.95

# A word, one character of a script that is written without spaces, or a barrier between cells.
_TOKEN = re.compile(r"[^\W_\u2e80-\U0010ffff]+|[^\W_]|\x1e")


class TermDetector:
    """The list is held in memory only: a copy in the cache would be one more place for it to leak."""

    def __init__(self, terms: Iterable[tuple[str, str]]) -> None:
        """`terms` are pairs of a term and its type."""
        self._types = {_tokens(term): type for term, type in terms if _tokens(term)}
        self._lengths: dict[str, set[int]] = {}
        for tokens in self._types:
            self._lengths.setdefault(tokens[0], set()).add(len(tokens))

    def find(self, text: Text) -> list[Match]:
        if self._lengths.keys().isdisjoint(_TOKEN.findall(text.text.lower())):
            return []
        matches = list(_TOKEN.finditer(text.text))
        tokens = [match[0].lower() for match in matches]
        return [
            Match(
                matches[at].start(),
                matches[at + length - 1].end(),
                type,
                LISTED_TERMS,
                _CONFIDENCE,
                ("on your list",),
            )
            for at, token in enumerate(tokens)
            for length in self._lengths.get(token, ())
            if at + length <= len(tokens) and (type := self._types.get(tuple(tokens[at : at + length])))
        ]


def _tokens(term: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(fold(term).lower()))
