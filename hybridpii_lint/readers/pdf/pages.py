"""What pdfium finds in a PDF. This runs in a helper process."""

import ctypes
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from io import BytesIO
from math import cos, sin
from typing import Any, BinaryIO, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from hybridpii_lint.model import Damaged, Unreadable
from hybridpii_lint.readers.images.pictures import may_hold_text
from hybridpii_lint.readers.pdf.layout import COLUMN_GAP, Phrase

CORRUPT = "the PDF is corrupt or cut short"
_PROPERTIES = ("Title", "Subject", "Keywords", "Author", "Creator")
_SURROGATES = range(0xD800, 0xE000)
_SCAN_PIXELS = 2000  # the longer side of a page that is rendered for OCR


class Page(NamedTuple):
    text: str  # the text layer, then notes and form fields
    phrases: list[Phrase]
    links: list[str]
    is_scan: bool  # something is drawn on it, but no text
    pictures: list[bytes]  # a scan, or the pictures that are new on the page; as PNG files if asked, or empty


class Attachment(NamedTuple):
    name: str
    content: bytes


def contents(stream: BinaryIO, with_pixels: bool) -> Iterator[Page | Attachment | dict[str, str]]:
    """The pages, the document's properties and the attachments."""
    seen: set[int] = set()
    with closing(_open(stream)) as document:
        for index in range(len(document)):
            with closing(document[index]) as page, closing(page.get_textpage()) as layer:
                text = _text(layer)
                is_scan = not text.strip() and pdfium.FPDFPage_CountObjects(page) > 0
                pictures = [page] if is_scan else _new_pictures(page, seen)
                yield Page(
                    "\n\n".join([text, *_annotations(document, page)]),
                    _phrases(layer.raw, text),
                    list(_links(document, page)),
                    is_scan,
                    [_png(picture) if with_pixels else b"" for picture in pictures],
                )
        yield {key: _string(pdfium.FPDF_GetMetaText, document, key.encode()) for key in _PROPERTIES}
        for attachment in map(document.get_attachment, range(document.count_attachments())):
            yield Attachment(attachment.get_name(), bytes(attachment.get_data()))


def _open(stream: BinaryIO) -> Any:
    try:
        document = pypdfium2.PdfDocument(stream)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise (Unreadable("it is encrypted") if is_locked else Damaged(CORRUPT)) from None
    if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
        raise Unreadable("a dynamic XFA form cannot be read; print it to a new PDF")
    if document.get_formtype() == pdfium.FORMTYPE_ACRO_FORM:
        document.init_forms()
    return document


def _new_pictures(page: Any, seen: set[int]) -> Iterator[Any]:
    """A page's pictures, without icons and those that an earlier page had, such as a letterhead."""
    for picture in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]):
        if may_hold_text(*picture.get_px_size()) and (key := hash(bytes(picture.get_data()))) not in seen:
            seen.add(key)
            yield picture


def _png(picture: Any) -> bytes:
    if isinstance(picture, pypdfium2.PdfPage):
        bitmap = picture.render(scale=_SCAN_PIXELS / max(picture.get_size()), grayscale=True)
    else:
        bitmap = picture.get_bitmap(render=True)
    file = BytesIO()
    bitmap.to_pil().save(file, "PNG", compress_level=1)
    return file.getvalue()


def _phrases(layer: Any, text: str) -> list[Phrase]:
    """The phrases of a pdfium text page, in the order in which they are drawn."""
    edges = _measurer(layer, len(text[: len(text) // 2 + 1].rstrip()) - 1)
    words = [word.span() for word in re.finditer(r"\S+", text)]
    # Where words are parted by real spaces, one that pdfium inferred from a gap parts two cells.
    inferred = [pdfium.FPDFText_IsGenerated(layer, start - 1) == 1 for start, _ in words]
    has_spaces = not all(inferred[1:])
    phrases: list[Phrase] = []
    for (start, end), is_inferred in zip(words, inferred, strict=True):
        left, _, middle, height = edges(start)
        right = edges(end - 1)[1]
        last = phrases[-1] if phrases and not (has_spaces and is_inferred) else None
        if last and abs(last.middle - middle) < height / 2 and abs(left - last.right) < COLUMN_GAP * height:
            start, left = last.start, phrases.pop().left
        phrases.append(Phrase(text[start:end], start, end, left, right, middle, height))
    return phrases


def _measurer(layer: Any, typical: int) -> Callable[[int], tuple[float, float, float, float]]:
    """Gives a character's left, right, middle and height, as if the `typical` one stood upright."""
    box = pdfium.FS_RECTF()
    angle = max(pdfium.FPDFText_GetCharAngle(layer, typical), 0)
    across, up = cos(angle), -sin(angle)

    def edges(index: int) -> tuple[float, float, float, float]:
        pdfium.FPDFText_GetLooseCharBox(layer, index, box)
        left, right, bottom, top = box.left, box.right, box.bottom, box.top
        one, other = left * across + bottom * up, right * across + top * up
        low, high = bottom * across - left * up, top * across - right * up
        return min(one, other), max(one, other), (low + high) / 2, abs(high - low)

    return edges


def _text(layer: Any) -> str:
    """The page's text, with one character for each of pdfium's, so that offsets find their boxes."""
    count = layer.count_chars()
    text: str = layer.get_text_range(errors="replace")
    if len(text) != count:
        codes = (pdfium.FPDFText_GetUnicode(layer, index) for index in range(count))
        text = "".join(" " if code in _SURROGATES or code > sys.maxunicode else chr(code) for code in codes)
    return text.replace("\ufffe", "-").replace("\x02", "-")  # a hyphen at the end of a line


def _annotations(document: Any, page: Any) -> Iterator[str]:
    """Notes, and the filled fields of a form as `label: value`."""
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        try:
            if pdfium.FPDFAnnot_GetSubtype(annotation) != pdfium.FPDF_ANNOT_WIDGET:
                yield _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"Contents")
            elif document.formenv:
                value = _string(pdfium.FPDFAnnot_GetFormFieldValue, document.formenv, annotation)
                label = _string(pdfium.FPDFAnnot_GetFormFieldName, document.formenv, annotation)
                tip = _string(pdfium.FPDFAnnot_GetFormFieldAlternateName, document.formenv, annotation)
                yield value and f"{label} {tip}".strip() + f": {value}"
            else:
                value = _string(pdfium.FPDFAnnot_GetStringValue, annotation, b"V")
                yield value and f"{_string(pdfium.FPDFAnnot_GetStringValue, annotation, b'T')}: {value}"
        finally:
            pdfium.FPDFPage_CloseAnnot(annotation)


def _links(document: Any, page: Any) -> Iterator[str]:
    position, link = ctypes.c_int(), pdfium.FPDF_LINK()
    while pdfium.FPDFLink_Enumerate(page, position, link):
        action = pdfium.FPDFLink_GetAction(link)
        if action and (size := pdfium.FPDFAction_GetURIPath(document, action, None, 0)):
            buffer = ctypes.create_string_buffer(size)
            pdfium.FPDFAction_GetURIPath(document, action, buffer, size)
            yield buffer.value.decode(errors="replace")


def _string(get: Callable[..., int], *arguments: object) -> str:
    size = get(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    get(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
