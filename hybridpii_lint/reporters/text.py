"""The report for people."""

from collections.abc import Iterator

from hybridpii_lint.model import Report
from hybridpii_lint.reporters.common import Options, plain


def render(report: Report, options: Options) -> Iterator[str]:
    for file in report.files:
        for finding in file.findings:
            at = finding.location
            value = finding.value if options.show_values else finding.masked
            yield plain(f"{file.path}:{at.line}:{at.column}  {finding.type}  {value}") + "\n"
    for skip in report.skipped:
        if skip.error:
            yield plain(f"{skip.path}: not read: {skip.reason}") + "\n"
    over = sum(file.over_limit for file in report.files)
    yield f"{report.files_scanned} files scanned, {over} over the limit\n"
