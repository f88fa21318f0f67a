"""Finds the names in a run of kanji, by comparing its best reading with a name to its best without."""

from functools import lru_cache

from hybridpii_lint.detectors.names.japanese.lexicon import (
    AFTER_SURNAME,
    AT_END,
    AT_START,
    NEVER,
    SPELLING_OFFSET,
    Candidate,
    costs,
)

_WORD, _SURNAME, _GIVEN = range(3)  # fields of Costs
_LONGEST = 5
_UNLISTED = (6.0, 8.0, 8.5)  # the cost of a word, surname or given name that is not in the table
_STRAY_KANJI = 14
_COMPOUNDING = 1.5  # nouns follow each other more often than their frequencies alone predict
_SPACE = 2.0
_HOPELESS = -6.0  # no context makes up for lower odds


@lru_cache(maxsize=1 << 15)
def candidates(run: str, guess: bool) -> tuple[Candidate, ...]:
    """The possible names in kanji and spaces. `guess` admits surnames that are not in the table."""
    if not guess and _is_everyday(run):
        return ()
    before, after = _plain_costs(run)
    found = []
    for start in range(len(run)):
        for end, cost, form in _names_at(run, start, guess):
            odds = before[-1] - (before[start] + cost - _COMPOUNDING + after[end])
            if odds > _HOPELESS:
                found.append(Candidate(start, end, odds, form))
    return tuple(found)


def is_kanji(char: str) -> bool:
    return "㐀" <= char < "\uff00" or char > "\uffff" or char == "々"


def _is_everyday(run: str) -> bool:
    """A quick answer for most runs: common words of two kanji, and perhaps a suffix."""
    word, surname, given, person = costs(run)
    if word + 2 <= min(surname, given, person, 15):
        return True
    pairs = (costs(run[index : index + 2]) for index in range(0, len(run) - 1, 2))
    return all(pair.word + 2 <= min(pair.surname, pair.given, 16) for pair in pairs)


@lru_cache(maxsize=1 << 16)
def _cost(word: str, kind: int) -> float:
    """What the table says, or else what the word's kanji suggest."""
    listed = costs(word)[kind]
    if len(word) > 3 or " " in word:
        return listed
    if len(word) == 1:
        return min(listed, _STRAY_KANJI if kind == _WORD else 10 + costs(AT_END + word)[kind])
    keys = (AT_START + word[0], *(AT_END + kanji for kanji in word[1:]))
    spelled = sum(min(costs(key)[kind], 18) - SPELLING_OFFSET for key in keys)
    return min(listed, _UNLISTED[kind] + spelled + len(word) - 2)


def _plain_costs(run: str) -> tuple[list[float], list[float]]:
    """For each offset, the cost of what is before it and of what is after it, read as ordinary words."""
    size = len(run)
    pieces = []
    for start in range(size):
        pieces.append(
            (start, start + 1, _SPACE if run[start] == " " else _cost(run[start], _WORD) - _COMPOUNDING)
        )
        for end in range(start + 2, min(start + _LONGEST, size) + 1):
            cost = _cost(run[start:end], _WORD) if end - start == 2 else costs(run[start:end]).word
            if cost < NEVER:
                pieces.append((start, end, cost - _COMPOUNDING))
    before, after = [0.0] + [1e9] * size, [1e9] * size + [0.0]
    for start, end, cost in pieces:
        if before[start] + cost < before[end]:
            before[end] = before[start] + cost
    for start, end, cost in reversed(pieces):
        if after[end] + cost < after[start]:
            after[start] = after[end] + cost
    return before, after


def _names_at(run: str, start: int, guess: bool) -> list[tuple[int, float, str]]:
    """The end, cost and form of each name that can start here."""
    names: list[tuple[int, float, str]] = []
    for middle in range(start + 1, min(start + _LONGEST, len(run)) + 1):
        word = run[start:middle]
        if word[-1] == " ":
            break
        _, surname, given, person = costs(word)
        if given < NEVER:
            names.append((middle, given, "given"))
        if person < NEVER:
            names.append((middle, person, "full" if len(word) > 2 else "given"))
        opens_run = start == 0 and len(word) == 2
        cost = _cost(word, _SURNAME) if guess or opens_run else surname
        if cost >= NEVER:
            continue
        if guess or surname < NEVER:
            names.append((middle, cost, "surname"))
        rest = len(run) - len(run[middle:].lstrip(" "))
        for end in range(rest + 1, min(rest + 4, len(run)) + 1):
            if (given_cost := _cost(run[rest:end], _GIVEN)) < NEVER and run[end - 1] != " ":
                names.append((end, cost + given_cost + AFTER_SURNAME, "full"))
    return names
