"""Masks personal data in the words that say where a finding is: headers, keys, sheet and member names."""

import re
from collections.abc import Sequence
from functools import cache

from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Finding, Verdict
from hybridpii_lint.pipeline.detection import Detectors

_CAPTIONS = ("key", "column", "table", "sheet", "cell", "row", "page", "slide")


class Concealer:
    def __init__(self, detectors: Detectors) -> None:
        self._detectors = detectors
        self._piece = cache(self._conceal_piece)

    def text(self, where: str) -> str:
        return ", ".join(map(self._piece, where.split(", ")))

    def findings(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        places = {finding.location.where for finding in findings} | {finding.field for finding in findings}
        changed = {place: safe for place in places if (safe := self.text(place)) != place}
        if not changed:
            return findings
        return [
            finding._replace(
                field=changed.get(finding.field, finding.field),
                location=finding.location._replace(where=self.text(finding.location.where)),
            )
            for finding in findings
        ]

    def _conceal_piece(self, piece: str) -> str:
        caption, _, label = piece.partition(" ")
        if caption in _CAPTIONS and _is_plain(label):
            return piece
        # As it stands for mailboxes and numbers, and with its words set apart for names.
        for spelling in (piece, re.sub(r"[_./]", " ", piece)) if piece else ():
            text = Text(spelling).fold()
            for item, _ in self._detectors.detect_by_rules(text):
                if item.verdict is not Verdict.PLACEHOLDER:
                    start, end = text.original(item.start, item.end)
                    piece = piece[:start] + "\0" * (end - start) + piece[end:]
        return re.sub("\0+", "***", piece) if "\0" in piece else piece


def _is_plain(label: str) -> bool:
    """One word, or an identifier in one case, with too few digits for a number of anybody's."""
    if not (label.isascii() and label.replace("_", "").isalnum()):
        return False
    return sum(map(str.isdigit, label)) < 7 and ("_" not in label or label.islower() or label.isupper())
