"""The report for scripts: everything, with one finding a line."""

from collections.abc import Iterator
from functools import lru_cache
from json import dumps
from json.encoder import encode_basestring_ascii as quoted

from hybridpii_lint.model import FileReport, Finding, Report, describe
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, json_items, plain_json
from hybridpii_lint.reporters.notes import hidden_findings
from hybridpii_lint.version import __version__

SCHEMA = 1

_SKIP_KEYS = ("path", "reason", "error", "pictures")


def render(report: Report, options: Options) -> Iterator[str]:
    yield f'{{"schema": {SCHEMA},\n"accepted_by_change": ['
    yield from json_items(dumps(item._asdict()) for item in report.accepted_by_change)
    yield '],\n"files": ['
    for index, file in enumerate(report.files):
        yield ",\n" if index else "\n"
        yield from _file(file, options)
    yield '],\n"accepted": ['
    yield from json_items(dumps(item._asdict()) for item in report.accepted)
    yield '],\n"skipped": ['
    yield from json_items(dumps({key: getattr(skip, key) for key in _SKIP_KEYS}) for skip in report.skipped)
    yield '],\n"stale": ['
    yield from json_items(dumps(stale._asdict()) for stale in report.stale)
    yield plain_json(f'],\n"summary": {dumps(_summary(report) | options.provenance()._asdict())}}}\n')


def _file(file: FileReport, options: Options) -> Iterator[str]:
    head = {
        "path": file.path,
        "over_limit": file.over_limit,
        "max_risk": file.max_risk,
        "risk": {**file.risk._asdict(), "causes": list(file.risk.causes.values())},
        "people": file.people,
    }
    yield plain_json(f'{dumps(head)[:-1]}, "findings": [')
    yield from json_items(f"{{{_members(finding, options)}}}" for finding in file.findings)
    if file.hidden:
        yield '], "hidden": ['
        yield from json_items(
            f'{{{_members(finding, options)}, "why": {quoted(why)}, "note": {quoted(note)}}}'
            for finding, why, note in hidden_findings(file, options)
        )
    yield "]}"


def _members(finding: Finding, options: Options) -> str:
    """A finding as the inside of a JSON object. Its pieces are cached, as a million `dumps` are slow."""
    line, column, end_line, end_column, steps, in_file, _ = finding.location
    what, how = _shared(finding.type, finding.rule, finding.confidence, finding.likelihood, finding.reasons)
    members = (
        f'{what}, "line": {line}, "column": {column}, "end_line": {end_line}, "end_column": {end_column}, '
        f'"where": {quoted(describe(steps))}, {how}, "masked": {quoted(finding.masked)}'
    )
    if options.show_values:
        members += f', "value": {quoted(finding.value)}'
    if not in_file:
        members += ', "in_file": false'
    if finding.commit:
        past = {
            "commit": finding.commit.id,
            "date": finding.commit.date,
            "still_present": finding.still_present,
        }
        members += f", {dumps(past)[1:-1]}"
    return members


@lru_cache(maxsize=1024)
def _shared(
    type: str, rule: str, confidence: float, likelihood: str, reasons: tuple[str, ...]
) -> tuple[str, str]:
    how = {"confidence": round(confidence, 4), "likelihood": likelihood, "reasons": reasons}
    return dumps({"type": type, "rule": rule})[1:-1], dumps(how)[1:-1]


def _summary(report: Report) -> dict[str, object]:
    return {
        "files_scanned": report.files_scanned,
        "bytes_scanned": report.bytes_scanned,
        "files_over_limit": sum(file.over_limit for file in report.files),
        "files_unread": sum(skip.error for skip in report.skipped),
        "pictures_unread": sum(skip.pictures for skip in report.skipped),
        "findings": wording.total(report.files),
        "hidden": dict(sorted(report.hidden.items())),
        "max_risk": report.max_risk,
        "ner_models": list(report.models),
        "trusts_base": report.trusts_base,
        "exit_code": report.exit_code,
        "version": __version__,
    }
