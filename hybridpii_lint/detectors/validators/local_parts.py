"""Classifies the part of an email address before the `@`: names, everyday words, roles or stock words."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from itertools import compress, count, filterfalse
from operator import add

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import EVERYDAY, FAINTLY_LIKE_NAMES, FAMILIAR, WIDESPREAD, look_up


class LocalPartKind(IntEnum):
    """What a word or a whole local part is, from the least personal to the most."""

    STOCK = auto()  # what people type to fill a field: john.doe, newemail
    MACHINE = auto()  # noreply, deploy-bot
    ROLE = auto()  # a function: billing, serviceaccount
    WORDS = auto()  # everyday words that are nobody's name: signer, expired-invite
    VAGUE = auto()  # as likely made up as someone's: two letters, a cartoon character, a name with "test"
    COMPOUND = auto()  # everyday words run together, as in a nickname
    GIVEN_NAME = auto()  # a widespread one, alone
    HANDLE = auto()  # a surname alone, or nothing that the dictionary knows
    FULL_NAME = auto()  # a name with a further name or an initial


_COUNTERS = ("", "1", "2", "3", "123", "1234", "999")  # a year or any other number marks a real account
_INITIALS = 2
_SHORTEST_WORD = 3
_SHORTEST_SURNAME = 5  # that is told from other words after an initial
_LONGEST_WORD = 12
_LONGEST_COMPOUND = 32
_IN_USE = 2  # a grade of `frequency`

_letter_runs = re.compile(r"[^\W\d_]+").findall
TWO_WORDS = r"([a-z]{3,})[._]([a-z]{3,})\d{0,4}"
_two_words = re.compile(TWO_WORDS).fullmatch


def local_part_kind(local: str) -> LocalPartKind:
    """Classify a local part, which must be in lower case and have no `+tag`."""
    words = _letter_runs(local)
    letters = "".join(words)
    if whole := _listed().get(letters):
        return whole
    if letters in word_lists.words("fictional-names") and not re.search(r"\d\d", local):
        return LocalPartKind.VAGUE
    if len(words) == 1:
        return _alone(letters) if local.replace(letters, "") in _COUNTERS else _numbered(letters)
    return _several(words, "-" in local) if words else LocalPartKind.HANDLE


def is_two_names(local: str) -> bool:
    """A quick test for the commonest kind of FULL_NAME, such as helen.brandt84."""
    words = _two_words(local)
    return bool(words and _is_name(words[1]) and _is_name(words[2]) and words[1] + words[2] not in _nobodys())


def rows_of_other_words(firsts: Sequence[str], lasts: Sequence[str]) -> set[int]:
    """The indexes of the pairs of words that `is_two_names` would not take. Each word is looked up once."""
    others = set(filterfalse(_is_name, {*firsts, *lasts}))
    rows = set(compress(count(), map(_nobodys().__contains__, map(add, firsts, lasts))))
    for words in (firsts, lasts) if others else ():
        rows.update(compress(count(), map(others.__contains__, words)))
    return rows


def is_everyday(word: str) -> bool:
    """Whether a word is in general use, and is not thought of as a name."""
    entry = look_up(word)
    is_word = entry.common or entry.frequency >= _IN_USE
    return bool(is_word and entry.person < FAINTLY_LIKE_NAMES and entry.given < WIDESPREAD)


def is_plain(local: str) -> bool:
    """True if a local part is one everyday word or holds a stock word, so that it is no nickname."""
    words = _letter_runs(local)
    is_one_word = is_everyday(words[0]) and local.replace(words[0], "") in _COUNTERS
    return (
        is_one_word
        or any(_listed().get(word) is LocalPartKind.STOCK for word in words)
        or local.startswith(_listed_starts())
    )


def spells_a_name(letters: str) -> bool:
    """Whether the name of a domain is a person's: a given name and more, or a surname after any initials."""
    if look_up(letters).frequency >= _IN_USE or is_everyday(letters) or _run_together(letters):
        return False  # a word, or a firm that is widely known
    cuts = range(_SHORTEST_WORD, min(len(letters) - _SHORTEST_WORD, _LONGEST_WORD) + 1)
    halves = [(look_up(letters[:cut]), look_up(letters[cut:])) for cut in cuts]
    if any(
        min(first.common, rest.common) >= EVERYDAY and rest.person < FAINTLY_LIKE_NAMES
        for first, rest in halves
    ):
        return False
    longer = (first for first, _ in halves[1:])  # a name of three letters starts many a firm's by chance
    if any(
        first.given >= FAMILIAR and first.person > FAINTLY_LIKE_NAMES and not first.common for first in longer
    ):
        return True
    if look_up(letters).surname or _is_initial_and_surname(letters) or _is_initial_and_surname(letters[1:]):
        return True
    return any(first.given == WIDESPREAD and rest.surname >= FAMILIAR for first, rest in halves)


def _alone(word: str) -> LocalPartKind:
    kind, entry = _word(word), look_up(word)
    if kind is LocalPartKind.WORDS and entry.surname == WIDESPREAD:
        return LocalPartKind.HANDLE
    if kind is LocalPartKind.WORDS and entry.surname == FAMILIAR and not entry.role:
        return LocalPartKind.VAGUE
    if kind is LocalPartKind.VAGUE and len(set(word)) == _INITIALS and not entry.common:
        return LocalPartKind.HANDLE
    if kind > LocalPartKind.WORDS:
        is_babble = len(word) < _SHORTEST_WORD or word == word[: len(word) // 2] * 2  # ed, lala, sdfsdf
        is_foreign_word = entry.foreign == WIDESPREAD and not entry.given and entry.surname < WIDESPREAD
        return LocalPartKind.VAGUE if is_babble or is_foreign_word else kind
    return kind


def _numbered(word: str) -> LocalPartKind:
    """Classify a word that has a number. It is nobody's only if it is plain or starts with a stock word."""
    if not (word.startswith(_listed_starts()) or is_everyday(word)):
        return LocalPartKind.FULL_NAME if _is_initial_and_surname(word) else LocalPartKind.HANDLE
    kind = _alone(word)
    return kind if kind <= LocalPartKind.WORDS else max(kind, LocalPartKind.HANDLE)


def _several(words: list[str], is_hyphenated: bool) -> LocalPartKind:
    if all(map(_is_name, words)):
        return LocalPartKind.FULL_NAME
    if (
        not word_lists.words("machine-words").isdisjoint(words)
        and _word(words[0]) is not LocalPartKind.GIVEN_NAME
    ):
        return LocalPartKind.MACHINE
    shortest, longest = min(words, key=len), max(words, key=len)
    has_initial = len(shortest) < _SHORTEST_WORD and (shortest == words[0] or not is_hyphenated)
    if has_initial and look_up(longest).surname and _listed().keys().isdisjoint(words):
        return LocalPartKind.FULL_NAME
    # The other short words are counters and versions, as in signer-b and payer-v1.
    kinds = [_word(word) for word in words if _word(word) is not LocalPartKind.VAGUE] or [LocalPartKind.VAGUE]
    if max(kinds) <= LocalPartKind.VAGUE:
        return max(kinds)
    if not word_lists.words("test-words").isdisjoint(words):
        return LocalPartKind.VAGUE
    if min(kinds) > LocalPartKind.ROLE:
        return LocalPartKind.FULL_NAME
    # A mailing list, such as lark-devel. But rahul.dev, helen-work and hi-yamada are people.
    has_name = LocalPartKind.GIVEN_NAME in kinds or (
        look_up(longest).surname and _alone(longest) is LocalPartKind.HANDLE
    )
    if has_name:
        return LocalPartKind.HANDLE
    return (
        LocalPartKind.WORDS
        if is_hyphenated
        else LocalPartKind.VAGUE
        if LocalPartKind.STOCK in kinds
        else LocalPartKind.HANDLE
    )


@word_lists.memo
def _listed() -> dict[str, LocalPartKind]:
    lists = {
        "role-words": LocalPartKind.ROLE,
        "machine-words": LocalPartKind.MACHINE,
        "test-words": LocalPartKind.STOCK,
        "stock-words": LocalPartKind.STOCK,
    }
    return {word: kind for name, kind in lists.items() for word in word_lists.entries(name)}


@word_lists.memo
def _nobodys() -> frozenset[str]:
    return word_lists.words("fictional-names").union(_listed())


@word_lists.large_memo
def _is_name(word: str) -> bool:
    return _word(word) > LocalPartKind.VAGUE


@word_lists.memo
def _listed_starts() -> tuple[str, ...]:
    return tuple(word_lists.words("stock-words") | word_lists.words("test-words"))


@word_lists.memo
def _word(word: str) -> LocalPartKind:
    if listed := _listed().get(word):
        return listed
    entry = look_up(word)
    if len(word) < _SHORTEST_WORD:
        return (
            LocalPartKind.GIVEN_NAME
            if word[1:] and entry.given and entry.person >= FAINTLY_LIKE_NAMES
            else LocalPartKind.VAGUE
        )
    if entry.given == WIDESPREAD:
        return LocalPartKind.GIVEN_NAME
    if is_everyday(word):
        return LocalPartKind.WORDS
    if entry.given or entry.surname or entry.person >= FAINTLY_LIKE_NAMES or len(word) > _LONGEST_COMPOUND:
        return LocalPartKind.HANDLE
    if _is_initial_and_surname(word):
        return LocalPartKind.FULL_NAME
    kinds = _run_together(word, _SHORTEST_WORD - 1)  # it may start with "my"
    if not kinds:
        return LocalPartKind.WORDS if _is_team(word) else LocalPartKind.HANDLE
    return LocalPartKind.COMPOUND if min(kinds) is LocalPartKind.WORDS else max(kinds)


def _is_team(word: str) -> bool:
    """Whether an everyday word runs into a role, as in dealdesk, even if it is a surname too."""
    return any(
        _listed().get(word[cut:]) is LocalPartKind.ROLE and is_everyday(word[:cut])
        for cut in range(_SHORTEST_WORD, len(word) - _SHORTEST_WORD)
    )


def _is_initial_and_surname(word: str) -> bool:
    return (
        len(word) > _SHORTEST_SURNAME and look_up(word[1:]).surname >= FAMILIAR and word[1:] not in _listed()
    )


@word_lists.memo
def _run_together(letters: str, shortest: int = _SHORTEST_WORD) -> tuple[LocalPartKind, ...]:
    """The kinds of the listed and everyday words that spell the letters, if any do."""
    for cut in range(shortest, min(len(letters) - _SHORTEST_WORD, _LONGEST_WORD) + 1):
        if kind := _piece(letters[:cut]):
            last = _piece(letters[cut:])
            if rest := (last,) if last else _run_together(letters[cut:]):
                return kind, *rest
    return ()


@word_lists.memo
def _piece(word: str) -> LocalPartKind | None:
    """Classify one word of a compound. A word that is a name in any sense does not count as everyday."""
    if word in _listed() or len(word) < _SHORTEST_WORD:
        return _listed().get(word)
    entry = look_up(word)
    return (
        LocalPartKind.WORDS
        if entry.common >= EVERYDAY and entry.surname < WIDESPREAD and is_everyday(word)
        else None
    )
