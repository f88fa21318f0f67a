"""The text layer, tables, form fields, notes, links, properties and attachments of a PDF."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import closing
from io import BytesIO
from typing import Any, BinaryIO

import pypdfium2
import pypdfium2.raw as pdfium

from hybridpii_lint.model import Part, Skip, Span, Unreadable, blank
from hybridpii_lint.readers.documents.extracted import failing_as, member_parts, table_parts, text_parts
from hybridpii_lint.readers.documents.links import link_parts
from hybridpii_lint.readers.documents.pdf_layout import phrases_of
from hybridpii_lint.readers.documents.pdf_tables import Finder, Run
from hybridpii_lint.readers.documents.properties import property_parts
from hybridpii_lint.readers.limits import Nesting, seekable

_CAUSE = "the PDF is corrupt or cut short"
_PROPERTIES = ("Title", "Subject", "Keywords", "Author", "Creator")


def read_pdf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    stream = seekable(stream)
    nesting.count_packed(stream.seek(0, 2))
    texts: list[str] = []
    links: list[list[str]] = []
    finder = Finder()
    pictures = 0
    with failing_as(_CAUSE), closing(_open(stream)) as document:
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as page, closing(page.get_textpage()) as layer:
                text = _text(layer)
                nesting.budget.spend(len(text))
                finder.add_page(number, phrases_of(layer.raw, text))
                pictures += not text.strip() and pdfium.FPDFPage_CountObjects(page) > 0
                texts.append("\n\n".join([text, *_annotations(document, page)]))
                links.append(list(_links(document, page, nesting)))
        properties = [(key, _string(pdfium.FPDF_GetMetaText, document, key.encode())) for key in _PROPERTIES]
        attachments = [document.get_attachment(index) for index in range(document.count_attachments())]
        files = [(attachment.get_name(), bytes(attachment.get_data())) for attachment in attachments]
    yield from _parts(texts, finder.tables())
    for number, targets in enumerate(links, 1):
        yield from link_parts(targets, f"page {number}")
    yield from property_parts(properties)
    for member, content in files:
        nesting.budget.spend(len(content))
        yield from member_parts(name, member, BytesIO(content), nesting)
    if pictures:
        some = "" if pictures == len(texts) else f" on {pictures} of {len(texts)} pages"
        yield Skip(name, f"PDF with no text layer{some}")


def _open(stream: BinaryIO) -> Any:
    stream.seek(0)
    try:
        document = pypdfium2.PdfDocument(stream)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        raise Unreadable("it is encrypted" if is_locked else _CAUSE) from None
    if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
        raise Unreadable("a dynamic XFA form cannot be read; print it to a new PDF")
    if document.get_formtype() == pdfium.FORMTYPE_ACRO_FORM:
        document.init_forms()
    return document


def _parts(texts: list[str], tables: list[Run]) -> Iterator[Part]:
    taken: list[list[Span]] = [[] for _ in texts]
    for table in tables:
        for page, cells in table.rows:
            taken[page - 1] += [(cell.start, cell.end) for cell in cells.values()]
        yield from _table_parts(table)
    for number, (text, spans) in enumerate(zip(texts, taken, strict=True), 1):
        yield from text_parts(blank(text, spans), f"page {number}")


def _table_parts(table: Run) -> Iterator[Part]:
    return table_parts(table.texts(), lambda row, _: f"page {table.rows[row].page}")


def _text(layer: Any) -> str:
    """The page's text, with one character for each of pdfium's, so that offsets find their boxes."""
    count = layer.count_chars()
    text: str = layer.get_text_range(errors="replace")
    if len(text) != count:
        codes = (pdfium.FPDFText_GetUnicode(layer, index) for index in range(count))
        text = "".join(chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes)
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


def _links(document: Any, page: Any, nesting: Nesting) -> Iterator[str]:
    position, link = ctypes.c_int(), pdfium.FPDF_LINK()
    while pdfium.FPDFLink_Enumerate(page, position, link):
        action = pdfium.FPDFLink_GetAction(link)
        if action and (size := pdfium.FPDFAction_GetURIPath(document, action, None, 0)):
            nesting.budget.spend(size)
            buffer = ctypes.create_string_buffer(size)
            pdfium.FPDFAction_GetURIPath(document, action, buffer, size)
            yield buffer.value.decode(errors="replace")


def _string(get: Callable[..., int], *arguments: object) -> str:
    size = get(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    get(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "replace")
