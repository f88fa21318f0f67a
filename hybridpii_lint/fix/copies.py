"""Finds the copies of reported values: the places where they stand although no rule reported them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from hybridpii_lint.detectors.names.lexicon import look_up
from hybridpii_lint.fix.targets import Target
from hybridpii_lint.labels import classify
from hybridpii_lint.model import Finding, RuleSet, Span
from hybridpii_lint.text.search import KnownValues, identifies_someone, is_written_like

_SHORTEST = 3  # characters; a shorter value turns up everywhere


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

    def find(self, text: str, taken: Sequence[Span] = ()) -> Iterator[Target]:
        """Each copy in `text` that is clear of the `taken` spans. Copies may overlap each other."""
        ordered = sorted(taken)
        reach = [0, *accumulate((end for _, end in ordered), max)]
        for start, end, finding in self._values.find(text):
            is_clear = reach[bisect_left(ordered, (end,))] <= start
            if is_clear and (self.identifies(finding) or text[start:end] == finding.value):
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
