"""`--fix -`: copies standard input to standard output, with replacements."""

import sys
from argparse import Namespace
from functools import partial

from hybridpii_lint import fix
from hybridpii_lint.cli.arguments import policy_of
from hybridpii_lint.cli.output import write_bytes
from hybridpii_lint.model import Blob, LintError, Skip
from hybridpii_lint.reporters import plain
from hybridpii_lint.run import findings_of
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blob
from hybridpii_lint.sources.stdin import standard_input

_LINES_LISTED = 20


def execute(request: Namespace) -> int:
    """Replace every finding, whatever the limit: the text is about to leave, and a name is too much."""
    scanners = Scanners(policy_of(request))
    blob = standard_input(request.stdin_filename)
    if isinstance(blob, Skip):
        raise LintError(f"standard input {blob.reason}")
    scanner = scanners.of(blob.path)
    result = scan_blob(scanner, blob, Detail())
    if unread := [skip for skip in result.skips if skip.error or not result.was_read]:
        raise LintError(f"standard input was not read, so nothing is written: {unread[0].reason}")
    with blob.open() as stream:
        content = stream.read()
    findings = [finding for finding in result.findings if not finding.is_in_name]
    scan = partial(findings_of, scanners)
    content, problem = fix.scrub(blob.path, content, findings, scanner.rules, scan)
    write_bytes([content])
    if problem:
        lines = sorted({it.location.line for it in scan(Blob.of(blob.path, content)) if it.location.in_file})
        places = (
            f" Check {'lines' if lines[1:] else 'line'} {', '.join(map(str, lines[:_LINES_LISTED]))}."
            if lines
            else ""
        )
        print(plain(f"The output still holds personal data: {problem}.{places}"), file=sys.stderr)
    return int(bool(problem))
