"""Reads the text in a picture with RapidOCR, and lays it out as a page of a PDF is."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, partial
from importlib.resources import files
from typing import Any, BinaryIO, NamedTuple

import onnxruntime
from PIL import Image, ImageOps, ImageSequence, ImageStat
from rapidocr import RapidOCR

from hybridpii_lint.model import Location, Part, Passage, Segment, Unreadable, blank
from hybridpii_lint.readers.documents.extracted import failing_as, table_parts
from hybridpii_lint.readers.documents.pdf_layout import Phrase, by_line
from hybridpii_lint.readers.documents.pdf_tables import Finder, Run
from hybridpii_lint.readers.documents.photos import PICTURE_FORMATS
from hybridpii_lint.readers.limits import Nesting

_CAUSE = "the picture is corrupt or cut short"
_MAX_PIXELS = 64_000_000
_TOO_LARGE = f"the picture is past the limit of {_MAX_PIXELS:,} pixels"
# In pixels. A wider picture is scaled down, and a taller one is read in strips.
_WIDEST = 2000
_STRIP = 1800
_OVERLAP = 100
_LEAST_CONFIDENCE = 0.7
_MID_GREY = 128


class Box(NamedTuple):
    """A run of recognised text, in pixels from the top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


def picture_parts(stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    """A part for each page of a TIFF, and for the first frame of anything else."""
    stream.seek(0)
    with failing_as(_CAUSE):
        for place, page, scale in _pages(stream):
            nesting.budget.spend(page.width * page.height if place else 0)
            yield Part(partial(_segments, page, scale, place))


def _pages(stream: BinaryIO) -> Iterator[tuple[str, Image.Image, float]]:
    try:
        picture = Image.open(stream, formats=PICTURE_FORMATS)
    except Image.DecompressionBombError:
        raise Unreadable(_TOO_LARGE) from None
    has_pages = picture.format == "TIFF" and getattr(picture, "is_animated", False)
    for number, frame in enumerate(ImageSequence.Iterator(picture) if has_pages else [picture], 1):
        longest = max(frame.size)
        frame.draft("L", (_WIDEST, _WIDEST))  # a JPEG can be decoded at a fraction of its size
        if frame.width * frame.height > _MAX_PIXELS:
            raise Unreadable(_TOO_LARGE)
        page = _opaque(ImageOps.exif_transpose(frame))
        page.thumbnail((_WIDEST, page.height))
        yield f"page {number}, " if has_pages else "", page, longest / max(page.size)


def _opaque(picture: Image.Image) -> Image.Image:
    """In grey. What is transparent gets the shade against which the rest stands out."""
    if not picture.has_transparency_data:
        return picture.convert("L")
    grey, opacity = picture.convert("RGBA").convert("LA").split()
    is_light = ImageStat.Stat(grey, opacity).mean[0] > _MID_GREY
    return Image.composite(grey, Image.new("L", grey.size, "black" if is_light else "white"), opacity)


@cache
def _engine() -> Any:
    """Given its own models' paths, it downloads nothing. It takes one thread, as each worker has a core."""
    onnxruntime.disable_telemetry_events()
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.text_score": _LEAST_CONFIDENCE,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def recognise(page: Image.Image) -> list[Box]:
    boxes = []
    for start in range(0, page.height, _STRIP):
        top = max(start - _OVERLAP, 0)
        result = _engine()(page.crop((0, top, page.width, min(start + _STRIP + _OVERLAP, page.height))))
        for index, text in enumerate(getattr(result, "txts", None) or ()):
            corners = result.boxes[index] + (0, top)
            box = Box(text.strip(), *corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
            if start <= (box.top + box.bottom) / 2 < start + _STRIP:
                boxes.append(box)
    return boxes


def _segments(page: Image.Image, scale: float, place: str) -> Iterator[Segment]:
    text, phrases = _laid_out(recognise(page))

    def where(phrase: Phrase) -> str:
        return f"{place}at x {phrase.left * scale:.0f}, y {-phrase.middle * scale:.0f}"

    def locate(start: int, end: int) -> Location:
        line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
        phrase = phrases[bisect_right(phrases, start, key=lambda phrase: phrase.start) - 1]
        return Location(line, column, line, column + end - start, where(phrase), in_file=False)

    def cell_place(table: Run, row: int, column: int) -> str:
        return where(table.rows[row].cells[column])

    finder = Finder()
    finder.add_page(1, phrases)
    tables = finder.tables()
    for table in tables:
        for part in table_parts(table.texts(), partial(cell_place, table)):
            yield from part.segments()
    cells = [cell for table in tables for row in table.rows for cell in row.cells.values()]
    yield Passage(blank(text, [(cell.start, cell.end) for cell in cells]), locate)


def _laid_out(boxes: list[Box]) -> tuple[str, list[Phrase]]:
    """The text from top to bottom, with tabs between the phrases of a line."""
    loose = [
        Phrase(text, 0, 0, left, right, -(top + bottom) / 2, bottom - top)
        for text, left, top, right, bottom in boxes
    ]
    text = ""
    phrases = []
    for line in by_line(loose):
        for phrase in line:
            phrases.append(phrase._replace(start=len(text), end=len(text) + len(phrase.text)))
            text += phrase.text + ("\n" if phrase is line[-1] else "\t")
    return text, phrases
