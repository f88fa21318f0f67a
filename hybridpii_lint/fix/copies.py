"""Finds the copies of reported values: the places where they stand although no rule reported them."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.fix.targets import Target
from hybridpii_lint.labels import classify
from hybridpii_lint.model import DataType, Finding, RuleSet
from hybridpii_lint.text.normalize import BARRIER
from hybridpii_lint.text.search import KnownValues, identifies_someone, is_written_like, search_key

_SHORTEST = 3  # characters; a shorter value turns up everywhere
_PIECE = 7  # letters and digits of a value, which few other texts hold by chance
_BLOCK = 1 << 20  # characters


class Copies:
    """Searches for values that identify someone in any spelling, and for other values as they are spelled."""

    def __init__(self, rules: RuleSet) -> None:
        self._types = rules.types
        self._values = KnownValues[Finding]()
        self._added: set[str] = set()  # the values, as they are spelled
        self._identifying: set[str] = set()  # these two hold the findings' keys
        self._name_parts: set[str] = set()  # first and last names, which may have several words

    def add(self, finding: Finding, label: str, *, is_sure: bool = True) -> None:
        """Search for the value of a finding that stands under `label`. A guess never identifies anyone."""
        type = self._types[finding.type]
        if len(finding.key) < _SHORTEST:
            return
        if type.category == "name" and classify(label).name_part:
            self._name_parts.add(finding.key)
            self._identifying.discard(finding.key)
        elif is_sure and finding.key not in self._name_parts and identifies_someone(finding.value, type):
            self._identifying.add(finding.key)
        if finding.value not in self._added:
            self._added.add(finding.value)
            self._values.add(finding.value, finding, type)

    def identifies(self, finding: Finding) -> bool:
        """True if the value of an added finding identifies someone by itself."""
        return finding.key in self._identifying

    def find(self, text: str) -> Iterator[Target]:
        """Each copy in `text`. Copies may overlap each other."""
        for start, end, finding in self._values.find(text):
            if self.identifies(finding) or text[start:end] == finding.value:
                yield Target(start, end, finding, is_copy=True, is_reported=False)

    def is_certain(self, text: str, copy: Target) -> bool:
        """True if the copy surely means the same person, and can be replaced without harm to the syntax."""
        start, end, finding, *_ = copy
        spelled = text[start:end]
        if not self.identifies(finding) or not is_written_like(spelled, finding.value):
            return False
        around = f"{text[max(start - 2, 0) : start]}\0{text[end : end + 2]}"
        if re.search(r"[A-Za-z0-9][.@]\0|\0[.@][A-Za-z0-9]", around):  # another address, host or number
            return False
        if self._types[finding.type].category == "name" and spelled != finding.value:  # as in "hunter green"
            return not all(look_up(word).common for word in spelled.split())
        return True


def may_occur_in(texts: Iterable[str], values: Collection[str], type: DataType) -> list[str]:
    """Rule out most values of a large column at once, which is far quicker than to search for each.

    A value stays if its first letters and digits stand in a text. For a phone number it is the last ones, and
    for an email address both. A name stays if those of two of its words do, in any order.
    """
    is_name = type.category == "name"
    parts = {word for value in values for word in value.split()} if is_name else values
    first, last = slice(_PIECE), slice(-_PIECE, None)
    ends = {"PHONE": [last], "EMAIL": [first, last]}.get(type.name, [first])

    def pieces(part: str) -> Iterator[str]:
        return map(search_key(part).__getitem__, ends)

    is_numeric = type.name == "PHONE" or all(part[0].isdigit() for part in parts)
    blocks = (text[at : at + _BLOCK + _BLOCK // 100] for text in texts for at in range(0, len(text), _BLOCK))
    wanted: dict[tuple[str, int], set[str]] = {}  # by the class of their characters, and their number
    found: set[str] = set()
    for block in blocks:
        letters = " ".join(map(search_key, set(block.split(BARRIER))))  # no value reaches across a barrier
        if not re.search(r"\d" if is_numeric else r"\w", letters):
            continue
        for key in () if wanted else chain.from_iterable(map(pieces, parts)):
            kind = r"\d" if key.isdecimal() else r"[^\d ]" if key.isalpha() else "[^ ]"
            wanted.setdefault((kind, len(key)), set()).add(key)
        for (kind, size), keys in wanted.items():
            runs = set(re.findall(f"{kind}{{{size},}}", letters))
            found |= keys.intersection(
                run[at : at + size] for run in runs for at in range(len(run) - size + 1)
            )
    present = {part for part in parts if found.issuperset(pieces(part))} if found else set()
    if not is_name:
        return [value for value in values if value in present]
    return [it for it in values if it in present or sum(map(present.__contains__, it.split())) > 1]
