"""The Python interface's way into the pipeline."""

import io
import os
from collections.abc import Sequence

from hybridpii_lint import rules
from hybridpii_lint.model import Blob, FileReport, LintError, Report
from hybridpii_lint.pipeline.assembly import file_report
from hybridpii_lint.pipeline.run import run
from hybridpii_lint.pipeline.scanner import Detail, Scanner
from hybridpii_lint.settings import Settings
from hybridpii_lint.sources import Selection

_last: list[Scanner] = []  # callers scan many strings with the same settings, and models load slowly


def scan_text(text: str, name: str, settings: Settings) -> FileReport:
    if not _last or _last[0].settings != settings:
        _last[:] = [Scanner(settings, rules.load(settings))]
    content = text.encode(errors="replace")
    tally = _last[0].scan(Blob(name, len(content), lambda: io.BytesIO(content)), Detail())
    for skip in tally.skips:
        raise LintError(f"{name}: {skip.reason}")
    return file_report(_last[0], name, tally, Detail())


def scan_paths(paths: Sequence[str | os.PathLike[str]], settings: Settings) -> Report:
    if not paths:
        raise LintError("no paths to scan")
    return run(
        Scanner(settings, rules.load(settings)), Selection([os.fspath(path) for path in paths]), Detail()
    )
