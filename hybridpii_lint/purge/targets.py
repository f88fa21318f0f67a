"""Finds the versions and messages that hold a reported value, in whatever spelling, and plans their edits."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from hybridpii_lint import word_lists
from hybridpii_lint.changes.records import Records, Types, Value, identifiers, person, value_of
from hybridpii_lint.erasure import weigher
from hybridpii_lint.fix.copies import Copies
from hybridpii_lint.fix.rows import logins_beside, parts_beside
from hybridpii_lint.fix.targets import spells_value
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Blob, Commit, FileReport, Finding, Report, Version
from hybridpii_lint.purge.plan import Plan, as_bytes, replacements
from hybridpii_lint.run import findings_of
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blobs
from hybridpii_lint.sources import authors, git
from hybridpii_lint.text.search import identifies_someone
from hybridpii_lint.text.source_map import Edit


class _Wanted:
    """The values to purge from one file. A diagnosis is purged from its own record, and not from others."""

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
            for record in Records(findings):
                self.anywhere.update(map(value_of, identifiers(record, self._types) or record))

    def among(self, findings: Sequence[Finding]) -> Iterator[Finding]:
        for record in Records(findings):
            is_theirs = not self.anywhere.isdisjoint(map(value_of, person(record, self._types)))
            is_touched = not self.anywhere.isdisjoint(map(value_of, identifiers(record, self._types)))
            for finding in record:
                value = value_of(finding)
                is_reported = value in self.anywhere or (is_touched and value in self._values)
                if is_reported or (is_theirs and not finding.shared):
                    yield finding


def plan_findings(report: Report, scanners: Scanners, history: Sequence[Version], copies: Copies) -> Plan:
    """Plan the removal of what `report` fails on, and add the removed values to `copies`.

    `history` is all of it, whichever range was reported.
    """
    plan, types = Plan(), report.rules.types
    lineages = {version.path: version.lineage or version.path for version in history}
    failing = [file for file in report.files if file.over_limit and file.path in lineages]
    wanted = {lineages[file.path]: _Wanted(types) for file in report.files if file.path in lineages}
    for file in failing:
        wanted[lineages[file.path]].add(file)
    full_names = {value_of(item) for file in failing for item in file.findings if _is_full_name(item, types)}
    for values in wanted.values():
        values.anywhere |= full_names

    blobs = [version.blob for version in history if lineages[version.path] in wanted]
    sizes = git.object_sizes({blob.content_id for blob in blobs if blob.role == "file" and blob.content_id})
    in_paths: dict[str, set[str]] = {}
    weigh = weigher(scanners) if scanners.here.settings.find else None
    for index, result in scan_blobs(scanners, blobs, Detail()):
        blob = blobs[index]
        findings = list(wanted[lineages[blob.path]].among(result.findings))
        with word_lists.in_force(scanners.of(blob.path).rules.lists):
            if weigh and findings:
                erasure = weigh(blob, findings)
                findings = [*erasure.matches, *erasure.others]
                findings += [
                    *parts_beside(blob, findings, findings),
                    *logins_beside(blob, findings, findings),
                ]
                if erasure.doubtful:
                    plan.doubtful.setdefault(blob.path, set()).add(blob.content_id)
            for finding in findings:
                # Under `--find`, a copy of anything else may be a namesake's or a housemate's.
                if not weigh or (finding.listed and finding.type not in ("PERSON", "ADDRESS")):
                    copies.add(finding, finding.label)
        if in_path := {finding.value for finding in findings if finding.is_in_name}:
            in_paths.setdefault(blob.path, set()).update(in_path)
        if findings := [finding for finding in findings if not finding.is_in_name]:
            is_in_lfs = sizes.get(blob.content_id, blob.size) != blob.size
            if not is_in_lfs and (edits := _edits(scanners, blob, findings)):
                plan.add_edits(blob.content_id, edits)
            else:
                plan.removed.add(blob.content_id)
    plan.renames = _new_paths(in_paths, lineages)
    return plan


def reported_signatures(report: Report, scanners: Scanners, history: Sequence[Version]) -> Iterator[bytes]:
    """The authors, committers and taggers whose name or email address `--find` has reported."""
    reported = {value_of(finding) for file in report.files for finding in file.findings}
    for blob, *_ in authors.signatures(history):
        if not reported.isdisjoint(map(value_of, findings_of(scanners, blob))):
            with blob.open() as stream:
                yield stream.read()


def _new_paths(in_paths: dict[str, set[str]], all_paths: Iterable[str]) -> dict[str, str]:
    """Replace each value in a path with a numbered name that no other path has."""
    taken = "\0".join(path for path in all_paths if "REDACTED-" in path)
    free = (name for number in count(1) if (name := f"REDACTED-{number}") not in taken)
    names = dict(zip(sorted(set().union(*in_paths.values())), free, strict=False))
    renames = {}
    for path, values in in_paths.items():
        renames[path] = path
        for value in sorted(values, key=len, reverse=True):
            renames[path] = renames[path].replace(value, names[value])
    return renames


def _edits(scanners: Scanners, blob: Blob, findings: Sequence[Finding]) -> list[Edit]:
    """The edits that take the findings out of one version. Empty if it cannot be edited as text."""
    if not all(finding.location.in_file for finding in findings):
        return []
    with blob.open() as stream:
        file = TextFile(stream.read())
    is_spelled_out = all(spells_value(file, finding) for finding in findings)
    if file.is_binary or ("\0" in file.text and not is_spelled_out):
        return []
    in_text = replacements(file.text, (file.span(finding.location) for finding in findings))
    try:
        edits = as_bytes(file, in_text)
    except UnicodeError:
        return []
    if not is_spelled_out:  # the span is an encoded string, such as a JWT, so make sure that it held all
        left = findings_of(scanners, Blob.of(blob.path, file.replaced(in_text), role=blob.role))
        if set(map(value_of, findings)) & {value_of(finding) for finding in left if not finding.is_in_name}:
            return []
    return edits


def _is_full_name(finding: Finding, types: Types) -> bool:
    return types[finding.type].category == "name" and identifies_someone(finding.value, types[finding.type])
