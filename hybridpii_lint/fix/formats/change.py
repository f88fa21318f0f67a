"""A change that a format is asked to make."""

from typing import NamedTuple

from hybridpii_lint.model import Finding, Span, without_separators
from hybridpii_lint.text.normalize import fold

NOT_PLAIN_TEXT = "it holds data that is not plain text; edit or remove it"
NOT_FOUND = "a value in it could not be found again; edit or remove it"


class Change(NamedTuple):
    """A finding, and the text that replaces `finding.value`. A number or a date keeps its spelling."""

    finding: Finding
    new: str
    identifies: bool = False  # the value identifies someone by itself, so its copies are replaced too

    @property
    def span(self) -> Span:
        """Where the value stands in its cell, if it is in a table that is not plain text."""
        at = self.finding.location
        return at.column - 1, at.end_column - 1

    def is_spelled(self, text: str) -> bool:
        """True if the text is the value, though a reader may have undone quoting or folding."""
        value = self.finding.value
        return text == value or without_separators(fold(text)) == without_separators(fold(value))

    def step_name(self, kind: str) -> str:
        """The name of the outermost table, sheet or column that the value stands in. It may be masked."""
        return next((step.name for step in self.finding.location.steps if step.kind == kind), "")
