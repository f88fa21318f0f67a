"""Finds the other mentions of a name: a surname alone, some lines from the full name."""

from bisect import bisect_right
from collections.abc import Sequence

from hybridpii_lint.model import Match, Verdict
from hybridpii_lint.text import spans

MENTION_REACH = 1300  # characters; a name this far away still lies in the overlap of two blocks
_LIKELY = 0.65
_SHORTEST = 3


def offsets_of(text: str, found: Sequence[Match]) -> list[int]:
    """Where the words of likely names stand again, outside any likely name."""
    likely = [name for name in found if name.confidence >= _LIKELY and name.verdict is Verdict.VALID]
    starts = [name.start for name in likely]
    searched: dict[str, int] = {}
    offsets = []
    for name in likely:
        spelled = text[name.start : name.end]
        for word in spelled.split():
            if len(word) < _SHORTEST or not word[0].isupper():
                continue
            word = word.title() if word.isupper() else word
            at = max(name.start - MENTION_REACH, searched.get(word, 0))
            searched[word] = end = name.end + MENTION_REACH
            while (at := text.find(word, at, end + len(word) - 1)) >= 0:
                inside = (index := bisect_right(starts, at)) and at < likely[index - 1].end
                if not (
                    inside
                    or text[at - 1 : at].isalnum()
                    or text[at + len(word) : at + len(word) + 1].isalnum()
                ):
                    offsets.append(at)
                at += len(word)
    return sorted(offsets)


def with_whole_values(found: list[Match], whole: list[Match]) -> list[Match]:
    """The names in order, with the `whole` ones in place of their pieces."""
    if not whole:
        return found
    covered = {offset for name in whole for offset in range(name.start, name.end)}
    return without_overlaps(whole + [name for name in found if name.start not in covered])


def without_overlaps(found: list[Match]) -> list[Match]:
    """The names in order; of two that overlap, the surer."""
    return spans.without_overlaps(sorted(found, key=lambda name: (-name.confidence, name)))
