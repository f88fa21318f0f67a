"""Decides what changes in each file, and what has to stay."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import label_at
from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.fix.drafts import Draft, Scan, settle
from hybridpii_lint.fix.replacements import turned_off
from hybridpii_lint.fix.targets import Target, spells_value
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.fix.writing import reason_for
from hybridpii_lint.model import Finding, Report, RuleSet
from hybridpii_lint.readers.decode import CHUNK
from hybridpii_lint.readers.documents import document_format


class Place(NamedTuple):
    """The lines of a file in which values of these types stand."""

    path: str
    lines: list[int]
    types: set[str]

    @classmethod
    def of(cls, path: str, file: TextFile, targets: Sequence[Target]) -> "Place":
        lines = sorted({file.position(target.start)[0] for target in targets})
        return cls(path, lines, {target.finding.type for target in targets})


class Plan:
    """The new content of each file that changes, and the reasons why the others cannot be fixed."""

    def __init__(
        self, chosen: Mapping[str, Sequence[Finding]], report: Report, rules_of: Callable[[str], RuleSet]
    ) -> None:
        self.drafts: dict[str, Draft] = {}
        self.unfixed: dict[str, str] = {}  # the reasons, by path
        self._rules = report.rules
        self._rules_of = rules_of
        self._reports = {file.path: file for file in report.files}
        for path, findings in sorted(chosen.items()):
            try:
                self._start(path, findings)
            except OSError as error:
                self.unfixed[path] = reason_for(error)

    def add_copies(self, paths: Iterable[str]) -> None:
        """Also replace the certain copies in these files, unless they are accepted or were not chosen."""
        copies = self._copies(lambda draft: draft.targets)
        for path, file in self._files(paths):
            known = self._reports.get(path)
            findings = [*known.findings, *(item.finding for item in known.hidden)] if known else []
            taken = [file.span(finding.location) for finding in findings if finding.location.in_file]
            if found := [
                copy
                for copy in copies.find(file.text, taken)
                if copies.is_certain(file.text, copy) and not _is_in_identifier(file.text, copy)
            ]:
                if path not in self.drafts:
                    self.drafts[path] = Draft(path, file, (), self._rules_of(path))
                self.drafts[path].add_targets(found)

    def settle(self, scan: Scan) -> None:
        self.drafts = dict(sorted(self.drafts.items()))
        settle(list(self.drafts.values()), self._rules, scan)
        self.unfixed |= {path: draft.problem for path, draft in self.drafts.items() if draft.problem}

    def places_outside_findings(self, paths: Iterable[str]) -> Iterator[Place]:
        """Where these files change although the report showed no finding."""
        for draft in (self.drafts[path] for path in paths):
            if targets := [target for target, _ in draft.replacements if not target.is_reported]:
                yield Place.of(draft.path, draft.file, targets)

    def places_left(self, paths: Iterable[str]) -> Iterator[Place]:
        """Where these files will still hold a replaced value."""
        copies = self._copies(lambda draft: (target for target, _ in draft.replacements))
        keys = {target.finding.key for draft in self.drafts.values() for target, _ in draft.replacements}
        for path, known in sorted(self._reports.items()):
            if types := {
                item.type for item in known.findings if not item.location.in_file and item.key in keys
            }:
                yield Place(path, [], types)
        for path, file in self._files(paths):
            edits = self.drafts[path].edits if path in self.drafts else []
            if left := list(copies.find(file.text, [edit[:2] for edit in edits if edit.target])):
                yield Place.of(path, file, left)

    def _start(self, path: str, findings: Sequence[Finding]) -> None:
        plain: list[Finding] = []
        if any(finding.location.in_file for finding in findings):
            file = TextFile(Path(path).read_bytes())
            if plain := [finding for finding in findings if spells_value(file, finding)]:
                self.drafts[path] = Draft(path, file, plain, self._rules_of(path))
        if len(plain) + sum(finding.is_in_name for finding in findings) < len(findings):
            self.unfixed[path] = "it holds data that is not plain text; edit or remove it"
        elif len(plain) < len(findings):
            self.unfixed[path] = "its name holds personal data; rename it"

    def _copies(self, targets_of: Callable[[Draft], Iterable[Target]]) -> Copies:
        copies = Copies(self._rules)
        for draft in self.drafts.values():
            with word_lists.in_force(draft.rules.lists):
                for target in targets_of(draft):
                    finding = target.finding
                    if not target.is_copy and turned_off(finding.value) is None:
                        is_name = draft.rules.types[finding.type].category == "name"
                        label = finding.label or label_at(draft.file.text, target.start) if is_name else ""
                        is_guess = is_name and finding.likelihood not in ("likely", "very_likely")
                        copies.add(finding, label, is_sure=not is_guess)
        return copies

    def _files(self, paths: Iterable[str]) -> Iterator[tuple[str, TextFile]]:
        """The content of each of these paths that is a text file."""
        for path in sorted(paths) if self.drafts else ():
            with suppress(OSError):  # the scan has reported it
                if path in self.drafts:
                    yield path, self.drafts[path].file
                    continue
                content = Path(path).read_bytes()
                with word_lists.in_force(self._rules_of(path).lists):
                    is_document = document_format(path, content[:CHUNK])
                if not is_document and not (file := TextFile(content)).is_binary:
                    yield path, file


def _is_in_identifier(text: str, copy: Target) -> bool:
    """True for a copy such as `order-4158672291`, which files that do not change may refer to."""
    around = f"{text[max(copy.start - 2, 0) : copy.start]}\0{text[copy.end : copy.end + 2]}"
    return bool(re.search(r"(?:[A-Za-z0-9][+-]|_)\0|\0(?:-[A-Za-z0-9]|_)", around))
