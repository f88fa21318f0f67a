"""Cuts out what is worth showing to a model. Models are slow, and most of a repository cannot hold a name."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.detectors.ner import english, japanese, languages, prose
from hybridpii_lint.detectors.ner.entities import Language
from hybridpii_lint.model import Match, Span
from hybridpii_lint.text.normalize import Text
from hybridpii_lint.text.source_map import OffsetMap, excerpt

_CONTEXT_WORDS = 6  # words on each side of a possible name; spaCy's models look four tokens each way
_MOST_WORDS = 80
_LONGEST_WORD = 60


class Snippet(NamedTuple):
    """Words or phrases, joined by one character each, and the way back."""

    text: str
    language: Language
    offsets: OffsetMap

    @classmethod
    def of(cls, text: str, spans: Sequence[Span], language: Language, separator: str = " ") -> "Snippet":
        shown, offsets = excerpt(text, spans, separator)
        return cls(shown, language, offsets)

    def placed(self, vote: Match) -> Match:
        """Convert a vote on the snippet to one on the whole text."""
        start, end = self.offsets.original(vote.start, vote.end)
        return vote._replace(start=start, end=end)


def cut(text: Text, path: str, wanted: frozenset[Language], recall: bool) -> Iterator[Snippet]:
    """The snippets in these languages that could hold a name or, with `recall`, any proper noun."""
    phrases = [match for region in prose.regions(text, path) for match in prose.phrases(text.text, *region)]
    told = languages.of_phrases([phrase[0] for phrase in phrases], wanted)
    for phrase, language in zip(phrases, told, strict=True):
        if language not in wanted:
            continue
        if language == "ja":
            for sentence in japanese.sentences(phrase[0], recall):
                yield _snippet(phrase, [sentence], language)
        elif language in languages.WITHOUT_CAPITALS:
            for sentence in japanese.SENTENCE.finditer(phrase[0]):
                yield _snippet(phrase, [sentence], language)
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
        if shown:
            yield _snippet(phrase, shown, language)


def _snippet(phrase: re.Match[str], pieces: Sequence[re.Match[str]], language: Language) -> Snippet:
    at = phrase.start()
    return Snippet.of(phrase.string, [(at + one.start(), at + one.end()) for one in pieces], language)
