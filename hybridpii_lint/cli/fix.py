"""Runs `--fix` between two scans."""

import os
import posixpath
import shlex
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence

from hybridpii_lint import fix
from hybridpii_lint.cli.output import say
from hybridpii_lint.erasure import weigher
from hybridpii_lint.model import Blob, Finding, LintError, Report, Version
from hybridpii_lint.reporters.paths import masked_paths
from hybridpii_lint.run import selected
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blobs
from hybridpii_lint.sources import Selection, git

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
    return report._replace(unfixed=outcome.unfixed), outcome.exit_code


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
    clean: dict[str, FileResult] = {}  # the results of the last checks, where they found nothing

    def check(blob: Blob) -> Sequence[Finding]:
        ((_, result),) = scan_blobs(scanners, [blob], Detail())  # workers share a large file
        clean[blob.path] = result
        if result.findings:
            del clean[blob.path]
        return result.findings

    chosen = narrow(fix.over_limit(report, given))
    own_rules = [] if request.find else [path for path in chosen if _is_rule_file(path, scanners)]
    outcome = fix.replace(
        {path: findings for path, findings in chosen.items() if path not in own_rules},
        report,
        check,
        given,
        rules_of=lambda path: scanners.of(path).rules,
        shown=lambda path: masked.get(path, path),
        weigh=weigher(scanners) if request.find else None,
        copies=request.diff is None,  # a copy may be older than the change
        preview=request.dry_run,
        show_values=request.show_values,
    )
    say(request, outcome.lines)
    if own_rules := [path for path in own_rules if chosen[path]]:
        reason = "it is a rule file, whose examples must look real; list it under `exclude`"
        say(request, [f"Cannot fix {masked.get(path, path)}: {reason}" for path in own_rules])
        outcome = outcome._replace(unfixed={*outcome.unfixed, *own_rules})
    if not (request.dry_run or request.show_hidden or selection.compares or outcome.exit_code):
        scanners.checked = {path: clean[path] for path in outcome.changed if path in clean}
    if not request.dry_run and (staged := _staged(outcome.changed)):
        paths = shlex.join(masked.get(path, path) for path in staged)
        say(request, [f"The original is still staged. Before you commit, run: git add -- {paths}"])
    return outcome


def _is_rule_file(path: str, scanners: Scanners) -> bool:
    file = os.path.abspath(path)
    places = {os.path.abspath(it) for scanner in scanners.in_use for it in scanner.settings.rules}
    return file in places or (os.path.dirname(file) in places and file.endswith((".yaml", ".yml")))


def _staged(paths: Sequence[str]) -> list[str]:
    """Those of the paths whose staged version the next commit would add to history."""
    try:
        staged = {change.new.path for change in git.staged_changes()} if paths else set()
        prefix = git.prefix() if staged else ""
    except LintError:  # it is no repository
        return []
    return [path for path in paths if posixpath.normpath(prefix + path) in staged]
