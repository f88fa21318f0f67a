import json

import pytest

from hybridpii_lint import scan_text
from tests.scans import found

ROWS = [("SSN", "219476031"), ("passport", "548120937"), ("badge", "527481936"), ("SSN", "261739058")]
EXPECTED = [("SSN", "219476031"), ("PASSPORT", "548120937"), ("SSN", "261739058")]


def table(header, rows):
    return "".join(",".join(row) + "\n" for row in [[header], *rows])


@pytest.mark.parametrize(
    "header",
    [
        "id_type,id_number",
        "Document Type,Document No",
        "identifierType,identifier",
        "field,value",
        "meta_key,meta_value",
        "本人確認書類の種類,書類番号",
    ],
)
def test_the_type_labels_the_value(header):
    assert found(table(f"row,{header}", [("7", *row) for row in ROWS]), "a.csv") == EXPECTED


def test_under_bare_headers_figures_count_only_if_most_types_are_personal():
    assert found(table("type,number", ROWS[:2]), "a.csv") == EXPECTED[:2]
    goods = [("card", "4829173645"), ("mobile", "3918274650"), ("furniture", "5730192841")]
    assert found(table("sku,type,number", [("A1", *row) for row in goods]), "a.csv") == []


def test_in_records_in_a_dump_and_with_the_value_first():
    records = json.dumps([{"id_number": number, "id_type": type} for type, number in ROWS])
    dump = f"INSERT INTO ids (id_type, id_number) VALUES {', '.join(map(repr, ROWS))};\n"
    assert found(records, "a.json") == found(dump, "a.sql") == EXPECTED


def test_a_row_stays_one_person_and_a_finding_keeps_its_place():
    rows = [("Priya Nair", *ROWS[0], "asthma"), ("Maria Garcia", *ROWS[1], "gout")]
    report = scan_text(table("name,id_type,id_number,diagnosis", rows), "a.csv")
    assert report.people == 2
    assert [item.type for item in report.findings] == [
        "PERSON",
        "SSN",
        "HEALTH",
        "PERSON",
        "PASSPORT",
        "HEALTH",
    ]
    at = report.findings[4].location
    assert (*at[:4], at.where) == (3, 23, 3, 32, "column id_number")


@pytest.mark.parametrize("header", ["phone_type,number", "phone_type,phone_number"])
def test_a_header_still_counts_beside_the_type(header):
    rows = [("home", "4158672291"), ("card", "3127749018")]
    assert found(table(header, rows), "a.csv") == [("PHONE", number) for _, number in rows]


@pytest.mark.parametrize(
    "header", ["order_type,order_number", "device_type,value", "type,value", "entity_type,entity_id"]
)
def test_the_type_of_something_else_labels_nothing(header):
    rows = [("1", "mobile", "48271936"), ("1", "desktop", "31277490"), ("2", "mobile", "31277491")]
    assert found(table(f"day,{header}", rows), "a.csv") == []


def test_rows_past_the_most_types_are_still_scanned():
    rows = [(f"phone {number}", "none") for number in range(300)] + [("ssn", "219-47-6031")]
    assert found(table("id_type,id_number", rows), "a.csv") == [("SSN", "219-47-6031")]
