"""Cuts out what is worth showing to a model. Models are slow, and most of a repository cannot hold a name."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hybridpii_lint.detectors.ner import english, japanese, languages, prose
from hybridpii_lint.detectors.ner.entities import Language
from hybridpii_lint.model import Match
from hybridpii_lint.text.normalize import Text

_CONTEXT_WORDS = 6  # words on each side of a possible name; spaCy's models look four tokens each way
_MOST_WORDS = 80
_LONGEST_WORD = 60


class Snippet(NamedTuple):
    """Words or phrases, joined by one character each, and the way back."""

    text: str
    language: Language
    starts: Sequence[int]  # of each here
    sources: Sequence[int]  # and in the whole text

    def placed(self, vote: Match) -> Match:
        """A vote on the snippet as one on the whole text."""
        first, last = bisect_right(self.starts, vote.start) - 1, bisect_right(self.starts, vote.end - 1) - 1
        return vote._replace(
            start=vote.start - self.starts[first] + self.sources[first],
            end=vote.end - self.starts[last] + self.sources[last],
        )


def cut(text: Text, path: str, wanted: frozenset[Language], recall: bool) -> Iterator[Snippet]:
    """The snippets in these languages that could hold a name or, with `recall`, any proper noun."""
    phrases = [match for region in prose.regions(text, path) for match in prose.phrases(text.text, *region)]
    told = languages.of_phrases([phrase[0] for phrase in phrases], wanted)
    for phrase, language in zip(phrases, told, strict=True):
        if language not in wanted:
            continue
        if language == "ja":
            for sentence in japanese.sentences(phrase[0], recall):
                yield Snippet(sentence[0], language, (0,), (phrase.start() + sentence.start(),))
        elif language in languages.WITHOUT_CAPITALS:
            for sentence in japanese.SENTENCE.finditer(phrase[0]):
                yield Snippet(sentence[0], language, (0,), (phrase.start() + sentence.start(),))
        elif places := english.candidates(
            phrase[0].split(), recall or language != "en", text.syntax == "code"
        ):
            yield from _windows(phrase, places, language)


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
