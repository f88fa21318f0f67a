"""Names that no change of script marks off: those in hiragana or in Latin letters."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese import context, kana
from hybridpii_lint.detectors.names.japanese.lexicon import UNCOMMON, Name, costs
from hybridpii_lint.detectors.names.japanese.phrases import any_of, weight
from hybridpii_lint.detectors.names.japanese.scripts import (
    PARTICLES,
    is_hiragana,
    matches,
)

_LATIN = r"[A-Z][A-Za-z]*[a-z](?: [A-Z]\.)?(?: [A-Z][A-Za-z]+)?|[A-Z]{2,} [A-Z][A-Za-z]+"
_LATIN_BEFORE = re.compile(rf"(?<![\w.-])(?:{_LATIN}) ?$", re.ASCII)
_LATIN_VALUE = rf"(?a: ?: *((?=\w+ [A-Z])(?:{_LATIN}))(?![\w.-]))"
_LONGEST_HIRAGANA = 7
_LONGEST_LATIN = 40


def before_honorifics(text: str) -> Iterator[Name]:
    """Names such as ゆきちゃん and Doeさん."""
    for honorific in matches(_listed_phrase("japanese-calling-words"), text):
        end = honorific.start()
        last = text[end - 1 : end]
        if not (is_hiragana(last) or last.isascii()) or context.after(text, end) not in (
            "honorific",
            "introduction",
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
