"""Weighs the matches of `--find` against an ordinary scan of their file, for `--fix` and the purge."""

from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.fix.erasure import Erasure, Weigh, weigh
from hybridpii_lint.model import Blob, Finding
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners, scan_blob


def weigher(scanners: Scanners) -> Weigh:
    """Make a function that says what to erase from a file, given its matches."""
    ordinary = Scanners(scanners.policy, lambda settings: settings._replace(find="", known_people=()))
    people = scanners.here.detectors.people
    assert people
    types = {field.type.name for _, listed in people.lists for field in listed.fields}

    def erasure(blob: Blob, matches: Sequence[Finding]) -> Erasure:
        scanner = ordinary.of(blob.path)
        result = scan_blob(scanner, blob, Detail(hidden=True))
        hidden = (it.finding for it in result.hidden if it.why != "placeholder")  # nothing hides a person
        detected = [it for it in (*result.findings, *hidden) if not it.is_in_name]
        with word_lists.in_force(scanner.rules.lists):
            return weigh(blob, list(matches), detected, types, scanner.rules)

    return erasure
