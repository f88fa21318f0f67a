"""The pictures in a Jupyter notebook's outputs and attachments."""

import binascii
from base64 import b64decode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers.extracted import content_parts
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.regex import lazy_pattern

# A picture is one JSON string or a list of them.
_CELL_OR_PICTURE = lazy_pattern(
    r'"(?:cell_type"\s*:|image/(?:png|jpeg|gif|webp)"\s*:\s*("[^"]*"|\[[^\]]*\]))'
)


def with_pictures(name: str, parts: Iterable[Part | Skip], nesting: Nesting) -> Iterator[Part | Skip]:
    """The parts of a notebook's text, each followed by those of the pictures in it."""
    cell = 0
    for part in parts:
        yield part
        for match in _CELL_OR_PICTURE.finditer(part.text if isinstance(part, Part) else ""):
            if match[1] is None:
                cell += 1
            else:
                digits = match[1].replace("\\n", "").encode(errors="ignore") + b"=="
                with suppress(binascii.Error):
                    yield from content_parts(
                        name, f"picture in cell {cell}", BytesIO(b64decode(digits)), nesting
                    )
