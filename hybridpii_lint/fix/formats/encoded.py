"""Changes values inside base64 and gzip, and encodes the result as the old content was encoded."""

import gzip
import re
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence

from hybridpii_lint.fix import serialized
from hybridpii_lint.fix.formats.change import NOT_FOUND, NOT_PLAIN_TEXT, Change
from hybridpii_lint.fix.formats.content_length import length_edits
from hybridpii_lint.fix.structure import Structure
from hybridpii_lint.fix.text_file import TextFile
from hybridpii_lint.model import Location, Span, Step, Unreadable
from hybridpii_lint.readers.decode import CHUNK
from hybridpii_lint.readers.documents import document_format
from hybridpii_lint.readers.encoded import runs
from hybridpii_lint.readers.extracted import failing_as
from hybridpii_lint.text.source_map import Edit, edited

_ESCAPED_SIGN = re.compile(r"(\\+)/|(%(?:25)*|\\+u00)(?:2[BbFf]|3[Dd])")


def edits(text: str, placed: Iterable[tuple[Span, Change]]) -> list[Edit]:
    """The edits that make these changes at their spans of a text. A span may be the base64 around a value."""
    by_span: defaultdict[Span, list[Change]] = defaultdict(list)
    for span, change in placed:
        by_span[span].append(change)
    found: list[Edit] = []
    for (start, end), changes in sorted(by_span.items(), key=lambda item: (item[0][0], -item[0][1])):
        if found and start < found[-1][1]:  # of those that overlap, the first and longest stays
            continue
        if inside := [change for change in changes if change.at.inner]:
            found.append((start, end, rewritten_run(text[start:end], inside)))
        elif changes[0].is_spelled(text[start:end]):
            found.append((start, end, changes[0].new))
        else:
            raise Unreadable(NOT_FOUND)
    return found


def rewrite_content(path: str, content: bytes, changes: Sequence[Change]) -> bytes:
    """Change a text, which may be compressed with gzip. The findings' lines are those of the text."""
    format = document_format("", content[:CHUNK])
    if format == "gzip":
        with failing_as("its gzip data is corrupt or cut short; edit or remove it"):
            unpacked = gzip.decompress(content)
        return gzip.compress(rewrite_content(path.removesuffix(".gz"), unpacked, changes), mtime=0)
    file = TextFile(content)
    if format or file.is_binary:
        raise Unreadable(NOT_PLAIN_TEXT)
    found = edits(file.text, [(file.span(change.at), change) for change in changes])
    found = serialized.with_lengths(file.text, found)
    new_text = edited(file.text, found)[0]
    if damage := Structure(path, file.text).damage(new_text):
        raise Unreadable(damage)
    try:
        return file.replaced(sorted([*found, *length_edits(file.text, new_text)]))
    except UnicodeError:
        raise Unreadable("its encoding cannot be kept exactly") from None


def rewritten_run(run: str, changes: Sequence[Change]) -> str:
    """A run of base64 with these changes to what it holds."""
    if any(Step("JWT") in change.at.steps for change in changes):
        raise Unreadable("it holds a signed token, which a replacement would break; edit or remove it")
    lines = runs.line_spans(run)
    if lines[-1][1] < len(run):
        raise Unreadable(NOT_FOUND)
    content = rewrite_content("", runs.content_of(run), [_decoded(change) for change in changes])
    return _spelled_like(run, lines, content)


def _decoded(change: Change) -> Change:
    """The change, with the location that its value has in the decoded content."""
    first, *deeper = change.at.inner
    return change._replace(at=Location(*first, inner=tuple(deeper)))


def _spelled_like(run: str, lines: Sequence[Span], content: bytes) -> str:
    """Encode content with the alphabet, padding, escapes and line breaks of an old run of base64."""
    spelled = "".join(run[start:end] for start, end in lines)
    escapes = {_sign(match[0]): match[0] for match in _ESCAPED_SIGN.finditer(spelled)}
    if prefix := next((escape[:-2] for escape in escapes.values() if escape[0] == "%"), ""):
        escapes = {sign: f"{prefix}{ord(sign):X}" for sign in "+/="} | escapes  # a URL needs all three
    old = _unescaped(spelled)
    is_url_safe = "-" in old or "_" in old
    digits = b64encode(content, b"-_" if is_url_safe else None).decode()
    if len(old) % 4 or (is_url_safe and "=" not in old):
        digits = digits.rstrip("=")
    width, gap = len(digits), ""
    if len(lines) > 1:
        width, gap = len(_unescaped(run[: lines[0][1]])), run[lines[0][1] : lines[1][0]]
    table = str.maketrans(escapes)
    return gap.join(digits[at : at + width].translate(table) for at in range(0, len(digits), width))


def _unescaped(digits: str) -> str:
    return _ESCAPED_SIGN.sub(lambda match: _sign(match[0]), digits)


def _sign(escape: str) -> str:
    return "/" if escape.endswith("/") else chr(int(escape[-2:], 16))
