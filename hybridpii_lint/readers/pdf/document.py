"""The text layer, tables, form fields, notes, links, properties and attachments of a PDF."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import BinaryIO

from hybridpii_lint.model import Part, Skip, Span, Step, Steps
from hybridpii_lint.readers import isolated
from hybridpii_lint.readers.extracted import content_parts, member_parts, table_parts, text_parts
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.office.links import link_parts
from hybridpii_lint.readers.office.properties import property_parts
from hybridpii_lint.readers.pdf.pages import CORRUPT, Attachment, Page, contents
from hybridpii_lint.readers.pdf.tables import AlignedLines, TableFinder
from hybridpii_lint.text.spans import blank


def read_pdf(name: str, stream: BinaryIO, nesting: Nesting) -> Iterator[Part | Skip]:
    texts: list[str] = []
    finder = TableFinder()
    scans = pictures = 0
    for item in isolated.parse(partial(contents, with_pixels=nesting.ocr), stream, nesting, CORRUPT):
        if isinstance(item, Page):
            texts.append(item.text)
            finder.add_page(len(texts), item.phrases)
            yield from link_parts(item.links, f"page {len(texts)}")
            if nesting.ocr:
                place = f"page {len(texts)}" if item.is_scan else f"page {len(texts)}, picture"
                for picture in item.pictures:
                    yield from content_parts(name, place, BytesIO(picture), nesting)
            else:
                scans += item.is_scan
                pictures += len(item.pictures)
        elif isinstance(item, Attachment):
            yield from member_parts(name, item.name, BytesIO(item.content), nesting)
        else:
            yield from property_parts(item.items())
    yield from _parts(texts, finder.tables())
    if scans:
        some = "" if scans == len(texts) else f" on {scans} of {len(texts)} pages"
        yield Skip(name, f"PDF with no text layer{some}", pictures=pictures)
    elif pictures:
        yield Skip(name, "pictures in a PDF", pictures=pictures)


def _parts(texts: list[str], tables: list[AlignedLines]) -> Iterator[Part]:
    taken: list[list[Span]] = [[] for _ in texts]
    for table in tables:
        for page, cells in table.rows:
            taken[page - 1] += [(cell.start, cell.end) for cell in cells.values()]
        yield from table_parts(table.texts(), partial(_page_steps, [row.page for row in table.rows]))
    for number, (text, spans) in enumerate(zip(texts, taken, strict=True), 1):
        yield from text_parts(blank(text, spans), (Step(f"page {number}"),))


def _page_steps(pages: list[int], row: int, _column: int) -> Steps:
    return (Step(f"page {pages[row]}"),)
