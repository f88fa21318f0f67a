"""Runs `--fix` between two scans."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hybridpii_lint import fix
from hybridpii_lint.cli.output import say
from hybridpii_lint.cli.request import Request
from hybridpii_lint.model import Blob, Finding, Report
from hybridpii_lint.pipeline.run import findings_of, selected
from hybridpii_lint.pipeline.scanner import Detail
from hybridpii_lint.pipeline.scanners import Scanners
from hybridpii_lint.reporters.paths import masked_paths
from hybridpii_lint.sources import Selection


def execute(
    request: Request, scanners: Scanners, selection: Selection, scan: Callable[[Detail], Report]
) -> tuple[Report, int]:
    """Fix the files that are over the limit and say so. Gives what is left, and the least exit code."""
    if not request.dry_run:
        say(request, fix.finish_earlier_runs())
    report = scan(Detail(hidden=True))
    outcome = replace(request, scanners, selection, report)
    if outcome.changed and not request.dry_run:
        report = scan(Detail(hidden=request.show_hidden))
    elif not request.show_hidden:
        files = [file._replace(hidden=()) for file in report.files if file.findings]
        report = report._replace(files=files, stale=[])
    return report, outcome.exit_code


def replace(
    request: Request,
    scanners: Scanners,
    selection: Selection,
    report: Report,
    chosen: Mapping[str, Sequence[Finding]] | None = None,
) -> fix.Outcome:
    """Replace the `chosen` findings, or else those of the files that are over the limit, and say so."""
    given = [item.path for item in selected(scanners, selection, request.exclude) if isinstance(item, Blob)]
    masked = masked_paths(report, request.show_values)
    outcome = fix.replace(
        fix.over_limit(report, given) if chosen is None else chosen,
        report,
        partial(findings_of, scanners),
        given,
        shown=lambda path: masked.get(path, path),
        copies=request.diff is None,  # a copy may be older than the change
        preview=request.dry_run,
        show_values=request.show_values,
    )
    say(request, outcome.lines)
    return outcome
