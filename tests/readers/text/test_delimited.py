import pytest

from hybridpii_lint.readers import blocks
from hybridpii_lint.readers.text import delimited
from tests.readers.views import columns, cutter, occurrences, segments_of
from tests.scans import found, values


def test_positions_count_doubled_quotes_and_line_breaks():
    text = 'note,ssn\n"say ""hi""\r\nto 219476031",527481936\n'
    found = [location for _, _, location in occurrences(segments_of("a.csv", text), r"\d{9}")]
    assert [(*location[:4], location.where) for location in found] == [
        (3, 4, 3, 13, "column note"),
        (3, 15, 3, 24, "column ssn"),
    ]


def test_a_quote_that_never_closes_costs_no_row():
    text = 'name,ssn\n"Odile,527481936\nRenske,219476031\n"Al",438257194\n'
    assert columns("a.csv", text)["ssn"] == ["527481936", "219476031", "438257194"]


def test_decimal_commas_are_not_separators():
    assert columns("a.csv", "a;b;ssn\n1,5;2,5;527481936\n")["ssn"] == ["527481936"]


def test_excels_formula_for_keeping_zeros():
    assert columns("a.csv", 'name,ssn\nOdile,="027481936"\n')["ssn"] == ["027481936"]


def test_json_in_a_cell_keeps_its_keys():
    assert columns("a.csv", 'id,payload\n1,"{""ssn"": ""527481936""}"\n')["ssn"] == ["527481936"]


def test_a_line_past_the_limit_is_read_as_text(monkeypatch):
    monkeypatch.setattr(delimited, "LONGEST_ROW", 500)
    monkeypatch.setattr(blocks, "BLOCK", 50)
    monkeypatch.setattr(blocks, "REACH", 50)
    text = "name,ssn\n" + "Odile,527481936\n" * 9 + "x 219476031 " * 400 + "\nRenske,438257194\n"
    found = list(occurrences(segments_of("a.csv", text), r"\d{9}"))
    assert [label for _, label, _ in found] == ["ssn"] * 9 + [""] * 400 + ["ssn"]
    assert all(cutter(text)(location) == value for value, _, location in found)


def test_single_quotes_enclose_cells():
    text = "'name','ssn'\n'O'Hara, Odile','527481936'\n'Marcus Delaney','261739058'"
    assert values(text, "PERSON", "staff.csv") == ["O'Hara, Odile", "Marcus Delaney"]


@pytest.mark.parametrize("header", ["Field,Value", "項目,内容"])
def test_one_personal_key_is_enough_under_a_header_of_keys_and_values(header):
    assert values(f"{header}\nSeat,14A\nPassport,548219307\n", "PASSPORT", "form.csv") == ["548219307"]


def test_a_form_may_have_fields_side_by_side():
    text = "氏名,森川 健太,生年月日,1986/7/14\n電話,09048271936,個人番号,529149091972\n"
    assert [kind for kind, _ in found(text, "form.csv")] == ["PERSON", "DATE_OF_BIRTH", "PHONE", "MY_NUMBER"]


def test_a_table_of_figures_is_no_form():
    assert found("metric,value\nmobile,48271936\ndesktop,58271936\n", "visits.csv") == []


def test_a_column_of_details_does_not_turn_a_table():
    text = "種別,内容,電話番号\n電話,折り返し,09048271936\nメール,苦情,08048271937\n"
    assert values(text, "PHONE", "calls.csv") == ["09048271936", "08048271937"]


def test_a_form_may_start_with_a_row_of_words():
    text = "First name,Marcus,Last name,Delaney\nPhone,6174829136,SSN,527481936\n"
    assert [kind for kind, _ in found(text, "form.csv")] == ["PERSON", "PERSON", "PHONE", "SSN"]


@pytest.mark.parametrize("count", [3, 39, 45, 300, 9000])
@pytest.mark.parametrize(
    "line", ["# export setting", "# a, b; c", "Made by the export", "gain,12", "Title,,"]
)
@pytest.mark.parametrize("separator", ",;\t")
def test_a_long_preamble_does_not_hide_the_header(line, count, separator):
    table = "id,ssn,ward\n" + "1,527481936,A\n" * 50
    assert len(columns("a.csv", f"{line}\n" * count + table.replace(",", separator))["ssn"]) == 50


def test_comments_above_a_table_with_no_extension():
    assert columns("export", "# setting\n" * 500 + "id,ssn\n1,527481936\n2,219476031\n")["ssn"]


def test_a_header_of_two_rows_below_a_preamble():
    assert columns("a.csv", "# setting\n" * 50 + "Details,,Values\nid,name,ssn\n1,Ann,527481936\n")["ssn"]
