"""Pictures: their metadata always, and their text on request.

A tree may hold thousands, so the modules that need Pillow or the OCR models are imported only for those
pictures that call for them.
"""

from collections.abc import Iterator
from typing import BinaryIO

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers.extracted import failing_as, field_labels
from hybridpii_lint.readers.images.picture_blocks import CORRUPT, MetadataBlock, Size, blocks
from hybridpii_lint.readers.limits import Nesting, seekable

_LARGEST_ICON = 200  # pixels a side
_NARROWEST_TEXT = Size(100, 12)


def read_picture(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    stream = seekable(stream)
    with failing_as(CORRUPT):
        found = list(blocks(stream, nesting.budget))
    size = next((item for item in found if isinstance(item, Size)), None)
    metadata = [item for item in found if isinstance(item, MetadataBlock) and _may_be_personal(item)]
    if metadata or not size:
        from hybridpii_lint.readers.images import photos

        yield from photos.metadata_parts(metadata)
        size = size or photos.size_of(stream)
    if not (size and may_hold_text(*size)):
        yield Skip(name, "image")
    elif nesting.ocr:
        from hybridpii_lint.readers.images import ocr

        yield from ocr.picture_parts(stream, nesting)
    else:
        yield Skip(name, "image", pictures=1)


def may_hold_text(width: int, height: int) -> bool:
    """True if a picture is larger than an icon. A narrow strip may still be one line of text."""
    is_icon = max(width, height) <= min(_LARGEST_ICON, 2 * min(width, height))
    return not is_icon and width >= _NARROWEST_TEXT.width and height >= _NARROWEST_TEXT.height


def _may_be_personal(block: MetadataBlock) -> bool:
    return block.kind != "text" or block.key in field_labels("photo-fields")
