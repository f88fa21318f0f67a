"""The report for scripts: everything, with one finding a line."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from json import dumps
from json.encoder import encode_basestring_ascii as quoted

from hybridpii_lint.model import FileReport, Finding, Leak, Report, Repository, describe
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options, json_items, plain_json
from hybridpii_lint.reporters.notes import hidden_findings
from hybridpii_lint.reporters.paths import masked_paths
from hybridpii_lint.version import __version__

SCHEMA = 1

_SKIP_KEYS = ("path", "reason", "error", "pictures")


def render(report: Report, options: Options) -> Iterator[str]:
    yield f'{{"schema": {SCHEMA},\n"accepted_by_change": ['
    yield from json_items(dumps(item._asdict()) for item in report.accepted_by_change)
    yield '],\n"files": ['
    for index, file in enumerate(report.files):
        yield ",\n" if index else "\n"
        yield from _file(file, masked_paths(report, options.show_values), options)
    yield '],\n"accepted": ['
    yield from json_items(dumps(item._asdict()) for item in report.accepted)
    yield '],\n"expired": ['
    yield from json_items(dumps(item._asdict()) for item in report.expired)
    yield '],\n"repositories": ['
    yield from json_items(dumps(_repository(item, options)) for item in report.repositories)
    if report.previous:
        yield plain_json(f'],\n"previous": {dumps(report.previous._asdict())},\n"differences": [')
        yield from json_items(dumps(item._asdict()) for item in report.differences)
    yield '],\n"skipped": ['
    yield from json_items(dumps({key: getattr(skip, key) for key in _SKIP_KEYS}) for skip in report.skipped)
    yield '],\n"stale": ['
    yield from json_items(dumps(stale._asdict()) for stale in report.stale)
    yield plain_json(f'],\n"summary": {dumps(_summary(report) | options.provenance()._asdict())}}}\n')


def _repository(repository: Repository, options: Options) -> dict[str, object]:
    scan = options.provenance_of(repository.path)
    facts = {"name": scan.repository, "commit": scan.commit, "exit_code": repository.exit_code}
    return (
        repository._asdict()
        | facts
        | {"trend": repository.trend and repository.trend._asdict(), "policy": scan.policy}
    )


def _leak(leak: Leak, masked: Mapping[str, str]) -> dict[str, object]:
    return {
        **_past(leak),
        "refs": [masked.get(ref, ref) for ref in leak.refs],
        "findings": leak.counts,
    }


def _past(item: Finding | Leak) -> dict[str, object]:
    assert item.commit
    return {
        "commit": item.commit.id,
        "date": item.commit.date,
        "still_present": item.still_present,
        "removed_commit": item.removed and item.removed.id,
        "removed_date": item.removed and item.removed.date,
    }


def _file(file: FileReport, masked: Mapping[str, str], options: Options) -> Iterator[str]:
    head = {
        "path": file.path,
        "over_limit": file.over_limit,
        "max_risk": file.max_risk,
        "risk": {**file.risk._asdict(), "causes": list(file.risk.causes.values())},
        "people": file.people,
        "max_risk_origin": masked.get(file.limit_origin, file.limit_origin),
    }
    if file.leaks:
        head["leaks"] = [_leak(leak, masked) for leak in file.leaks]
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
    if finding.listed:
        members += f', "list": {quoted(finding.listed.source)}, "rows": {list(finding.listed.rows)}'
    if not in_file:
        members += ', "in_file": false'
    if finding.commit:
        members += f", {dumps(_past(finding))[1:-1]}"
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
        "files_unread": len(report.unread),
        "pictures_unread": sum(skip.pictures for skip in report.skipped),
        "findings": wording.total(report.files),
        "people": report.people,
        **(
            {"people_sought": report.people_sought, "list_columns": report.list_columns}
            if report.people_sought
            else {}
        ),
        "hidden": dict(sorted(report.hidden.items())),
        "max_risk": report.max_risk,
        "ner_models": list(report.models),
        "trusts_base": report.trusts_base,
        "exit_code": report.exit_code,
        "version": __version__,
    }
