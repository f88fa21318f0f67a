"""Mail messages and mbox files.

What stands in the file as plain text is read in place, so that findings point at it and can be fixed.
Encoded headers, encoded bodies, HTML and attachments are decoded and read as members.
"""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from io import BytesIO
from typing import BinaryIO

from hybridpii_lint.model import Part, Skip, Unreadable
from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.decode import CHUNK, decode
from hybridpii_lint.readers.extracted import failing_as, member_error, member_parts, text_parts
from hybridpii_lint.readers.limits import Nesting, load
from hybridpii_lint.regex import lazy_pattern

_HEADER = lazy_pattern(rb"^[A-Za-z][\w-]{0,70}:.*(?:\n[ \t].*)*", re.MULTILINE)
_CONTENT_HEADER = lazy_pattern(
    rb"^content-(?:type|disposition):.*(?:\n[ \t].*)*", re.MULTILINE | re.IGNORECASE
)
_MAX_CONTENT_HEADER = 16_000  # the standard library takes quadratic time over their parameters
_ENCODED_WORD = lazy_pattern(rb"=\?[\w*-]{1,40}\?[BbQq]\?")
# These hold machine-made identifiers that look like email addresses.
_MACHINE_HEADER = lazy_pattern(rb"(?i:message-id|in-reply-to|references|content-id):(?:\s*<[^<>\s]*>)+\s*")
_SPACES = bytes(byte if byte in b"\r\n" else 32 for byte in range(256))
_PLAIN = ("text/plain", "multipart/mixed", "multipart/alternative")  # the last two, if their parts are lost
ENCRYPTED_TYPES = ("application/pgp-encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_WINDOWS_CHARSETS = {"shift_jis": "cp932", "iso-2022-jp": "iso2022_jp_ext", "iso-8859-1": "cp1252"}


def read_mail(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    content = load(stream)
    nesting.count_packed(len(content))
    if any(len(header) > _MAX_CONTENT_HEADER for header in _CONTENT_HEADER.findall(content)):
        raise Unreadable(f"a MIME header is longer than the limit of {_MAX_CONTENT_HEADER:,} bytes")
    plain = BytesIO()
    for raw in re.split(rb"(?<=\n)(?=From \S+ +\w{3} \w{3} )", content):
        rest = bytearray(raw)
        yield from _decoded_parts(name, rest, nesting)
        plain.write(rest)
    plain.seek(0)
    yield from blocks.parts(blocks.TextStream(decode(plain.read(CHUNK), plain)), "prose")


def _decoded_parts(name: str, raw: bytearray, nesting: Nesting) -> Iterator[Part | Skip]:
    """Read the encoded bodies and headers of a message, and blank them in `raw`."""
    with failing_as("the message is nested too deeply", Unreadable):
        leaves = [part for part in message_from_bytes(raw).walk() if not part.is_multipart()]
    at = 0
    for leaf in leaves:
        if leaf.get_content_type() in ENCRYPTED_TYPES:
            yield member_error(
                name, leaf.get_content_type(), Unreadable("it is encrypted or signed opaquely")
            )
        body = _body(leaf)
        encoded = _undecoded(leaf)
        start = raw.find(encoded, at)
        at = max(at, start + len(encoded))
        file = _header_text(leaf.get_filename(""))
        if file or body != encoded or leaf.get_content_type() not in _PLAIN:
            if start >= 0 and not leaf.defects:  # what decoded badly may have been plain text
                raw[start:at] = encoded.translate(_SPACES)
            default = "body.html" if leaf.get_content_subtype() == "html" else "body.txt"
            yield from member_parts(name, file or default, BytesIO(body), nesting)
    for header in list(_HEADER.finditer(bytes(raw))):
        is_encoded = _ENCODED_WORD.search(header[0])
        if is_encoded:
            yield from text_parts(_header_text(header[0].decode(errors="replace")), "headers")
        if is_encoded or _MACHINE_HEADER.fullmatch(header[0]):
            raw[header.start() : header.end()] = header[0].translate(_SPACES)


def _undecoded(leaf: Message) -> bytes:
    """A part's body as it stands in the file. This drops the part's transfer encoding."""
    del leaf["Content-Transfer-Encoding"]
    payload = leaf.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _body(leaf: Message) -> bytes:
    """A part's content, in UTF-8 if it is text in a declared charset."""
    payload = leaf.get_payload(decode=True)
    body = payload if isinstance(payload, bytes) else b""
    charset = leaf.get_content_charset()
    text = _in_charset(body, charset) if charset else None
    return body if text is None else text.encode(errors="replace")


def _in_charset(data: bytes, charset: str) -> str | None:
    try:
        return data.decode(_WINDOWS_CHARSETS.get(charset, charset))
    except (LookupError, ValueError):
        return None


def _header_text(header: str) -> str:
    """Decode a header word by word: `decode_header` is slow on long input and stops at a bad word."""

    def word(match: re.Match[str]) -> str:
        try:
            data, charset = decode_header(match[1])[0]
        except HeaderParseError:
            return match[0]
        if isinstance(data, str):
            return data
        return _in_charset(data, charset or "utf-8") or data.decode(errors="replace")

    decoded = re.sub(r"(=\?[\w*-]{1,40}\?[BbQq]\?[!->@-~ ]{0,2000}\?=)(?:\s+(?==\?))?", word, header)
    return re.sub(r"\r?\n[ \t]", " ", decoded)
