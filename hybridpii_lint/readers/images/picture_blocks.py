"""Finds the blocks of metadata in a picture, without decoding a pixel or importing an imaging library."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import BinaryIO, Literal, NamedTuple

from hybridpii_lint.model import Damaged, Unreadable
from hybridpii_lint.readers.limits import MB, Budget
from hybridpii_lint.regex import lazy_pattern

CORRUPT = "the picture's metadata is corrupt or cut short"
_EXIF_START = b"Exif\0\0"
_XMP_START = b"http://ns.adobe.com/xap/1.0/\0"
_ICON_START = b"\0\0\x01\0"
_TIFF_STARTS = (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")

_APP1, _COMMENT, _START_OF_SCAN = 0xE1, 0xFE, 0xDA
_FRAME_HEADERS = (0xC0, 0xC1, 0xC2)
_WITHOUT_LENGTH = (0x00, 0x01, 0xFF, *range(0xD0, 0xDA))
_PNG_SIGNATURE_SIZE = 8
_PNG_CHECKSUM_SIZE = 4
_WEBP_HEADER_SIZE = 12
# The size, by chunk: the byte where it starts, the bits of a side, those to the next side, and what 0 means.
_WEBP_SIZES = {b"VP8X": (4, 24, 24, 1), b"VP8L": (1, 14, 14, 1), b"VP8 ": (6, 14, 16, 0)}
_LONGEST_TEXT = 32 * MB
# ImageMagick and ExifTool write a name of any number of words, and a size, above the hexadecimal digits.
_RAW_PROFILE_HEADER = lazy_pattern(rb"\A\n?[^\n]*\n\s*\d+\s")
_HEIF_EXIF = lazy_pattern(rb"(?:Exif\0\0|\0\0\0\0)(?=II\*\0|MM\0\*)")
_XMP = lazy_pattern(rb"<rdf:RDF[^\0]*")


class Size(NamedTuple):
    width: int
    height: int


class MetadataBlock(NamedTuple):
    kind: Literal["exif", "xmp", "text"]
    content: BinaryIO
    key: str = ""  # of a text


def blocks(stream: BinaryIO, budget: Budget) -> Iterator[MetadataBlock | Size]:
    """The picture's metadata, and its size where that comes at no cost. The stream must be able to seek."""
    start = stream.read(_WEBP_HEADER_SIZE)
    stream.seek(0)
    if start.startswith(b"\xff\xd8"):
        yield from _jpeg(stream)
    elif start.startswith(b"\x89PNG"):
        yield from _png(stream, budget)
    elif start.endswith(b"WEBP"):
        yield from _webp(stream)
    elif start.startswith(b"GIF"):
        yield Size(int.from_bytes(start[6:8], "little"), int.from_bytes(start[8:10], "little"))
    elif start.startswith(_ICON_START):
        yield Size(0, 0)  # as good as any other that is too small for text
    elif start.startswith(_TIFF_STARTS):
        yield MetadataBlock("exif", stream)
    elif b"ftyp" in start:
        yield from _heif(stream.read())


def _jpeg(stream: BinaryIO) -> Iterator[MetadataBlock | Size]:
    previous = 0
    while byte := stream.read(1):
        is_marker, previous = previous == 0xFF and byte[0] not in _WITHOUT_LENGTH, byte[0]
        if not is_marker:
            continue
        if byte[0] == _START_OF_SCAN:
            return
        size = max(int.from_bytes(stream.read(2)) - 2, 0)
        if byte[0] == _APP1:
            content = _whole(stream, size)
            if content.startswith(_EXIF_START):
                yield _exif(content)
            elif content.startswith(_XMP_START):
                yield MetadataBlock("xmp", io.BytesIO(content.removeprefix(_XMP_START)))
        elif byte[0] == _COMMENT:
            yield MetadataBlock("text", io.BytesIO(stream.read(size)), "Comment")
        elif byte[0] in _FRAME_HEADERS:
            frame = stream.read(size)
            yield Size(width=int.from_bytes(frame[3:5]), height=int.from_bytes(frame[1:3]))
        else:
            stream.seek(size, io.SEEK_CUR)


def _png(stream: BinaryIO, budget: Budget) -> Iterator[MetadataBlock | Size]:
    for kind, size in _chunks(stream, _PNG_SIGNATURE_SIZE, is_png=True):
        if kind == b"IHDR":
            yield Size(int.from_bytes(stream.read(4)), int.from_bytes(stream.read(4)))
        elif kind == b"eXIf":
            yield _exif(_whole(stream, size))
        elif kind in (b"tEXt", b"zTXt", b"iTXt"):
            key, _, text = _whole(stream, size).partition(b"\0")
            text = _png_text(kind, text)
            budget.spend(len(text))
            yield _png_block(key.decode("latin-1"), text)
        elif kind == b"IEND":
            return


def _png_text(kind: bytes, text: bytes) -> bytes:
    is_packed = kind == b"zTXt" or (kind == b"iTXt" and text.startswith(b"\1"))
    if kind != b"tEXt":  # after the method of compression; iTXt also has a flag, a language and a title
        text = text[1:] if kind == b"zTXt" else text[2:].split(b"\0", 2)[-1]
    if is_packed and len(text := zlib.decompressobj().decompress(text, _LONGEST_TEXT)) == _LONGEST_TEXT:
        raise Unreadable(f"its metadata expands past the limit of {_LONGEST_TEXT // MB} MB")
    return text


def _png_block(key: str, text: bytes) -> MetadataBlock:
    if key.lower() in ("raw profile type exif", "raw profile type app1", "raw profile type xmp"):
        text = bytes.fromhex(_RAW_PROFILE_HEADER.sub(b"", text, 1).decode())
        is_exif = text.startswith((_EXIF_START, *_TIFF_STARTS))
        return _exif(text) if is_exif else MetadataBlock("xmp", io.BytesIO(text.removeprefix(_XMP_START)))
    return MetadataBlock("xmp" if key == "XML:com.adobe.xmp" else "text", io.BytesIO(text), key)


def _webp(stream: BinaryIO) -> Iterator[MetadataBlock | Size]:
    for kind, size in _chunks(stream, _WEBP_HEADER_SIZE, is_png=False):
        if kind in _WEBP_SIZES:
            start, bits, step, least = _WEBP_SIZES[kind]
            sides = int.from_bytes(stream.read(10)[start:], "little")
            yield Size(sides % (1 << bits) + least, (sides >> step) % (1 << bits) + least)
        elif kind == b"EXIF":
            yield _exif(_whole(stream, size))
        elif kind == b"XMP ":
            yield MetadataBlock("xmp", io.BytesIO(_whole(stream, size)))


def _heif(content: bytes) -> Iterator[MetadataBlock]:
    """Find EXIF and XMP in HEIC and AVIF by their own marks, as these formats store both unchanged."""
    if exif := _HEIF_EXIF.search(content):
        yield _exif(content[exif.end() :])
    for packet in _XMP.findall(content):
        yield MetadataBlock("xmp", io.BytesIO(packet))


def _chunks(stream: BinaryIO, at: int, is_png: bool) -> Iterator[tuple[bytes, int]]:
    """The type and size of each chunk, with the stream at its content."""
    layout = struct.Struct(">I4s" if is_png else "<4sI")
    while stream.seek(at) and len(header := stream.read(layout.size)) == layout.size:
        kind, size = layout.unpack(header)[::-1] if is_png else layout.unpack(header)
        yield kind, size
        at += layout.size + size + (_PNG_CHECKSUM_SIZE if is_png else size % 2)


def _exif(content: bytes) -> MetadataBlock:
    return MetadataBlock("exif", io.BytesIO(content.removeprefix(_EXIF_START)))


def _whole(stream: BinaryIO, size: int) -> bytes:
    if len(content := stream.read(size)) < size:
        raise Damaged(CORRUPT)
    return content
