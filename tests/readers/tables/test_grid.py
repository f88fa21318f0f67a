import pytest

from hybridpii_lint.model import Location, Table
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.text.source_map import SourceMap
from tests.readers.views import columns_of, occurrences

ONE = ["Odile Farrowby", "odile@quillmere.net", "527481936"]
TWO = ["Renske Aldervoort", "renske@quillmere.net", "219476031"]
HEADER = ["name", "email", "ssn"]
SSNS = ["527481936", "219476031"]


class Indexes(SourceMap):
    def locate(self, start, end, row=0, column=0):
        return Location(row, column, start, end)


def columns(rows, **options):
    return columns_of(grid.tables(rows, Indexes(), **options))


@pytest.mark.parametrize(
    "above",
    [
        [],
        [[], ["", "", ""]],
        [["Staff list"], []],
        [["Exported", "2024-03-01"], ["By", "Payroll"]],
        [["Person", "Contact", "Tax"]],
    ],
)
def test_the_header_is_found_below_titles(above):
    assert columns([*above, HEADER, ONE, TWO])["ssn"] == SSNS


def test_a_header_of_unknown_words_stands_out_from_its_values():
    assert columns([["wer", "kontakt", "svnr"], ONE, TWO])["svnr"] == SSNS


def test_years_may_head_columns():
    assert columns([["name", "ssn", "2023", "2024"], ["Odile", SSNS[0], "1", "2"]])["ssn"] == SSNS[:1]


@pytest.mark.parametrize(
    "rows",
    [
        [ONE, TWO],
        [["Odile Farrowby", "n/a", ""], TWO, ONE],
        [["Odile Farrowby", "Mill Street"], ["Renske Aldervoort", "High Road"]],
        [["Odile Farrowby", "mobile", "415-682-4471"], ["Renske Aldervoort", "home", "312-744-9062"]],
    ],
)
def test_a_first_row_of_data_is_no_header(rows):
    assert columns(rows)["column 1"] == [row[0] for row in rows]


def test_a_value_in_a_header_is_scanned_and_never_becomes_a_label():
    segments = grid.tables([["Ask", ONE[1]], [*HEADER, SSNS[1]], [*ONE, "x"]], Indexes())
    assert [(text, at[:2]) for text, _, at in occurrences(segments, r"odile@|2194")] == [
        ("odile@", (0, 1)),
        ("2194", (1, 3)),
        ("odile@", (2, 1)),
    ]
    assert list(columns_of(segments)) == [*HEADER, "column 4"]


def test_a_second_table_has_its_own_header():
    found = columns([["sku", "price"], ["K7", "4.50"], [], ["Staff"], HEADER, ONE, TWO])
    assert (found["price"], found["ssn"]) == (["4.50"], SSNS)


@pytest.mark.parametrize(
    "rows",
    [
        list(zip(HEADER, ONE, TWO, strict=True)),
        [["Field", "Value"], *zip(HEADER, ONE, strict=True), [], *zip(HEADER, TWO, strict=True)],
        [["id", "key", "value"], ["1", "ssn", SSNS[0]], ["1", "city", "Lyon"], ["2", "ssn", SSNS[1]]],
    ],
)
def test_labels_may_stand_in_a_column(rows):
    assert columns(rows)["ssn"] == SSNS


def test_one_very_long_row_does_not_widen_the_table():
    segments = grid.tables([HEADER, *[ONE] * 500, [*TWO, *["x"] * 900, "last"]], Indexes())
    assert max(len(segment.columns) for segment in segments if isinstance(segment, Table)) < 30
    assert [at[:2] for _, _, at in occurrences(segments, "last")] == [(501, 903)]


def test_runs_share_a_sample_and_count_rows_on(monkeypatch):
    monkeypatch.setattr(grid, "RUN", 30)
    rows = [[f"n{number}"] for number in range(300)]
    runs = [table.columns[0] for table in grid.tables(rows, Indexes(), header=["ssn"])]
    assert len(runs) > 2
    assert {tuple(run.sample) for run in runs} == {tuple(row[0] for row in rows[:200])}
    assert runs[-1].locate(len(runs[-1].cells) - 1, 0, 4) == Location(299, 0, 0, 4, (("column", "ssn"),))


def test_a_header_below_many_titles():
    rows = [["Setting"]] * 300 + [["id", "ssn"], ["1", "527481936"]]
    assert [column.label for column in grid.tables(rows, Indexes())[-1].columns] == ["id", "ssn"]


@pytest.mark.parametrize(
    "header",
    [
        *("姓名,地址", "Nombre,Dirección", "नाम,पता", "الاسم,العنوان", "নাম,ঠিকানা", "ФИО,Адрес"),
        *("Nome,Data de nascimento", "PRENOM,Adresse", "Nama,Alamat", "이름,주소"),
    ],
)
def test_headers_in_other_languages_over_columns_of_words(header):
    labels = header.split(",")
    assert list(columns([labels, ["Odile Farrowby", "Lindenhof"]])) == labels
