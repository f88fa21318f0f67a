"""A word means one thing throughout a text. The tagger reads a few words at a time and cannot know that."""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.detectors.ner import review
from hybridpii_lint.detectors.ner.words import Kind, is_given, is_title, kind_of, word_before
from hybridpii_lint.model import Evidence

_SURE = 0.65
_FIRM = 0.25  # the confidence that the short name of a firm loses
_FIRM_ENDINGS = word_set(
    """A/S AB AG Associates BV Bros Co Company Corp Corporation Enterprises GmbH Holdings Inc Industries LLC
    LLP Limited Ltd NV Oy PLC Partners Plc Pty Pvt SA Sons SpA Srl"""
)
_CAPITALISED_RUN = re.compile(r"(?<![\w-])[A-Z][\w-]{1,30}+(?: (?:and |& )?[A-Z][\w/-]{0,30}+){1,5}")


def settle(text: str, names: Sequence[Evidence]) -> tuple[list[Evidence], set[str]]:
    """The names, each weighed with its other mentions, and the words that stand for firms in this text."""
    mentions = defaultdict(list)
    for name in filter(review.is_tagged, names):
        mentions[text[name.start : name.end]].append(name)
    if not mentions:
        return list(names), set()
    people = {
        word
        for spelled, same in mentions.items()
        if any(name.confidence >= _SURE and _is_formal(text, name) for name in same)
        for word in spelled.split()
    }
    firms = _first_words_of_firms(text) - people
    settled: dict[Evidence, Evidence] = {}
    for spelled, same in mentions.items():
        usual = fmean(name.confidence for name in same)
        if spelled in firms:
            settled |= {name: name._replace(confidence=max(usual - _FIRM, 0.0)) for name in same}
            continue
        if spelled in people and kind_of(spelled) > Kind.PLAIN:
            usual = max(usual, review.LIKELY)
        settled |= {
            name: name._replace(confidence=usual, reasons=(*name.reasons, "a name elsewhere in the text"))
            for name in same
            if name.confidence < usual and review.is_doubtful(text, name)
        }
    return [settled.get(name, name) for name in names], firms


def _is_formal(text: str, name: Evidence) -> bool:
    return " " in text[name.start : name.end] or is_title(word_before(text, name.start))


def _first_words_of_firms(text: str) -> set[str]:
    """A firm goes by its first word. A given name does not count: many others bear it."""
    runs = (match[0].split() for match in _CAPITALISED_RUN.finditer(text))
    return {first for first, *rest in runs if not _FIRM_ENDINGS.isdisjoint(rest) and not is_given(first)}
