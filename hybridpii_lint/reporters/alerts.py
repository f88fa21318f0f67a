"""What the formats that put an alert on a line need: the place in the file, and a lasting identity."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from hashlib import sha256
from itertools import count

from hybridpii_lint.model import FileReport, Finding, Location

_TOP = Location(1, 1, 1, 1)


def anchor(finding: Finding) -> Location:
    """The place for a finding's alert: line 1 if it is in an archive or an old version, else its own."""
    return finding.location if finding.location.in_file and finding.still_present is not False else _TOP


def numbered(file: FileReport) -> Iterator[tuple[Finding, int]]:
    """Number a file's findings for each rule. In a diff scan, the numbers go on from the base's."""
    counters: defaultdict[str, Iterator[int]] = defaultdict(partial(count, file.unchanged + 1))
    return ((finding, next(counters[finding.rule])) for finding in file.findings)


def alert_id(path: str, rule: str, number: int) -> str:
    """A name for a finding: the file, the rule and how many came before.

    It survives moved lines, and holds nothing of the value or its line, whose digest would give it away.
    """
    return f"{_stem(path, rule)}:{number}"


@lru_cache(256)
def _stem(path: str, rule: str) -> str:
    return sha256(ascii((path, rule)).encode()).hexdigest()[:16]
