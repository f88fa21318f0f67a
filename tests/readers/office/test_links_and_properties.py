import io
from zipfile import ZipFile

import docx
import pptx
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from odf import dc, meta, table, text
from odf.opendocument import OpenDocumentSpreadsheet, OpenDocumentText
from openpyxl import Workbook
from openpyxl.packaging.custom import StringProperty
from reportlab.pdfgen.canvas import Canvas

from hybridpii_lint import Settings, scan_paths
from tests.readers.document_writers import zip_bytes
from tests.readers.reading import saved

MAILBOX = "odile.farrowby@gmail.com"
SSN = "527-48-1936"


def word(target="", author="", title=""):
    document = docx.Document()
    document.part.relate_to(target, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    core = document.core_properties
    core.author, core.last_modified_by, core.title = author, author, title
    return saved(document)


def word_field(target):
    body = f"""<w:p><w:fldSimple w:instr=' HYPERLINK "{target}" '/></w:p>"""
    return zip_bytes({"[Content_Types].xml": "", "word/document.xml": body})


def slides(target="", author="", title=""):
    deck = pptx.Presentation()
    deck.slides.add_slide(deck.slide_layouts[0]).shapes.title.click_action.hyperlink.address = target
    core = deck.core_properties
    core.author, core.last_modified_by, core.subject = author, author, title
    return saved(deck)


def excel(target="", author="", title=""):
    book = Workbook()
    book.active["A1"] = "write"
    book.active["A1"].hyperlink = target or None
    book.properties.creator, book.properties.description = author, title
    book.custom_doc_props.append(StringProperty("MSIP_Label_f42aa342_Owner", author))
    return saved(book)


def excel_formula(target):
    book = Workbook()
    book.active["A1"] = f'=HYPERLINK("{target}","write")'
    return saved(book)


def open_text(target="", author="", title=""):
    document = OpenDocumentText()
    document.text.addElement(paragraph := text.P())
    paragraph.addElement(text.A(href=target, text="write"))
    for element in (meta.InitialCreator(text=author), dc.Creator(text=author), dc.Title(text=title)):
        document.meta.addElement(element)
    return saved(document)


def open_formula(target):
    document = OpenDocumentSpreadsheet()
    document.spreadsheet.addElement(sheet := table.Table(name="Staff"))
    sheet.addElement(row := table.TableRow())
    row.addElement(table.TableCell(formula=f'of:=HYPERLINK("{target}";"write")'))
    return saved(document)


def pdf(target="", author="", title=""):
    content = io.BytesIO()
    page = Canvas(content)
    page.drawString(50, 700, "write")
    page.linkURL(target, (50, 690, 90, 710))
    page.setAuthor(author)
    page.setTitle(title)
    page.save()
    return content.getvalue()


@pytest.fixture
def scan(tmp_path):
    def run(content, **settings):
        (tmp_path / "document").write_bytes(content)
        report = scan_paths([str(tmp_path / "document")], Settings(**settings))
        assert not report.skipped
        return [
            (item.type, item.value, item.location.where.partition(", key")[0])
            for file in report.files
            for item in file.findings
        ]

    return run


@pytest.mark.parametrize(
    ("write", "where"),
    [
        (word, "body, link"),
        (word_field, "body, link"),
        (slides, "slide 1, link"),
        (excel, "link"),
        (excel_formula, "link"),
        (open_text, "body, link"),
        (open_formula, "body, link"),
        (pdf, "page 1, link"),
    ],
)
def test_the_target_of_a_link_is_read(scan, write, where):
    assert scan(write(f"mailto:{MAILBOX}?subject=Hello")) == [("EMAIL", MAILBOX, where)]
    assert scan(write("tel:4158672291")) == [("PHONE", "4158672291", where)]
    assert scan(write("https://docs.python.org/3/library/re.html")) == []


@pytest.mark.parametrize("write", [word, slides, excel, open_text, pdf])
def test_properties_are_read_and_an_author_is_a_credit(scan, write):
    assert scan(write(title=f"Claim of {SSN}", author="Helena Okonedo")) == [("SSN", SSN, "properties")]
    assert scan(write(author=MAILBOX)) == []
    assert ("EMAIL", MAILBOX, "properties") in scan(write(author=MAILBOX), profile="recall")
    assert {type for type, *_ in scan(write(author=f"Helena Okonedo {SSN}"))} == {"SSN"}


def test_the_name_of_a_custom_property_labels_its_value(scan):
    book = Workbook()
    book.custom_doc_props.append(StringProperty("Employee SSN", "527481936"))
    document = OpenDocumentText()
    document.meta.addElement(meta.UserDefined(name="Employee SSN", text="527481936"))
    assert scan(saved(book)) == scan(saved(document)) == [("SSN", "527481936", "properties")]


def test_a_creditor_is_no_editor(scan):
    book = Workbook()
    book.custom_doc_props.append(StringProperty("Creditor", MAILBOX))
    assert scan(saved(book)) == [("EMAIL", MAILBOX, "properties")]


def test_a_formula_may_be_in_lower_case(scan):
    book = Workbook()
    book.active["A1"] = f'=hyperlink("mailto:{MAILBOX}","write")'
    assert scan(saved(book)) == [("EMAIL", MAILBOX, "link")]


def test_empty_properties_leave_a_document_readable(scan):
    content = io.BytesIO(word(f"mailto:{MAILBOX}"))
    with ZipFile(content, "a") as archive:
        archive.writestr("docProps/custom.xml", "")
    assert scan(content.getvalue()) == [("EMAIL", MAILBOX, "body, link")]
