"""Checks a model's votes for anything but names. A model may stand in for a label, never for a validator."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence

from hybridpii_lint.detectors.context import classify_without_names
from hybridpii_lint.detectors.matching import judge_of, matches
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.ner.entities import NAMES
from hybridpii_lint.detectors.ner.votes import surest
from hybridpii_lint.labels import Label
from hybridpii_lint.model import Match, Rule, Verdict
from hybridpii_lint.text.normalize import BARRIER, Text

_LEAD = 40  # characters before a value, in which a rule's opposing words count
_LEAD_WORDS = 3
_LONGEST_REST = 60  # of a word that a model marked only in part
_ADDRESS = re.compile(r"\w[^:]*\s[^:]*\w(?=\W*\Z)")  # two words or more, after any label
_ADDRESS_GAP = 12  # characters between two parts
_ADDRESS_PART_WORDS = 2  # with more, it may be an address by itself
_LONGEST_ADDRESS = 150
_STREET = re.compile(r"[^\W\d_]{2}")
_WARIEST_FIRST = (Verdict.PLACEHOLDER, Verdict.SHARED, Verdict.GENERIC, Verdict.DOUBTFUL, Verdict.VALID)


def checked(text: Text, votes: Iterable[Match], rules: Sequence[Rule]) -> list[Match]:
    """The votes that may be what the model says, each with its value's own span, rule and verdict."""
    kept = []
    for vote in _with_whole_addresses(text.text, votes):
        if vote.type in NAMES:
            kept.append(vote)
        elif vote.confidence == 1:
            kept += _check(text, vote, [rule for rule in rules if rule.type == vote.type])
    return surest(kept)


def widened(found: Iterable[Match], votes: Iterable[Match]) -> list[Match]:
    """A pattern often takes only the street line of an address, where a model marks all of it."""
    addresses = [vote for vote in votes if vote.type == "ADDRESS" and vote.confidence == 1]
    ends = [vote.end for vote in addresses]

    def whole(item: Match) -> Match:
        at = bisect_right(ends, item.start)
        for vote in addresses[at : at + 1]:
            if vote.start < item.end and (vote.type, vote.verdict) == (item.type, item.verdict):
                return item._replace(start=min(item.start, vote.start), end=max(item.end, vote.end))
        return item

    return list(map(whole, found))


def _with_whole_addresses(text: str, votes: Iterable[Match]) -> list[Match]:
    """A model may mark a house number or a postcode apart from its street."""
    joined: list[Match] = []
    for vote in votes:
        if joined and _are_one_address(text, joined[-1], vote):
            last = joined.pop()
            vote = vote._replace(start=last.start, confidence=max(last.confidence, vote.confidence))
        joined.append(vote)
    return joined


def _are_one_address(text: str, one: Match, other: Match) -> bool:
    return (
        one.type == other.type == "ADDRESS"
        and other.start - one.end <= _ADDRESS_GAP
        and other.end - one.start <= _LONGEST_ADDRESS
        and BARRIER not in text[one.end : other.start]
        and any(_is_address_part(text[part.start : part.end]) for part in (one, other))
    )


def _is_address_part(value: str) -> bool:
    return len(value.split()) <= _ADDRESS_PART_WORDS and any(map(str.isdigit, value))


def _check(text: Text, vote: Match, rules: Sequence[Rule]) -> list[Match]:
    content = text.text
    start, end = _whole_words(content, vote.start, vote.end)
    for rule in rules:
        if rule.detector == vote.rule:
            return list(_as_address(content, vote._replace(start=start, end=end), rule))
    lead = content[max(start - _LEAD, 0) : start].rpartition("\n")[2].split()[-_LEAD_WORDS:]
    if _is_opposed(rules, map(classify_without_names, (" ".join(lead), text.label))):
        return []
    found = [item for rule in rules for item in _in_shape(content[start:end], start, vote, rule)]
    return sorted(found, key=lambda item: (item.start - item.end, _WARIEST_FIRST.index(item.verdict)))[:1]


def _whole_words(text: str, start: int, end: int) -> tuple[int, int]:
    """A token may take in the white space around it, or stop inside a word."""
    marked = text[start:end]
    start, end = end - len(marked.lstrip()), start + len(marked.rstrip())
    first, last = max(start - _LONGEST_REST, 0), min(end + _LONGEST_REST, len(text))
    while start > first and not text[start - 1].isspace():
        start -= 1
    while end < last and not text[end].isspace():
        end += 1
    return start, end


def _is_opposed(rules: Sequence[Rule], labels: Iterable[Label]) -> bool:
    ids = {rule.id for rule in rules}
    return any(ids & label.opposes and not ids & label.supports for label in labels)


def _in_shape(words: str, offset: int, vote: Match, rule: Rule) -> Iterator[Match]:
    """What a rule would find in the words if they stood under its label."""
    piece = Text(words)
    for pattern in rule.patterns:
        for *span, verdict in matches(rule, pattern, piece.data, [(0, len(piece.data))], lambda *_: True):
            start, end = (offset + piece.offset(byte) for byte in span)
            if start < vote.end and vote.start < end:
                yield vote._replace(start=start, end=end, rule=rule.id, verdict=verdict)


def _has_number_or_street_word(value: str) -> bool:
    return any(map(str.isdigit, value)) or cue_of(value.split()[-1]) == "street"


def _as_address(text: str, vote: Match, rule: Rule) -> Iterator[Match]:
    """An address has no fixed shape, but a town or a postcode alone is none."""
    match = _ADDRESS.search(text, vote.start, vote.end)
    if match and _STREET.search(match[0]) and _has_number_or_street_word(match[0]):
        verdict = judge_of(rule)(match[0])
        if verdict is not Verdict.INVALID:
            yield vote._replace(start=match.start(), end=match.end(), verdict=verdict)
