"""Reads the text in a picture with RapidOCR."""

from collections.abc import Iterator
from functools import cache, partial
from importlib.resources import files
from typing import Any, BinaryIO

import cv2
import numpy
import onnxruntime
from PIL import Image, ImageOps, ImageSequence, ImageStat
from rapidocr import RapidOCR

from hybridpii_lint.model import Part, Segment, Unreadable
from hybridpii_lint.readers.extracted import failing_as
from hybridpii_lint.readers.images import ocr_layout
from hybridpii_lint.readers.images.ocr_layout import Box
from hybridpii_lint.readers.images.photos import PICTURE_FORMATS
from hybridpii_lint.readers.limits import Nesting

_REASON = "the picture is corrupt or cut short"
_MAX_PIXELS = 64_000_000
_TOO_LARGE = f"the picture is past the limit of {_MAX_PIXELS:,} pixels"
# In pixels. A wider picture is scaled down, and a taller one is read in strips.
_WIDEST = 2000
_STRIP = 1800
_OVERLAP = 100
_MARGIN = 30  # of empty space that is kept around ink
_FAINTEST_EDGE = 20  # in shades of grey
_LEAST_CONFIDENCE = 0.7
_SURE = 0.95
_FEWEST_TO_TURN = 3  # boxes
_MID_GREY = 128


def picture_parts(stream: BinaryIO, nesting: Nesting) -> Iterator[Part]:
    """A part for each page of a TIFF, and for the first frame of anything else."""
    stream.seek(0)
    with failing_as(_REASON):
        for place, page, scale in _pages(stream):
            nesting.budget.spend(page.width * page.height if place else 0)
            yield Part(partial(_segments, page, scale, place))


def _segments(page: Image.Image, scale: float, place: str) -> Iterator[Segment]:
    return ocr_layout.segments(recognise(page), scale, place)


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
    """Convert a picture to grey. Transparent areas get the shade against which the rest stands out."""
    if not picture.has_transparency_data:
        return picture.convert("L")
    grey, opacity = picture.convert("RGBA").convert("LA").split()
    is_light = ImageStat.Stat(grey, opacity).mean[0] > _MID_GREY
    return Image.composite(grey, Image.new("L", grey.size, "black" if is_light else "white"), opacity)


@cache
def _engine() -> Any:
    """The OCR engine. It is given its models' paths, so it downloads nothing, and takes one thread."""
    cv2.setNumThreads(0)
    onnxruntime.disable_telemetry_events()
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            "Global.text_score": 0.0,
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_type": "max",
            "Det.limit_side_len": _WIDEST,
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def recognise(page: Image.Image) -> list[Box]:
    pixels = numpy.asarray(page)
    if pixels.mean() < _MID_GREY:  # the models do better with dark text on light
        pixels = ~pixels
    boxes = _read(pixels)
    is_illegible = len(boxes) >= _FEWEST_TO_TURN and 2 * len(_legible(boxes)) < len(boxes)
    if is_illegible:  # it may lie on its side or head
        turned = (_read(numpy.rot90(pixels, quarters)) for quarters in (1, 2, 3))
        boxes = max(boxes, *turned, key=lambda boxes: len(_legible(boxes)))
    return [box for box in boxes if box.confidence >= _LEAST_CONFIDENCE]


def _legible(boxes: list[Box]) -> list[Box]:
    return [box for box in boxes if box.confidence >= _SURE and box.right - box.left > box.bottom - box.top]


def _read(pixels: Any) -> list[Box]:
    # The models overlook a few words on a large empty page, and take as long as for a full one.
    ys, xs = _rows_near_ink(pixels), _rows_near_ink(pixels.T)
    if not (len(ys) and len(xs)):
        return []
    boxes = []
    for box in _boxes(pixels[ys][:, xs]):
        left, right = xs.take([int(box.left), int(box.right)], mode="clip").tolist()
        top, bottom = ys.take([int(box.top), int(box.bottom)], mode="clip").tolist()
        boxes.append(box._replace(left=left, top=top, right=right, bottom=bottom))
    return boxes


def _rows_near_ink(pixels: Any) -> Any:
    steps = numpy.abs(numpy.diff(pixels.astype(numpy.int16), axis=0, prepend=pixels[:1])).max(axis=1)
    nearby = numpy.convolve(steps > _FAINTEST_EDGE, numpy.ones(2 * _MARGIN + 1))
    return numpy.flatnonzero(nearby[_MARGIN:-_MARGIN])


def _boxes(pixels: Any) -> Iterator[Box]:
    for start in range(0, len(pixels), _STRIP):
        top = max(start - _OVERLAP, 0)
        result = _engine()(Image.fromarray(pixels[top : start + _STRIP + _OVERLAP]))
        for index, text in enumerate(getattr(result, "txts", None) or ()):
            corners = result.boxes[index] + (0, top)
            (left, upper), (right, lower) = corners.min(axis=0), corners.max(axis=0)
            box = Box(text.strip(), left, upper, right, lower, result.scores[index])
            if start <= (box.top + box.bottom) / 2 < start + _STRIP:
                yield box
