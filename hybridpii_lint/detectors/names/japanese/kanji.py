"""Finds the names in a run of kanji, by comparing its best reading with a name to its best without."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import inf

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese.lexicon import (
    AFTER_SURNAME,
    AT_END,
    AT_START,
    COMMON,
    HOPELESS,
    NEVER,
    RARE,
    SPELLING_OFFSET,
    UNCOMMON,
    PossibleName,
    costs,
)

_WORD, _SURNAME, _GIVEN = range(3)  # fields of Costs
_WORDS = re.compile("[^ ]+")
_DIGIT = "[一二三四五六七八九十百千万]"
_NUMBER = re.compile(f"{_DIGIT}{{4}}|{_DIGIT}+(?:{_DIGIT}|[名人件個回点])$")
_LONGEST = 5
_LONGEST_RUN = 30  # Japanese does not go on for longer without kana or punctuation
_UNLISTED = (6.0, 8.0, 8.5)  # the cost of a word, surname or given name that is not in the table
_STRAY_KANJI, _ONE_KANJI_NAME = 14, 10
_COMPOUNDING = 1.5  # nouns follow each other more often than their frequencies alone predict
_AFFIXING = 0.5  # less so for single kanji
_SPACE = 2.0
_LAST_RESORT = -3.6  # an honorific, a title or a label such as 氏名 just makes up for it
_OBVIOUS = 8.0
_RARER, _CLEARLY_RARER, _FAR_RARER = 2, 3, 4  # differences of costs
_LONGEST_GUESS, _LONGEST_GIVEN = 3, 4  # kanji


def candidates(run: str, guess: bool) -> Sequence[PossibleName]:
    """The possible names in kanji and spaces. `guess` admits surnames that are not in the table."""
    if " " not in run:
        return _read(run, guess)
    found: list[PossibleName] = []
    previous = None  # a word that may end in a surname
    for word in _WORDS.finditer(run):
        start, end = word.span()
        within = _read(word[0], guess)
        found += (name.moved(start) for name in within)
        if within[:1] and within[0].odds == _OBVIOUS:
            previous = None
            continue
        if previous:
            pair = _read(run[previous.start() : end], guess)
            found += (
                name.moved(previous.start()) for name in pair if name.start < len(previous[0]) < name.end
            )
        previous = word
    return found


@word_lists.large_memo
def _read(run: str, guess: bool) -> tuple[PossibleName, ...]:
    if len(run) > _LONGEST_RUN or _NUMBER.match(run) or not (guess or _may_hold_name(run)):
        return ()
    if obvious := _obvious_full_name(run):
        return (obvious,)
    before, after = _plain_costs(run)
    found = []
    for start in range(len(run)):
        for end, cost, form in _names_at(run, start, guess):
            joining = _COMPOUNDING if end - start > 1 else _AFFIXING
            odds = before[-1] - (before[start] + cost - joining + after[end])
            if odds > HOPELESS:
                found.append(PossibleName(start, end, odds, form))
    if guess:
        for end in range(2, min(len(run), _LONGEST) + 1):
            if before[end] + after[end] == before[-1] and _is_unheard_of(run[:end]):
                found.append(PossibleName(0, end, _LAST_RESORT, "surname"))
    return tuple(found)


def _is_unheard_of(word: str) -> bool:
    """Whether kanji end in neither an everyday word nor a suffix, and so make a name if anything."""
    ending = costs(word[-2:])
    is_rare = min(costs(word).word, ending.word) > COMMON or ending.surname <= ending.word + _CLEARLY_RARER
    return is_rare and " " not in word and word[-1] not in word_lists.words("japanese-noun-suffixes")


def _may_hold_name(run: str) -> bool:
    """A quick no for most runs: an everyday word, a chain of them, or no trace of a name."""
    word, *names = costs(run)
    if word + _RARER <= min(*names, COMMON):
        return False
    if min(names) < NEVER:
        return True
    pairs = [costs(run[index : index + 2]) for index in range(len(run) - 1)]
    if all(pair.word + _RARER <= min(pair.surname, pair.given, UNCOMMON) for pair in pairs[::2]):
        return False
    if len(run) <= _LONGEST and costs(run[0]).surname < COMMON:
        return True
    return any(min(pair[1:]) < min(pair.word + _FAR_RARER, NEVER) for pair in pairs)


def _obvious_full_name(run: str) -> PossibleName | None:
    """A quick yes for lists of people: a surname of two kanji and a given name, and no ordinary words."""
    surname, given = costs(run[:2]), costs(run[2:].lstrip(" "))
    if (
        surname.surname < min(surname.word, UNCOMMON)
        and given.given < min(given.word, RARE)
        and costs(run).word == NEVER
    ):
        return PossibleName(0, len(run), _OBVIOUS, "full")
    return None


@lru_cache(maxsize=1 << 16)
def _cost(word: str, kind: int) -> float:
    """What the table says, or else what the word's kanji suggest."""
    listed = costs(word)[kind]
    if len(word) > _LONGEST_GUESS or " " in word:
        return listed
    if len(word) == 1:
        return min(listed, _STRAY_KANJI if kind == _WORD else _ONE_KANJI_NAME + costs(AT_END + word)[kind])
    keys = (AT_START + word[0], *(AT_END + kanji for kanji in word[1:]))
    spelled = sum(min(costs(key)[kind], RARE) - SPELLING_OFFSET for key in keys)
    return min(listed, _UNLISTED[kind] + spelled + len(word) - 2)


def _plain_costs(run: str) -> tuple[list[float], list[float]]:
    """For each offset, the cost of what is before it and of what is after it, read as ordinary words."""
    size = len(run)
    pieces = []
    for start in range(size):
        pieces.append(
            (start, start + 1, _SPACE if run[start] == " " else _cost(run[start], _WORD) - _AFFIXING)
        )
        for end in range(start + 2, min(start + _LONGEST, size) + 1):
            cost = _cost(run[start:end], _WORD) if end - start == 2 else costs(run[start:end]).word
            if cost < NEVER:
                pieces.append((start, end, cost - _COMPOUNDING))
    before, after = [0.0] + [inf] * size, [inf] * size + [0.0]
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
        for end in range(rest + 1, min(rest + _LONGEST_GIVEN, len(run)) + 1):
            if (given_cost := _cost(run[rest:end], _GIVEN)) < NEVER and run[end - 1] != " ":
                names.append((end, cost + given_cost + AFTER_SURNAME, "full"))
    return names
