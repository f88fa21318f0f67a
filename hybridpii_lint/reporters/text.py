"""The report for people. Most runs are clean, and get their one line without loading the rest."""

from collections.abc import Iterator

from hybridpii_lint.model import Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.reporters.paths import with_masked_paths


def render(report: Report, options: Options) -> Iterator[str]:
    report = with_masked_paths(report, options.show_values)
    if report.people_sought:
        yield from (f"{plain(line)}\n" for line in wording.searched_columns(report))
        yield "\n"
    has_lists = report.files or report.stale or report.accepted_by_change or len(report.repositories) > 1
    if report.exit_code or has_lists or report.previous or report.people_sought or options.verbose:
        from hybridpii_lint.reporters.listing import listing

        yield from listing(report, options)
    else:
        yield plain(wording.summary(report)) + "\n"
