"""Decides what changes in each file, and what has to stay."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.fix.drafts import Draft, Scan, settle
from hybridpii_lint.fix.stand_ins import identity, turned_off
from hybridpii_lint.fix.targets import Target, spells_value
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.fix.writing import reason_for
from hybridpii_lint.model import Finding, Report
from hybridpii_lint.readers.decode import CHUNK
from hybridpii_lint.readers.documents import document_format


class Plan:
    def __init__(self, chosen: Mapping[str, Sequence[Finding]], report: Report) -> None:
        self.drafts: dict[str, Draft] = {}
        self.unfixed: dict[str, str] = {}  # the reasons, by path
        self._rules = report.rules
        self._reports = {file.path: file for file in report.files}
        for path, findings in sorted(chosen.items()):
            try:
                self._start(path, findings)
            except OSError as error:
                self.unfixed[path] = reason_for(error)

    def add_copies(self, paths: Iterable[str]) -> None:
        """Aim at the values in these files too, except where they are accepted or were not chosen."""
        copies = self._copies(target for draft in self.drafts.values() for target in draft.targets)
        for path, file in self._files(paths):
            known = self._reports.get(path)
            findings = [*known.findings, *(item.finding for item in known.hidden)] if known else []
            taken = [file.span(finding.location) for finding in findings if finding.location.in_file]
            if found := [
                copy for copy in copies.find(file.text, taken) if copies.is_certain(file.text, copy)
            ]:
                if path not in self.drafts:
                    self.drafts[path] = Draft(path, file, ())
                self.drafts[path].aim_at(found)

    def settle(self, scan: Scan) -> None:
        self.drafts = dict(sorted(self.drafts.items()))
        settle(list(self.drafts.values()), self._rules, scan)
        self.unfixed |= {path: draft.problem for path, draft in self.drafts.items() if draft.problem}

    def places_left(self, paths: Iterable[str]) -> Iterator[tuple[str, list[int], set[str]]]:
        """The files that will still hold a replaced value, with the lines and types."""
        replaced = [target for draft in self.drafts.values() for target, _ in draft.replacements]
        copies, keys = self._copies(replaced), {target.finding.key for target in replaced}
        for path, known in sorted(self._reports.items()):
            if types := {
                item.type for item in known.findings if not item.location.in_file and item.key in keys
            }:
                yield path, [], types
        for path, file in self._files(paths):
            edits = self.drafts[path].edits if path in self.drafts else []
            if left := copies.find(file.text, [edit[:2] for edit in edits if edit.target]):
                lines = sorted({file.position(copy.start)[0] for copy in left})
                yield path, lines, {copy.finding.type for copy in left}

    def _start(self, path: str, findings: Sequence[Finding]) -> None:
        plain: list[Finding] = []
        if any(finding.location.in_file for finding in findings):
            file = TextFile(Path(path).read_bytes())
            if plain := [finding for finding in findings if spells_value(file, finding)]:
                self.drafts[path] = Draft(path, file, plain)
        if len(plain) + sum(finding.is_in_name for finding in findings) < len(findings):
            self.unfixed[path] = "it holds data that is not plain text; edit or remove it"
        elif len(plain) < len(findings):
            self.unfixed[path] = "its name holds personal data; rename it"

    def _copies(self, targets: Iterable[Target]) -> Copies:
        copies = Copies(self._rules)
        for finding in {(identity(at.finding), at.finding.value): at.finding for at in targets}.values():
            if turned_off(finding.value) is None:
                copies.add(finding.value, finding)
        return copies

    def _files(self, paths: Iterable[str]) -> Iterator[tuple[str, TextFile]]:
        """Those that are text."""
        for path in sorted(paths) if self.drafts else ():
            with suppress(OSError):  # the scan has reported it
                if path in self.drafts:
                    yield path, self.drafts[path].file
                    continue
                content = Path(path).read_bytes()
                if not document_format(path, content[:CHUNK]) and not (file := TextFile(content)).is_binary:
                    yield path, file
