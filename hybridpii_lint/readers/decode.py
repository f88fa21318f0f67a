"""Bytes to text, a chunk at a time: UTF-8 as it is, and anything else as chardet says."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import BinaryIO

CHUNK = 1 << 16
_STRAY_SHARE = 0.2  # of the characters outside ASCII; text in any other encoding has far more invalid ones
# chardet knows prose, not names: it takes those in EUC-JP for Chinese, and Western ones for Baltic.
_WEIGHTS = {"euc_jis_2004": 2.0, "cp1252": 1.2}
_SHIFT = b"\x1b$"  # ISO-2022-JP, in which Japanese mail is written, looks like ASCII but for this
_NUL_PADDING = rb"\0{4,}"
# Programs that append to one log need not agree on its encoding. In UTF-16, kana read as a letter and a 0.
_NARROW_LINE_END = rb"\n(?:(?<=[ -~]{4}\r\n)|(?<=(?:[\t -/1-~]|0(?![A-~])){18}\n))"
_NOT_KATAKANA = rb"[\x80-\xa0\xe0-\xff]"
_ODD_RUN = rb"(?<![\xa1-\xdf])[\xa1-\xdf](?:[\xa1-\xdf]{2})++(?![\xa1-\xdf])"
_FEWEST_KATAKANA = 3
_WIDE_RUN = r"\0[\t-~]\0[\t-~]\0[\t-~]\0"


def encoding_of(content: bytes) -> str:
    """The codec for a file. It drops a byte order mark, and needs an error handler for stray bytes."""
    for start in range(0, len(content), CHUNK):
        if not _is_plain(content[start : start + CHUNK], is_first=not start):
            return _detect(content[start : start + 2 * CHUNK], is_first=not start)
    return "utf-8"


def text_of(content: bytes) -> str:
    """Decode a whole file or value that is in memory."""
    return content.decode(encoding_of(content), "replace")


def mark_and_codec(content: bytes) -> tuple[bytes, str]:
    """A file's byte order mark, if it has one, and the codec that reads and writes what follows it."""
    codec = encoding_of(content).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        codec += "-le" if content.startswith(codecs.BOM_LE) else "-be"
    mark = "\ufeff".encode(codec) if codec.startswith("utf") else b""
    return mark if content.startswith(mark) else b"", codec


def decode(head: bytes, stream: BinaryIO) -> Iterator[str]:
    """The text of `head`, the stream's first CHUNK, and then of the rest. Lines end in LF or CRLF."""
    held = ""  # a CR whose LF may start the next chunk
    for text in _without_nuls(_decode(head, stream)):
        text = held + text
        held = ""
        if "\r" in text:
            if text[-1] == "\r":
                text, held = text[:-1], "\r"
            if text.count("\r") != text.count("\r\n"):
                text = with_line_feeds(text)
        yield text
    if held:
        yield "\n"


def with_line_feeds(text: str) -> str:
    """Replace each lone CR by LF, so that lines count as they do in findings. Offsets stay the same."""
    return re.sub("\r(?!\n)", "\n", text)


def _decode(data: bytes, stream: BinaryIO) -> Iterator[str]:
    # ASCII reads the same in all but UTF-16, so the choice waits for the first bytes that tell.
    is_first = True
    while _is_plain(data, is_first):
        yield data.decode()
        is_first = False
        if not (data := stream.read(CHUNK)):
            return
    data += stream.read(CHUNK)
    codec = _detect(data, is_first)
    decoder = codecs.getincrementaldecoder(codec)("replace")
    for chunk in chain([data], iter(lambda: stream.read(CHUNK), b"")):
        if codec.startswith("utf-16") and re.search(_NARROW_LINE_END, chunk):
            codec, decoder = "utf-8", codecs.getincrementaldecoder("utf-8")("replace")
        yield decoder.decode(chunk)
    if rest := decoder.decode(b"", True):
        yield rest


def _without_nuls(texts: Iterator[str]) -> Iterator[str]:
    """Delete the NULs of UTF-16 that was appended to other text, and turn any others into spaces."""
    has_wide_text = False
    for text in texts:
        if "\0" in text:
            has_wide_text = has_wide_text or bool(re.search(_WIDE_RUN, text))
            text = text.replace("\0", "" if has_wide_text else " ")
        yield text


def _is_plain(data: bytes, is_first: bool) -> bool:
    may_shift = _has_shifts(data) or data.endswith(_SHIFT[:1])
    return data.isascii() and not may_shift and not (is_first and b"\0" in data)


def _has_shifts(data: bytes) -> bool:
    return _SHIFT[0] in data and _SHIFT in data and data.isascii()


def _detect(data: bytes, is_first: bool) -> str:
    if b"\0" in data:  # chardet takes any NUL for a sign of UTF-16 or of a binary
        data = re.sub(_NUL_PADDING, b"", data)
        may_be_wide = is_first and (b"\n\0" in data or b"\0\n" in data or b"\n" not in data)
        data = data if may_be_wide else data.replace(b"\0", b"")
    if b"\0" not in data:
        if _is_utf8(data) and not _has_shifts(data):
            return "utf-8-sig"
        data = b"\n".join(line for line in data.splitlines() if _has_shifts(line) or not line.isascii())
    if _is_half_width_katakana(data):
        return "cp932"
    import chardet  # it takes longer to import than a small scan takes

    guesses = chardet.detect_all(
        data,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )
    best = max(guesses, key=lambda guess: guess["confidence"] * _WEIGHTS.get(guess["encoding"] or "", 1))
    return best["encoding"] or "utf-8-sig"


def _is_half_width_katakana(data: bytes) -> bool:
    """True for Shift_JIS without kanji, as Japanese banks write it, which chardet takes for Russian.

    A word of odd length rules out the encodings with two bytes to a character. The first katakana have codes
    that other encodings use for rare signs.
    """
    if re.search(_NOT_KATAKANA, data) or not re.search(_ODD_RUN, data):
        return False
    return len(set(re.findall(rb"[\xb1-\xbf]", data))) >= _FEWEST_KATAKANA


def _is_utf8(data: bytes) -> bool:
    """True if the data is UTF-8, apart from a few invalid bytes such as a cut character leaves."""
    with suppress(UnicodeDecodeError):
        codecs.utf_8_decode(data, "strict", len(data) < CHUNK)
        return True
    text, size = codecs.utf_8_decode(data, "ignore", len(data) < CHUNK)
    invalid = size - len(text.encode())
    return invalid <= _STRAY_SHARE * (len(text) - len(text.encode("ascii", "ignore")))
