"""Weighs words in kana as names: readings of Japanese ones, and foreign ones joined by dots."""

import re
from itertools import pairwise
from unicodedata import normalize

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese.lexicon import (
    AFTER_SURNAME,
    HOPELESS,
    NEVER,
    UNCOMMON,
    PossibleName,
    costs,
)
from hybridpii_lint.detectors.names.japanese.scripts import is_hiragana

_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
PARTS = re.compile("[^・･= ]+")
_UNLISTED_WORD, _UNLISTED_NAME = 19, 20
_SAME_SCRIPT = -4  # after a surname in kana, a given name in kana is no surprise
_RARE_NAME, _RARE_FULL_NAME = 19, 26  # costs from which a reading in hiragana is too rare to count
_COMPOUND = -9  # two words side by side are likelier than their frequencies alone predict
_TWO_WORDS, _DOTTED = -3, 2  # the odds of a reading in two words, and of dots
_PARTICLE = 0.5  # and of a particle or an initial
_LONGEST_PART = 10
_UNSPACED, _UNSPACED_COMPOUND = 2, -4  # the costs of a full name, and of two words, that nothing divides
_UNLISTED_KATAKANA, _UNLISTED_HIRAGANA = _UNLISTED_NAME + 2, _UNLISTED_NAME + 6
_FAR_RARER = 6  # a difference of costs from which a word is hardly ever the name
_BESIDE_OTHERS = 1.5  # what a part of a foreign name gains by not standing alone
_PART_LIMIT = 4  # no single part of a foreign name decides for the others


@word_lists.large_memo
def candidates(run: str) -> tuple[PossibleName, ...]:
    """The possible names in a run of kana, dots and spaces."""
    parts = [(*part.span(), full_width(part[0])) for part in PARTS.finditer(run)]
    found = [PossibleName(start, end, *_weigh(word)) for start, end, word in parts if len(word) > 1]
    for (start, _, surname), (_, end, given) in pairwise(parts):
        odds = _plain_cost(surname) + _plain_cost(given) - _full_name_cost(surname, given)
        found.append(PossibleName(start, end, odds + _TWO_WORDS, "full"))
    # A role may be joined on in front, as in ギタリスト・ジョン・ドウ.
    while parts and _is_never_a_name(parts[0][2]):
        del parts[0]
    if len(parts) > 1 and run[0] > "ゖ":
        joined = 0 if " " in run else _DOTTED
        odds = sum(_part_odds(word) for _, _, word in parts) + joined
        found.append(PossibleName(parts[0][0], parts[-1][1], odds, "full"))
    return tuple(candidate for candidate in found if candidate.odds > HOPELESS)


def full_width(kana: str) -> str:
    return normalize("NFKC", kana)


def given_cost(word: str) -> int:
    return min(costs(word).given, costs(word.translate(_TO_KATAKANA)).given + 1)


def is_listed(word: str) -> bool:
    """Whether a word in hiragana is a fairly common name, or the reading of one."""
    surname, given = _surname_cost(word), given_cost(word)
    return (
        min(surname, given) < _RARE_NAME
        or min((_full_name_cost(*split) for split in _splits(word)), default=NEVER) < _RARE_FULL_NAME
    )


def _surname_cost(word: str) -> int:
    return costs(word.translate(_TO_KATAKANA)).surname


def _full_name_cost(surname: str, given: str) -> float:
    return _surname_cost(surname) + given_cost(given) + AFTER_SURNAME + _SAME_SCRIPT


def _splits(word: str) -> list[tuple[str, str]]:
    return [(word[:index], word[index:]) for index in range(2, len(word) - 1)]


def _plain_cost(word: str) -> float:
    listed = costs(word).word
    if listed < NEVER:
        return listed
    compounds = (costs(head).word + costs(tail).word + _COMPOUND for head, tail in _splits(word))
    return min(_UNLISTED_WORD, min(compounds, default=NEVER))


def _weigh(word: str) -> tuple[float, str]:
    """The odds that one word is a name, and its form."""
    listed = costs(word)
    cost = min(listed.person, _surname_cost(word) + 1, given_cost(word) + 1)
    if listed.word < NEVER:
        return listed.word - min(cost, _UNLISTED_KATAKANA), "surname"
    full = min((_full_name_cost(*split) for split in _splits(word)), default=NEVER)
    if full + _UNSPACED < _UNLISTED_NAME + len(word) and cost == NEVER:
        compound = (
            min(costs(head).word + costs(tail).word for head, tail in _splits(word)) + _UNSPACED_COMPOUND
        )
        return min(compound, _UNLISTED_WORD + len(word) - 1) - full - _UNSPACED, "full"
    return _plain_cost(word) - min(
        cost, _UNLISTED_HIRAGANA if is_hiragana(word[0]) else _UNLISTED_KATAKANA
    ), "surname"


def _is_never_a_name(word: str) -> bool:
    ordinary, *names = costs(word)
    return ordinary < UNCOMMON and min(names) == NEVER and len(word) > 2


def _part_odds(word: str) -> float:
    if word in word_lists.words("japanese-name-particles") or word.isascii():
        return _PARTICLE
    listed = costs(word)
    if min(listed) == NEVER:
        return -_PART_LIMIT if len(word) > _LONGEST_PART else min(_plain_cost(word) - _UNLISTED_WORD, 0)
    if min(listed[1:]) > listed.word + _FAR_RARER:
        return max(listed.word - _UNLISTED_WORD, -_PART_LIMIT)
    return max(min(_weigh(word)[0] + _BESIDE_OTHERS, _PART_LIMIT), -_PART_LIMIT)
