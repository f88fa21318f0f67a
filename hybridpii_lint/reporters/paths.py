"""Masks a finding in a file's own path, wherever the path is for a person to read and not for a program."""

from itertools import takewhile

from hybridpii_lint.model import FileReport, Report


def masked_paths(report: Report, show_values: bool) -> dict[str, str]:
    """The paths that hold a finding, each with its masked form, whose stars still match it as a glob."""
    return {file.path: path for file in report.files if (path := shown_path(file, show_values)) != file.path}


def with_masked_paths(report: Report, show_values: bool) -> Report:
    if not (paths := masked_paths(report, show_values)):
        return report
    return report._replace(
        files=[file._replace(path=paths.get(file.path, file.path)) for file in report.files],
        skipped=[skip._replace(path=paths.get(skip.path, skip.path)) for skip in report.skipped],
        stale=[stale._replace(path=paths.get(stale.path, stale.path)) for stale in report.stale],
    )


def shown_path(file: FileReport, show_values: bool) -> str:
    if show_values:
        return file.path
    first = takewhile(lambda finding: finding.location[:2] == (1, 1), file.findings)
    hidden = (item.finding for item in file.hidden if item.why != "placeholder")
    path = file.path
    in_name = [finding for finding in (*first, *hidden) if finding.is_in_name]
    for finding in sorted(in_name, key=lambda finding: -len(finding.value)):
        path = path.replace(finding.value, finding.masked)
    return path
