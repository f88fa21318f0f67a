"""Runs `--fix` between two scans."""

from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from hybridpii_lint import fix
from hybridpii_lint.cli.output import say
from hybridpii_lint.model import Finding, Report, Version
from hybridpii_lint.reporters.paths import masked_paths
from hybridpii_lint.run import findings_of, selected
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import Selection

Chosen = Mapping[str, Sequence[Finding]]  # the findings to replace, by path


def execute(
    request: Namespace, scanners: Scanners, selection: Selection, scan: Callable[[Detail], Report]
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
    request: Namespace,
    scanners: Scanners,
    selection: Selection,
    report: Report,
    narrow: Callable[[Chosen], Chosen] = dict,
) -> fix.Outcome:
    """Replace the findings of the files that are over the limit, or the part that `narrow` keeps of them."""
    given = [
        item.path for item in selected(scanners, selection, request.exclude) if isinstance(item, Version)
    ]
    masked = masked_paths(report, request.show_values)
    outcome = fix.replace(
        narrow(fix.over_limit(report, given)),
        report,
        partial(findings_of, scanners),
        given,
        rules_of=lambda path: scanners.of(path).rules,
        shown=lambda path: masked.get(path, path),
        copies=request.diff is None,  # a copy may be older than the change
        preview=request.dry_run,
        show_values=request.show_values,
    )
    say(request, outcome.lines)
    return outcome
