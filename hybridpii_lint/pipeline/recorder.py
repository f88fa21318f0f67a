"""Turns one file's evidence into findings, and tallies each as reported or hidden."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hybridpii_lint.fusion import likelihood
from hybridpii_lint.model import (
    ColumnEvidence,
    Evidence,
    Finding,
    Hidden,
    Location,
    Record,
    RuleSet,
    Verdict,
    without_separators,
)
from hybridpii_lint.pipeline.tally import Tally
from hybridpii_lint.suppression.inline import Inline

if TYPE_CHECKING:
    from hybridpii_lint.suppression.allow import AllowList

_SPELLED_FREELY = ("identifier", "financial", "contact", "name", "address")


class Recorder:
    def __init__(
        self, tally: Tally, rules: RuleSet, allowed: "AllowList | None", disabled: frozenset[str]
    ) -> None:
        self.tally = tally
        self.inline = Inline()
        self.types = rules.types
        self.disabled = disabled  # rule ids and types
        self._allowed = allowed
        self._part = self._segment = 0

    def start_part(self, index: int) -> None:
        self._part, self._segment = index, 0

    def next_segment(self) -> Record:
        """What the records of one passage or table start with. It is the same whichever worker asks."""
        self._segment += 1
        return self._part, self._segment

    @property
    def may_suppress(self) -> bool:
        return bool(self._allowed or self.inline.directives)

    def key_function(self, type: str) -> Callable[[str], str]:
        return _key_of_spelled if self.types[type].category in _SPELLED_FREELY else str.lower

    def maker(
        self, item: Evidence | ColumnEvidence, score: float, field: str
    ) -> Callable[[str, str, Location, Record, bool], Finding]:
        """Makes the findings for some evidence from a value, its folded form, place, record and linkage."""
        type, rule, key_of = item.type, item.rule, self.key_function(item.type)
        rest = round(score, 3), likelihood(item.confidence), item.reasons, field
        return lambda value, folded, at, record, linked: Finding(
            type, rule, value, key_of(folded), at, *rest, record=record, linked=linked
        )

    def record(self, finding: Finding, verdict: Verdict, is_credit: bool = False) -> bool:
        """Returns whether the finding is reported."""
        if is_credit or verdict is Verdict.PLACEHOLDER:
            self.tally.hide(Hidden(finding, "credit" if is_credit else "placeholder"))
            return False
        if verdict is Verdict.SHARED:
            finding = finding._replace(shared=True, reasons=(*finding.reasons, "singles nobody out"))
        if self.inline.directives and (directive := self.inline.match(finding)):
            self.tally.used.add(directive)
            self.tally.hide(Hidden(finding, "inline", directive.note))
            return False
        if self._allowed and (entry := self._allowed.match(finding)):
            self.tally.used.add(entry)
            self.tally.hide(Hidden(finding, "allowed"))
            return False
        self.tally.add(finding)
        return True


def _key_of_spelled(value: str) -> str:
    return value.lower() if "@" in value else without_separators(value)
