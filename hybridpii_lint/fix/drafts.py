"""Works out each file's new content, and scans it until no stand-in is reported."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple
from zlib import crc32

from hybridpii_lint.detectors.text import fold
from hybridpii_lint.fix.stand_ins import StandIns, identity
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Blob, Finding, RuleSet, Unreadable, without_separators

Scan = Callable[[Blob], Sequence[Finding]]

_MAX_ROUNDS = 8
_NUMBER = re.compile(r"[1-9][0-9]*(?:\.[0-9]+)?")
_UNTYPED = (".txt", ".md", ".rst", ".log", ".html", ".eml", ".vcf")


class Target(NamedTuple):
    start: int
    end: int
    finding: Finding


class Draft:
    """One file's findings, what replaces them, and the result."""

    def __init__(self, path: str, content: bytes, findings: Iterable[Finding]) -> None:
        self.path = path
        self.file = TextFile(content)
        self.targets: list[Target] = []
        self.edits: list[tuple[Target, str]] = []
        self.content = content
        self.problem = ""
        self._accepted: set[str] | None = None
        targets = [Target(*self.file.span(finding.location), finding) for finding in findings]
        if not all(_is_same(self.value(target), target.finding.value) for target in targets):
            raise Unreadable("its content on disk is not what was scanned")
        self._aim_at(targets)

    def value(self, target: Target) -> str:
        return self.file.text[target.start : target.end]

    def kept_text(self) -> str:
        starts = [0, *(target.end for target in self.targets)]
        ends = [*(target.start for target in self.targets), len(self.file.text)]
        return "".join([self.file.text[start:end] for start, end in zip(starts, ends, strict=True)])

    def numbers(self) -> Iterable[str]:
        """The identities of the values that may be numbers to the file's syntax."""
        text = self.file.text
        for start, end, finding in () if self.path.lower().endswith(_UNTYPED) else self.targets:
            if _NUMBER.fullmatch(text, start, end) and text[end : end + 1] not in ('"', "'"):
                yield identity(finding)

    def fill(self, stand_ins: StandIns) -> bool:
        """Put the stand-ins in. Returns whether the content has changed since the last time."""
        spelled = [(target, stand_ins.spell(target.finding, self.value(target))) for target in self.targets]
        edits = [(target, new) for target, new in spelled if new]
        if edits and edits == self.edits:
            return False
        self.edits = edits
        self.problem = "" if len(edits) == len(spelled) else "some values have no safe stand-in"
        try:
            self.content = self.file.replaced((target.start, target.end, new) for target, new in edits)
        except UnicodeError:
            self.content, self.problem = self.file.content, "its encoding cannot be kept exactly"
        return self.content != self.file.content

    def check(self, scan: Scan) -> set[str]:
        """The identities whose stand-ins are reported. Values that only now come to light become targets."""
        findings = [finding for finding in self._scan(scan, self.content) if finding.location.in_file]
        if not findings:
            return set()
        self.problem = "a scan still reports some of it"
        fixed = TextFile(self.content)
        shifts = [0, *accumulate(len(new) - (target.end - target.start) for target, new in self.edits)]
        ends = [target.end + shift for (target, _), shift in zip(self.edits, shifts[1:], strict=True)]
        rejected, uncovered = set(), []
        for finding in findings:
            start, end = fixed.span(finding.location)
            at = bisect_right(ends, start)
            if at < len(ends) and self.edits[at][0].start + shifts[at] < end:
                rejected.add(identity(self.edits[at][0].finding))
            elif finding.key not in self._keys_before(scan):
                uncovered.append(Target(start - shifts[at], end - shifts[at], finding))
        if not (rejected or uncovered) and len(self.edits) == len(self.targets):
            self.problem = ""
        self._aim_at([*self.targets, *uncovered])
        return rejected

    def _keys_before(self, scan: Scan) -> set[str]:
        """What was there all along and is no target is in the baseline, or older than the diff."""
        if self._accepted is None:
            self._accepted = {finding.key for finding in self._scan(scan, self.file.content)}
        return self._accepted

    def _scan(self, scan: Scan, content: bytes) -> Sequence[Finding]:
        return scan(Blob(self.path, len(content), lambda: BytesIO(content)))

    def _aim_at(self, targets: list[Target]) -> None:
        self.targets = []
        for target in sorted(targets, key=lambda target: (target.start, -target.end)):
            if not self.targets or target.start >= self.targets[-1].end:
                self.targets.append(target)


def settle(drafts: Sequence[Draft], rules: RuleSet, scan: Scan) -> None:
    """Fill all drafts together, so that equal values get equal stand-ins."""
    # Counting starts at a place that depends on the paths, so that separate runs seldom meet.
    seed = crc32("\n".join(draft.path for draft in drafts).encode(errors="replace"))
    numbers = {key for draft in drafts for key in draft.numbers()}
    stand_ins = StandIns(rules, seed, "".join(draft.kept_text() for draft in drafts), numbers)
    # A salary is reported only while its row still identifies someone, so its own stand-in is not at fault.
    sensitive = {
        identity(target.finding)
        for draft in drafts
        for target in draft.targets
        if rules.types[target.finding.type].category == "sensitive"
    }
    for _ in range(_MAX_ROUNDS):
        changed = [draft for draft in drafts if draft.fill(stand_ins)]
        rejected = [key for draft in changed for key in draft.check(scan) - sensitive]
        if not any(draft.problem for draft in changed):
            return
        stand_ins.reject(rejected)


def _is_same(in_file: str, reported: str) -> bool:
    """A reader may have undone quoting or folding."""
    if in_file == reported:
        return True
    return without_separators(fold(in_file)) == without_separators(fold(reported))
