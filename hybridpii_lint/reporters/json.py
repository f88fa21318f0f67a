"""The report for scripts."""

import json
from collections.abc import Iterator

from hybridpii_lint.model import Finding, Report
from hybridpii_lint.reporters.common import Options


def render(report: Report, options: Options) -> Iterator[str]:
    files = [
        {
            "path": file.path,
            "over_limit": file.over_limit,
            "risk": file.risk._asdict(),
            "findings": [_finding(finding, options) for finding in file.findings],
        }
        for file in report.files
    ]
    skipped = [skip._asdict() for skip in report.skipped]
    summary = {"files_scanned": report.files_scanned}
    yield json.dumps({"schema": 1, "files": files, "skipped": skipped, "summary": summary}) + "\n"


def _finding(finding: Finding, options: Options) -> dict[str, object]:
    return {
        "type": finding.type,
        "rule": finding.rule,
        **finding.location._asdict(),
        "confidence": finding.confidence,
        "likelihood": finding.likelihood,
        "reasons": finding.reasons,
        "masked": finding.masked,
        **({"value": finding.value} if options.show_values else {}),
    }
