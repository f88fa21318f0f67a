"""The header of a DICOM file, and any PDF or CDA document that it holds.

`dicom-fields` in the rules says which elements label their values.
"""

from collections.abc import Iterator
from io import BytesIO
from typing import Any, BinaryIO

import pydicom
from pydicom.dataelem import RawDataElement
from pydicom.valuerep import PersonName

from hybridpii_lint.model import Part, Skip
from hybridpii_lint.readers import isolated
from hybridpii_lint.readers.extracted import (
    cell_text,
    content_parts,
    field_labels,
    field_parts,
    text_parts,
)
from hybridpii_lint.readers.limits import Nesting

_TEXT_TYPES = ("PN", "LO", "SH", "ST", "LT", "UT", "UC", "UR", "UN")
_DOCUMENT = "EncapsulatedDocument"
_UNDEFINED_LENGTH = 0xFFFFFFFF


def read_dicom(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    labels = field_labels("dicom-fields")
    [(elements, documents)] = isolated.parse(
        _elements, stream, nesting, "the DICOM file is corrupt or cut short"
    )
    yield from field_parts(
        [(labels[key], key, text) for key, _, text in elements if key in labels], "patient"
    )
    texts = [text for key, kind, text in elements if key not in labels and kind in _TEXT_TYPES]
    yield from text_parts("\n\n".join(texts), "header")
    for document in documents:
        yield from content_parts(name, _DOCUMENT, BytesIO(document), nesting)
    if any(key == "PixelData" for key, _, _ in elements):
        yield Skip(name, "image")


def _elements(stream: BinaryIO) -> Iterator[tuple[list[tuple[str, str, str]], list[bytes]]]:
    """The keyword, type and text of every element, those in sequences too, and the embedded documents."""
    dataset = pydicom.dcmread(stream, force=True)
    if not dataset or any(map(_is_cut, dataset.values())):
        raise EOFError
    items = list(dataset.iterall())
    texts = dict.fromkeys((item.keyword, item.VR, _text(item.VR, item.value)) for item in items)
    yield list(texts), [_unpadded(item.value) for item in items if item.keyword == _DOCUMENT and item.value]


def _unpadded(document: bytes) -> bytes:
    """Remove the NUL that gives an XML document an even length, which would make it look binary."""
    return document[:-1] if document.find(b"\0") == len(document) - 1 else document


def _is_cut(element: object) -> bool:
    """True if a value is shorter than its stated length, which pydicom does not treat as an error."""
    if not isinstance(element, RawDataElement):
        return False
    return element.length not in (len(element.value or b""), _UNDEFINED_LENGTH)


def _text(kind: str, value: Any) -> str:
    if isinstance(value, pydicom.multival.MultiValue) and kind != "SQ":
        return ", ".join(_text(kind, item) for item in value)
    if isinstance(value, PersonName):
        if value.ideographic:
            return value.ideographic.replace("^", " ")
        return " ".join(filter(None, [value.given_name, value.middle_name, value.family_name]))
    if kind == "DA" and value and value.isdigit():
        return f"{value[:4]}-{value[4:6]}-{value[6:]}"
    return cell_text(value).strip("\0 ") if kind in (*_TEXT_TYPES, "DA") else ""
