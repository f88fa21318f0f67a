"""Judges the words around each anchor, and joins those that pass into names."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hybridpii_lint.detectors.names.lexicon import (
    ACRONYM,
    EVERYDAY,
    FAMILIAR,
    JUST_LIKE_NAMES,
    MOST_FREQUENT,
    UNLIKE_NAMES,
    WIDESPREAD,
    is_capitalised,
    is_known_name,
    look_up,
)
from hybridpii_lint.detectors.names.network import log_odds
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens

_CONTEXT = 80  # characters read on either side of an anchor
_REGION = 20_000  # characters cut into words at one time
_WORD_REACH = 3  # words from an anchor
_MOST_WORDS = 7
_LOW_EDGE, _EDGE, _HIGH_EDGE = -4.5, -1.5, 1.0  # a word beside a name joins it from these log odds up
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
    starts, stop = tokens.starts, len(words) - MARGIN
    indexes = [bisect_right(starts, anchor, MARGIN, stop) - 1 for anchor in anchors]
    anchored = set(indexes)
    last = MARGIN - 1
    for index in indexes:
        if index <= last:
            continue
        first = index
        while (
            first > max(last + 1, index - _WORD_REACH)
            and joined[first]
            and _may_join(tokens, first - 1, index)
        ):
            first -= 1
        last = index
        while joined[last + 1] and (
            last + 1 in anchored or (last < index + _WORD_REACH and _may_join(tokens, last + 1, index))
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
    return (
        is_known_name(entry)
        or not entry.common
        or (entry.surname == WIDESPREAD and entry.frequency < MOST_FREQUENT)
    )


def _score(tokens: Tokens, at: int) -> float:
    word = tokens.words[at]
    if len(word) == 1:
        possible = word.isupper() and tokens.cue(at - 1) == "title" and tokens.joined[at]
    else:
        possible = _is_spelled_as_name(word) and (tokens.cue(at) != "title" or _ends_name(tokens, at))
    if (
        not possible
        or tokens.is_in_identifier(at)
        or (tokens.words[at + 1] == "t" and tokens.gaps[at + 1] == "'")
    ):
        return _NEVER
    return log_odds(tokens, at)


@lru_cache(maxsize=1 << 16)
def _is_spelled_as_name(word: str) -> bool:
    if word.isascii() and not word.isalpha():
        return False
    entry = look_up(word)
    return word.islower() or word.isupper() or is_capitalised(word) or entry.as_name > 0


def _ends_name(tokens: Tokens, at: int) -> bool:
    """Some titles are surnames too."""
    return (
        tokens.joined[at]
        and tokens.words[at - 1].istitle()
        and look_up(tokens.words[at]).surname == WIDESPREAD
    )


def names(run: Run) -> Iterator[tuple[int, int, float]]:
    """The first word, last word and log-odds of each stretch of a run that is most like a name."""
    tokens, offset, scores = run
    peak = max(scores)
    stretches: list[list[int]] = []
    for at, score in enumerate(scores, offset):
        if score == _NEVER or (score < min(peak, _HIGH_EDGE) and score < _edge(tokens, at)):
            continue
        if (
            stretches
            and at - stretches[-1][0] < _MOST_WORDS
            and _are_links(tokens, stretches[-1][-1] + 1, at)
        ):
            stretches[-1].append(at)
        else:
            stretches.append([at])
    free = offset  # the first word that no name has taken
    for stretch in stretches:
        if stretch[-1] >= free:
            first, last = _widened(
                tokens, max(stretch[0], free), stretch[-1], range(free, offset + len(scores))
            )
            yield first, last, max(scores[at - offset] for at in stretch)
            free = last + 1


def _edge(tokens: Tokens, at: int) -> float:
    """A word that could hardly be anything else needs less to join a name, and an everyday word more."""
    entry = look_up(tokens.words[at])
    if entry.common >= EVERYDAY and entry.as_name < FAMILIAR:
        return _HIGH_EDGE
    is_name = entry.surname == WIDESPREAD or (entry.given == WIDESPREAD and entry.person >= JUST_LIKE_NAMES)
    nothing_else = is_name or not (entry.common or entry.capitalised == ACRONYM)
    return _LOW_EDGE if nothing_else and not tokens.cue(at) else _EDGE


def _are_links(tokens: Tokens, start: int, stop: int) -> bool:
    return start == stop or all(
        tokens.is_initial(at) or tokens.cue(at) == "particle" for at in range(start, stop)
    )


def _widened(tokens: Tokens, first: int, last: int, run: range) -> tuple[int, int]:
    """Take in the initials at either end, and the other half of a double-barrelled word."""
    start, stop = max(run.start, first - _WORD_REACH), min(run.stop, last + 1 + _WORD_REACH)
    while first > start and _belongs(tokens, first - 1, tokens.gaps[first]):
        first -= 1
    while last + 1 < stop and _belongs(tokens, last + 1, tokens.gaps[last + 1]):
        last += 1
    return first, last


def _belongs(tokens: Tokens, at: int, gap: str) -> bool:
    if tokens.is_initial(at):  # "I" and "A" are words as well
        return tokens.words[at] not in "IA" or tokens.gaps[at + 1].startswith(".")
    return gap == "-" and (tokens.cue(at) == "particle" or look_up(tokens.words[at]).person != UNLIKE_NAMES)
