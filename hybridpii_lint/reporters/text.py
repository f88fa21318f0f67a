"""The report for people. It is laid out as lines of styled spans, and Rich is loaded only to paint them."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from hybridpii_lint.model import FileReport, Report, Skip
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, plain, split_by_limit
from hybridpii_lint.reporters.paths import with_masked_paths

Line = list[tuple[str, str]]
"""Spans of text, each with a Rich style."""

_FILES_IN_DETAIL = 10
_ROWS_A_FILE = 12
_WARNINGS_IN_FULL = 8  # more findings under the limit than this are folded
_FOLDED_FILES_NAMED = 3
_BAR = 20
_SHORT_BAR = 10
_BESIDE_BAR = 22  # columns for the margin, score, level and outcome
_LEVEL_STYLES = {"none": "dim", "low": "green", "medium": "yellow", "high": "red", "critical": "bold red"}


def render(report: Report, options: Options) -> Iterator[str]:
    for line in _lines(with_masked_paths(report, options.show_values), options):
        spans = (
            _painter(style)(plain(text)) if style and options.colour else plain(text) for text, style in line
        )
        yield "".join(spans) + "\n"


@cache
def _painter(style: str) -> Callable[[str], str]:
    from rich.style import Style

    return Style.parse(style).render


def _lines(report: Report, options: Options) -> Iterator[Line]:
    over, under = split_by_limit(report)
    few_warnings = wording.total(under) <= _WARNINGS_IN_FULL
    detailed = over + under if options.verbose else over[:_FILES_IN_DETAIL] + (under if few_warnings else [])
    folded = [] if options.verbose or few_warnings else under
    unread = [skip for skip in report.skipped if skip.error]
    skipped = [skip for skip in report.skipped if not skip.error and options.verbose]
    sections = [
        (wording.change_heading(report), "bold yellow", _accepted_by_change(report, options)),
        *(("", "", _file(file, report, options)) for file in detailed),
        ("Hidden", "bold", _hidden(report, options)),
        ("Suppressions that match nothing", "bold", _stale(report, options)),
        ("Skipped", "bold", _skips(skipped, options)),
        ("Under the limit", "bold yellow", _folded(folded, options)),
        ("Risk", "bold", _risk_table(over, under, options)),
        ("What to do", "bold", _next_steps(over, report, options)),
        ("Not read", "bold red", _skips(unread, options)),
    ]
    for heading, style, lines in sections:
        if first := next(lines, None):
            if heading:
                yield [(heading, style)]
            yield first
            yield from lines
            yield []
    yield from _summary(report, options)


def _file(file: FileReport, report: Report, options: Options) -> Iterator[Line]:
    from hybridpii_lint.reporters.outline import Row, outline

    style = "red" if file.over_limit else "yellow"
    yield from _fit((file.path, "bold"), [(wording.risk(file), style)], options)
    if file.people:
        yield [(f"  Holds {wording.people(file)}.", "")]
    if options.verbose and len(file.findings) == wording.total([file]):
        rows, left_out = list(map(Row, file.findings)), Counter[str]()
    else:
        rows, left_out = outline(file, report, _ROWS_A_FILE)
    for finding, size in rows:
        facts = [
            (f"{finding.type}  ", f"bold {style}"),
            (f"{wording.shown(finding, options)}  ", ""),
            (wording.likelihood(finding), ""),
        ]
        yield from _fit((f"  {wording.position(file.path, finding)}", "cyan"), facts, options)
        yield from _wrap(wording.why(finding, size), "dim", options, "    ")
    if left_out:
        yield from _wrap(f"and {wording.tally(left_out)} more (--verbose lists them)", "dim", options)


def _folded(files: list[FileReport], options: Options) -> Iterator[Line]:
    if files:
        amount = (
            f"{wording.counted(wording.total(files), 'finding')} in {wording.counted(len(files), 'file')}"
        )
        yield from _wrap(f"{amount}: {wording.by_type(files)}. --verbose lists them.", "", options)


def _risk_table(over: list[FileReport], under: list[FileReport], options: Options) -> Iterator[Line]:
    """Every file that fails, and the worst of those that pass."""
    files = over + (under if options.verbose else under[:_FOLDED_FILES_NAMED])
    room = options.width - _BESIDE_BAR
    bar = _BAR if all(_width(file.path) <= room - _BAR for file in files) else _SHORT_BAR
    for file in files:
        score, level = file.risk.score, file.risk.level
        filled = -(-score * bar // 100)
        row = [
            (f"  {'█' * filled}", _LEVEL_STYLES[level]),
            ("·" * (bar - filled), "dim"),
            (f" {score:3} {level:8} {'FAIL' if file.over_limit else 'pass'}", _LEVEL_STYLES[level]),
        ]
        path = file.path, "bold" if file.over_limit else ""
        if _width(file.path) <= room - bar:
            yield [*row, ("  ", ""), path]
        else:
            yield from (row, [("    ", ""), path])
    if regulations := sorted({name for file in over for name in file.risk.regulations}):
        yield from _wrap(f"May fall under {', '.join(regulations)}.", "", options)


def _next_steps(files: list[FileReport], report: Report, options: Options) -> Iterator[Line]:
    for step in wording.next_steps(files, report) if files else ():
        yield from _wrap(step, "", options, "  - ")


def _hidden(report: Report, options: Options) -> Iterator[Line]:
    for file in [file for file in report.files if file.hidden]:
        from hybridpii_lint.reporters.notes import hidden_findings

        for finding, why, note in hidden_findings(file, options):
            facts = [
                (f"{finding.type}  {wording.shown(finding, options)}  ", ""),
                (f"{why}: {note}" if note else why, "dim"),
            ]
            yield from _fit((f"  {wording.position(file.path, finding)}", "cyan"), facts, options)


def _accepted_by_change(report: Report, options: Options) -> Iterator[Line]:
    for item in report.accepted_by_change:
        yield from _fit((f"  {item.path}", "cyan"), [(wording.acceptance(item), "")], options)


def _stale(report: Report, options: Options) -> Iterator[Line]:
    for path, line, description in report.stale:
        yield from _fit((f"  {path}:{line}" if line else f"  {path}", "cyan"), [(description, "")], options)


def _skips(skips: list[Skip], options: Options) -> Iterator[Line]:
    for skip in skips:
        yield from _fit((f"  {skip.path}", "cyan"), [(skip.reason, "")], options)
    if any(skip.error and "exclude" not in skip.reason for skip in skips):
        yield from _wrap(
            "To leave a file out, use `--exclude GLOB` or `exclude` in the settings.", "dim", options
        )


def _summary(report: Report, options: Options) -> Iterator[Line]:
    style = "bold red" if report.exit_code else "yellow"
    verdict, summary = wording.verdict(report), wording.summary(report)
    if not report.exit_code and not wording.total(report.files) and not report.accepted_by_change:
        yield [(summary, "")]  # one line however long, and not worth the time to load Rich
    elif len(summary) <= options.width:
        yield [(verdict, style), (summary.removeprefix(verdict), "dim")]
    else:
        yield [(verdict, style)]
        yield from _wrap(summary.removeprefix(verdict).strip(), "dim", options, "")


def _fit(place: tuple[str, str], facts: Line, options: Options) -> Iterator[Line]:
    """A path is never broken, so that it stays a link; what does not fit beside it goes below."""
    if sum(_width(text) for text, _ in (place, *facts)) + 2 <= options.width:
        yield [place, ("  ", ""), *facts]
        return
    yield [place]
    if len(facts) == 1:
        yield from _wrap(*facts[0], options, "    ")
    else:
        yield [("    ", ""), *facts]


def _width(text: str) -> int:
    """The columns that a terminal gives it: two for each Japanese character."""
    if text.isascii():
        return len(text)
    from unicodedata import east_asian_width

    return sum(1 + (east_asian_width(char) in "WF") for char in text)


def _wrap(text: str, style: str, options: Options, indent: str = "  ") -> Iterator[Line]:
    lines = [text] if text else []
    if len(indent + text) > options.width:
        from textwrap import wrap

        lines = wrap(plain(text), max(options.width - len(indent), 20), break_on_hyphens=False)
    for line in lines:
        yield [(indent, ""), (line, style)]
        indent = " " * len(indent)
