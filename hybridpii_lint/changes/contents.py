"""Second looks at a file's text, which need no detector."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from hybridpii_lint import readers
from hybridpii_lint.model import Blob, Finding, Part, Skip, TextSegment, Unreadable

# Scripts without spaces have no words to speak of, so each of their letters is one.
_WORD = r"[a-z0-9]+|[^\W_]"
_BEGINNING = 6  # so many letters of a value rule out most places


def parts(blob: Blob) -> Iterator[Part]:
    """As much of a file as can be read. The scan has reported the rest."""
    with suppress(OSError, Unreadable):
        yield from (part for part in readers.read(blob) if isinstance(part, Part))


def lines(blob: Blob) -> Iterator[str]:
    """The lines of a text file, numbered as findings are."""
    rest = ""
    for part in parts(blob):
        *whole, rest = re.split(r"\r\n|\n|\r(?!\Z)", rest + part.text)
        yield from whole
    yield rest


def line_hashes(blob: Blob) -> list[int]:
    """Indentation does not count, nor the comma that a line gains when another is put after it."""
    return [hash(line.strip().removesuffix(",")) for line in lines(blob)]


def still_held(blob: Blob, findings: Sequence[Finding]) -> tuple[list[Finding], bool]:
    """Those whose value stands in `blob` in any case and with any separators, and whether all was read."""
    wanted: dict[str, list[Finding]] = {}
    for finding in findings:
        for spelling in {finding.value, finding.key}:
            wanted.setdefault("".join(_words(spelling)), []).append(finding)
    beginnings = {letters[:end] for letters in wanted for end in range(1, _BEGINNING + 1)}
    longest = max(map(len, wanted))
    held: list[Finding] = []
    was_read = True
    try:
        for part in readers.read(blob):
            was_read &= not isinstance(part, Skip)
            for words in map(_words, _texts(part)) if isinstance(part, Part) else ():
                for start in range(len(words)):
                    letters, end = "", start
                    while end < len(words) and len(letters) < longest:
                        letters, end = letters + words[end], end + 1
                        if letters[:_BEGINNING] not in beginnings:
                            break
                        held += wanted.pop(letters, ())
    except (OSError, Unreadable):
        was_read = False
    return held, was_read


def _texts(part: Part) -> Iterator[str]:
    """The file's own text, and what its reader has unescaped or extracted."""
    yield part.text
    for segment in part.segments():
        if not isinstance(segment, TextSegment):
            yield from (cell for column in segment.columns for cell in column.cells)
        elif not part.text:
            yield segment.text


def _words(text: str) -> list[str]:
    return re.findall(_WORD, text.lower())
