"""The Python interface: scans a string or paths."""

import os
import threading
from collections.abc import Iterable

from hybridpii_lint import config, rules
from hybridpii_lint.config.parse import validated
from hybridpii_lint.model import Blob, FileReport, LintError, Report
from hybridpii_lint.run import run
from hybridpii_lint.scan.assembly import file_report
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.settings import Settings
from hybridpii_lint.sources import Selection

_DEFAULTS = Settings()
_last: list[Scanner] = []  # callers scan many strings with the same settings, and models load slowly
# The compiled patterns, the lists in force and PDFium each serve one thread at a time.
_turn = threading.RLock()


def load_settings(file: str | None = None) -> Settings:
    """The settings in `file`, or else those that govern the current folder."""
    with _turn:
        return config.Policy(file).settings()


def scan_text(text: str, name: str = "text.txt", settings: Settings = _DEFAULTS) -> FileReport:
    """Scan a string as if it were a file called `name`. Raises LintError if it cannot be read as one."""
    with _turn:
        settings = validated(settings)
        if not _last or _last[0].settings != settings:
            _last[:] = [Scanner(settings, rules.load(settings))]
        result = _last[0].scan(Blob.of(name, text.encode(errors="replace")), Detail())
        for skip in result.skips:
            if skip.error or not skip.damaged:  # shortened base64 was read as far as it goes
                raise LintError(f"{name}: {skip.reason}")
        return file_report(_last[0], name, result, Detail())


def scan_paths(paths: Iterable[str | os.PathLike[str]], settings: Settings = _DEFAULTS) -> Report:
    """Scan files and trees. What could not be read is in the report's `skipped` and `exit_code`."""
    names = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not names:
        raise LintError("no paths to scan")
    with _turn:
        return run(Scanners(config.Policy.fixed(validated(settings))), Selection(names), Detail())
