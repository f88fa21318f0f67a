"""Finds the run of words around each anchor, and has the network choose the names in it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import inf

from hybridpii_lint.detectors.names import features, network
from hybridpii_lint.detectors.names.lexicon import MOST_FREQUENT, WIDESPREAD, is_known_name, look_up
from hybridpii_lint.detectors.names.network import Scored, log_odds
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens

_CONTEXT = 80  # characters read on either side of an anchor
_REGION = 20_000  # characters cut into words at one time
_WORD_REACH = 3  # words from an anchor
_MOST_WORDS_IN_VALUE = 10
_CODE_REACH = 300  # characters
_CODE_MARKS = 5

_encode = network.encoder("english", features.describe)


def names(tokens: Tokens, run: range, among_code: bool) -> Iterator[Scored]:
    """The spans of a run that are most like names, as indexes of words."""
    spans = features.spans(tokens, run, among_code, _encode)
    return network.best_spans([Scored(log_odds(vector), start, end) for start, end, vector in spans])


def whole_value_odds(tokens: Tokens) -> float:
    """The log odds that a value, such as a cell, is a name with at most a title or the like beside it."""
    run = range(MARGIN, min(len(tokens.words) - MARGIN, MARGIN + _MOST_WORDS_IN_VALUE))
    needed = sum(not tokens.cue(at) for at in run)
    return max(
        (name.odds for name in names(tokens, run, False) if 2 * (name.end - name.start) > needed),
        default=-inf,
    )


def is_among_code(text: str, at: int) -> bool:
    """Whether the nearby lines hold code or markup, as those of a manual do. Ruled lines do not count."""
    around = text[max(at - _CODE_REACH, 0) : at + _CODE_REACH].encode(errors="replace")
    marks = len(around) - len(around.translate(None, b"`_=<{}\\#"))
    marks += 2 * around.count(b">>> ")
    return marks - 3 * (around.count(b"===") + around.count(b"___")) >= _CODE_MARKS


def runs(text: str, anchors: Sequence[int]) -> Iterator[tuple[Tokens, range]]:
    """The runs of words that may hold a name, around sorted offsets that are each inside a word."""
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
