"""Finds the phrases that support or oppose a rule, in a label or in running text."""

import marshal
import re
from collections.abc import Sequence
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.cache import cached
from hybridpii_lint.labels.lexicon import glued_words, words, words_around_fields
from hybridpii_lint.model import Span
from hybridpii_lint.model.rules import RULE_CONTEXTS
from hybridpii_lint.prefilter import CASELESS, Expression, Prefilter
from hybridpii_lint.text.normalize import fold

_LONGEST_GLUED = 16  # bytes of a word that runs into a phrase
_GLUED_REACH = _LONGEST_GLUED + 4
_LETTERS_ONLY = bytes(byte if byte >= 0x80 or chr(byte).isalpha() else ord(" ") for byte in range(256))
_NO_RULES = (frozenset[str](), frozenset[str]())
_JOINERS = (" ", "_", "-", ".", "")
_SHORT = 5  # shorter phrases occur inside so many words that the fast pass checks their edges

Phrase = tuple[int, int, tuple[str, ...], tuple[str, ...]]
"""Where a phrase starts and ends, the ids of the rules that it supports, and of those that it opposes."""

_Sides = tuple[str, Sequence[str], Sequence[str]]  # a rule's id, and its supporting and opposing phrases
# By spelling, the rules that it supports and those that it opposes.
_Table = dict[bytes, tuple[dict[str, None], dict[str, None]]]
# A spelling's length, whether it is short, and the rules that it supports and opposes.
_Meaning = tuple[int, bool, tuple[str, ...], tuple[str, ...]]


class PhraseFinder:
    """Finds phrases as whole words, in any case and naming style."""

    def __init__(self, name: str, rules: Sequence[_Sides]) -> None:
        key = marshal.dumps(list(rules), 2)
        self._numbers, self._entries = cached(f"{name}-index", key, lambda: _index(_table(rules)))
        self._prefilter = Prefilter(name, lambda: [*map(_expression, _table(rules))], key)

    def find(self, data: bytes, first: int = 0, last: int | None = None) -> list[Phrase]:
        """The phrases in `data[first:last]`, by their end."""
        found = []
        for index, end in self._prefilter.ends(data[first:last] + b"\n"):
            length, is_short, supports, opposes = self._entries[self._numbers[index]]
            end += first - is_short
            if _stands_as_word(data, end - length, end):
                found.append((end - length, end, supports, opposes))
        return found


@word_lists.memo
def of_all_rules() -> PhraseFinder:
    """Build the finder of every rule's phrases. Give it only short texts, as opposing words are common."""
    rules = word_lists.entries(RULE_CONTEXTS)
    return PhraseFinder("phrases", [(rule["id"], rule["supports"], rule["opposes"]) for rule in rules])


def rules_for_and_against(label: str) -> tuple[frozenset[str], frozenset[str]]:
    """The ids of the rules that a label supports, and of those that it opposes."""
    data = label.encode(errors="replace")
    if not (found := of_all_rules().find(data)):
        return _NO_RULES
    supported: dict[str, list[Span]] = {}
    for start, end, supports, _ in found:
        for rule in supports:
            if rule not in _fallbacks() or _ends_label(data[end:].decode(errors="ignore")):
                supported.setdefault(rule, []).append((start, end))
    opposed = frozenset(
        rule
        for start, end, _, opposes in found
        for rule in opposes
        if all(cancels(data, (start, end), support) for support in supported.get(rule, ()))
    )
    return frozenset(supported) - opposed, opposed


@word_lists.memo
def _fallbacks() -> frozenset[str]:
    return frozenset(rule["id"] for rule in word_lists.entries(RULE_CONTEXTS) if rule["fallback"])


def _ends_label(rest: str) -> bool:
    """Whether what follows a phrase leaves it the label's subject, as "no" does and "photo" does not."""
    known = words_around_fields()
    return all(
        word in known or word.removeprefix("s") in known or not word[1:]
        for word in words(rest.partition("(")[0])
    )


def cancels(data: bytes, opposing: Span, supporting: Span) -> bool:
    """Whether an opposing phrase overrides a supporting one, as in "IP address".

    It does not if it is part of that phrase ("date of birth") or names its owner ("order phone").
    """
    (start, end), (first, last) = opposing, supporting
    is_inside = first <= start and end <= last
    owns = end <= first and data[start:end].decode(errors="ignore").lower() in word_lists.words(
        "owning-words"
    )
    return not (is_inside or owns)


def _table(rules: Sequence[_Sides]) -> _Table:
    table: _Table = {}
    for rule, *sides in rules:
        for side, phrases in enumerate(sides):
            for phrase in phrases:
                for spelling in _spellings(phrase):
                    table.setdefault(spelling, ({}, {}))[side][rule] = None
    return table


def _index(table: _Table) -> tuple[list[int], list[_Meaning]]:
    """Each spelling's number in a list of entries. Many spellings share one, so the index loads quickly."""
    entries: dict[_Meaning, int] = {}
    shared = cache(lambda *ids: ids)  # one tuple for equal ones, which is then loaded once
    numbers = [
        entries.setdefault((len(text), _is_short(text), shared(*supports), shared(*opposes)), len(entries))
        for text, (supports, opposes) in table.items()
    ]
    return numbers, list(entries)


def _is_short(spelling: bytes) -> bool:
    return len(spelling) < _SHORT and spelling.isalpha()


@cache
def _spellings(phrase: str) -> list[bytes]:
    """A phrase in each naming style, and in each case of non-ASCII letters, which Hyperscan cannot fold."""
    parts = re.split(r"[ _-]+", fold(phrase).lower())
    cases = [parts, [parts[0].title(), *parts[1:]], [p.title() for p in parts], [p.upper() for p in parts]]
    return sorted({joiner.join(case).encode().lower() for case in cases for joiner in _JOINERS})


def _expression(spelling: bytes) -> Expression:
    """The pattern for a spelling. That of a short one also checks the byte on either side of it.

    The letters that may come before it end the usual owners in a glued key: user, client, employee, emp.
    """

    def literal(part: bytes) -> bytes:
        return b"".join(b"\\x%02x" % byte for byte in part)

    if not _is_short(spelling):
        return literal(spelling), CASELESS
    first, rest = spelling[:1], literal(spelling[1:])
    return b"(?:(?:^|[^a-zA-Z]|er|nt|ee|mp)%s|%s)(?i:%s)[^a-mo-rt-z]" % (first, first.upper(), rest)


def _stands_as_word(data: bytes, start: int, end: int) -> bool:
    """Whether a phrase is no piece of another word. Only the letters that touch it decide."""
    before = data[max(start - _GLUED_REACH, 0) : start].translate(_LETTERS_ONLY).rpartition(b" ")[2]
    after = data[end : end + _GLUED_REACH].translate(_LETTERS_ONLY).partition(b" ")[0]
    return not (before or after) or _is_whole(before, data[start:end], after)


@word_lists.large_memo
def _is_whole(before: bytes, phrase: bytes, after: bytes) -> bool:
    data = b" %s%s%s " % (before, phrase, after)
    start, end = 1 + len(before), 1 + len(before) + len(phrase)
    if not (_word_breaks(data, start) or _follows_owner(data, start)):
        return False
    if _word_breaks(data, end):
        return True
    last = end + 1
    while _is_inside_word(data, last) and last - end < _LONGEST_GLUED:
        last += 1
    endings = glued_words()[1] if end - start > 2 else ("s",)
    return data[end:last].decode(errors="ignore").lower() in endings


def _follows_owner(data: bytes, start: int) -> bool:
    """Whether a word is glued to one that says whose it is, as in USERPHONE and unlike in "microphone"."""
    first = start - 1
    while _is_inside_word(data, first) and start - first < _LONGEST_GLUED:
        first -= 1
    return data[first:start].decode(errors="ignore").lower() in glued_words()[0]


def _is_inside_word(data: bytes, at: int) -> bool:
    return not _word_breaks(data, at) or (0 < at < len(data) and _KINDS[data[at]] == _CONTINUATION)


def _word_breaks(data: bytes, at: int) -> bool:
    """Whether a word can end before `at`: not between two letters, unless the case marks a new word."""
    if at == 0 or at >= len(data):
        return True
    left, right = _KINDS[data[at - 1]], _KINDS[data[at]]
    if left == _CONTINUATION:  # of a two-byte letter, such as é; CJK characters take three
        left = _KINDS[data[at - 2]] if _KINDS[data[at - 2]] == _ACCENTED else _OTHER
    if left == _OTHER or right == _OTHER:
        return True
    if right == _UPPER:
        return left == _LOWER or (data[at + 1 : at + 3].isalpha() and data[at + 1 : at + 3].islower())
    return False


_OTHER, _LOWER, _UPPER, _ACCENTED, _CONTINUATION = range(5)
_KINDS = (
    [_OTHER] * 0x41 + [_UPPER] * 26 + [_OTHER] * 6 + [_LOWER] * 26 + [_OTHER] * 5
    + [_CONTINUATION] * 0x40 + [_OTHER] * 3 + [_ACCENTED] * 0x1D + [_OTHER] * 0x20
)  # fmt: skip
