"""Masks a value in a path, wherever the path is for a person to read and not for a program."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import TypeVar

from hybridpii_lint.model import (
    Accepted,
    Difference,
    FileReport,
    Finding,
    Report,
    Repository,
    Skip,
    Stale,
    Step,
    Steps,
    describe,
)

_Named = TypeVar("_Named", FileReport, Skip, Stale, Accepted, Repository, Difference)
_LABELS = ("column", "key")  # the kinds of steps that name a field, and not a part of a file


def masked_paths(report: Report, show_values: bool) -> Mapping[str, str]:
    return {} if show_values else report.masked_paths


def with_masked_paths(report: Report, show_values: bool) -> Report:
    """Mask what the rules find in a path itself. The rest is left for the user to open the file by."""
    paths = masked_paths(report, show_values)
    return _renamed(report, lambda path: paths.get(path, path)) if paths else report


def for_sharing(report: Report, show_values: bool) -> Report:
    """Also mask each value that the scan found in any file, for a report that gets passed around."""
    if show_values or not (report.files or report.unlisted_values):
        return with_masked_paths(report, show_values)
    from hybridpii_lint.reporters.found_values import FoundValues  # the text report has no use for it

    accepted = [*report.accepted, *report.accepted_by_change, *report.expired]
    named = report.files, report.skipped, report.stale, accepted, report.repositories, report.differences
    refs = {ref for file in report.files for leak in file.leaks for ref in leak.refs}
    names = chain(
        (item.path for items in named for item in items), refs, (it.limit_origin for it in report.files)
    )
    paths = {name: report.masked_paths.get(name, name) for name in names}
    # These sentences may quote a path, or the name of an archive's member.
    sentences = chain(
        (skip.reason for skip in report.skipped if skip.may_quote_file),
        (stale.description for stale in report.stale),
        (item.reason for item in accepted),
    )
    members = [_members(file) for file in report.files]
    values = FoundValues(chain(paths.values(), sentences, *members))
    for file in report.files:
        for finding in file.findings:
            values.add(file.path, report.rules.types[finding.type], finding.value)
            if finding.subject:  # such as a patient's number, which is no finding itself
                values.add_spelling(finding.subject)
    for path, by_type in report.unlisted_values.items():
        for type, unlisted in by_type.items():
            values.add_all(path, report.rules.types[type], unlisted)

    def with_reasons(items: Sequence[Accepted]) -> list[Accepted]:
        return [item._replace(reason=values.masked(item.reason, item.path)) for item in items]

    report = report._replace(
        files=[
            _with_members(file, {name: values.masked(name, file.path) for name in names})
            for file, names in zip(report.files, members, strict=True)
        ],
        skipped=[
            skip._replace(reason=values.masked(skip.reason, skip.path)) if skip.may_quote_file else skip
            for skip in report.skipped
        ],
        stale=[
            item._replace(description=values.masked(item.description, item.path)) for item in report.stale
        ],
        accepted=with_reasons(report.accepted),
        accepted_by_change=with_reasons(report.accepted_by_change),
        expired=with_reasons(report.expired),
    )
    return _renamed(report, cache(lambda path: values.masked(paths[path], path)))


def _members(file: FileReport) -> set[str]:
    """The names of the archive members, attachments and sheets that hold the file's findings."""
    findings = chain(file.findings, (item.finding for item in file.hidden))
    ways = {finding.location.steps for finding in findings if not finding.location.in_file}
    return {name for steps in ways for kind, name in steps if name and kind not in _LABELS}


def _with_members(file: FileReport, shown: Mapping[str, str]) -> FileReport:
    if all(name == masked for name, masked in shown.items()):
        return file

    def masked(steps: Steps) -> Steps:
        return tuple(Step(kind, shown.get(name, name)) for kind, name in steps)

    def renamed(finding: Finding) -> Finding:
        location = finding.location._replace(steps=masked(finding.location.steps))
        return finding._replace(location=location, field_steps=masked(finding.field_steps))

    hidden = [item._replace(finding=renamed(item.finding)) for item in file.hidden]
    fields = {
        finding.field: describe(masked(finding.field_steps)) for finding in file.sample or file.findings
    }
    counts: Counter[tuple[str, str]] = Counter()
    for (field, type), number in file.counts.items():
        counts[fields.get(field, field), type] += number
    findings, sample = list(map(renamed, file.findings)), list(map(renamed, file.sample))
    return file._replace(findings=findings, sample=sample, counts=counts, hidden=hidden)


def _renamed(report: Report, shown: Callable[[str], str]) -> Report:
    def renamed(items: Sequence[_Named]) -> list[_Named]:
        return [item._replace(path=shown(item.path)) for item in items]

    def with_sources(file: FileReport) -> FileReport:
        leaks = [leak._replace(refs=list(map(shown, leak.refs))) for leak in file.leaks]
        return file._replace(leaks=leaks, limit_origin=shown(file.limit_origin))

    return report._replace(
        files=list(map(with_sources, renamed(report.files))),
        repositories=renamed(report.repositories),
        differences=renamed(report.differences),
        expired=renamed(report.expired),
        skipped=renamed(report.skipped),
        stale=renamed(report.stale),
        accepted=renamed(report.accepted),
        accepted_by_change=renamed(report.accepted_by_change),
    )
