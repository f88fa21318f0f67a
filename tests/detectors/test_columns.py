import random

import pytest
from stdnum import luhn, verhoeff

from hybridpii_lint import scan_text
from tests.scans import found, values


def numbers(count, digits, seed=1):
    generator = random.Random(seed)
    return [str(generator.randrange(2 * 10 ** (digits - 1), 7 * 10 ** (digits - 1))) for _ in range(count)]


def table(header, cells):
    return header + "".join(f"{cell},{row % 7}\n" for row, cell in enumerate(cells))


def test_a_column_that_validates_needs_no_header():
    aadhaars = [number + verhoeff.calc_check_digit(number) for number in numbers(20, 11)]
    assert values(table("", aadhaars), "AADHAAR", "export.csv") == aadhaars


def test_a_tenth_of_a_column_passes_a_checksum_by_chance():
    references = ["4" + number for number in numbers(100, 15)]
    assert any(map(luhn.is_valid, references))
    assert found(table("ref,qty\n", references), "export.csv") == []


def test_nine_digits_without_a_header_or_a_person_are_nothing():
    assert found(table("", numbers(50, 9)), "export.csv") == []


def test_other_data_in_a_typed_column_is_still_found():
    text = "ssn,qty\n527481936,1\nask odile.farrowby@quillmere.net,2\n261739058,3\n"
    assert [type for type, _ in found(text, "export.csv")] == ["SSN", "EMAIL", "SSN"]


def test_a_sensitive_column_counts_only_in_rows_that_identify_someone():
    text = "email,diagnosis\nodile.farrowby@quillmere.net,asthma\n,diabetes\n"
    report = scan_text(text, "visits.csv")
    assert [finding.value for finding in report.findings] == ["odile.farrowby@quillmere.net", "asthma"]
    assert report.people == 1
    assert "HIPAA" in report.risk.regulations
    assert report.risk.score > scan_text(text.replace("diagnosis", "remark"), "visits.csv").risk.score


def test_beside_names_a_vague_header_counts_as_none():
    people = ["Priya Nair", "Helena Okonedo", "Maria Garcia"]
    aadhaars = [number + verhoeff.calc_check_digit(number) for number in numbers(3, 11)]

    def rows(cells):
        return "name,number\n" + "".join(f"{name},{cell}\n" for name, cell in zip(people, cells, strict=True))

    assert values(rows(aadhaars), "AADHAAR", "export.csv") == aadhaars
    assert {type for type, _ in found(rows([1741938275, 1611938999, 1541930001]), "export.csv")} == {"PERSON"}


def test_headers_are_folded_as_values_are():
    text = "ＴＥＬ,Social\xa0Security\n0358274196,527481936\n"
    assert found(text, "export.csv") == [("PHONE", "0358274196"), ("SSN", "527481936")]


@pytest.mark.parametrize(
    "cell", ["527,481,936", "527.481.936", "527 481 936", "527481936.0", "5.27481936E+08", "43629157"]
)
def test_a_number_that_a_spreadsheet_rewrote_is_found_under_its_header(cell):
    assert values(f"ssn;qty\n{cell};1\n{cell};2\n", "SSN", "export.csv") == [cell, cell]


@pytest.mark.parametrize(
    "header", ["First,Last", "Given,Family", "first_name,last", "FIRSTNAME,Middle", "Vorname,Name"]
)
def test_a_part_of_a_name_beside_another_needs_no_dictionary(header):
    text = f"{header},Dept\nMarta,Quillfeather,HR\nDevon,Aldervoort,IT\n"
    assert values(text, "PERSON", "staff.csv") == ["Marta", "Quillfeather", "Devon", "Aldervoort"]


@pytest.mark.parametrize(
    ("header", "rest"), [("name,first,last", "Aachen,Zwickau"), ("name,family,genus", "Rosaceae,Malus")]
)
def test_the_same_words_beside_a_whole_name_mean_something_else(header, rest):
    text = f"{header}\nPriya Nair,{rest}\nMaria Garcia,{rest}\n"
    assert values(text, "PERSON", "trips.csv") == ["Priya Nair", "Maria Garcia"]


def test_a_header_of_romanised_japanese_is_no_name():
    assert values("sei,mei\n佐藤,健一\n高橋,美咲\n", "PERSON", "a.csv") == ["佐藤", "健一", "高橋", "美咲"]


@pytest.mark.parametrize("header", ["セイ,メイ", "フリガナ（セイ）,フリガナ（メイ）"])
def test_a_header_of_readings_is_no_name(header):
    assert values(f"{header}\nササキ,ケンイチ\n", "PERSON", "a.csv") == ["ササキ", "ケンイチ"]


@pytest.mark.parametrize(
    "header",
    [
        "birth_year,birth_month,birth_day",
        "Year of birth,Month of birth,Day of birth",
        "DOB_YYYY,DOB_MM,DOB_DD",
        "生年,生月,生日",
    ],
)
def test_a_birth_date_in_three_columns_is_reported_at_its_year(header):
    text = f"氏名,{header}\n佐々木 健一,1986,7,14\n"
    assert found(text, "a.csv") == [("PERSON", "佐々木 健一"), ("DATE_OF_BIRTH", "1986")]


def test_a_year_and_month_of_birth_are_no_birth_date():
    assert values("name,birth_year,birth_month\nPriya Nair,1986,7\n", "DATE_OF_BIRTH", "a.csv") == []
