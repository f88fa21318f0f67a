import itertools
import json

import pytest

from hybridpii_lint import scan_text
from hybridpii_lint.filetype import cache_key

GIVEN, FAMILY = ["Kofi", "Ruth", "Maren", "Diego", "Priya"], ["Sato", "Novak", "Brandt", "Ortiz"]
PEOPLE = [" ".join(name) for name in itertools.product(GIVEN, FAMILY)]


def table(header, rows):
    return "".join(f"{line}\n" for line in (header, *rows))


def causes(name, text):
    report = scan_text(text, name)
    assert report.over_limit == bool(report.risk.causes)
    return list(report.risk.causes.values())


@pytest.mark.parametrize(
    ("name", "header", "role"),
    [
        ("PatientList.csv", "name,ward", "patients"),
        ("a.csv", "customer_name,tier", "customers"),
        ("a.csv", "name,employee_no", "employees"),
        ("会員名簿2025.csv", "name,rank", "people"),
        ("films.csv", "name,rank", ""),
        ("a.csv", "name,employee_count", ""),
        ("customers.csv", "author,rank", ""),
    ],
)
def test_twenty_people_in_a_role_are_a_list_of_people(name, header, role):
    rows = [f"{person},7" for person in PEOPLE]
    assert causes(name, table(header, rows)) == [f"Person's name on a list of {role}"] * bool(role)
    assert causes(name, table(header, rows[1:])) == []


def test_a_name_that_makes_a_list_of_people_is_not_scanned_as_another():
    assert cache_key("patients.csv") != cache_key("cast.csv")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "a.csv",
            "participantId,icd10\n7,C50.9\n",
            "Health information in a record that a person's number singles out",
        ),
        (
            "patients.csv",
            "id,diagnosis\n7,Gout\n",
            "Health information in a record that a person's number singles out",
        ),
        (
            "a.csv",
            "dob,diagnosis\n1986-07-14,Gout\n",
            "Health information in a record that a birth date singles out",
        ),
        ("a.csv", "patient_id;lat\n7;41,9123\n", "in a record that a person's number singles out"),
        ("a.csv", "name,genotype\nRuth Novak,AG\n", "Genetic information beside a person's name"),
        ("a.csv", "name,lat,lng\nRuth Novak,41.9123,-87.6812\n", "Exact position beside a person's name"),
        ("a.csv", "imei,lat\n353918114827369,41.9123\n", "in a record that tracks a device or vehicle"),
        ("a.log", "vin=TMBJC7NY0PF041786 lat=41.9123\n", "in a record that tracks a device or vehicle"),
    ],
)
def test_what_ties_a_value_to_a_person(name, text, cause):
    assert causes(name, text)[0].endswith(cause)


@pytest.mark.parametrize(
    "text",
    [
        "id,diagnosis,radius\n842302,M,17.99\n842517,B,20.57\n",
        "name,lat,lon\nLincoln Park,41.9214,-87.6513\nUnion Station,41.8786,-87.6403\n",
        "name,lat,lon\nCharlotte,35.2271,-80.8431\nAustin,30.2672,-97.7431\nMadison,43.0731,-89.4012\n",
        "vin,license_plate\nTMBJC7NY0PF041786,HH-KT 4827\n",
    ],
)
def test_a_table_about_nobody_passes(text):
    assert causes("a.csv", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "氏名,年齢\n森瀬 健太,41\n",
        "mail\nk.morise@docomo.ne.jp\n",
        "tel\n+81 90 5827 4196\n",
        "生年月日\n1986/07/14\n",
    ],
)
def test_japanese_records_fall_under_the_appi(text):
    assert "APPI" in scan_text(text, "a.csv").risk.regulations


def test_other_records_do_not():
    assert "APPI" not in scan_text("name,tel\nRuth Novak,812-482-9136\n", "a.csv").risk.regulations


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("field", "type"),
    [
        ({"geometry": {"type": "Point", "coordinates": [-87.681234, 41.912345]}}, "GPS_COORDINATES"),
        ({"face_embedding": [0.0132, -0.2871, 0.441, 0.0917] * 32}, "BIOMETRIC"),
    ],
)
def test_a_list_of_fractions_belongs_to_its_record(field, type, indent):
    text = json.dumps([{"name": name, **field} for name in PEOPLE[:2]], indent=indent)
    assert scan_text(text, "a.json").risk.causes[type, False].endswith("beside a person's name")


@pytest.mark.parametrize(
    ("name", "heading", "item"),
    [
        ("a.md", "# {}\n", "- {}"),
        ("a.md", "# {}\n", "Name: {}\nPlan: pro\n"),
        ("a.py", "{} = [", "    '{}',"),
        ("a.js", "const {} = [", "  {{name: '{}', plan: 3}},"),
    ],
)
def test_twenty_customers_are_a_list_of_people_in_any_syntax(name, heading, item):
    items = [item.format(person) for person in PEOPLE]
    expected = ["Person's name on a list of customers"]
    assert causes(name, table(heading.format("customers"), items)) == expected
    assert causes(name, table(heading.format("authors"), items)) == []
    assert causes(name, table(heading.format("customers"), items[:2] * 15)) == []


@pytest.mark.parametrize(
    ("rows", "cited"),
    [
        (["812-482-9136,rnovak71@gmail.com"], {"CCPA"}),
        (["+49 30 58274196,rnovak71@gmail.com"], {"GDPR"}),
        (["090-5827-4196,rnovak71@gmail.com"], set()),
        (["812-482-9136,rnovak71@gmx.de"], {"CCPA", "GDPR"}),
        ([",rnovak71@gmail.com"], {"CCPA", "GDPR"}),
        (["812-482-9136,", "0648271936,"], {"CCPA", "GDPR"}),
    ],
)
def test_a_regional_law_is_not_cited_for_data_from_elsewhere(rows, cited):
    report = scan_text("\n".join(["phone,email", *rows, ""]), "a.csv")
    assert {"CCPA", "GDPR"}.intersection(report.risk.regulations) == cited
