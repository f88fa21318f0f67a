import docx
import pptx
import pytest

from hybridpii_lint.model import Unreadable
from tests.readers.document_writers import zip_bytes
from tests.readers.reading import SSNS, Reading, saved, written


def word(body, **parts):
    return zip_bytes({"[Content_Types].xml": "", "word/document.xml": body, **parts})


def run(text, tag="w:t"):
    return f"<w:r><{tag}>{text}</{tag}></w:r>"


def test_headers_footers_and_comments():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "in the head"
    document.sections[0].footer.paragraphs[0].text = "in the foot"
    document.add_comment(document.add_paragraph().add_run("in the body"), "in the margin")
    reading = Reading("a.docx", saved(document))
    wheres = [reading.wheres(f"in the {place}") for place in ("head", "foot", "body", "margin")]
    assert wheres == [["header"], ["footer"], ["body"], ["comments"]]


def test_deleted_text_is_read_and_does_not_split_what_stays():
    deleted = "".join(f"<w:del>{run(text, 'w:delText')}</w:del>" for text in ("219-47", "-6031"))
    body = f"<w:p>{run('527')}<w:noBreakHyphen/>{run('48')}{deleted}{run('-1936')}</w:p>"
    reading = Reading("a.docx", word(body))
    assert reading.wheres("527-48-1936") == reading.wheres("219-47-6031") == ["body"]


def test_a_text_box_is_read_once():
    box = f"<w:txbxContent><w:p>{run('boxed')}</w:p></w:txbxContent>"
    copies = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    body = f"<w:p>{run('527-48')}{copies}{run('-1936')}</w:p>"
    [segment] = Reading("a.docx", word(body)).segments
    assert segment.text.split() == ["527-48-1936", "boxed"]


def test_merged_cells_keep_their_neighbours_under_the_header():
    document = docx.Document()
    table = document.add_table(2, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "name"
    table.cell(0, 2).text = "ssn"
    for cell, text in zip(table.rows[1].cells, ["Marta", "Kowalczyk", SSNS[0]], strict=True):
        cell.text = text
    assert Reading("a.docx", saved(document)).cells("ssn") == SSNS[:1]


def test_footnotes_and_embedded_workbooks(tmp_path):
    parts = {
        "word/footnotes.xml": f"<w:p>{run('see above')}</w:p>",
        "word/embeddings/book.xlsx": written(tmp_path, "staff.xlsx"),
    }
    reading = Reading("a.docx", word("<w:p/>", **parts))
    assert reading.wheres("see above") == ["footnotes"]
    assert reading.cells("ssn") == SSNS


def test_slides_and_speaker_notes():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[0])
    slide.shapes.title.text = "on the slide"
    slide.notes_slide.notes_text_frame.text = "said aloud"
    reading = Reading("a.pptx", saved(deck))
    assert reading.wheres("on the slide") + reading.wheres("said aloud") == ["slide 1", "speaker notes"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<w:p>", "XML is corrupt"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "declares entities"),
        ("<a>" * 200_000, "nested past the limit"),
    ],
    ids=["cut", "entities", "deep"],
)
def test_bad_xml_is_refused(body, cause):
    with pytest.raises(Unreadable, match=cause):
        Reading("a.docx", word(body))
