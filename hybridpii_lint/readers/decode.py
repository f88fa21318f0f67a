"""Bytes to text, a chunk at a time."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

CHUNK = 1 << 16
_NARROW = ["utf_8", "cp932", "euc_jp", "cp1252", "iso2022_jp"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be"]
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    **dict.fromkeys([codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE], "utf-32"),
    **dict.fromkeys([codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE], "utf-16"),
}
_DISORDER = 0.5  # the library's default turns down text that is rich in punctuation, such as SQL


def encoding_of(head: bytes) -> str:
    """The codec for a file, given all of it or a start that includes its first non-ASCII bytes.

    The codec drops a byte order mark. Decode with an error handler, as there may be stray bytes.
    """
    for mark, codec in _MARKS.items():
        if head.startswith(mark) and (b"\0" in head or codec == "utf-8-sig"):  # or other text was appended
            return codec
    may_be_wide = _may_be_wide(head) or head.startswith(tuple(_MARKS))
    if may_be_wide and (codec := _by_line_feeds(head)):
        return codec
    if not may_be_wide and not _shifts(head) and (head.isascii() or _is_utf8(head)):
        return "utf-8"
    from charset_normalizer import from_bytes

    candidates = _NARROW + _WIDE if may_be_wide else _NARROW
    sample = _sample(head, may_be_wide)
    best = from_bytes(sample, threshold=_DISORDER, cp_isolation=candidates, preemptive_behaviour=False).best()
    return best.encoding if best else "utf-8"


def _may_be_wide(head: bytes) -> bool:
    """Any bytes decode as UTF-16, which would hide a log. So without its mark it needs some ASCII."""
    return b"\0" in head and bool(_by_line_feeds(head) or re.search(rb"\0[\t-~]\0[\t-~]\0", head[:CHUNK]))


def _by_line_feeds(head: bytes) -> str:
    """The UTF-16 in which most line feeds are written. The library takes rows of symbols for the other."""
    head = head[:CHUNK]
    for codec in ("utf_16_le", "utf_16_be"):
        if 2 * head.decode(codec, "ignore").count("\n") > head.count(b"\n") > 1:
            return codec
    return ""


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
