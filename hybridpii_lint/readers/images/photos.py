"""What EXIF and XMP say about people: where a photo was taken, who took it, and what they wrote on it."""

import logging
import warnings
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, BinaryIO
from xml.etree import ElementTree

from PIL import ExifTags, Image

from hybridpii_lint.model import Part
from hybridpii_lint.readers.decode import text_of
from hybridpii_lint.readers.extracted import failing_as, field_labels, field_parts, text_parts
from hybridpii_lint.readers.images.picture_blocks import CORRUPT, MetadataBlock, Size
from hybridpii_lint.readers.images.positions import POSITION_LABEL, position, xmp_positions
from hybridpii_lint.readers.limits import load

PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP", "AVIF", "JPEG2000")

_ATTRIBUTION = "credit"
_BIG_TIFF_STARTS = {b"II+\0": "<", b"MM\0+": ">"}  # with their byte order
_CHARSET_SIZE = 8  # the bytes that name the encoding of a UserComment
_Field = tuple[str, str]

# Pillow remarks on every irregular tag.
warnings.filterwarnings("ignore", module=r"PIL\.")
logging.getLogger("PIL").addHandler(logging.NullHandler())


def size_of(stream: BinaryIO) -> Size | None:
    """A picture's size, or None if Pillow does not decode it."""
    stream.seek(0)
    try:
        return Size(*Image.open(stream, formats=PICTURE_FORMATS).size)
    except Image.DecompressionBombError:
        return Size(Image.MAX_IMAGE_PIXELS or 0, Image.MAX_IMAGE_PIXELS or 0)
    except Exception:
        return None


def metadata_parts(blocks: Iterable[MetadataBlock]) -> Iterator[Part]:
    with failing_as(CORRUPT):
        fields = dict.fromkeys(field for block in blocks for field in _fields(block) if field[1])
    labels = field_labels("photo-fields")
    labelled = [(labels[key], f"metadata {key}", text) for key, text in fields if key in labels]
    attributions = [text for label, _, text in labelled if label == _ATTRIBUTION]
    yield from text_parts("\n\n".join(attributions), "metadata", read_as="AUTHORS")
    for label, place, text in labelled:
        if not label:
            yield from text_parts(text, place)
    record = [field for field in labelled if field[0] not in ("", _ATTRIBUTION)]
    taken_at = next((text for key, text in fields if key == POSITION_LABEL), "")
    yield from field_parts([*record, (POSITION_LABEL, "metadata", taken_at)])


def _fields(block: MetadataBlock) -> Iterator[_Field]:
    block.content.seek(0)
    if block.kind == "exif":
        yield from _exif_fields(block.content)
    elif block.kind == "xmp":
        yield from _xmp_fields(load(block.content))
    else:
        yield block.key, _text(load(block.content))


def _load_exif(content: BinaryIO) -> Image.Exif:
    """Load EXIF data. Pillow reads a BigTIFF's longer header only if it is told what that header says."""
    exif = Image.Exif()
    header = content.read(16)
    content.seek(0)
    if order := _BIG_TIFF_STARTS.get(header[:4]):
        exif.bigtiff, exif.endian = True, order
        exif.load_from_fp(content, int.from_bytes(header[8:], "little" if order == "<" else "big"))
    else:
        exif.load_from_fp(content)
    return exif


def _exif_fields(content: BinaryIO) -> Iterator[_Field]:
    exif = _load_exif(content)
    for tag, value in {**exif, **exif.get_ifd(ExifTags.IFD.Exif)}.items():
        key = ExifTags.TAGS.get(tag, "")
        if key == "XMLPacket":
            yield from _fields(
                MetadataBlock("xmp", BytesIO(value.encode() if isinstance(value, str) else bytes(value)))
            )
        elif key in field_labels("photo-fields"):
            yield key, _exif_text(key, value)
    gps: Mapping[int, Any] = exif.get_ifd(ExifTags.IFD.GPSInfo)
    latitude, longitude = ExifTags.GPS.GPSLatitude, ExifTags.GPS.GPSLongitude
    yield POSITION_LABEL, position(_coordinate(gps, latitude), _coordinate(gps, longitude))


def _coordinate(gps: Mapping[int, Any], tag: int) -> str:
    """A latitude or longitude as XMP writes it. The tag before it names the hemisphere."""
    angles = gps.get(tag, ())
    parts = [f"{float(angle):f}" for angle in (angles if isinstance(angles, tuple) else [angles])]
    return ",".join(parts) + str(gps.get(tag - 1, "")) if parts else ""


def _exif_text(key: str, value: Any) -> str:
    if isinstance(value, str):
        return _text(value.encode("latin-1", "replace"))  # Pillow reads every text as Latin-1
    data = bytes(value) if isinstance(value, bytes | tuple) else b""
    if key.startswith("XP"):
        return data.decode("utf-16-le", "replace").strip("\0 ")
    if key == "UserComment":
        charset, data = data[:_CHARSET_SIZE], data[_CHARSET_SIZE:]
        if charset.startswith(b"UNICODE"):
            is_big_endian = data[::2].count(0) > data[1::2].count(0)
            return data.decode("utf-16-be" if is_big_endian else "utf-16-le", "replace").strip("\0 ")
    return _text(data)


def _text(data: bytes) -> str:
    return text_of(data.strip(b"\0 ").replace(b"\0", b"\n"))


def _xmp_fields(packet: bytes) -> Iterator[_Field]:
    """The properties in an XMP packet: attributes, and elements whose text may be spread over a list."""
    yield from ((POSITION_LABEL, found) for found in xmp_positions(_text(packet)))
    start, end = packet.find(b"<rdf:RDF"), packet.rfind(b"</rdf:RDF>")
    try:
        root = ElementTree.fromstring(packet[start:end] + b"</rdf:RDF>")
    except ElementTree.ParseError:
        yield "Comment", _text(packet)
        return
    for element in root.iter():
        yield from ((key.rpartition("}")[2], value) for key, value in element.attrib.items())
        key = element.tag.rpartition("}")[2]
        if key in field_labels("photo-fields"):
            yield from ((key, text.strip()) for text in element.itertext())
