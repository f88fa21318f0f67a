"""GitLab's Code Quality report."""

from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from json.encoder import encode_basestring_ascii as quoted

from hybridpii_lint.model import Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.alerts import alert_id, anchor, numbered
from hybridpii_lint.reporters.common import Options, json_items, plain


def render(report: Report, options: Options) -> Iterator[str]:
    yield "["
    yield from json_items(_issues(report, options))
    yield "]\n"


def _issues(report: Report, options: Options) -> Iterator[str]:
    for skip in report.unread:
        digest = sha256(ascii(skip).encode()).hexdigest()[:16]
        yield _issue(f"Not read: {skip.reason}", "unread-file", digest, "blocker", skip.path, 1)
    for file in report.files:
        severity = (
            "minor" if not file.over_limit else "critical" if file.risk.level == "critical" else "major"
        )
        for finding, number in numbered(file):
            fingerprint = alert_id(file.path, finding.rule, number)
            message = wording.message(finding, report, options)
            yield _issue(message, finding.rule, fingerprint, severity, file.path, anchor(finding).line)


def _issue(description: str, check: str, fingerprint: str, severity: str, path: str, line: int) -> str:
    return (
        f'{{"description": {_encoded(description)}, "check_name": {quoted(check)}, '
        f'"fingerprint": "{fingerprint}", "severity": "{severity}", '
        f'"location": {{"path": {quoted(path)}, "lines": {{"begin": {line}}}}}}}'
    )


@lru_cache(8192)
def _encoded(description: str) -> str:
    """Encode a description as JSON. It is cached, as a column's masked findings share a few descriptions."""
    return quoted(plain(description))
