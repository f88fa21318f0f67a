"""Scans, fixes if asked to, and writes the reports."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import cache, partial
from types import ModuleType

from hybridpii_lint import reporters
from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.output import STANDARD_OUTPUT, is_terminal, say, terminal_width, wants_colour, write
from hybridpii_lint.config.files import folder_of
from hybridpii_lint.model import Report
from hybridpii_lint.run import run, run_diff
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import Selection
from hybridpii_lint.suppression.decision import Decision


def execute(request: Namespace, scanners: Scanners | None = None) -> int:
    scanners = scanners or Scanners(policy_of(request))
    outputs = [(request.format, request.output), *request.report]
    selection = Selection(*(getattr(request, name) for name in Selection._fields))
    scan_with = partial(
        _runner(request),
        exclude=request.exclude,
        no_baseline=request.no_baseline,
        progress=reporters.progress if is_terminal(sys.stderr) else None,
    )
    scan = partial(scan_with, scanners, selection)
    earlier = None
    if request.previous is not None:
        from hybridpii_lint.changes import previous

        earlier = previous.load(request.previous)  # now, as this run's report may take its place
    least_code = 0
    closing: list[str] = []
    if request.fix:
        from hybridpii_lint.cli import fix

        report, least_code = fix.execute(request, scanners, selection, scan)
    elif request.review:
        from hybridpii_lint.cli import review

        report, least_code = review.execute(request, scanners, selection, scan_with)
    elif request.purge_list is not None:
        from hybridpii_lint import purge

        purge.check_place(request.purge_list)
        report = scan(Detail(hidden=request.show_hidden))
        closing = purge.write_list(request.purge_list, report, scanners, request.exclude)
    else:
        needs = {reporters.FORMATS[format] for format, _ in outputs}
        is_brief = not request.verbose and not earlier and "all" not in needs
        report = scan(Detail(is_brief, request.show_hidden, values=is_brief and "values" in needs))
    if request.update_baseline:
        baselines = {scanner.settings.baseline_file for scanner in scanners.in_use}
        for baseline in sorted(filter(os.path.exists, baselines)):
            print(f"Wrote {reporters.plain(baseline)}.", file=sys.stderr)

    @cache
    def provenance(top: str = "") -> reporters.Provenance:
        from hybridpii_lint.cli.provenance import describe, describe_all  # it loads `subprocess`

        tops = [repository.path for repository in report.repositories]
        if not top:
            return describe_all(request, scanners, tops)
        return describe(request, scanners, top) if len(tops) > 1 else provenance()

    if earlier:
        scope = provenance().scope
        report = previous.compared(
            report, earlier, request.paths, scope, lambda top: provenance(top).repository
        )
        masked = scanners.here.redactor.paths([item.path for item in report.differences])
        report = report._replace(masked_paths={**masked, **report.masked_paths})

    settings = scanners.here.settings
    options = reporters.Options(
        show_values=request.show_values,
        verbose=request.verbose,
        mode="commit-msg" if request.commit_msg else "push" if request.push else "",
        offers_baseline=not _is_new_work(selection) and not os.path.exists(settings.baseline_file),
        settings_file=os.path.basename(settings.origin) or reporters.Options().settings_file,
        provenance=provenance,
        provenance_of=provenance,
        own_domains=lambda: _git().own_domains(folder_of(request.paths[0] if request.paths else os.curdir)),
        files_holding=(lambda text: _git().files_holding(text)) if _is_new_work(selection) else None,
    )
    if request.pre_receive:  # the person pushing cannot edit the server's settings file
        own_file = "" if request.config else options.settings_file
        options = options._replace(mode="pre-receive", settings_file=own_file)
    on_screen = options._replace(colour=wants_colour(), width=terminal_width())
    for format, file in outputs:
        write(reporters.render(format, report, on_screen if file in STANDARD_OUTPUT else options), file)
    if report.people_sought and request.format not in ("text", "json"):  # those two say it themselves
        from hybridpii_lint.reporters import wording

        say(request, [*wording.searched_columns(report), wording.summary(report)])
    if closing:
        say(request, closing)
    return max(least_code, report.exit_code)


def _git() -> ModuleType:
    """The module that runs git. It loads `subprocess`, which a clean scan of a few files does without."""
    from hybridpii_lint.sources import git

    return git


def _is_new_work(selection: Selection) -> bool:
    """Whether the scan is of a commit, a push or a pull request. pre-commit passes a commit as file names."""
    return selection.staged or selection.compares or "PRE_COMMIT" in os.environ


def _runner(request: Namespace) -> Callable[..., Report]:
    if request.diff is not None and not request.fix:
        return partial(run_diff, trust_base=request.trust_base)
    if request.pre_receive:
        return partial(run, trusted=request.received)
    decision = Decision(reason=request.reason, expires=request.expires or "")
    return partial(run, accept=decision if request.update_baseline else None)
