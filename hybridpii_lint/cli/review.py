"""Runs `--review` between two scans, and carries out its answers."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import cache, partial

from hybridpii_lint import fix, review
from hybridpii_lint.changes.accepting import accept_findings, check_reason
from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.fix import Chosen, replace
from hybridpii_lint.cli.output import is_terminal, say
from hybridpii_lint.config.edit import allow
from hybridpii_lint.config.files import SETTINGS_FILES, lies_in
from hybridpii_lint.model import Finding, LintError, Report
from hybridpii_lint.reporters.advice import MANY_FILES, can_be_allowed_once, own_domain
from hybridpii_lint.reporters.wording import cause, counted
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.sources import Selection, git
from hybridpii_lint.suppression.decision import Decision

Scan = Callable[[Scanners, Selection, Detail], Report]


def execute(request: Namespace, scanners: Scanners, selection: Selection, scan: Scan) -> tuple[Report, int]:
    """Ask about what fails and apply the answers. Returns the remaining report and the least exit code."""
    if not (is_terminal(sys.stdin) and is_terminal(sys.stdout)):
        raise LintError("--review needs a terminal; in a script, use --update-baseline with --reason")
    say(request, fix.finish_earlier_runs())
    report = scan(scanners, selection, Detail(hidden=True))
    found = {file.path: file.findings for file in report.files}

    def refusal_of(reason: str) -> str:
        try:
            check_reason(scanners, reason, found)
        except LintError as error:
            return str(error)
        return ""

    check_reason(scanners, request.reason, found)
    answers = review.ask(
        report,
        request.reason,
        partial(_domain_of, scanners, cache(git.own_domains)),
        partial(_files_to_allow, scanners, cache(git.files_holding)),
        refusal_of,
    )
    real = _findings(answers, "real")
    messages = [*_accept(scanners, answers, real, request.expires or ""), *_allow(scanners, answers)]
    say(request, messages)
    code = (
        replace(request, scanners, selection, report, partial(_to_fix, report, answers)).exit_code
        if real
        else 0
    )
    return scan(Scanners(policy_of(request)), selection, Detail(hidden=request.show_hidden)), code


def _to_fix(report: Report, answers: Sequence[review.Answer], by_fix: Chosen) -> Chosen:
    """The part of what `--fix` would replace that the answers call for.

    A file in which all that fails is real is fixed whole. In a file with other answers too, a real value is
    replaced in every finding that was not accepted.
    """
    real = _findings(answers, "real")
    accepted = _findings(answers, "invented", "public", "domain", "allowed")
    values = {fix.identity(finding) for findings in real.values() for finding in findings}
    files = {file.path: file for file in report.files}
    chosen: dict[str, Sequence[Finding]] = {path: () for path, findings in by_fix.items() if not findings}
    for path, findings in real.items():
        unanswered = set(by_fix[path]).difference(findings)
        kept = unanswered.intersection(accepted.get(path, ()))
        if any(cause(finding, files[path]) for finding in unanswered):
            kept.update(finding for finding in unanswered if fix.identity(finding) not in values)
        chosen[path] = [finding for finding in by_fix[path] if finding not in kept]
    return chosen


def _findings(answers: Sequence[review.Answer], *verdicts: str) -> dict[str, list[Finding]]:
    """The findings that got one of these answers, and the harmless findings beside them, by path."""
    chosen: dict[str, dict[Finding, None]] = {}
    for question, given, _ in answers:
        for item in question.items if given in verdicts else ():
            chosen.setdefault(item.path, {}).update(dict.fromkeys([item.finding, *item.beside]))
    return {path: list(findings) for path, findings in chosen.items()}


def _accept(
    scanners: Scanners, answers: Sequence[review.Answer], real: dict[str, list[Finding]], expires: str
) -> list[str]:
    fixed = {(path, finding) for path, findings in real.items() for finding in findings}
    accepted = {
        (path, finding): Decision(answer.verdict, answer.reason, expires=expires)
        for answer in answers
        if answer.verdict in ("invented", "public")
        for path, findings in _findings([answer], answer.verdict).items()
        for finding in findings
        if (path, finding) not in fixed
    }
    accept_findings(scanners, [(*place, decision) for place, decision in accepted.items()])
    baselines = sorted({scanners.policy.settings(path).baseline_file for path, _ in accepted})
    return [f"Recorded the accepted findings in {file}." for file in baselines]


def _allow(scanners: Scanners, answers: Sequence[review.Answer]) -> list[str]:
    allowed: dict[tuple[str, str], set[str]] = {}  # by settings file, and key under `allow`
    for question, verdict, _ in answers:
        for item in question.items if verdict in ("domain", "allowed") else ():
            key, text = ("domains", item.domain) if verdict == "domain" else ("values", item.finding.value)
            allowed.setdefault((_settings_file(scanners, item.path), key), set()).add(text)
    messages = []
    for (file, key), texts in allowed.items():
        allow(file, key, sorted(texts))
        what = ", ".join(sorted(texts)) if key == "domains" else counted(len(texts), "value")
        messages.append(f"Allowed {what} in {file}.")
    return messages


def _domain_of(scanners: Scanners, own_domains: Callable[[str], set[str]], item: review.Item) -> str:
    """The domain to offer: one of the repository's authors, unless other repositories share the settings."""
    if not _has_own_settings(scanners, item.path):
        return ""
    root = os.path.abspath(scanners.policy.settings(item.path).root)
    return own_domain(item.finding, scanners.of(item.path).rules, own_domains(root))


def _files_to_allow(
    scanners: Scanners, holding: Callable[[str], list[str]], question: review.Question
) -> int:
    """The number of files, scanned or not, that hold a question's one value. 0 if it is not offered."""
    path, finding, *_ = question.items[0]
    is_offered = (
        question.by == "value"
        and can_be_allowed_once(finding, scanners.of(path).rules)
        and finding.value.isprintable()
        and all(_has_own_settings(scanners, path) for path in question.paths)
    )
    files = len(question.paths.union(holding(finding.value))) if is_offered else 0
    return files if files >= MANY_FILES else 0


def _has_own_settings(scanners: Scanners, path: str) -> bool:
    """Whether a file's settings lie in its repository, so that a change to them affects no other."""
    root = os.path.abspath(scanners.policy.settings(path).root)
    return lies_in(os.path.abspath(_settings_file(scanners, path)), root)


def _settings_file(scanners: Scanners, path: str) -> str:
    settings = scanners.policy.settings(path)
    return settings.origin or os.path.normpath(os.path.join(settings.root, SETTINGS_FILES[0]))
