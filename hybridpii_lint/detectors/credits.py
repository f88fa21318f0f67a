"""Finds credits that people published on purpose: copyright and author lines, metadata, translator lists.

A credit is kept as short as it can be, so that a leak on the next line, or after the end of the comment in a
minified bundle, is still reported. The same words in a data file, such as a post's `author`, are no credit.
"""

import re
from bisect import bisect_right
from functools import cache

from hybridpii_lint.detectors.credit_cues import AT_SIGN, CUES, MARGIN, PERSON, ROLES, SOMEONE_ELSE, Cue
from hybridpii_lint.detectors.file_kinds import FileKind, kind_of
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Span
from hybridpii_lint.prefilter import CASELESS, Prefilter

CREDITED_TYPES = frozenset(("PERSON", "EMAIL", "URL", "ADDRESS", "ORGANIZATION", "LOCATION"))

_ABOUT_OTHERS = rf"\b(?:{SOMEONE_ELSE}[^\n@]{{0,60}}(?:@|address)|(?P<born>(?i:date of birth|dob)\b)).*"
_LONGEST_LINE = 300
_LONGEST_CREDIT = 25_000


@cache
def _cues_of(kind: FileKind) -> tuple[list[Cue], Prefilter]:
    cues = [cue for cue in CUES if kind in cue.kinds]
    triggers = [cue.trigger for cue in cues] + [AT_SIGN] * (kind is not FileKind.OTHER)
    return cues, Prefilter(f"credits-{kind.name.lower()}", [(regex.encode(), CASELESS) for regex in triggers])


@cache
def _compiled(regex: str) -> re.Pattern[bytes]:
    """On first use: the large ones take a tenth of a small scan each."""
    return re.compile(regex.encode())


def find(text: Text, kind: FileKind) -> list[Span]:
    """The ascending spans of credits in a text."""
    if kind is FileKind.CREDITS and not text.label:
        return _all_but_other_people(text.text)
    spans: list[Span] = []
    mailboxes: list[int] = []
    done = 0
    cues, triggers = _cues_of(kind)
    for index, start in triggers.ends(text.data):
        if start > done and index == len(cues):
            mailboxes.append(start)
        elif start > done:
            cue = cues[index]
            if cue.from_line_start:
                line = text.data.rfind(b"\n", max(start - _LONGEST_LINE, 0), start) + 1
                if start - line > _LONGEST_LINE:
                    continue
                start = line
            if (end := _end_of(cue, text.data, start)) > (start := max(start, done)):
                spans.append((text.offset(start), text.offset(end)))
                done = end
    return _with_attributions(text, kind, spans, mailboxes) if mailboxes else spans


def _with_attributions(text: Text, kind: FileKind, spans: list[Span], mailboxes: list[int]) -> list[Span]:
    """Adds the credits that no cue knows. Each of the `mailboxes` is an offset in its domain, in bytes."""
    starts = [start for start, _ in spans]
    signs = []
    for end in mailboxes:
        sign = text.data.rfind(b"@", 0, end)
        if not text.data.startswith(b"@example.", sign):
            at = text.offset(sign)
            index = bisect_right(starts, at)
            if not index or spans[index - 1][1] <= at:
                signs.append(at)
    if not signs:
        return spans
    from hybridpii_lint.detectors import attributions

    merged: list[Span] = []
    for start, end in sorted([*spans, *attributions.find(text.text, kind, signs)]):
        if merged and start <= merged[-1][1]:
            start, end = merged[-1][0], max(merged.pop()[1], end)
        merged.append((start, end))
    return merged


def _all_but_other_people(text: str) -> list[Span]:
    """A file of credits, less a customer's or the like's address, and lines with a birth date."""
    edges: list[int] = []
    for match in re.finditer(_ABOUT_OTHERS, text):
        line = text.rfind("\n", edges[-1] if edges else 0, match.start()) + 1
        edges += (line if match["born"] else match.start(), match.end())
    return [
        span for span in zip([0, *edges[1::2]], [*edges[::2], len(text)], strict=True) if span[0] < span[1]
    ]


def _end_of(cue: Cue, data: bytes, start: int) -> int:
    """Where the credit ends, or 0 if there is none."""
    if cue.first and not _compiled(cue.first).match(data, start):
        return 0
    match = _compiled(cue.credit).match(data, start, start + _LONGEST_CREDIT)
    end = 0
    while match:
        end = match.end()
        lead = (_compiled(cue.more).match(data, end) or _same_person(data, start, end)) if cue.more else None
        match = lead and _compiled(PERSON).match(data, lead.end(), lead.end() + _LONGEST_LINE)
    return end


def _same_person(data: bytes, start: int, end: int) -> re.Match[bytes] | None:
    """What leads up to the next line, if it gives the mailbox of someone whom the credit names."""
    if data.find(b"@", end, end + 100) < 0:
        return None
    lead = _compiled(rf"\n{MARGIN}(?=([A-Z][^\n<@]{{4,60}}?) +<)").match(data, end)
    return lead if lead and lead[1] in data[start:end] else None


def covers_key(name: str, key: str) -> bool:
    """Whether the values under a header or key of the file called `name` are credits."""
    kind = kind_of(name, "data")
    if "othercredit" in key:  # DocBook
        return True
    return kind is FileKind.CREDITS or (kind is FileKind.MANIFEST and bool(re.search(ROLES, key.lower())))
