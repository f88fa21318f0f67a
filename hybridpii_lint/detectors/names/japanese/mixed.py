"""Names that no change of script marks off: those that end in hiragana, or are written in Latin letters."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese import context, kana
from hybridpii_lint.detectors.names.japanese.lexicon import UNCOMMON, Name, costs
from hybridpii_lint.detectors.names.japanese.phrases import any_of, weight
from hybridpii_lint.detectors.names.japanese.scripts import (
    HIRAGANA,
    KATAKANA,
    PARTICLES,
    is_hiragana,
    matches,
)

_KANA_GIVEN = re.compile(f" ?([{HIRAGANA}]{{2,5}}[子美江代恵香]?|[{KATAKANA}]{{2,8}}子?)")
_LATIN = r"[A-Z][A-Za-z]*[a-z](?: [A-Z]\.)?(?: [A-Z][A-Za-z]+)?|[A-Z]{2,} [A-Z][A-Za-z]+"
_LATIN_BEFORE = re.compile(rf"(?<![\w.-])(?:{_LATIN}) ?$", re.ASCII)
_LATIN_VALUE = rf"(?a: ?: *((?=\w+ [A-Z])(?:{_LATIN}))(?![\w.-]))"
_LONGEST_HIRAGANA = 7
_RAREST = 18  # the cost of the rarest given name that counts after a space
_LONGEST_LATIN = 40
_CLEARLY_RARER, _FAR_RARER = 3, 4  # differences of costs
_GAIN, _LEAST_GAIN = 1.5, 0.5  # what a given name adds to the odds of a surname
_AMBIGUITY = 2  # the cost of each reason to read hiragana as something else


def given_in_kana(text: str, surname_end: int, is_doubtful: bool) -> tuple[int, float]:
    """Where a given name in kana ends after a surname in kanji, or 0; and what it adds to the odds."""
    match = _KANA_GIVEN.match(text, surname_end)
    if not match or context.after(text, surname_end).odds > weight("subject").odds:
        return 0, 0
    start, letters = match.start(1), match[1]
    for size in range(len(letters), 1, -1) if is_hiragana(letters[0]) else (len(letters),):
        word, end = letters[:size], start + size
        listed = costs(word)
        if start > surname_end:
            cost = kana.given_cost(word)
        else:
            # These letters may as well be particles, or the ending of a verb.
            cost = min(listed.given, listed.person + 2) + _AMBIGUITY * (is_doubtful + (size == 2))
            cost += _AMBIGUITY * (word[0] in PARTICLES)
        if not is_hiragana(word[0]) and cost > listed.word + _CLEARLY_RARER:
            break  # an everyday word in katakana
        follows = text[end : end + 1]
        if cost <= _RAREST and (
            not follows.isalpha() or follows in PARTICLES or context.after(text, end).odds > 0
        ):
            return end, max(min(listed.word + _FAR_RARER, _RAREST) - cost + _GAIN, _LEAST_GAIN)
    return 0, 0


def before_honorifics(text: str) -> Iterator[Name]:
    """Names such as ゆきちゃん and Doeさん."""
    for honorific in matches(_listed_phrase("japanese-calling-words"), text):
        end = honorific.start()
        last = text[end - 1 : end]
        if (
            not (is_hiragana(last) or last.isascii())
            or context.after(text, end).odds < weight("honorific").odds
        ):
            continue
        if is_hiragana(last):
            start = _start_in_hiragana(text, end, honorific[0])
        else:
            match = _LATIN_BEFORE.search(text, max(end - _LONGEST_LATIN, 0), end)
            start, end = (match.start(), end - (last == " ")) if match else (end, end)
        if start < end:
            yield Name(start, end, weight("called").odds, (weight("honorific").reason,))


def in_latin_fields(text: str) -> Iterator[Name]:
    for match in matches(_listed_phrase("japanese-latin-name-labels", _LATIN_VALUE), text):
        yield Name(*match.span(1), weight("called").odds, (weight("name-label").reason,))


@word_lists.memo
def _listed_phrase(list_name: str, rest: str = "") -> re.Pattern[str]:
    return re.compile(any_of(word_lists.entries(list_name)) + rest)


def _start_in_hiragana(text: str, end: int, honorific: str) -> int:
    first = end
    while first > max(end - _LONGEST_HIRAGANA, 0) and is_hiragana(text[first - 1]):
        first -= 1
    starts = range(first, end - 1)
    is_word = any(costs(text[start:end] + honorific).word < UNCOMMON for start in starts)
    if is_word or text.startswith("ちゃんと", end):
        return end  # たくさん, みなさま, ちゃんと
    for start in starts:
        before = text[start - 1 : start]
        if (not is_hiragana(before) or before in PARTICLES) and kana.is_listed(text[start:end]):
            return start
    return end
