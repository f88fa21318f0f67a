"""The text report of a run that has something to show: what fails and why, then what to do."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from hybridpii_lint.model import STANDARD_INPUT, FileReport, Report, Skip
from hybridpii_lint.reporters import by_person, trends, wording
from hybridpii_lint.reporters.advice import about_unread_files, next_steps
from hybridpii_lint.reporters.common import Options, split_by_limit
from hybridpii_lint.reporters.notes import hidden_findings
from hybridpii_lint.reporters.outline import SummaryRow, outline
from hybridpii_lint.reporters.terminal import Line, beside, painted, wrapped

_FILES_IN_DETAIL = 10
_ROWS_A_FILE = 8
_WARNINGS_IN_FULL = 8  # more findings under the limit than this are folded
_FOLDED_FILES_NAMED = 3
_REFS_NAMED = 5
_BAR = 10
_LEVEL_STYLES = {"none": "dim", "low": "green", "medium": "yellow", "high": "red", "critical": "bold red"}


def listing(report: Report, options: Options) -> Iterator[str]:
    return (painted(line, options) for line in _lines(report, options))


def _lines(report: Report, options: Options) -> Iterator[Line]:
    over, under = split_by_limit(report)
    failing = over if options.verbose else over[:_FILES_IN_DETAIL]
    passing = under if options.verbose or (not over and wording.total(under) <= _WARNINGS_IN_FULL) else []
    skipped = [skip for skip in report.skipped if not skip.error and options.verbose]
    sections = [
        (wording.change_heading(report), "bold yellow", _accepted_by_change(report, options)),
        *(("", "", _file(file, report, options)) for file in (*failing, *passing)),
        ("Also over the limit", "bold red", _ranking(over[len(failing) :])),
        ("Hidden", "bold", _hidden(report, options)),
        ("Suppressions that match nothing", "bold", _stale(report, options)),
        ("Skipped", "bold", _skips(skipped, options)),
        ("", "", _folded([] if passing else under, 0 if over else _FOLDED_FILES_NAMED, options)),
        ("Repositories, worst first", "bold", _repositories(report, options)),
        ("", "", _people(report, options)),
        (trends.heading(report), "bold", _trends(report, options)),
        ("What to do", "bold", _next_steps(over, report, options)),
        ("Not read", "bold red", _skips(report.unread, options)),
    ]
    if report.people_sought:
        sections = _search_sections(report, options)
    for heading, style, lines in sections:
        if first := next(lines, None):
            if heading:
                yield [(heading, style)]
            yield first
            yield from lines
            yield []
    yield from _summary(report, options)


def _search_sections(report: Report, options: Options) -> list[tuple[str, str, Iterator[Line]]]:
    """The sections under `--find`. They name what was left out, as a person may be in there."""
    left_out = [skip for skip in report.skipped if not skip.error and (options.verbose or not skip.pictures)]
    return [
        ("", "", by_person.matches(report, options)),
        ("Not searched", "bold", _skips(left_out if options.verbose else _named_first(left_out), options)),
        ("Repositories, worst first", "bold", _repositories(report, options)),
        (trends.heading(report), "bold", _trends(report, options)),
        ("What to do", "bold", wrapped(by_person.advice(report), "", options)),
        ("Not read", "bold red", _skips(report.unread, options)),
    ]


def _named_first(skips: list[Skip]) -> list[Skip]:
    """The first few skips for each reason. The summary counts them all."""
    by_reason = groupby(sorted(skips, key=lambda skip: skip.reason), lambda skip: skip.reason)
    return [skip for _, group in by_reason for skip in list(group)[:_FILES_IN_DETAIL]]


def _file(file: FileReport, report: Report, options: Options) -> Iterator[Line]:
    """A file's heading, which links to its worst finding, and its findings under the reasons it fails."""
    rows, left_out = outline(file, report, _ROWS_A_FILE, only_failing=not options.verbose)
    is_whole = options.verbose and len(file.findings) == wording.total([file])
    worst = rows[0].finding
    link = wording.position(file.path, worst) if worst.location.in_file else file.path
    yield from beside(
        [(link, "bold")], wording.risk(file), "red" if file.over_limit else "yellow", options, "  "
    )
    if file.limit_origin and file.max_risk != report.max_risk:
        yield from wrapped(f"Its limit is set in {file.limit_origin}.", "", options)
    if file.people > 1:
        yield [(f"  Holds {wording.people(file)}.", "")]
    if refs := wording.reach(file.leaks, None if options.verbose else _REFS_NAMED):
        yield from wrapped(f"In the history of {refs}.", "", options)
    if is_whole:
        for cause in dict.fromkeys([*file.risk.causes.values(), wording.ADDS_UP, ""]):
            members = (
                SummaryRow(finding) for finding in file.findings if wording.cause(finding, file) == cause
            )
            yield from _rows(members, cause, file, options)
        return
    for cause, group in groupby(rows, lambda row: wording.cause(row.finding, file)):
        yield from _rows(group, cause, file, options)
    if left_out:
        fate = " that would pass" if _shows_all_that_fail(rows, left_out, file) else ""
        yield from wrapped(f"Also {wording.listed(left_out)}{fate}.", "dim", options)


def _shows_all_that_fail(rows: list[SummaryRow], left_out: Iterable[str], file: FileReport) -> bool:
    if not file.over_limit or not file.risk.causes:
        return False
    if file.sample or len(file.findings) < wording.total([file]):
        return {type for type, _ in file.risk.causes}.isdisjoint(left_out)
    return sum(row.size for row in rows) == sum(bool(wording.cause(item, file)) for item in file.findings)


def _rows(rows: Iterable[SummaryRow], cause: str, file: FileReport, options: Options) -> Iterator[Line]:
    style = "bold red" if cause else "bold yellow"
    heading = f"Fails: {cause}" if cause else "Would pass" if file.over_limit else ""
    said = ""
    for finding, size in rows:
        yield from wrapped(heading, "", options)
        heading = ""
        at = wording.notebook_cell(finding) or f"{finding.location.line:>5}:{finding.location.column:<3}"
        facts = [
            (f"  {at:>9} ", "cyan"),
            (f"{finding.type}  ", style),
            (wording.shown(finding, options), ""),
        ]
        if options.verbose:
            why = f"{wording.likelihood(finding)}; {wording.why(finding, size)}"
        else:  # the last reason is the most telling one
            reasons = [reason for reason in finding.reasons if reason not in cause]
            why = wording.why(finding._replace(reasons=tuple(reasons[-1:])), size)
        yield from beside(
            facts, "" if why == said and size == 1 else why, "dim", options, " " * len(facts[0][0])
        )
        said = "" if options.verbose else why


def _folded(files: list[FileReport], named: int, options: Options) -> Iterator[Line]:
    if files:
        amount = f"{wording.by_type(files)} in {wording.counted(len(files), 'file')}"
        yield from wrapped(f"Under the limit: {amount}. --verbose lists them.", "yellow", options, "")
        yield from _ranking(files[:named])


def _ranking(files: list[FileReport]) -> Iterator[Line]:
    for file in files:
        score, style = file.risk.score, _LEVEL_STYLES[file.risk.level]
        filled = -(-score * _BAR // 100)
        yield [
            (f"  {'█' * filled}", style),
            ("·" * (_BAR - filled), "dim"),
            (f" {score:3}  ", style),
            (file.path, ""),
        ]


def _repositories(report: Report, options: Options) -> Iterator[Line]:
    for repository in report.repositories if len(report.repositories) > 1 else ():
        verdict = ("  fails   ", "red") if repository.exit_code else ("  passes  ", "green")
        yield from beside([verdict, (repository.path, "cyan")], wording.standing(repository), "", options)


def _trends(report: Report, options: Options) -> Iterator[Line]:
    for caution in trends.cautions(report):
        yield from wrapped(caution, "yellow", options)
    for repository in report.repositories if report.previous else ():
        if len(report.repositories) > 1:
            yield from _about(repository.path, trends.of_repository(repository), options)
        else:
            yield from wrapped(trends.of_repository(repository), "", options)
    files = trends.by_file(report)
    named = files if options.verbose else files[:_FILES_IN_DETAIL]
    for path, words in named:
        yield from _about(path, words, options)
    if others := len(files) - len(named):
        yield from wrapped(
            f"And {wording.counted(others, 'more file')}. --verbose lists them.", "dim", options
        )


def _people(report: Report, options: Options) -> Iterator[Line]:
    if report.exit_code and report.people > 1 and sum(bool(file.people) for file in report.files) > 1:
        yield from wrapped(
            f"In all, the findings are about {report.people:,} different people.", "", options, ""
        )


def _next_steps(files: list[FileReport], report: Report, options: Options) -> Iterator[Line]:
    for step, details in next_steps(files, report, options) if files else ():
        yield from wrapped(step, "", options, "  - ")
        for detail in details:
            is_typed = detail.startswith("`")
            yield from (
                [[(f"      {detail.strip('`')}", "bold")]]
                if is_typed
                else wrapped(detail, "", options, " " * 6)
            )


def _accepted_by_change(report: Report, options: Options) -> Iterator[Line]:
    for path, words in wording.acceptances(report.accepted_by_change):
        yield from _about(path, words, options)


def _hidden(report: Report, options: Options) -> Iterator[Line]:
    for file in report.files:
        for finding, why, note in hidden_findings(file, options):
            reason = wording.why_hidden(why) + (note and f": {note}")
            facts = f"{finding.type}  {wording.shown(finding, options)}  {reason}"
            yield from _about(wording.position(file.path, finding), facts, options)


def _stale(report: Report, options: Options) -> Iterator[Line]:
    for path, line, description in report.stale:
        yield from _about(f"{path}:{line}" if line else path, description, options)


def _skips(skips: list[Skip], options: Options) -> Iterator[Line]:
    for skip in skips:
        yield from _about(skip.path, skip.reason, options)
    if options.mode != "commit-msg" and any(skip.error and skip.path != STANDARD_INPUT for skip in skips):
        yield from wrapped(about_unread_files(options), "dim", options)


def _about(place: str, text: str, options: Options) -> Iterator[Line]:
    return beside([(f"  {place}", "cyan")], text, "", options)


def _summary(report: Report, options: Options) -> Iterator[Line]:
    style = "bold red" if report.exit_code else "bold"
    headline, summary = wording.headline(report), wording.summary(report)
    if len(summary) <= options.width:
        yield [(headline, style), (summary.removeprefix(headline), "dim")]
    else:
        yield from wrapped(headline, style, options, "")
        yield from wrapped(summary.removeprefix(headline).strip(), "dim", options, "")
