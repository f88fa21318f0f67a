"""What stands around a value: its key, and the words that support or oppose a rule."""

import marshal
import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.cache import cached
from hybridpii_lint.labels.roles import WORD
from hybridpii_lint.model import Rule, Span
from hybridpii_lint.prefilter import CASELESS, Expression, Prefilter
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import fold

_LONGEST_LABEL = 120
_LABEL_WORDS = 4

_LETTER = r"\w\x{80}-\x{10ffff}"
_QUOTE = r"""\\?["'`]"""
_KEY = rf"[{_LETTER}.'#/ -]*[{_LETTER}](?: \([^()\n]{{1,30}}\))?"
_SIGN = r"(?:=>|:?(?:: (?:&?str|int|[Ss]tring|number|\w+\[str\]) ?)?=+|:)"
_OPENING = rf"(?:[ubrf]?{_QUOTE}|\s- |[\s\[(<*「])*"
# `key: `, `"key": "`, `key => `, `key: str = `, `**key** (hint): ` and `<key>`, up to the value.
_LABEL = rf"(?:({_KEY})(?:{_QUOTE}|[ \t\]*.#)])*{_SIGN}|<([\w:.-]+)(?: [^<>]*)?>){_OPENING}\z"
# From inside such a key or tag to the last place at which its value can start.
_REST_OF_LABEL = rf"(?:[^<>]*+>|(?:\([^()\n]*\)|[^:=\n])*+{_SIGN})(?:[ubrf]?{_QUOTE}|[-\s\[(<*]|「)*"
_BEFORE_A_VALUE = b" \t\n\"'`\\ubrf[(<*-" + "「".encode()
_LONGEST_ENDING = 12
_LONGEST_NAME = 30
_FIRST_NAME = r"\b([^\W\d_a-z][^\W\d_]+)\.?(?: [A-Z]\.?)? \Z"  # or a title, perhaps with a middle initial
_JOINERS = (" ", "_", "-", ".", "")
_SHORT = 5  # shorter phrases occur inside so many words that the fast pass checks their edges


def label_before(data: bytes, offset: int) -> str:
    """The key, tag or last words of the caption that the value at `offset` stands under."""
    before = data[max(offset - _LONGEST_LABEL, 0) : offset]
    if not before.rstrip(_BEFORE_A_VALUE).endswith((b":", b"=", b">")):
        return ""
    match = compile_regex(_LABEL).search(before)
    if not match:
        return ""
    label = (match[1] or match[2]).decode(errors="ignore")
    return " ".join(label.split()[-_LABEL_WORDS:]).lstrip(".'#/ -")


def end_of_label(data: bytes, inside: int, limit: int) -> int:
    """How far a value can start that has a label with the offset `inside` in it."""
    match = _rest_of_label().match(data, inside, limit)
    return match.end() if match else inside


@cache
def _rest_of_label() -> re.Pattern[bytes]:
    return re.compile(_REST_OF_LABEL.encode())


@lru_cache(4096)
def words(label: str) -> list[str]:
    """The lower-case words of a label in any naming style."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", label)
    return re.findall(WORD, parted.lower())


def is_vague(label: str) -> bool:
    """Whether a key or header says nothing of what its value is."""
    return word_lists.words("vague-keys").issuperset(words(label))


class Stance(NamedTuple):
    """The ids of the rules that a label speaks for and against."""

    supports: frozenset[str]
    opposes: frozenset[str]


Phrase = tuple[int, int, tuple[str, ...], tuple[str, ...]]
"""Where a phrase starts and ends, the ids of the rules that it supports, and of those that it opposes."""

_Sides = tuple[str, Sequence[str], Sequence[str]]  # a rule's id, and its supporting and opposing phrases
_Entry = tuple[bytes, bool, tuple[str, ...], tuple[str, ...]]  # a spelling, if it is short, and its rules


class PhraseFinder:
    """Finds phrases as whole words, in any case and naming style."""

    def __init__(self, name: str, rules: Sequence[_Sides]) -> None:
        key = marshal.dumps(list(rules), 2)
        self._entries = cached(f"{name}-index", key, lambda: _entries(rules))
        self._prefilter = Prefilter(name, lambda: [_expression(*entry[:2]) for entry in self._entries], key)

    def find(self, data: bytes, first: int = 0, last: int | None = None) -> list[Phrase]:
        """The phrases in `data[first:last]`, by their end."""
        found = []
        for index, end in self._prefilter.ends(data[first:last] + b"\n"):
            spelling, is_short, supports, opposes = self._entries[index]
            end += first - is_short
            if _is_whole(data, end - len(spelling), end):
                if opposes and _is_in_name(data, end - len(spelling), end):
                    opposes = ()
                found.append((end - len(spelling), end, supports, opposes))
        return found


class Vocabulary:
    """The context phrases of all rules.

    Whole texts are only searched for the `cues`, without which a pattern finds nothing. Opposing phrases are
    everyday words, so `phrases` is only asked about the surroundings of a match.
    """

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        needy = [rule for rule in rules if any(pattern.needs for pattern in rule.patterns)]
        self.cues = PhraseFinder("cues", [(rule.id, rule.supports, ()) for rule in needy])
        self.stance = lru_cache(4096)(self._stance)

    @cached_property
    def phrases(self) -> PhraseFinder:
        return PhraseFinder("phrases", [(rule.id, rule.supports, rule.opposes) for rule in self._rules])

    def _stance(self, label: str) -> Stance:
        data = label.encode(errors="replace")
        found = self.phrases.find(data) if label else []
        supported: dict[str, list[Span]] = {}
        for start, end, supports, _ in found:
            for rule in supports:
                supported.setdefault(rule, []).append((start, end))
        opposed = frozenset(
            rule
            for start, end, _, opposes in found
            for rule in opposes
            if all(cancels(data, (start, end), support) for support in supported.get(rule, ()))
        )
        return Stance(frozenset(supported) - opposed, opposed)


def cancels(data: bytes, opposing: Span, supporting: Span) -> bool:
    """As "IP" does "address". "date" does not cancel "date of birth", nor "order" an order's phone."""
    (start, end), (first, last) = opposing, supporting
    is_inside = first <= start and end <= last
    owns = end <= first and data[start:end].decode(errors="ignore").lower() in word_lists.words(
        "owning-words"
    )
    return not (is_inside or owns)


def _entries(rules: Sequence[_Sides]) -> list[_Entry]:
    table: dict[bytes, tuple[dict[str, None], dict[str, None]]] = {}
    for rule, *sides in rules:
        for side, phrases in enumerate(sides):
            for phrase in phrases:
                for spelling in _spellings(phrase):
                    table.setdefault(spelling, ({}, {}))[side][rule] = None
    shared = cache(lambda *ids: ids)  # one tuple for equal ones, which the cache then loads once
    return [
        (spelling, len(spelling) < _SHORT and spelling.isalpha(), shared(*supports), shared(*opposes))
        for spelling, (supports, opposes) in table.items()
    ]


@cache
def _spellings(phrase: str) -> list[bytes]:
    """Hyperscan ignores the case of ASCII letters only, so other letters are listed in each case."""
    parts = re.split(r"[ _-]+", fold(phrase).lower())
    cases = [parts, [parts[0].title(), *parts[1:]], [p.title() for p in parts], [p.upper() for p in parts]]
    return sorted({joiner.join(case).encode().lower() for case in cases for joiner in _JOINERS})


def _expression(spelling: bytes, is_short: bool) -> Expression:
    """A short phrase takes in the byte after it, which is no small letter unless an ending starts with it."""

    def literal(part: bytes) -> bytes:
        return b"".join(b"\\x%02x" % byte for byte in part)

    if not is_short:
        return literal(spelling), CASELESS
    first, rest = spelling[:1], literal(spelling[1:])
    return b"(?:(?:^|[^a-zA-Z])%s|%s)(?i:%s)[^a-mo-rt-z]" % (first, first.upper(), rest)


def _is_in_name(data: bytes, start: int, end: int) -> bool:
    """Whether a word is part of a person's name, as in "Margaret Case", "Mr Case" or "Max Okafor"."""
    if not data[start:end].istitle():
        return False
    before = re.search(_FIRST_NAME, data[max(start - _LONGEST_NAME, 0) : start].decode(errors="ignore"))
    onward = re.match(r"(\w+)(?: ([A-Z]\w+))?", data[start : end + _LONGEST_NAME].decode(errors="ignore"))
    if not onward or not (before or onward[2]):
        return False
    from hybridpii_lint.detectors.names import columns, cues, lexicon

    word = lexicon.look_up(onward[1])
    if onward[2] and word.given:
        following = lexicon.look_up(onward[2])
        if following.surname and following.common < lexicon.EVERYDAY:
            return True
    if before and cues.cue_of(before[1]) == "title":
        return word.surname > 0
    return before is not None and columns.is_plainly_full_name(f"{before[1]} {onward[1]}")


def _is_whole(data: bytes, start: int, end: int) -> bool:
    if not _word_breaks(data, start):
        return False
    if _word_breaks(data, end):
        return True
    rest = data[end : end + _LONGEST_ENDING].decode(errors="ignore").lower()
    endings = tuple(word_lists.entries("label-endings")) if end - start > 2 else ("s",)
    return rest.startswith(endings) and any(
        rest.startswith(ending) and _word_breaks(data, end + len(ending)) for ending in endings
    )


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
