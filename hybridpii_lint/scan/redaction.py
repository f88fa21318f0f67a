"""Masks personal data in the words that say where something is: paths, headers, keys and sheet names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hybridpii_lint.model import Finding, Verdict, mask, without_separators
from hybridpii_lint.scan.detection import Detectors
from hybridpii_lint.scan.path_values import suspect_paths, unhyphenated
from hybridpii_lint.text.normalize import Text

_CAPTIONS = ("key", "column", "table", "sheet", "cell", "row", "page", "slide")
_FEWEST_DIGITS = 7  # of a number that may be somebody's
_PIECES_KEPT = 1 << 16  # each cell of a sheet has a piece of its own
_MARK = "\0"  # stands for each character of a value until the value is masked


class Redactor:
    def __init__(self, detectors: Detectors) -> None:
        self._detectors = detectors
        self._piece = lru_cache(_PIECES_KEPT)(self._redact_piece)

    def text(self, where: str) -> str:
        return ", ".join(map(self._piece, where.split(", ")))

    def paths(self, paths: Iterable[str]) -> dict[str, str]:
        """The paths that hold a value, each with its masked form, whose stars still match it as a glob.

        Allow lists and baselines play no part: a value that a team has accepted is still not for a log.
        """
        suspects = suspect_paths(self._detectors, list(set(paths)))
        return {path: masked for path in sorted(suspects) if (masked := self._redact_path(path)) != path}

    def finding(self, finding: Finding) -> Finding:
        field, where = self.text(finding.field), self.text(finding.location.where)
        if (field, where) == (finding.field, finding.location.where):
            return finding
        return finding._replace(field=field, location=finding.location._replace(where=where))

    def _redact_piece(self, piece: str) -> str:
        caption, _, label = piece.partition(" ")
        if caption in _CAPTIONS and _is_plain(label):
            return piece
        # As it stands for mailboxes and numbers, and with its words set apart for names.
        marked = self._marked(piece, [Text(piece), Text(re.sub(r"[_./]", " ", piece))] if piece else [])
        return re.sub(f"{_MARK}+", "***", marked)

    def _redact_path(self, path: str) -> str:
        marked = self._marked(path, [Text(item, syntax="data") for item in (path, unhyphenated(path))])
        return re.sub(f"{_MARK}+", lambda run: mask(without_separators(path[slice(*run.span())])), marked)

    def _marked(self, original: str, spellings: Iterable[Text]) -> str:
        """`original` with marks in place of what any of its spellings, which are as long, holds."""
        for spelling in spellings:
            text = spelling.fold()
            for item, _ in self._detectors.detect_by_rules(text):
                if item.verdict is not Verdict.PLACEHOLDER:
                    start, end = text.original(item.start, item.end)
                    original = original[:start] + _MARK * (end - start) + original[end:]
        return original


def _is_plain(label: str) -> bool:
    """One word, or an identifier in one case, with too few digits for a number of anybody's."""
    if not (label.isascii() and label.replace("_", "").isalnum()):
        return False
    return sum(map(str.isdigit, label)) < _FEWEST_DIGITS and (
        "_" not in label or label.islower() or label.isupper()
    )
