from io import BytesIO

import pytest
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Table

from hybridpii_lint.model import Skip, Unreadable
from tests.readers.reading import HEADER, ROWS, SSNS, Reading, written


def drawn(draw, **options):
    content = BytesIO()
    canvas = Canvas(content, **options)
    draw(canvas)
    canvas.showPage()
    canvas.save()
    return Reading("a.pdf", content.getvalue())


def draw_rows(canvas, rows, step=150):
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            canvas.drawString(20 + step * c, 500 - 16 * r, cell)


def test_a_table_keeps_its_header_on_later_pages(tmp_path):
    reading = Reading("a.pdf", written(tmp_path, "staff.pdf", rows=ROWS * 20))
    assert reading.cells("ssn") == SSNS * 20
    assert reading.wheres(SSNS[2])[-1] == "page 3, column ssn"


@pytest.mark.parametrize("turn", [0, 90, 270])
def test_a_titled_table_with_empty_cells_at_any_angle(turn):
    def draw(canvas):
        canvas.translate(450, 450)
        canvas.rotate(turn)
        canvas.translate(-400, -400)
        draw_rows(canvas, [["Staff", "", "", "2024-01-05"], HEADER, ROWS[0], ["", *ROWS[1][1:]]], 170)

    assert drawn(draw, pagesize=(900, 900)).cells("ssn") == SSNS[:2]


def test_a_table_typed_with_spaces():
    def draw(canvas):
        canvas.setFont("Courier", 8)
        draw_rows(canvas, [["".join(f"{cell:<28}" for cell in row[:3])] for row in [HEADER, *ROWS]])

    assert drawn(draw).cells("ssn") == SSNS


def test_wrapped_cells_are_joined():
    content = BytesIO()
    cells = [[Paragraph(cell, ParagraphStyle("cell")) for cell in row] for row in [HEADER, *ROWS]]
    table = Table(cells, colWidths=75, style=[("VALIGN", (0, 0), (-1, -1), "TOP")])
    SimpleDocTemplate(content).build([table])
    reading = Reading("a.pdf", content.getvalue())
    assert reading.cells("name") == [row[0] for row in ROWS]
    assert reading.cells("email") == [row[1] for row in ROWS]


def test_a_form_is_labelled_by_its_first_column():
    reading = drawn(lambda canvas: draw_rows(canvas, zip(HEADER, ROWS[0], strict=True)))
    assert reading.cells("ssn") == SSNS[:1]


def test_columns_of_prose_stay_prose():
    reading = drawn(lambda canvas: draw_rows(canvas, [["We went out", "and it rained"]] * 2 + [["so", "on"]]))
    assert reading.columns == []
    assert reading.wheres("and it rained") == ["page 1"]


def test_form_fields_and_notes():
    def draw(canvas):
        canvas.acroForm.textfield(name="ssn", value=SSNS[0])
        canvas.textAnnotation("call 415-867-2291")

    reading = drawn(draw)
    assert reading.wheres(f"ssn: {SSNS[0]}") == reading.wheres("415-867-2291") == ["page 1"]


def test_no_text_layer_is_a_skip():
    skips = drawn(lambda canvas: canvas.rect(9, 9, 99, 99)).skips
    assert skips == [Skip("a.pdf", "PDF with no text layer", pictures=1)]


def test_a_password_is_an_error():
    with pytest.raises(Unreadable, match="encrypted"):
        drawn(lambda canvas: canvas.drawString(9, 9, "text"), encrypt="secret")
