from datetime import datetime
from zipfile import ZipFile

import openpyxl
import pytest
import xlsxwriter

from hybridpii_lint.fix.formats.formulas import ChangedColumns, columns_read
from hybridpii_lint.model import Unreadable
from tests.fix.formats.writers import MARCUS, NEW, PRIYA, rewrite


def parts(path):
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_workbook(path, **options):
    with xlsxwriter.Workbook(path, options) as book:
        bold, day = book.add_format({"bold": True}), book.add_format({"num_format": "yyyy-mm-dd"})
        sheet = book.add_worksheet("Our staff")
        sheet.write_row(
            "B2", ["full_name", "email", "birth_date", "salary", "n", "a", "b", "c", "note"], bold
        )
        sheet.write_rich_string("B3", bold, "Priya", " Raghunathan")
        sheet.write_url("C3", f"mailto:{PRIYA}", string=PRIYA)
        sheet.write_datetime("D3", datetime(1984, 3, 2), day)
        sheet.write_row("E3", [51200.5, 3])
        sheet.write_formula("G3", "=F3*2", None, 6)
        sheet.write_formula("H3", "=E3*2", None, 102401)
        sheet.write_formula("I3", '=RIGHT(B3,8)&"!"', None, "hunathan!")
        sheet.write_rich_string("J3", bold, "Urgent: ", f"ask {MARCUS} & co")
        sheet.write_comment("F3", f"From {MARCUS}")
        sheet.set_header(f"&C{MARCUS}")
        other = book.add_worksheet("Sums")
        other.write_formula("A1", "='Our staff'!H3+1", None, 102402)
        other.write_formula("C1", f"=COUNTIF('Our staff'!C:C,\"{PRIYA}\")", None, 1)
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "='Our staff'!$E$3:$E$3", "categories": "='Our staff'!$B$3:$B$3"})
        other.insert_chart("E1", chart)
        book.add_worksheet("Other").write("A1", "Green", bold)


@pytest.mark.parametrize("options", [{}, {"date_1904": True}, {"constant_memory": True}], ids=str)
def test_formulas_and_styles_stay_and_nothing_of_the_values_remains(tmp_path, options):
    write_workbook(path := tmp_path / "staff.xlsx", **options)
    before = parts(path)
    rewrite(path)
    after = parts(path)
    assert list(after) == list(before)
    assert all(after[name] == before[name] for name in ("xl/styles.xml", "xl/worksheets/sheet3.xml"))
    for old in (b"hunathan", b"Priya", b"moyelaran", b"51200", b"10240"):
        assert not [name for name, content in after.items() if old in content]
    book = openpyxl.load_workbook(path, rich_text=True)
    name, email, born, salary, *formulas, note = book["Our staff"][3][1:]
    assert (str(name.value), email.value) == ("Test Person", NEW[PRIYA])
    assert email.hyperlink.target == f"mailto:{NEW[PRIYA]}"
    assert (born.value, born.number_format, salary.value) == (datetime(1984, 1, 1), "yyyy-mm-dd", 50000)
    assert [cell.value for cell in formulas] == [3, "=F3*2", "=E3*2", '=RIGHT(B3,8)&"!"']
    assert formulas[0].comment.text == f"From {NEW[MARCUS]}"
    assert note.value[0].font.b and str(note.value) == f"Urgent: ask {NEW[MARCUS]} & co"
    assert book["Sums"]["C1"].value == f"=COUNTIF('Our staff'!C:C,\"{NEW[PRIYA]}\")"
    assert book.calculation.fullCalcOnLoad
    results = openpyxl.load_workbook(path, data_only=True)["Our staff"]
    assert (results["G3"].value, results["H3"].value) == (6, None)


def test_a_number_that_lost_its_zero_and_a_yes_keep_their_types(tmp_path):
    book = openpyxl.Workbook()
    for row in (["email", "ssn", "is_pregnant"], [PRIYA, 536904399, True], [MARCUS, 72334518, False]):
        book.active.append(row)
    book.save(path := tmp_path / "staff.xlsx")
    rewrite(path)
    rows = list(openpyxl.load_workbook(path).active.values)
    assert [row[:2] for row in rows[1:]] == [(NEW[PRIYA], 666000001), (NEW[MARCUS], 666000002)]
    assert all(type(row[2]) is bool for row in rows[1:])


def test_a_workbook_whose_pivot_table_holds_the_values_is_left(tmp_path):
    write_workbook(path := tmp_path / "staff.xlsx")
    with ZipFile(path, "a") as archive:
        source = '<cacheSource><worksheetSource ref="B2:E3" sheet="Our staff"/></cacheSource>'
        archive.writestr("xl/pivotCache/pivotCacheDefinition1.xml", source)
    with pytest.raises(Unreadable, match="pivot table"):
        rewrite(path)


@pytest.mark.parametrize(
    ("formula", "shift", "depends"),
    [
        ("SUM(A1:C9)", 0, True),
        ("SUM($B:$B)", 5, True),
        ("A1", 1, True),
        ("$A1", 1, False),
        ("SUM(2:2)", 0, True),
        ("Other!B1+LOG10(A1)+1E5", 0, False),
        ("SUM(First:Last!B1)", 0, True),
        ('"B1"&C1', 0, False),
        ('INDIRECT("x")', 0, True),
        ("SUM(wages)", 0, True),
        ("Staff[[#This Row],[pay]]", 0, True),
        ("Staff[[#This Row],[n]]*2", 0, False),
    ],
)
def test_which_formulas_depend_on_a_column(formula, shift, depends):
    changed = ChangedColumns()
    changed.add("Data", 1)
    names = {"wages": "Data!$B$2:$B$9", "staff": "Data!A1:C9", "staff[pay]": "Data!B1", "staff[n]": "Data!A1"}
    assert changed.are_in(columns_read(formula, "Data", names, shift)) == depends


@pytest.mark.parametrize(("formula", "is_fixed"), [(f'="{PRIYA}"', True), ('=B2&"@gmail.com"', False)])
def test_a_formula_must_not_bring_a_value_back(tmp_path, formula, is_fixed):
    with xlsxwriter.Workbook(path := tmp_path / "staff.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["email", "login"])
        sheet.write_formula("A2", formula, None, PRIYA)
        sheet.write("B2", "priya.raghunathan")
    if is_fixed:
        rewrite(path)
        assert openpyxl.load_workbook(path).active["A2"].value == f'="{NEW[PRIYA]}"'
    else:
        with pytest.raises(Unreadable, match="formula in cell A2"):
            rewrite(path)
