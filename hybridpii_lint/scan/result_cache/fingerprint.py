"""A digest of all that a scan's result depends on, apart from the file itself."""

import marshal
import os
import sys
import time
from collections.abc import Iterator
from functools import cache
from hashlib import sha256

import hybridpii_lint
from hybridpii_lint.scan.scanner import Scanner
from hybridpii_lint.sources.files import stamp

_PACKAGE = os.path.dirname(os.path.abspath(hybridpii_lint.__file__))
# These settings choose files or judge results, and so leave a file's result as it is.
_AFTERWARDS = frozenset(("origin", "root", "files", "max_risk", "exclude", "baseline", "jobs", "cache"))
# These may hold values, which could be guessed from a digest. `ResultCache` applies them to each file.
_FOR_EACH_FILE = frozenset(("allow", "overrides"))


def fingerprint(scanner: Scanner) -> bytes:
    settings, rules = scanner.settings, scanner.rules
    facts = (
        [value for key, value in settings._asdict().items() if key not in _AFTERWARDS | _FOR_EACH_FILE],
        rules.types,
        [rule._replace(placeholders=sorted(rule.placeholders), origin="") for rule in rules.rules.values()],  # type: ignore[arg-type]
        [stamp(os.stat(terms.file)) for terms in settings.terms],  # a digest would let a term be guessed
        scanner.detectors.models and scanner.detectors.models.sources,
        time.localtime().tm_year,  # nobody was born in the future
    )
    lists = marshal.dumps(dict(rules.lists), 2)  # they are plain data, and `ascii` takes ten times as long
    return sha256(_installation() + lists + ascii(facts).encode()).digest()


@cache
def _installation() -> bytes:
    """Python's version, the name and version of every installed package, and the stamps of our own files."""
    digest = sha256(sys.version.encode())
    for folder in filter(os.path.isdir, sys.path):
        digest.update(ascii(sorted(name for name in os.listdir(folder) if name.endswith("-info"))).encode())
    for file in _files(_PACKAGE):
        digest.update(ascii((file, stamp(os.stat(file)))).encode())
    return digest.digest()


def _files(folder: str) -> Iterator[str]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield entry.path
        elif entry.name != "__pycache__":
            yield from _files(entry.path)
