"""A word tends to mean one thing throughout a text, so each use of it says something about the others."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence

from hybridpii_lint.model import Match
from hybridpii_lint.text import spans

MENTION_REACH = 1300  # characters; a name this far away still lies in the overlap of two blocks
_LIKELY, _LIKELY_ALONE = 1.0, 3.0  # the log odds from which a full name, and one word, vouches for its words
_PULL = 0.25  # how far a lone word's odds move towards the mean of its other uses
_MOST_USES = 4  # on either side, that count towards that mean
_SHORTEST = 3
_LIST_GAP = 6  # characters between two names of a list, as in ", and "


class Uses:
    """Where each capitalised word stands in the spans that the network has judged, and with what log odds."""

    def __init__(self, text: str, judged: Sequence[tuple[int, int, float]]) -> None:
        self._text, self._judged = text, sorted(judged)
        self._uses: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._in_names: dict[str, list[int]] = defaultdict(list)
        for start, end, odds in self._judged:
            words = text[start:end].split()
            for word in words:
                if len(word) >= _SHORTEST and word[0].isupper():
                    self._uses[word.title()].append((start, odds))
                    if odds >= (_LIKELY if len(words) > 1 else _LIKELY_ALONE):
                        self._in_names[word.title()].append(start)

    def unjudged(self) -> list[int]:
        """The offsets at which the words of likely names stand again, outside every judged span."""
        text, judged, offsets = self._text, self._judged, []
        for word, starts in self._in_names.items():
            searched = 0
            for start in starts:
                at, searched = max(start - MENTION_REACH, searched), start + MENTION_REACH
                while (at := text.find(word, at, searched + len(word) - 1)) >= 0:
                    is_judged = (index := bisect_left(judged, (at + 1,))) and at < judged[index - 1][1]
                    if not (
                        is_judged
                        or text[at - 1 : at].isalnum()
                        or text[at + len(word) : at + len(word) + 1].isalnum()
                    ):
                        offsets.append(at)
                    at += len(word)
        return sorted(offsets)

    def is_in_list(self, start: int, end: int) -> bool:
        """Whether a likely name stands directly before or after a span."""
        at = bisect_left(self._judged, (start,))
        return any(
            odds >= _LIKELY
            and 0 < max(first - end, start - last) <= _LIST_GAP
            and "\n\n" not in self._text[min(end, last) : max(start, first)]
            for first, last, odds in self._judged[max(at - 1, 0) : at + 2]
        )

    def weigh(self, word: str, start: int, odds: float) -> tuple[float, bool]:
        """A lone word's odds in the light of its other uses, and whether a likely name nearby holds it."""
        uses, names = self._uses.get(word.title(), []), self._in_names.get(word.title(), [])
        at = bisect_left(uses, (start,))
        near = uses[max(at - _MOST_USES, 0) : at + _MOST_USES + 1]
        if others := [other for place, other in near if 0 < abs(place - start) <= MENTION_REACH]:
            odds += _PULL * (sum(others) / len(others) - odds)
        at = bisect_right(names, start)
        return odds, any(0 < abs(place - start) <= MENTION_REACH for place in names[max(at - 2, 0) : at + 1])


def with_whole_values(found: list[Match], whole: list[Match]) -> list[Match]:
    """The names in order, with the `whole` ones in place of their pieces."""
    if not whole:
        return found
    covered = {offset for name in whole for offset in range(name.start, name.end)}
    return without_overlaps(whole + [name for name in found if name.start not in covered])


def without_overlaps(found: list[Match]) -> list[Match]:
    """The names in order; of two that overlap, the surer."""
    return spans.without_overlaps(sorted(found, key=lambda name: (-name.confidence, name)))
