import datetime

import openpyxl
import pytest
import xlwt
from openpyxl.comments import Comment

from hybridpii_lint.model import Unreadable
from hybridpii_lint.readers.office.sheets import cell_name
from tests.readers.document_writers import zip_bytes
from tests.readers.reading import Reading, saved, written

BORN = datetime.date(1985, 3, 4)


def ods(rows, manifest=""):
    content = (
        f'<o><office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet></o>'
    )
    return zip_bytes({"META-INF/manifest.xml": manifest, "content.xml": content})


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods_cell(text="", attributes="", repeats=1):
    start = f'<table:table-cell table:number-columns-repeated="{repeats}" {attributes}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


@pytest.mark.parametrize(("column", "name"), [(0, "A1"), (25, "Z1"), (26, "AA1"), (16383, "XFD1")])
def test_cell_names(column, name):
    assert cell_name(0, column) == name


def test_xlsx_hidden_sheets_dates_numbers_and_comments():
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Old")
    sheet.sheet_state = "veryHidden"
    sheet["C3"], sheet["D3"], sheet["C4"], sheet["D4"] = "dob", "card", BORN, 4532015112830366
    sheet["D4"].comment = Comment("call 415-867-2291", "")
    reading = Reading("a.xlsx", saved(book))
    assert reading.cells("dob") == ["1985-03-04"]
    assert reading.wheres("4532015112830366") == ["sheet Old, cell D4, column card"]
    assert reading.wheres("415-867-2291") == ["comment on D4"]


def test_xls_hidden_sheets_dates_and_a_far_cell():
    book = xlwt.Workbook()
    book.add_sheet("Empty")
    sheet = book.add_sheet("Old")
    sheet.visibility = 1
    sheet.write(0, 0, "dob")
    sheet.write(1, 0, BORN, xlwt.easyxf(num_format_str="DD/MM/YY"))
    sheet.write(65535, 255, "415-867-2291")
    reading = Reading("a.xls", saved(book))
    assert reading.cells("dob") == ["1985-03-04"]
    assert reading.wheres("415-867-2291")[0].startswith("sheet Old, cell IV65536")


def test_ods_stored_values_padding_and_comments():
    note = "<office:annotation><dc:date>2020</dc:date><text:p>call 415-867-2291</text:p></office:annotation>"
    rows = [
        ods_row(ods_cell("dob") + ods_cell("card") + ods_cell("ssn") + ods_cell(repeats=16000)),
        ods_row(
            ods_cell("03/04/85", 'office:date-value="1985-03-04"')
            + ods_cell("4.53E+15", 'office:value="4532015112830366"')
            + ods_cell(note + "043-62-9157", 'office:value="43629157"')
        ),
        ods_row(ods_cell(repeats=16384), 1048573),
        ods_row(ods_cell(repeats=16383) + ods_cell("far out")),
    ]
    reading = Reading("a.ods", ods("".join(rows)))
    assert reading.cells("dob") + reading.cells("card") == ["1985-03-04", "4532015112830366"]
    assert reading.cells("ssn") == ["043-62-9157"]
    assert reading.wheres("415-867-2291") == ["comment on C2"]
    assert reading.wheres("far out")[0].startswith("sheet S, cell XFD1048576")


def test_ods_repeats_have_a_limit():
    with pytest.raises(Unreadable, match="limit of 20,000,000 cells"):
        Reading("a.ods", ods(ods_row(ods_cell("x", repeats=16384), 1048576)))


def test_an_encrypted_ods_is_refused():
    with pytest.raises(Unreadable, match="encrypted"):
        Reading("a.ods", ods("", "<manifest:encryption-data/>"))


@pytest.mark.parametrize("far", ["XFD1048576", "CA1048576"])
def test_a_stray_xlsx_cell_is_refused_before_it_takes_memory(far):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[far] = "x"
    with pytest.raises(Unreadable, match="stray cell"):
        Reading("a.xlsx", saved(book))


def test_formatting_far_out_is_no_stray_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = "some text"
    book.active["XFD1048576"].number_format = "0.00"
    assert Reading("a.xlsx", saved(book)).places("some text")


@pytest.mark.parametrize("name", ["staff.xlsx", "staff.xls", "staff.ods"])
def test_lost_leading_zeros_come_back(tmp_path, name):
    rows = [[527481936, 100], [43629157, 99], [219476031, 101]]
    reading = Reading(name, written(tmp_path, name, ["ssn", "id"], rows))
    assert reading.cells("ssn") == ["527481936", "043629157", "219476031"]
    assert reading.cells("id") == ["100", "99", "101"]


@pytest.mark.parametrize(
    ("stream", "cause"), [("WordDocument", "save it as .docx"), ("EncryptedPackage", "it is encrypted")]
)
def test_other_compound_files_are_refused(tmp_path, stream, cause):
    def entry(name):
        return name.encode("utf-16-le").ljust(64, b"\0") + (2 * len(name) + 2).to_bytes(2, "little")

    content = written(tmp_path, "staff.xls").replace(entry("Workbook"), entry(stream))
    with pytest.raises(Unreadable, match=cause):
        Reading("a", content)


def test_a_workbook_that_miscounts_its_strings_is_read(tmp_path):
    content = bytearray(written(tmp_path, "staff.xls"))
    table = content.index(b"\4\0\0name") - 4
    content[table] += 3
    reading = Reading("a.xls", bytes(content))
    assert reading.cells("name")[0] == "Marta Kowalczyk"
    assert [skip.error for skip in reading.skips] == [False]
