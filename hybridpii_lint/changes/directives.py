"""Finds what a change hides with inline directives of its own."""

from collections import Counter

from hybridpii_lint.changes.contents import line_hashes, parts
from hybridpii_lint.changes.records import value_of
from hybridpii_lint.model import Blob, Hidden
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.suppression.inline import Inline


def newly_hidden(scanner: Scanner, blob: Blob) -> list[Hidden]:
    """What neither a directive of the base's covers, nor was hidden there, nor is allowed anyway."""
    allowed = scanner.allow_list(scanner.overrides(blob.path))
    hidden = [item for item in _hidden_inline(scanner, blob) if not allowed.match(item.finding)]
    if not blob.base:
        return hidden
    inline = _directives(blob)
    spare = Counter(_directives(blob.base).fingerprints(line_hashes(blob.base)).values())
    for directive, fingerprint in inline.fingerprints(line_hashes(blob)).items():
        spare[fingerprint] -= 1
        if spare[fingerprint] < 0:
            inline.forget(directive)

    copies = Counter(value_of(item.finding) for item in _hidden_inline(scanner, blob.base))
    copies.subtract(value_of(item.finding) for item in hidden if inline.match(item.finding))
    new = []
    for item in hidden:
        if not inline.match(item.finding):
            copies[value_of(item.finding)] -= 1
            if copies[value_of(item.finding)] < 0:
                new.append(item)
    return new


def _hidden_inline(scanner: Scanner, blob: Blob) -> list[Hidden]:
    return [item for item in scanner.scan(blob, Detail(hidden=True)).hidden if item.why == "inline"]


def _directives(blob: Blob) -> Inline:
    inline = Inline()
    for part in parts(blob):
        inline.read(part)
    return inline
