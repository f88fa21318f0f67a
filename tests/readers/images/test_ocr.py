"""These run the real models, on pictures that are small enough to be quick."""

import base64
import io
import json
import sys
import zlib

import docx
import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from hybridpii_lint import Settings, scan_paths
from hybridpii_lint.model import LintError
from tests.readers.reading import saved

ocr = pytest.importorskip("hybridpii_lint.readers.images.ocr", reason="needs the `ocr` extra")

ROWS = [["Order", "SSN"], ["481920374", "527481936"], ["573019284", "219476031"]]


def drawn(rows, paper="white", ink="black", format="PNG", top=10):
    picture = Image.new("RGBA", (320, top + 30 * len(rows)), paper)
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            ImageDraw.Draw(picture).text((10 + 170 * c, top + 30 * r), cell, ink, ImageFont.load_default(18))
    content = io.BytesIO()
    picture.save(content, format)
    return content.getvalue()


LINE = drawn([["SSN 527-48-1936"]])


def scan(path, content, ocr=True):
    path.write_bytes(content)
    return scan_paths([str(path)], settings=Settings(ocr=ocr, jobs=1))


def found(report):
    return [(finding.value, finding.location.where) for file in report.files for finding in file.findings]


@pytest.mark.parametrize(("paper", "ink"), [("white", "black"), ("#1e1e1e", "#ccc"), ("#fff0", "white")])
def test_a_header_labels_the_column_below_it(tmp_path, paper, ink):
    report = scan(tmp_path / "a.png", drawn(ROWS, paper, ink))
    assert [value for value, _ in found(report)] == ["527481936", "219476031"]
    assert found(report)[0][1].startswith("at x 17") and found(report)[0][1].endswith("column SSN")
    assert (report.exit_code, list(report.skipped)) == (1, [])


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_page_that_was_scanned_the_wrong_way_up(tmp_path, angle):
    content = io.BytesIO()
    Image.open(io.BytesIO(drawn(ROWS * 2))).rotate(angle, expand=True).save(content, "TIFF")
    assert {value for value, _ in found(scan(tmp_path / "a.tif", content.getvalue()))} == {
        "527481936",
        "219476031",
    }


def test_a_line_on_the_cut_between_two_strips_is_read_once(tmp_path, monkeypatch):
    monkeypatch.setattr(ocr, "_STRIP", 38)
    report = scan(tmp_path / "a.png", drawn([["SSN 527-48-1936"], [""]], top=140))
    assert [value for value, _ in found(report)] == ["527-48-1936"]


def test_a_few_words_on_a_large_page_keep_their_place():
    page = Image.new("L", (1400, 2000), "white")
    page.paste(Image.open(io.BytesIO(LINE)), (600, 900))
    [box] = ocr.recognise(page)
    assert box.text == "SSN 527-48-1936" and 600 < box.left < 615 and 900 < box.top < 920


def pdf(caption):
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=(1000, 100))
    canvas.drawString(10, 80, "A first page")
    canvas.showPage()
    if caption:
        canvas.drawString(10, 80, caption)
    canvas.drawImage(ImageReader(io.BytesIO(LINE)), 10, 10, 160, 20)
    canvas.save()
    return content.getvalue()


def word_document():
    document = docx.Document()
    document.add_picture(io.BytesIO(LINE))
    return saved(document)


def notebook():
    output = {"output_type": "display_data", "data": {"image/png": base64.encodebytes(LINE).decode()}}
    cells = [{"cell_type": "code", "outputs": outputs, "source": []} for outputs in ([], [output])]
    return json.dumps({"cells": cells, "nbformat": 4}).encode()


@pytest.mark.parametrize(
    ("name", "content", "where"),
    [
        ("scan.pdf", lambda: pdf(""), "page 2, at x"),
        ("manual.pdf", lambda: pdf("Figure 1"), "page 2, picture, at x"),
        ("a.docx", word_document, "word/media/image1.png, at x"),
        ("a.ipynb", notebook, "picture in cell 2, at x"),
    ],
)
def test_pictures_inside_files_are_read_or_counted(tmp_path, name, content, where):
    [(value, place)] = found(scan(tmp_path / name, content()))
    assert value == "527-48-1936" and place.startswith(where)
    plain = scan(tmp_path / name, content(), ocr=False)
    assert (found(plain), [skip.pictures for skip in plain.skipped]) == ([], [1])


@pytest.mark.parametrize("side", [9_000, 40_000])
def test_a_decompression_bomb_is_refused(tmp_path, side):
    header = b"IHDR" + side.to_bytes(4) * 2 + LINE[24:29]
    report = scan(tmp_path / "a.png", LINE[:12] + header + zlib.crc32(header).to_bytes(4) + LINE[33:])
    assert report.exit_code == 2 and "past the limit of 64,000,000 pixels" in report.skipped[0].reason


def test_a_cut_picture_is_refused(tmp_path):
    assert scan(tmp_path / "a.png", LINE[: len(LINE) // 2]).exit_code == 2


def test_without_its_extra_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    with pytest.raises(LintError, match=r"pip install 'hybridpii-lint\[ocr\]'"):
        scan(tmp_path / "a.txt", b"text")
