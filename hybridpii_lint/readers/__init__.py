"""Turns a file into segments: the texts and tables that detectors search, with their labels and positions."""

import io
from collections.abc import Iterator
from importlib.util import find_spec
from typing import BinaryIO

from hybridpii_lint import filetype
from hybridpii_lint.installation import how_to_install_extra
from hybridpii_lint.model import Blob, LintError, Part, Skip
from hybridpii_lint.readers import formats
from hybridpii_lint.readers.binaries import UNKNOWN, skip_reason
from hybridpii_lint.readers.blocks import TextStream
from hybridpii_lint.readers.decode import CHUNK, decode
from hybridpii_lint.readers.documents import document_format, read_document
from hybridpii_lint.readers.encoded import with_decoded
from hybridpii_lint.readers.limits import Nesting, replaying, stream_of


def require_ocr() -> None:
    """Fail at the start of a run, and not on the first commit that happens to hold a picture."""
    if not (find_spec("rapidocr") and find_spec("onnxruntime")):
        raise LintError(
            f"OCR needs packages that are not installed. To get them, {how_to_install_extra('ocr')}."
        )


def read(blob: Blob, ocr: bool = False) -> Iterator[Part | Skip]:
    """Cut a file into parts. Raises `Unreadable` or `OSError` if it should have been read and cannot be."""
    with blob.open() as stream:
        yield from read_stream(blob.name, stream, Nesting(read_stream, ocr=ocr))


def read_stream(name: str, stream: BinaryIO, nesting: Nesting | None = None) -> Iterator[Part | Skip]:
    """Choose the reader for an open stream, and run it. A stream inside another file never has to seek."""
    nesting = nesting or Nesting(read_stream)
    head = stream.read(CHUNK)
    if format := document_format(name, head):
        if not nesting.depth and stream.seekable():
            stream.seek(0)
            stream = io.BufferedReader(stream) if isinstance(stream, io.FileIO) else stream
        else:
            stream = stream_of(replaying(io.BytesIO(head), stream))
        return with_decoded(name, read_document(format, name, stream, nesting), nesting)
    reason = skip_reason(head)
    if reason == UNKNOWN:
        from hybridpii_lint.readers import printable_runs

        return printable_runs.parts(head, stream)
    if reason:
        return iter([Skip(name, reason)])
    parts = with_decoded(name, formats.parts(name, TextStream(decode(head, stream))), nesting)
    if filetype.of_name(name).format == "notebook":
        from hybridpii_lint.readers.images.notebook_pictures import with_pictures

        return with_pictures(name, parts, nesting)
    if name.lower().endswith(".xmp") or head.startswith((b"<?xpacket", b"<x:xmpmeta")):
        from hybridpii_lint.readers.images.positions import with_sidecar_positions

        return with_sidecar_positions(parts)
    return parts
