"""Finds a replaced value where no rule reported it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate

from hybridpii_lint.detectors.names.labels import label_at, part_of_name
from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.fix.targets import APOSTROPHE, Target
from hybridpii_lint.model import IDENTIFYING, Finding, RuleSet, Span, without_separators
from hybridpii_lint.text.spans import blank

_UNSPACED = "\u3040-\u9fff\uff66-\uff9f"  # in these scripts a value may start at any character
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|[{_UNSPACED}]")
_INSIDE_WORD = re.compile(rf"[^\W_{_UNSPACED}]{{2}}")
_DIGITS = re.compile(r"(?<![^\W_])\d+(?:[ -]\d+)*(?![^\W_])")
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_JOINED_BEFORE = re.compile(r"(?:[A-Za-z0-9][.@+-]|_)\Z")
_JOINED_AFTER = re.compile(r"[.@-][A-Za-z0-9]|_")
_APOSTROPHES = ("'", "\\'", "''", "&#39;", "&#x27;", "&apos;")
_SHORTEST = 3
_SHORTEST_UNIQUE = 7  # a shorter number or code turns up by chance
_SHORTEST_BARE_NUMBER = 9  # without separators, a shorter one is as likely a row's id, a size or a date
_SHORTEST_FULL_NAME = 4  # characters, in a script without spaces
_KANJI = re.compile("[\u4e00-\u9fff]")
_HOUSE_NUMBER = re.compile(r"\A\d|(?<![\d-])\d{1,4}(?!\d)")
_LETTERS = re.compile(rf"[{_UNSPACED}]|[^\W\d_]{{2,}}")


class Copies:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._by_spelling: dict[str, Finding] = {}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)  # of the spellings, by first word
        self._openings: set[str] = set()  # the first characters of the spellings
        self._by_digits: dict[str, Finding] = {}
        self._identifying: set[str] = set()  # the keys of the values that identify someone by themselves
        self._name_parts: set[str] = (
            set()
        )  # those labelled as a first or last name, which may have several words

    def add(self, text: str, target: Target) -> None:
        """Look for the value of a finding that stands in `text`."""
        finding = target.finding
        value = finding.value
        first = _WORD.search(value)
        if not first or len(finding.key) < _SHORTEST:
            return
        if self._category(finding) == "name" and part_of_name(finding.field or label_at(text, target.start)):
            self._name_parts.add(finding.key)
            self._identifying.discard(finding.key)
        elif finding.key not in self._name_parts and self._identifies(finding):
            self._identifying.add(finding.key)
        if finding.key.isdigit() and finding.key in self._identifying:
            self._by_digits.setdefault(finding.key, finding)
        plain = _lower(value)
        spellings = {plain, plain.replace("@", "%40")}
        if len(pieces := re.split(f"{APOSTROPHE}|'", plain)) > 1:
            spellings.update(apostrophe.join(pieces) for apostrophe in _APOSTROPHES)
        for spelling in spellings:
            self._by_spelling.setdefault(spelling, finding)
            self._lengths[_lower(first[0])].add(len(spelling))
            self._openings.add(spelling[0])

    def find(self, text: str, taken: Sequence[Span]) -> list[Target]:
        """Every place where a value stands whole, clear of the `taken` spans. They may overlap each other."""
        ordered = sorted(taken)
        reach = [0, *accumulate((end for _, end in ordered), max)]
        found = self._starting_outside(text, ordered)
        return [copy for copy in found if reach[bisect_left(ordered, (copy.end,))] <= copy.start]

    def _starting_outside(self, text: str, taken: Sequence[Span]) -> Iterator[Target]:
        lowered = blank(_lower(_ESCAPED_SPACE.sub("\0\0", text)), taken, "\0")
        if not self._lengths.keys().isdisjoint(_WORD.findall(lowered)):
            spelled = _lower(text)
            for word in _WORD.finditer(lowered):
                if word[0] in self._lengths:
                    yield from self._starting_with(word, text, spelled)
        for digits in _DIGITS.finditer(lowered) if self._by_digits else ():
            if finding := self._by_digits.get(without_separators(digits[0])):
                yield Target(*digits.span(), finding, is_copy=True, is_reported=False)

    def is_certain(self, text: str, copy: Target) -> bool:
        """True if the copy identifies the same person by itself. "Georgia", a date or an amount does not."""
        before, after = text[max(copy.start - 2, 0) : copy.start], text[copy.end : copy.end + 2]
        if (
            copy.finding.key not in self._identifying
            or _JOINED_BEFORE.search(before)
            or _JOINED_AFTER.match(after)
        ):
            return False
        spelled = text[copy.start : copy.end]
        if spelled.isdigit():
            return len(spelled) >= _SHORTEST_BARE_NUMBER
        if self._category(copy.finding) == "name" and spelled != copy.finding.value:  # as in "hunter green"
            return not all(look_up(word).common for word in spelled.split())
        return True

    def _starting_with(self, word: re.Match[str], text: str, spelled: str) -> Iterator[Target]:
        """`spelled` is the text in lower case, with its escapes."""
        for start in range(max(word.start() - len("(+"), 0), word.start() + 1):
            for length in self._lengths[word[0]] if spelled[start] in self._openings else ():
                end = start + length
                finding = self._by_spelling.get(spelled[start:end])
                if not finding or end > len(text) or _INSIDE_WORD.match(word.string, end - 1):
                    continue
                if text[start:end] == finding.value or finding.key in self._identifying:
                    yield Target(start, end, finding, is_copy=True, is_reported=False)

    def _identifies(self, finding: Finding) -> bool:
        """True for a full name, a street address, or a long identifier, email address or phone number."""
        value, category = finding.value, self._category(finding)
        if category == "name":
            if finding.likelihood not in ("likely", "very_likely"):  # a guess must not spread
                return False
            return len(value.split()) > 1 or (
                len(value) >= _SHORTEST_FULL_NAME and bool(_KANJI.search(value))
            )
        if category == "address" and not (_HOUSE_NUMBER.search(value) and len(_LETTERS.findall(value)) > 1):
            return False  # a town, a postcode or "Suite 200"
        return category in (*IDENTIFYING, "address") and len(finding.key) >= _SHORTEST_UNIQUE

    def _category(self, finding: Finding) -> str:
        return self._rules.types[finding.type].category


def _lower(text: str) -> str:
    """Of the same length: one letter's lower case has two characters."""
    return text.replace("İ", "i").lower()
