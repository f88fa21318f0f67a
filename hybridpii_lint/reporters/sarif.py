"""SARIF 2.1.0, within what GitHub code scanning accepts."""

from collections import Counter
from collections.abc import Iterator
from json import dumps
from typing import NamedTuple
from urllib.parse import quote

from hybridpii_lint.model import FileReport, Finding, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.alerts import alert_id, anchor, numbered
from hybridpii_lint.reporters.common import Options, json_items, plain, plain_json
from hybridpii_lint.reporters.paths import masked_paths
from hybridpii_lint.version import __version__

MAX_RESULTS = 25_000  # GitHub rejects a run with more
_LONGEST_TEXT = 1024
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

_Rank = tuple[bool, bool, float]


class _Result(NamedTuple):
    file: FileReport
    finding: Finding
    number: int


def render(report: Report, options: Options) -> Iterator[str]:
    left_out = max(wording.total(report.files) - MAX_RESULTS, 0)
    results = _worst(report) if left_out else [result for file in report.files for result in _results(file)]
    types = {finding.rule: finding.type for _, finding, _ in results}
    indexes = {rule: index for index, rule in enumerate(sorted(types))}
    run = {
        "tool": {
            "driver": {
                "name": "hybridpii-lint",
                "version": __version__,
                "rules": [_rule(rule, types[rule], report) for rule in indexes],
            }
        },
        "invocations": [_invocation(report, left_out, options)],
        "columnKind": "unicodeCodePoints",
    }
    yield f'{{"$schema": "{_SCHEMA}", "version": "2.1.0", "runs": ['
    yield plain_json(f'{dumps(run)[:-1]}, "results": [')
    yield from json_items(dumps(_result(result, indexes, report, options)) for result in results)
    yield "]}]}\n"


def _results(file: FileReport) -> Iterator[_Result]:
    return (_Result(file, finding, number) for finding, number in numbered(file))


def _worst(report: Report) -> list[_Result]:
    """The results that fit: failing files first, one of each type in each of them, then heavier types."""

    def rank(file: FileReport, type: str, is_later: bool) -> _Rank:
        return not file.over_limit, is_later, -report.rules.types[type].weight

    sizes: Counter[_Rank] = Counter()
    for file in report.files:
        for type, count in wording.count_types([file]).items():
            sizes[rank(file, type, False)] += 1
            sizes[rank(file, type, True)] += count - 1
    room: dict[_Rank, int] = {}
    for key in sorted(sizes):
        room[key] = min(sizes[key], MAX_RESULTS - sum(room.values()))

    kept: dict[_Rank, list[_Result]] = {key: [] for key in room}
    for file in report.files:
        ranks = {type: rank(file, type, False) for type in wording.count_types([file])}
        for result in _results(file):
            type = result.finding.type
            if room[key := ranks[type]]:
                room[key] -= 1
                kept[key].append(result)
            ranks[type] = rank(file, type, True)
            if not any(map(room.get, ranks.values())):
                break
    return [result for results in kept.values() for result in results]


def _rule(rule_id: str, type_name: str, report: Report) -> dict[str, object]:
    data_type, rule = report.rules.types[type_name], report.rules.rules.get(rule_id)
    title = (rule.title if rule else data_type.title)[:_LONGEST_TEXT]
    regulations = dict.fromkeys((*data_type.regulations, *(rule.regulations if rule else ())))
    scope = f" It may fall under {', '.join(regulations)}." if regulations else ""
    advice = (rule and rule.help) or data_type.advice
    return {
        "id": rule_id,
        "name": type_name[:255],
        "shortDescription": _text(title),
        "fullDescription": _text(f"{title}: personal data that should not be in a repository.{scope}"),
        "help": _text(
            f"If it is real, remove it. {advice} If it is not personal data, list the value under"
            " `allow.values` in the settings."
        ),
        "properties": {
            "tags": ["security", "privacy", "external/cwe/cwe-359"],
            "security-severity": f"{min(max(data_type.weight, 0.1), 10):.1f}",
        },
    }


def _result(result: _Result, indexes: dict[str, int], report: Report, options: Options) -> dict[str, object]:
    file, finding, number = result
    at = anchor(finding)
    region = {
        "startLine": at.line,
        "startColumn": at.column,
        "endLine": at.end_line,
        "endColumn": at.end_column,
    }
    outcome = ": ".join(filter(None, (wording.risk(file), wording.cause(finding, file))))
    return {
        "ruleId": finding.rule,
        "ruleIndex": indexes[finding.rule],
        "level": "error" if file.over_limit else "warning",
        "message": _message(f"{wording.message(finding, report, options)}. File {outcome}."),
        "locations": [{"physicalLocation": {**_artifact(file.path), "region": region}}],
        # Without this one, upload-sarif stores a hash of the line, from which the value could be recovered.
        "partialFingerprints": {"primaryLocationLineHash": alert_id(file.path, finding.rule, number)},
        "properties": {"type": finding.type, "likelihood": finding.likelihood, "risk": file.risk.score},
    }


def _invocation(report: Report, left_out: int, options: Options) -> dict[str, object]:
    shown = masked_paths(report, options.show_values)
    notifications: list[dict[str, object]] = [
        {
            "level": "error" if error else "note",
            "message": _message(f"{'Not read' if error else 'Skipped'}: {shown.get(path, path)}: {reason}"),
            "locations": [{"physicalLocation": _artifact(path)}],
        }
        for path, reason, error, *_ in sorted(report.skipped, key=lambda skip: not skip.error)[:MAX_RESULTS]
    ]
    if left_out:
        cut = f"{wording.counted(left_out, 'finding')} left out: GitHub accepts only {MAX_RESULTS:,}."
        notifications.append({"level": "warning", "message": _message(cut)})
    return {
        "executionSuccessful": True,  # GitHub rejects the whole upload otherwise, with the findings in it
        "exitCode": report.exit_code,
        "toolExecutionNotifications": notifications,
    }


def _artifact(path: str) -> dict[str, object]:
    return {"artifactLocation": {"uri": quote(path, errors="surrogateescape")}}


def _text(text: str) -> dict[str, str]:
    return {"text": plain(text)[:_LONGEST_TEXT]}


def _message(text: str) -> dict[str, str]:
    """A SARIF message. Braces and square brackets are escaped, as they mark placeholders and links."""
    text = plain(text)[:_LONGEST_TEXT]
    return {"text": text.replace("{", "{{").replace("}", "}}").replace("[", r"\[").replace("]", r"\]")}
