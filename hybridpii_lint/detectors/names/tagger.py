"""Judges the words around each anchor, and joins those that pass into names."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up
from hybridpii_lint.detectors.names.network import log_odds
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens

_CONTEXT = 110  # characters read on either side of an anchor
_REGION = 20_000  # characters cut into words at one time
_REACH = 3  # words from an anchor
_MOST_WORDS = 7
_EDGE = -1.5  # a word beside a name joins it from these log-odds up
_NEVER = -99.0


class Run(NamedTuple):
    """Neighbouring words that may be, or hold, a name."""

    tokens: Tokens
    first: int
    scores: list[float]


def runs(text: str, anchors: Sequence[int]) -> Iterator[Run]:
    """The runs around sorted offsets, each of which is inside a word."""
    for tokens, indexes in candidates(text, anchors):
        yield Run(tokens, indexes[0], [_score(tokens, at) for at in indexes])


def candidates(text: str, anchors: Sequence[int]) -> Iterator[tuple[Tokens, range]]:
    """The words of each run, not yet judged."""
    at = 0
    while at < len(anchors):
        start = max(anchors[at] - _CONTEXT, 0)
        start = text.rfind("\x1e", start, anchors[at]) + 1 or start
        limit = text.find("\x1e", anchors[at], anchors[at] + _REGION)
        limit = len(text) if limit < 0 else limit
        stop = at + 1
        while stop < len(anchors) and anchors[stop] < limit and anchors[stop] - anchors[stop - 1] < _CONTEXT:
            if anchors[stop] - start > _REGION and text.find("\n", anchors[stop - 1], anchors[stop]) >= 0:
                break
            stop += 1
        tokens = Tokens(text[start : min(anchors[stop - 1] + _CONTEXT, limit)], start)
        yield from _around(tokens, anchors[at:stop])
        at = stop


def _around(tokens: Tokens, anchors: Sequence[int]) -> Iterator[tuple[Tokens, range]]:
    words, joined = tokens.words, tokens.joined
    indexes = [bisect_right(tokens.starts, anchor, MARGIN, len(words) - MARGIN) - 1 for anchor in anchors]
    anchored = set(indexes)
    last = MARGIN - 1
    for index in indexes:
        if index <= last:
            continue
        first = index
        while first > max(last + 1, index - _REACH) and joined[first] and _may_join(tokens, first - 1, index):
            first -= 1
        last = index
        while joined[last + 1] and (
            last + 1 in anchored or (last < index + _REACH and _may_join(tokens, last + 1, index))
        ):
            last += 1
            index = last if last in anchored else index
        yield tokens, range(first, last + 1)


def _may_join(tokens: Tokens, at: int, anchor: int) -> bool:
    word = tokens.words[at]
    if word[:1].isupper() or tokens.cue(at) == "particle":
        return True
    if not word.isalpha() or not tokens.words[anchor].islower():
        return False
    entry = look_up(word)
    return is_known_name(entry) or not entry.common or (entry.surname == 3 and entry.frequency < 7)


def _score(tokens: Tokens, at: int) -> float:
    word = tokens.words[at]
    if len(word) == 1 and not (word.isupper() and tokens.cue(at - 1) == "title" and tokens.joined[at]):
        return _NEVER
    if tokens.gaps[at + 1] in ("'", "’") and tokens.words[at + 1] == "t":  # don't
        return _NEVER
    if tokens.is_in_identifier(at) or (tokens.cue(at) == "title" and not _ends_name(tokens, at)):
        return _NEVER
    return log_odds(tokens, at)


def _ends_name(tokens: Tokens, at: int) -> bool:
    """Some titles are surnames too."""
    return tokens.joined[at] and tokens.words[at - 1].istitle() and look_up(tokens.words[at]).surname == 3


def names(run: Run, bonus: float) -> Iterator[tuple[int, int, float]]:
    """The first word, last word and log-odds of each name in a run, when `bonus` is added to every word."""
    tokens, offset, scores = run
    edge = min(_EDGE - bonus / 2, max(scores))
    passed = [offset + at for at, score in enumerate(scores) if score >= edge and score > _NEVER]
    at = 0
    while at < len(passed):
        first = last = passed[at]
        at += 1
        while (
            at < len(passed)
            and passed[at] - first < _MOST_WORDS
            and all(_is_link(tokens, between) for between in range(last + 1, passed[at]))
        ):
            last = passed[at]
            at += 1
        best = max(scores[first - offset : last + 1 - offset]) + bonus
        yield *_widened(tokens, first, last, range(offset, offset + len(scores))), best


def _is_link(tokens: Tokens, at: int) -> bool:
    return tokens.is_initial(at) or tokens.cue(at) == "particle"


def _widened(tokens: Tokens, first: int, last: int, run: range) -> tuple[int, int]:
    """Take in the initials at either end, and the other half of a double-barrelled word."""

    def belongs(at: int, gap: str) -> bool:
        if at not in run:
            return False
        if tokens.is_initial(at):  # "I" and "A" are words as well
            return tokens.words[at] not in "IA" or tokens.gaps[at + 1].startswith(".")
        return gap == "-" and (tokens.cue(at) == "particle" or look_up(tokens.words[at]).person != 1)

    for _ in range(_REACH):
        first -= belongs(first - 1, tokens.gaps[first])
        last += belongs(last + 1, tokens.gaps[last + 1])
    return first, last
