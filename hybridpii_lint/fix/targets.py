"""The spans of a file that get a replacement."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Finding, without_separators
from hybridpii_lint.text.normalize import fold

APOSTROPHE = r"\\+'|''|&#0?39;|&#x27;|&apos;|\\u0027|\\u2019"  # as strings escape it
_REST_OF_WORD = re.compile(rf"(?<=[^\W\d_])(?:{APOSTROPHE}|['’](?=[A-Z]))([^\W\d_]{{2,}})")
_START_OF_EMAIL = re.compile(rf"([\w.]+)({APOSTROPHE})\Z")
_LONGEST_LOCAL_PART = 64
_EDGES = ',"\t\r\n'  # a value between two of these needs no adjustment
_YAML_PROPERTIES = re.compile(r"(?:[&!]\S+\s+)+")
_YAML_ALIAS = re.compile(r"\*[\w-]+")


class Target(NamedTuple):
    """A span of a file's text that is to be replaced, and the finding whose value it holds."""

    start: int
    end: int
    finding: Finding
    is_copy: bool = False  # the finding is elsewhere, and its value stands here too
    is_reported: bool = True  # False for a copy, and for a finding that only the scan of the result showed


def spells_value(file: TextFile, finding: Finding) -> bool:
    """Whether the finding's span is its value, though a reader may have undone quoting or folding."""
    if not finding.location.in_file or file.is_binary:
        return False
    start, end = file.span(finding.location)
    spelled = file.text[start:end]
    if spelled == finding.value:
        return True
    return without_separators(fold(spelled)) == without_separators(fold(finding.value))


def targets_of(
    file: TextFile, findings: Iterable[Finding], take_other: Callable[[Finding], None]
) -> Iterator[Target]:
    """The spans of these findings, which ascend. Of those that overlap, the first and longest stays.

    `take_other` gets each finding whose value the text does not spell.
    """
    text, last = file.text, None
    for finding in findings:
        start, end = file.span(finding.location) if finding.location.in_file else (0, 0)
        target: Target | None
        if text[start:end] == finding.value and text[start - 1] in _EDGES and text[end : end + 1] in _EDGES:
            target = (
                Target(start, end, finding)
                if text[start] not in "*&!"
                else _target(text, start, end, finding)
            )
        elif spells_value(file, finding):
            target = _target(text, start, end, finding)
        else:
            take_other(finding)
            continue
        if target and last and target.start >= last.end:
            yield last
            last = target
        elif target and (not last or (target.start, -target.end) < (last.start, -last.end)):
            last = target
    if last:
        yield last


def _target(text: str, start: int, end: int, finding: Finding) -> Target | None:
    """Adjust a finding's span to cover the whole value and none of the syntax.

    Returns None for a YAML alias, whose anchor holds the value.
    """
    if _YAML_ALIAS.fullmatch(text, start, end):
        return None
    if properties := _YAML_PROPERTIES.match(text, start, end):
        return Target(
            properties.end(), end, finding._replace(key=finding.key.replace(properties[0].lower(), ""))
        )
    if "@" in finding.key:
        before = _START_OF_EMAIL.search(text[max(start - _LONGEST_LOCAL_PART, 0) : start])
        if before and not text.startswith(before[2], end):  # or it is a quote
            key = f"{before[1].lower()}'{finding.key}"
            return Target(start - len(before[0]), end, finding._replace(key=key))
    elif rest := _REST_OF_WORD.match(text, end):
        return Target(start, rest.end(), finding._replace(key=finding.key + rest[1].lower()))
    return Target(start, end, finding)
