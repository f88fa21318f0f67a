"""Where a photo was taken, from the coordinates in its EXIF, its XMP or an XMP sidecar file."""

import re
from collections.abc import Iterable, Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers.extracted import field_parts
from hybridpii_lint.regex import compile_regex

POSITION_LABEL = "photo position"
_XMP_VALUE = r"""(?:\s*=\s*["']|(?:\s[^<>]*)?>)\s*([-+]?\d[^<"']*)"""  # of an attribute or an element


def position(latitude: str, longitude: str) -> str:
    """The position in decimal degrees; empty if half is missing, or a camera without a fix wrote zeros."""
    north, east = _degrees(latitude), _degrees(longitude)
    return f"{north:.6f}, {east:.6f}" if latitude and longitude and (north or east) else ""


def xmp_positions(text: str) -> Iterator[str]:
    """The positions in an XMP packet, which need not be well formed."""
    data = text.encode(errors="replace")
    for names in word_lists.entries("xmp-coordinates"):
        latitudes, longitudes = (
            compile_regex(f"(?i)(?:{names[axis]}){_XMP_VALUE}").findall(data)
            for axis in ("latitude", "longitude")
        )
        for latitude, longitude in zip(latitudes, longitudes, strict=False):
            if found := position(latitude.decode(), longitude.decode()):
                yield found


def with_sidecar_positions(parts: Iterable[Part | Skip]) -> Iterator[Part | Skip]:
    """The parts of an XMP sidecar file, which is read as text, and then the positions that it gives."""
    texts = []
    for part in parts:
        if isinstance(part, Part):
            texts.append(part.text)
        yield part
    for found in dict.fromkeys(xmp_positions("".join(texts))):
        yield from field_parts([(POSITION_LABEL, "metadata", found)])


def _degrees(text: str) -> float:
    """Convert degrees, minutes and seconds, as in `43,28.0468N`, to decimal degrees."""
    size = sum(float(part) / 60**n for n, part in enumerate(re.findall(r"\d+(?:\.\d+)?", text)[:3]))
    return -size if re.search("^-|[SW]", text) else size
