"""Workflow commands, which GitHub Actions shows as annotations."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from hybridpii_lint.model import FileReport, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.alerts import anchor
from hybridpii_lint.reporters.common import Options, plain, split_by_limit
from hybridpii_lint.reporters.outline import outline
from hybridpii_lint.reporters.paths import masked_paths, with_masked_paths
from hybridpii_lint.risk import advice_for

_SHOWN = 10  # GitHub shows this many errors a step, and as many warnings; the others only reach the log
_LONGEST_MESSAGE = 4096


def render(report: Report, options: Options) -> Iterator[str]:
    shown = masked_paths(report, options.show_values)
    accepted: dict[str, list[str]] = {}
    for path, words in wording.acceptances(report.accepted_by_change):
        accepted.setdefault(path, []).append(words)
    for path, items in accepted.items():
        message = f"{shown.get(path, path)}: {'; '.join(items)}"
        yield _command("warning", message, file=path, title=wording.change_heading(report))
    for path, reason, is_error, *_ in report.skipped:
        if is_error:
            yield _command("error", f"{shown.get(path, path)}: {reason}", file=path, title="Not read")
    over, under = split_by_limit(report)
    yield from _in_turns(over, report, options)
    yield from islice(_in_turns(under, report, options), None if options.verbose else _SHOWN)
    for path, line, description in report.stale:
        yield _command("notice", description, file=path, line=line or 1, title="Unused suppression")
    yield plain(wording.summary(with_masked_paths(report, options.show_values))) + "\n"


def _in_turns(files: list[FileReport], report: Report, options: Options) -> Iterator[str]:
    """The annotations, with each file's first before any file's second, since GitHub shows only a few."""
    turns = zip_longest(*(_annotations(file, report, options) for file in files))
    return filter(None, chain.from_iterable(turns))


def _annotations(file: FileReport, report: Report, options: Options) -> Iterator[str]:
    rows, _ = outline(file, report, _SHOWN, only_failing=True)
    path = masked_paths(report, options.show_values).get(file.path, file.path)
    for finding, size in rows:
        at = anchor(finding)
        whole = "; ".join(
            filter(None, (wording.cause(finding, file), wording.risk(file), wording.people(file)))
        )
        advice = advice_for(finding, report.rules)
        yield _command(
            "error" if file.over_limit else "warning",
            f"{wording.message(finding, report, options, size)}. {path}: {whole}. {advice}",
            file=file.path,
            line=at.line,
            endLine=at.end_line,
            **({"col": at.column, "endColumn": at.end_column} if at.line == at.end_line else {}),
            title=f"{finding.type} ({finding.rule})",
        )


def _command(level: str, message: str, /, **properties: object) -> str:
    listed = ",".join(
        f"{name}={_escape(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    return f"::{level} {listed}::{_escape(plain(message)[:_LONGEST_MESSAGE])}\n"


def _escape(text: str) -> str:
    return plain(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))
