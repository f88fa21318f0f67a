"""Finds every place in history at which a reported value stands, in whatever spelling."""

import hashlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from hybridpii_lint.fix.targets import spells_value
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import IDENTIFYING, Blob, Commit, FileReport, Finding, Report, Span
from hybridpii_lint.pipeline.run import selected
from hybridpii_lint.pipeline.scanner import Detail
from hybridpii_lint.pipeline.scanners import Scanners
from hybridpii_lint.pipeline.scanning import scan_blobs
from hybridpii_lint.purge.expressions import stands_whole
from hybridpii_lint.sources import Selection, git
from hybridpii_lint.suppression.records import Types, Value, rows, value_of

BINARY_TEST = 8192  # git-filter-repo leaves a file alone if so many of its first bytes hold a NUL
_UNMISTAKABLE_FROM = 9  # the letters and digits of an identifier that no other text has by chance


@dataclass
class Targets:
    unmistakable: set[bytes] = field(default_factory=set)  # these go wherever they stand whole
    ordinary: set[bytes] = field(default_factory=set)  # and these only from their `places`
    places: dict[bytes, "array[int]"] = field(default_factory=dict)  # starts and ends, by `digest`
    whole: set[str] = field(default_factory=set)  # the files that cannot be edited as text
    renames: dict[str, str] = field(default_factory=dict)  # for the paths that hold a value
    has_messages: bool = False

    def spans(self, content: bytes) -> list[Span]:
        edges = self.places.get(digest(content), ())
        return list(zip(edges[::2], edges[1::2], strict=True))


def digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


class _Wanted:
    """The values that are to go from one file. A diagnosis goes from its own record, and not from others."""

    def __init__(self, types: Types) -> None:
        self._types = types
        self._values: set[Value] = set()
        self.anywhere: set[Value] = set()

    def add(self, file: FileReport) -> None:
        by_commit: dict[Commit | None, list[Finding]] = {}
        for finding in [finding for finding in file.findings if not finding.shared] or file.findings:
            by_commit.setdefault(finding.commit, []).append(finding)
            self._values.add(value_of(finding))
        for findings in by_commit.values():
            for row in rows(findings, self._types):
                self.anywhere.update(map(value_of, row.identifiers or row.findings))

    def among(self, findings: Sequence[Finding]) -> Iterator[Finding]:
        for row in rows(findings, self._types):
            is_theirs = not self.anywhere.isdisjoint(map(value_of, row.person))
            is_touched = not self.anywhere.isdisjoint(map(value_of, row.identifiers))
            for finding in row.findings:
                value = value_of(finding)
                is_reported = value in self.anywhere or (is_touched and value in self._values)
                if is_reported or (is_theirs and not finding.shared):
                    yield finding


def find_targets(report: Report, scanners: Scanners, exclude: Sequence[str]) -> Targets:
    """git-filter-repo rewrites all commits, so all are searched, whichever range was reported on."""
    targets, types = Targets(), report.rules.types
    failing = [file for file in report.files if file.over_limit]
    if not failing:
        return targets
    blobs = [item for item in selected(scanners, Selection(history=""), exclude) if isinstance(item, Blob)]
    lineages = {blob.path: blob.lineage or blob.path for blob in blobs}
    wanted = {lineages[file.path]: _Wanted(types) for file in report.files if file.path in lineages}
    for file in failing:
        if file.path in lineages:
            wanted[lineages[file.path]].add(file)
    full_names = {
        value_of(finding)
        for file in failing
        for finding in file.findings
        if types[finding.type].category == "name" and len(finding.value.split()) > 1
    }
    for values in wanted.values():
        values.anywhere |= full_names

    blobs = [blob for blob in blobs if lineages[blob.path] in wanted]
    sizes = git.object_sizes({blob.content_id for blob in blobs if blob.content_id})
    numbers: dict[str, int] = {}
    for index, tally in scan_blobs(scanners, blobs, Detail()):
        blob = blobs[index]
        findings = list(wanted[lineages[blob.path]].among(tally.findings))
        _rename(targets, blob.path, (finding for finding in findings if finding.is_in_name), numbers)
        if findings := [finding for finding in findings if not finding.is_in_name]:
            is_in_lfs = sizes.get(blob.content_id, blob.size) != blob.size
            if not is_in_lfs and _note_places(targets, blob, findings, types):
                targets.has_messages |= blob.role == "message"
            elif blob.role == "file":
                targets.whole.add(blob.path)
    return targets


def _rename(targets: Targets, path: str, findings: Iterable[Finding], numbers: dict[str, int]) -> None:
    """Each value gets a number, so that two files do not come to share a name."""
    for finding in findings:
        number = numbers.setdefault(finding.value, len(numbers) + 1)
        targets.renames[path] = targets.renames.get(path, path).replace(finding.value, f"REDACTED-{number}")


def _note_places(targets: Targets, blob: Blob, findings: Sequence[Finding], types: Types) -> bool:
    """Returns whether the findings can be replaced as bytes."""
    if not all(finding.location.in_file for finding in findings):
        return False
    with blob.open() as stream:
        content = stream.read()
    if b"\0" in content[:BINARY_TEST]:
        return False
    file = TextFile(content)
    by_span = {file.span(finding.location): finding for finding in findings}
    if b"\0" in content and any(file.text[slice(*span)] != item.value for span, item in by_span.items()):
        return False  # the reader has dropped NULs, so its columns are not the file's
    if not all(spells_value(file, finding) for finding in findings):
        return False  # it is encoded
    spans = list(without_overlaps(by_span))
    try:
        byte_spans = list(file.byte_spans(spans))
    except UnicodeError:
        return False
    edges = set(targets.spans(content))  # the same content may be read in another way under another name
    for span, (start, end) in zip(spans, byte_spans, strict=True):
        if _is_unmistakable(by_span[span], types) and stands_whole(content, start, end):
            targets.unmistakable.add(content[start:end])
        else:
            targets.ordinary.add(content[start:end])
            edges.add((start, end))
    if edges:
        places = without_overlaps(edges)
        targets.places[digest(content)] = array("Q", (edge for span in places for edge in span))
    return True


def without_overlaps(spans: Iterable[Span]) -> Iterator[Span]:
    """In order. Of two that start together, the longer is kept."""
    done = 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if done <= start < end:
            yield start, (done := end)


def _is_unmistakable(finding: Finding, types: Types) -> bool:
    category = types[finding.type].category
    is_long = sum(map(str.isalnum, finding.value)) >= _UNMISTAKABLE_FROM
    is_word = not any(char.isdigit() or char == "@" for char in finding.value)
    return category in IDENTIFYING and is_long and not is_word
