"""Markdown, for a job summary or a comment on a merge request."""

import re
from collections.abc import Iterator

from hybridpii_lint.model import FileReport, Report
from hybridpii_lint.reporters import trends, wording
from hybridpii_lint.reporters.advice import next_steps
from hybridpii_lint.reporters.common import Options, plain, split_by_limit
from hybridpii_lint.reporters.notes import hidden_findings
from hybridpii_lint.reporters.outline import outline
from hybridpii_lint.reporters.paths import for_sharing

_BUDGET = 1_000_000  # bytes; GitHub drops a job summary of more than 1 MiB
_FILES_IN_DETAIL = 25
_ROWS_A_FILE = 20
_ROWS_A_LIST = 200
_SIMPLE = re.compile(r"[\w*.,:+=@/ ()-]+")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~@#$!:]|(?<=www)\.")


def render(report: Report, options: Options) -> Iterator[str]:
    size = 0
    for line in _lines(for_sharing(report, options.show_values), options):
        size += len(line.encode()) + 1
        if size > _BUDGET:
            yield "\n\nThe report is cut short here. `--format json` lists everything.\n"
            return
        yield line + "\n"


def _lines(report: Report, options: Options) -> Iterator[str]:
    over, under = split_by_limit(report)
    yield "## hybridpii-lint"
    accepted = [[_code(path), _text(words)] for path, words in wording.acceptances(report.accepted_by_change)]
    yield from _section(wording.change_heading(report), _table(["File", "What"], accepted, _ROWS_A_LIST))
    yield from ("", _text(wording.summary(report)))
    if report.previous:
        yield from _section(_text(trends.heading(report)), _trends(report))
    if len(report.repositories) > 1:
        ranking = [[_code(item.path), _text(wording.standing(item))] for item in report.repositories]
        yield from _section("Repositories, worst first", _table(["Folder", "Result"], ranking, _ROWS_A_LIST))
    unread = [[_code(skip.path), _text(skip.reason)] for skip in report.unread]
    yield from _section("Not read", _table(["File", "Cause"], unread, len(unread)))
    yield from _section("Over the limit", _risk_table(over, len(over)))
    for file in over[:_FILES_IN_DETAIL]:
        yield from _file(file, report, options)
    if over:
        yield from _section("What to do", list(_next_steps(over, report, options)))
    if under:
        amount = f"{wording.counted(len(under), 'file')} under the limit: {wording.by_type(under)}"
        yield from ("", f"<details><summary>{_text(amount)}</summary>", "")
        yield from _risk_table(under, _ROWS_A_LIST)
        for file in under[:_FILES_IN_DETAIL]:
            yield from _file(file, report, options)
        yield from ("", "</details>")

    hidden = [
        [
            _code(wording.position(file.path, finding)),
            _code(finding.type),
            wording.why_hidden(why),
            _text(note),
        ]
        for file in report.files
        for finding, why, note in hidden_findings(file, options)
    ]
    yield from _section("Hidden", _table(["Place", "Type", "Why", "Note"], hidden, _ROWS_A_LIST))
    stale = [[_code(f"{path}:{line}" if line else path), _text(what)] for path, line, what in report.stale]
    yield from _section("Suppressions that match nothing", _table(["Place", "What"], stale, _ROWS_A_LIST))
    skipped = [[_code(s.path), _text(s.reason)] for s in report.skipped if options.verbose and not s.error]
    yield from _section("Skipped", _table(["File", "Reason"], skipped, _ROWS_A_LIST))


def _trends(report: Report) -> list[str]:
    lines = [f"- {_text(caution)}" for caution in trends.cautions(report)]
    lines += [f"- {_code(item.path)}: {_text(trends.of_repository(item))}" for item in report.repositories]
    files = [[_code(path), _text(words)] for path, words in trends.by_file(report)]
    return [*lines, "", *_table(["File", "Findings"], files, _ROWS_A_LIST)]


def _risk_table(files: list[FileReport], limit: int) -> list[str]:
    rows = [
        [
            _code(file.path),
            f"{file.risk.score} ({file.risk.level})",
            _text(wording.by_type([file])),
            _text(", ".join(file.risk.regulations)),
        ]
        for file in files
    ]
    return _table(["File", "Risk", "Findings", "May fall under"], rows, limit)


def _file(file: FileReport, report: Report, options: Options) -> Iterator[str]:
    rows, left_out = outline(file, report, _ROWS_A_FILE, only_failing=not options.verbose)
    cells = [
        [
            wording.place(finding),
            _code(finding.type),
            _code(wording.shown(finding, options)),
            _text(wording.cause(finding, file) or "no"),
            _text(f"{wording.likelihood(finding)}; {wording.why(finding, size)}"),
        ]
        for finding, size in rows
    ]
    yield from (
        "",
        f"{_code(file.path)}: {'; '.join(filter(None, (wording.risk(file), wording.people(file))))}",
        "",
    )
    yield from _table(["Line", "Type", "Value", "Fails", "Match"], cells, len(cells))
    if left_out:
        yield from ("", f"Also {_text(wording.listed(left_out))}.")


def _section(heading: str, lines: list[str]) -> list[str]:
    return ["", f"### {heading}", "", *lines] if lines else []


def _table(header: list[str], rows: list[list[str]], limit: int) -> list[str]:
    if not rows:
        return []
    lines = [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows[:limit])]
    return [*lines, "", f"And {len(rows) - limit:,} more."] if len(rows) > limit else lines


def _next_steps(files: list[FileReport], report: Report, options: Options) -> Iterator[str]:
    for step, details in next_steps(files, report, options):
        yield f"- {_advice(step)}"
        yield from (f"  - {_advice(detail)}" for detail in details)


def _advice(step: str) -> str:
    pieces = step.split("`")
    return "".join(_code(piece) if index % 2 else _text(piece) for index, piece in enumerate(pieces))


def _text(text: str) -> str:
    """Escape text for Markdown. Character references, unlike backslashes, work in tables and in HTML."""
    return _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", plain(text)).replace("&#58; ", ": ")


def _code(text: str) -> str:
    return f"`{text}`" if _SIMPLE.fullmatch(text) and "::" not in text else f"<code>{_text(text)}</code>"
