"""Bytes to text, a chunk at a time."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

CHUNK = 1 << 16
_NARROW = ["utf_8", "cp932", "euc_jp", "cp1252", "iso2022_jp"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_DISORDER = 0.5  # the library's default turns down text that is rich in punctuation, such as SQL


def encoding_of(head: bytes) -> str:
    """The codec for a file, given all of it or a start that includes its first non-ASCII bytes.

    The codec drops a byte order mark. Decode with an error handler, as there may be stray bytes.
    """
    if head.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    may_be_wide = _may_be_wide(head)
    if not may_be_wide and not _shifts(head) and (head.isascii() or _is_utf8(head)):
        return "utf-8"
    from charset_normalizer import from_bytes

    candidates = _NARROW + _WIDE if may_be_wide else _NARROW
    sample = _sample(head, may_be_wide)
    best = from_bytes(sample, threshold=_DISORDER, cp_isolation=candidates, preemptive_behaviour=False).best()
    return best.encoding if best else "utf-8"


def _may_be_wide(head: bytes) -> bool:
    """Any bytes decode as UTF-16, which would hide a log. So it needs its mark, or some ASCII in it."""
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    if b"\0" not in head:
        return False
    head = head[:CHUNK]
    wide_lines = max(head.count(b"\n\0"), head.count(b"\0\n"))
    return 2 * wide_lines > head.count(b"\n") > 1 or re.search(rb"\0[\t-~]\0[\t-~]\0", head) is not None


def _shifts(data: bytes) -> bool:
    """ISO-2022-JP, in which Japanese mail is written, looks like ASCII but for this."""
    return 0x1B in data and b"\x1b$B" in data and data.isascii()


def _is_utf8(head: bytes) -> bool:
    try:
        codecs.utf_8_decode(head, "strict", len(head) < CHUNK)
    except UnicodeDecodeError:
        return False
    return True


def _sample(head: bytes, may_be_wide: bool) -> bytes:
    """Whole lines for the library, which rejects a cut character and looks at only a few places."""
    if len(head) >= CHUNK and (end := max(head.rfind(b"\n"), head.rfind(b"\r"))) > 0:
        head = head[: end + end % 2]
    if may_be_wide:
        return head[: 2 * CHUNK]
    return b"\n".join([line for line in head.splitlines() if _shifts(line) or not line.isascii()][:1000])


def decode(head: bytes, stream: BinaryIO) -> Iterator[str]:
    """The text of `head`, the stream's first CHUNK, and then of the rest. Lines end in LF or CRLF."""
    held = ""  # a CR whose LF may start the next chunk
    for text in _decode(head, stream):
        text = held + text
        held = ""
        if "\r" in text:
            if text[-1] == "\r":
                text, held = text[:-1], "\r"
            if text.count("\r") != text.count("\r\n"):
                text = re.sub("\r(?!\n)", "\n", text)
        yield text
    if held:
        yield "\n"


def _decode(data: bytes, stream: BinaryIO) -> Iterator[str]:
    # ASCII reads the same in all but UTF-16, so the choice waits for the first bytes that tell.
    is_first = True
    while data.isascii() and not _shifts(data) and not (is_first and _may_be_wide(data)):
        yield data.decode()
        is_first = False
        if not (data := stream.read(CHUNK)):
            return
    data += stream.read(CHUNK)
    decoder = codecs.getincrementaldecoder(encoding_of(data if is_first else data.replace(b"\0", b"")))(
        "replace"
    )
    while data:
        yield decoder.decode(data)
        data = stream.read(CHUNK)
    if rest := decoder.decode(b"", True):
        yield rest
