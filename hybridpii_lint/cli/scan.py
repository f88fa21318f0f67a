"""Scans, fixes if asked to, and writes the reports."""

import os
import sys
from functools import partial

from hybridpii_lint import reporters
from hybridpii_lint.cli.output import STANDARD_OUTPUT, terminal_width, wants_colour, write
from hybridpii_lint.cli.request import Request
from hybridpii_lint.pipeline.run import findings_of, run
from hybridpii_lint.pipeline.scanner import Detail
from hybridpii_lint.pipeline.scanners import Scanners
from hybridpii_lint.sources import Selection
from hybridpii_lint.suppression.decision import Decision


def execute(request: Request) -> int:
    scanners = Scanners(request.policy())
    outputs = [(request.format, request.output), *request.report]
    whole = (
        request.fix or request.verbose or any(reporters.needs_all_findings(format) for format, _ in outputs)
    )
    scan = partial(
        run,
        scanners,
        Selection(*(getattr(request, name) for name in Selection._fields)),
        Detail(brief=not whole, hidden=request.show_hidden),
        exclude=request.exclude,
        accept=Decision(reason=request.reason, expires=request.expires) if request.update_baseline else None,
        no_baseline=request.no_baseline,
        progress=reporters.progress if sys.stderr.isatty() else None,
    )
    report = scan()
    if request.update_baseline:
        baselines = {scanner.settings.baseline_file for scanner in scanners.in_use}
        for baseline in sorted(filter(os.path.exists, baselines)):
            print(f"Wrote {reporters.plain(baseline)}.", file=sys.stderr)
    could_not_fix = False
    if request.fix:
        from hybridpii_lint import fix

        outcome = fix.run(
            report, partial(findings_of, scanners), preview=request.dry_run, show_values=request.show_values
        )
        lines = (f"{reporters.plain(line)}\n" for line in outcome.lines)
        if request.format == "text" or request.output not in STANDARD_OUTPUT:
            write(lines)
        else:
            sys.stderr.writelines(lines)
        could_not_fix = outcome.failed
        if outcome.changed and not request.dry_run:
            report = scan()

    for format, file in outputs:
        options = reporters.Options(show_values=request.show_values, verbose=request.verbose)
        if file in STANDARD_OUTPUT:
            options = options._replace(colour=wants_colour(), width=terminal_width())
        write(reporters.render(format, report, options), file)
    return 2 if could_not_fix else report.exit_code
