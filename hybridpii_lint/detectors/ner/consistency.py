"""A word means one thing throughout a text. The tagger reads a few words at a time and cannot know that."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.ner import review
from hybridpii_lint.detectors.ner.words import Kind, is_commonest, is_given, is_title, kind_of, word_before
from hybridpii_lint.model import Match

_SURE = 0.65
_PULL = 0.6  # how far a word's confidence moves towards that of all its uses
_MOST_PULLED_DOWN = 0.08  # a person may share a name with an everyday word
_PIECE = 0.12  # the confidence that a piece of a longer name loses
_FIRM = 0.25  # the confidence that the short name of a firm loses
_WORD = re.compile(r"\w+")
_GOES_ON = re.compile(r"-\w| ?['’]s [A-Z]\w|( [A-Z]\w)")
_HYPHENATED = re.compile(r"(?<=\w-)")
_CAPITALISED_RUN = re.compile(
    r"(?<![\w-])[A-Z][\w-]{1,30}+(?: (?:& |and (?=(?:Co|Company|Partners|Sons)\b))?[A-Z][\w/-]{0,30}+){1,5}"
)


def settle(text: str, names: Sequence[Match]) -> tuple[list[Match], set[str]]:
    """The names, with single words weighed against the whole text, and the words that stand for firms."""
    tagged = list(filter(review.is_tagged, names))
    lone = [name for name in tagged if not _is_formal(text, name)]
    people = {
        word
        for name in tagged
        if name.confidence >= _SURE and _is_formal(text, name)
        for word in _WORD.findall(text, name.start, name.end)
    }
    firms = _first_words_of_firms(text) - people if tagged else set()
    usual = _usual_confidences(text, tagged) if lone else {}
    settled = {}
    for name in lone:
        word, confidence = text[name.start : name.end], name.confidence
        confidence += max(_PULL * (usual.get(word, confidence) - confidence), -_MOST_PULLED_DOWN)
        if word in people:
            confidence = max(confidence, name.confidence, review.LIKELY if kind_of(word) > Kind.PLAIN else 0)
        else:
            confidence -= _FIRM * (word in firms) + _PIECE * _is_piece(text, name)
        if confidence < name.confidence:
            settled[name] = name._replace(confidence=max(confidence, 0.0))
        elif confidence > name.confidence and review.is_doubtful(text, name):
            reasons = (*name.reasons, "a name elsewhere in the text")
            settled[name] = name._replace(confidence=confidence, reasons=reasons)
    return [settled.get(name, name) for name in names], firms


def _is_formal(text: str, name: Match) -> bool:
    return " " in text[name.start : name.end] or is_title(word_before(text, name.start))


def _usual_confidences(text: str, names: Sequence[Match]) -> dict[str, float]:
    """For each word of a name, the mean over all its uses. A use outside any name counts as 0."""
    totals: defaultdict[str, float] = defaultdict(float)
    for name in names:
        for word in _WORD.findall(text, name.start, name.end):
            totals[word] += name.confidence
    uses = Counter(_WORD.findall(text))
    return {word: total / uses[word] for word, total in totals.items() if uses[word]}


def _is_piece(text: str, name: Match) -> bool:
    """Whether the word is part of a longer one, or opens the name of a shop or the like.

    A capitalised word straight after a given name is more likely a surname that the tagger left out.
    """
    if rest := _GOES_ON.match(text, name.end):
        return not (rest[1] and is_given(text[name.start : name.end]))
    return _HYPHENATED.match(text, name.start) is not None


def _first_words_of_firms(text: str) -> set[str]:
    """A firm goes by its first word. A given name does not count: many others bear it."""
    runs = (match[0].split() for match in _CAPITALISED_RUN.finditer(text))
    firms = (run[is_commonest(run[0]) :] for run in runs)
    endings = word_lists.words("firm-endings")
    return {first for first, *rest in firms if not endings.isdisjoint(rest) and not is_given(first)}
