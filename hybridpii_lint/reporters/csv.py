"""The report for a spreadsheet: a row for each finding, and one for each file that was not read."""

import re
from collections.abc import Iterator
from functools import lru_cache

from hybridpii_lint.model import Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, batches, plain
from hybridpii_lint.reporters.paths import for_sharing

_HEADER = "path,outcome,risk,line,column,type,rule,likelihood,value,why\n"
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads names in the system's encoding
# Where the list separator is a semicolon, a spreadsheet starts a cell after each of those too.
_BEFORE_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@－＝＋＠])')


def render(report: Report, options: Options) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + _HEADER
    yield from map("".join, batches(_rows(for_sharing(report, options.show_values), options)))


def _rows(report: Report, options: Options) -> Iterator[str]:
    for file in report.files:
        start = f"{_cell(file.path)},{wording.outcome(file)},{file.risk.score}"
        for finding in file.findings:
            at, value, why = finding.location, wording.shown(finding, options), wording.why(finding)
            yield (
                f"{start},{at.line},{at.column},{_cell(finding.type)},{_cell(finding.rule)},"
                f"{finding.likelihood},{_cell(value)},{_cell(why)}\n"
            )
    for skip in report.skipped:
        yield f"{_cell(skip.path)},{'unread' if skip.error else 'skipped'},,,,,,,,{_cell(skip.reason)}\n"


@lru_cache(8192)
def _cell(text: str) -> str:
    """Quote a cell. An apostrophe before a formula keeps a spreadsheet from running it."""
    quoted = _BEFORE_FORMULA.sub(r"\1'", plain(text)).replace('"', '""')
    return f'"{quoted}"'
