"""Cuts out what is worth showing to a model. Models are slow, and most of a repository cannot hold a name."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.detectors.ner import english, japanese, prose
from hybridpii_lint.detectors.ner.entities import Language
from hybridpii_lint.detectors.ner.words import leaning
from hybridpii_lint.detectors.text import Text

_CONTEXT_WORDS = 6  # words on each side of a possible name; spaCy's models look four tokens each way
_MOST_WORDS = 80
_LONGEST_WORD = 60

# A phrase runs up to markup, a quote, inline code, a gap between columns or the end of a line, unless
# that line is long and has merely been wrapped.
_PHRASE = re.compile(
    r"""`{1,3}[^`\n]{0,80}`{1,3} | (
        (?: [^\s\x1e{}<>|=`\[\]",;]++ | [,;](?![^\s"]) | \ {1,2}+(?!\ )
          | (?<=[^\n\x1e]{50}) (?:(?<=[\w,])|(?<=[\w,]\ ))
            \r?\n [\ \t]*+ (?:[\#*>]|//|--)?+ \ *+ (?=[^\W\d])
        )++
    ) | \ ++""",
    re.VERBOSE,
)


class Snippet(NamedTuple):
    """Words joined by single spaces, and the way back."""

    text: str
    language: Language
    starts: Sequence[int]  # of each word here
    sources: Sequence[int]  # and in the whole text

    def source(self, start: int, end: int) -> tuple[int, int]:
        first, last = bisect_right(self.starts, start) - 1, bisect_right(self.starts, end - 1) - 1
        return start - self.starts[first] + self.sources[first], end - self.starts[last] + self.sources[last]


def cut(text: Text, path: str, languages: frozenset[Language], recall: bool) -> Iterator[Snippet]:
    """The snippets in these languages that could hold a name or, with `recall`, any proper noun."""
    phrases = [
        match
        for start, end in prose.regions(text, path)
        for match in _PHRASE.finditer(text.text, start, end)
        if match[1]
    ]
    for phrase, language in zip(phrases, _languages(phrases), strict=True):
        if language not in languages:
            continue
        if language == "ja":
            for sentence in japanese.sentences(phrase[0], recall):
                yield Snippet(sentence[0], language, (0,), (phrase.start() + sentence.start(),))
        elif places := english.candidates(
            phrase[0].split(), recall or language == "other", text.syntax == "code"
        ):
            yield from _windows(phrase, places, language)


def _languages(phrases: Sequence[re.Match[str]]) -> list[Language]:
    """A phrase that is too short to tell, such as a name alone, takes after the others."""
    evident = [_evident_language(phrase[0]) for phrase in phrases]
    counts = Counter(evident)
    latin: Language = "en"
    if counts["other"] > counts["en"] / 4 and not counts["ja"]:
        latin = "other"  # as in a translation file, where one word such as "an" does not prove English
        evident = [_evident_language(phrase[0], english_words=2) for phrase in phrases]
    kanji: Language = "ja" if counts["ja"] or len(phrases) == 1 else "other"
    return [
        language or (kanji if japanese.SCRIPT.search(phrase[0]) else latin)
        for phrase, language in zip(phrases, evident, strict=True)
    ]


def _evident_language(phrase: str, english_words: int = 1) -> Language | None:
    score = sum(map(leaning, phrase.split()))
    if score <= 1 and not phrase.isascii() and japanese.SCRIPT.search(phrase):
        return "ja" if japanese.KANA.search(phrase) else None
    return "en" if score >= english_words else "other" if score < -1 else None


def _windows(phrase: re.Match[str], places: Sequence[int], language: Language) -> Iterator[Snippet]:
    words = list(re.finditer(r"\S+", phrase[0]))
    ranges: list[list[int]] = []
    for place in places:
        start, end = max(place - _CONTEXT_WORDS, 0), place + _CONTEXT_WORDS + 1
        if ranges and start <= ranges[-1][1] and end - ranges[-1][0] <= _MOST_WORDS:
            ranges[-1][1] = end
        else:
            ranges.append([start, end])
    for start, end in ranges:
        shown = [
            word for word in words[start:end] if word[0].strip("#*>/-") and len(word[0]) <= _LONGEST_WORD
        ]
        starts = list(accumulate((len(word[0]) + 1 for word in shown), initial=0))
        sources = [phrase.start() + word.start() for word in shown]
        if shown:
            yield Snippet(" ".join(word[0] for word in shown), language, starts[:-1], sources)
