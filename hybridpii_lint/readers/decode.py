"""Bytes to text, a chunk at a time."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

CHUNK = 1 << 16
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "euc_jp", "cp1252"]


def encoding_of(head: bytes) -> str:
    """The codec for a file, given all of it or a start that includes its first non-ASCII bytes.

    The codec drops a byte order mark. Decode with an error handler, as there may be stray bytes.
    """
    if head.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if b"\0" not in head and (head.isascii() or _is_utf8(head)):
        return "utf-8"
    from charset_normalizer import from_bytes

    best = from_bytes(_sample(head), cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    return best.encoding if best else "utf-8"


def _is_utf8(head: bytes) -> bool:
    try:
        codecs.utf_8_decode(head, "strict", len(head) < CHUNK)
    except UnicodeDecodeError:
        return False
    return True


def _sample(head: bytes) -> bytes:
    """Whole lines for the library, which rejects a cut character and looks at only a few places."""
    if len(head) >= CHUNK and (end := max(head.rfind(b"\n"), head.rfind(b"\r"))) > 0:
        head = head[: end + end % 2]
    if b"\0" in head:
        return head[: 2 * CHUNK]
    return b"\n".join([line for line in head.splitlines() if not line.isascii()][:1000])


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
    while data.isascii() and not (is_first and b"\0" in data):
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
