"""One line for each finding, as `path:line:column: severity: message`, which editors can parse."""

from collections.abc import Iterator

from hybridpii_lint.model import Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.alerts import anchor
from hybridpii_lint.reporters.common import Options, plain
from hybridpii_lint.reporters.paths import with_masked_paths


def render(report: Report, options: Options) -> Iterator[str]:
    report = with_masked_paths(report, options.show_values)
    for skip in report.unread:
        yield plain(f"{skip.path}:1:1: error: Not read: {skip.reason}") + "\n"
    for file in report.files:
        for finding in file.findings:
            at = anchor(finding)
            severity = "error" if wording.cause(finding, file) else "warning"
            message = f"{wording.message(finding, report, options)} [{finding.rule}]"
            yield plain(f"{file.path}:{at.line}:{at.column}: {severity}: {message}") + "\n"
