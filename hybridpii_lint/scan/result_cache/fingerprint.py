"""A digest of all that a scan's result depends on, apart from the file itself."""

import os
import sys
import time
from collections.abc import Iterator
from functools import cache
from hashlib import sha256

import hybridpii_lint
from hybridpii_lint.config import read_bytes
from hybridpii_lint.scan.scanner import Scanner

_PACKAGE = os.path.dirname(os.path.abspath(hybridpii_lint.__file__))
# These settings choose files or judge results, and so leave a file's result as it is.
_AFTERWARDS = frozenset(("origin", "root", "files", "max_risk", "exclude", "baseline", "jobs", "cache"))


def fingerprint(scanner: Scanner) -> bytes:
    settings, rules = scanner.settings, scanner.rules
    facts = (
        [value for key, value in settings._asdict().items() if key not in _AFTERWARDS],
        rules.types,
        [rule._replace(placeholders=sorted(rule.placeholders), origin="") for rule in rules.rules.values()],  # type: ignore[arg-type]
        dict(rules.lists),
        # A short list of terms could be guessed from a digest of its content alone.
        [(read_bytes(terms.file), stamp(os.stat(terms.file))) for terms in settings.terms],
        scanner.detectors.models and scanner.detectors.models.sources,
        time.gmtime().tm_year,  # nobody was born in the future
    )
    return sha256(_installation() + ascii(facts).encode()).digest()


def stamp(status: os.stat_result) -> tuple[int, ...]:
    """What changes with every write to a file, even one that restores its size and time."""
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@cache
def _installation() -> bytes:
    """Python's version, the name and version of every installed package, and our own code and data."""
    digest = sha256(sys.version.encode())
    for folder in filter(os.path.isdir, sys.path):
        digest.update(ascii(sorted(name for name in os.listdir(folder) if name.endswith("-info"))).encode())
    for file in _files(_PACKAGE):
        digest.update(read_bytes(file))
    return digest.digest()


def _files(folder: str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield entry.path
        elif entry.name != "__pycache__":
            yield from _files(entry.path)
