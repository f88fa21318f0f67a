"""What the formats that put an alert on a line need: the place in the file, and a lasting identity."""

from collections.abc import Iterator

from hybridpii_lint.model import FileReport, Finding, Location

_TOP = Location(1, 1, 1, 1)


def anchor(finding: Finding) -> Location:
    """Lines inside an archive or an old version are not the checkout's, so those alerts go on line 1."""
    return finding.location if finding.location.in_file and finding.still_present is not False else _TOP


def identities(file: FileReport) -> Iterator[str]:
    """A name for each finding: the file, the rule and how many came before.

    It survives moved lines, and holds nothing of the value or its line, whose digest would give it away.
    """
    from hashlib import sha256

    stems: dict[str, str] = {}
    seen: dict[str, int] = {}
    for finding in file.findings:
        rule = finding.rule
        if rule not in stems:
            stems[rule] = sha256(ascii((file.path, rule)).encode()).hexdigest()[:16]
        seen[rule] = seen.get(rule, 0) + 1
        yield f"{stems[rule]}:{seen[rule]}"
