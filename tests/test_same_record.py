"""A record gets the same verdict in every syntax. The people are invented."""

import random
import re
from pathlib import PurePath

import pytest

from hybridpii_lint import scan_text
from tests.syntaxes import SYNTAXES

GIVEN = [
    "Marta",
    "Tobias",
    "Priya",
    "Dennis",
    "Carla",
    "Anthony",
    "Leila",
    "Gregory",
    "Naomi",
    "Vincent",
    "Helen",
]
FAMILY = [
    "Kowalczyk",
    "Lindqvist",
    "Raghavan",
    "Whitfield",
    "Sandoval",
    "Okafor",
    "Brennan",
    "Thornton",
    "Vasquez",
]
STREETS = ["Haight Street", "Linden Avenue", "Corbett Road", "Alder Lane", "Winslow Drive"]
TOWNS = ["Madison, WI 53703", "Tucson, AZ 85719", "Dayton, OH 45402"]
ILLNESSES = ["asthma", "leukemia", "epilepsy", "schizophrenia", "diabetes"]


def name(r):
    return f"{r.choice(GIVEN)} {r.choice(FAMILY)}"


def japanese_name(r):
    return f"{r.choice(['佐々木', '高橋', '中村', '小林'])} {r.choice(['健一', '美咲', '直樹', '陽子'])}"


def day(r, first=1950, last=2002):
    return f"{r.randint(first, last)}-{r.randint(1, 12):02}-{r.randint(2, 28):02}"


def address(r):
    return f"{r.randint(200, 4000)} {r.choice(STREETS)}, {r.choice(TOWNS)}"


def code(r):
    return f"P{r.randint(10**6, 10**7)}"


# For each kind: the fewest rows that fail, or None if it is harmless; the name of the collection; one record.
RECORDS = {
    "condition": (1, "patients", lambda r: {"name": name(r), "condition": r.choice(ILLNESSES)}),
    "nameless": (
        1,
        "visits",
        lambda r: {"patient_id": r.randint(10**7, 10**8), "diagnosis": r.choice(ILLNESSES)},
    ),
    "birth": (
        1,
        "rows",
        lambda r: {"first_name": r.choice(GIVEN), "last_name": r.choice(FAMILY), "dob": day(r)},
    ),
    "address": (1, "rows", lambda r: {"name": name(r), "address": address(r)}),
    "pay": (1, "rows", lambda r: {"full_name": name(r), "salary": r.randint(41_000, 190_000)}),
    "record-number": (1, "rows", lambda r: {"name": name(r), "medical_record": code(r)}),
    "position": (
        1,
        "rows",
        lambda r: {"name": name(r), "lat": round(r.uniform(41, 44), 5), "lon": round(r.uniform(-90, -87), 5)},
    ),
    "japanese": (
        1,
        "rows",
        lambda r: {"氏名": japanese_name(r), "病名": r.choice(["喘息", "糖尿病", "白血病"])},
    ),
    "customer-list": (20, "customers", lambda r: {"name": name(r), "plan": r.choice(["basic", "pro"])}),
    "products": (
        None,
        "products",
        lambda r: {"name": r.choice(["Desk Lamp", "Oak Table"]), "sku": code(r), "condition": "used"},
    ),
    "releases": (
        None,
        "releases",
        lambda r: {"name": r.choice(["Focal Fossa", "Blue Heron"]), "date": day(r, 2004, 2024)},
    ),
    "books": (None, "books", lambda r: {"title": "Night Train", "author": name(r), "published": day(r)}),
    "stops": (
        None,
        "stops",
        lambda r: {
            "name": r.choice(["Union Square", "City Hall"]),
            "lat": round(r.uniform(41, 44), 5),
            "lon": -87.62451,
        },
    ),
}


@pytest.mark.parametrize("count", [1, 25])
@pytest.mark.parametrize("kind", RECORDS)
def test_the_syntax_does_not_change_the_verdict(kind, count):
    fewest, title, record = RECORDS[kind]
    seeded = random.Random(kind)
    rows = [record(seeded) for _ in range(count)]
    must_fail = bool(fewest and count >= fewest)
    wrong = [
        syntax
        for syntax, write in SYNTAXES.items()
        if scan_text(write(title, rows), name=f"a{PurePath(syntax).suffix}").over_limit != must_fail
    ]
    assert not wrong, " ".join(wrong)


@pytest.mark.parametrize(
    "syntax", ["calls.py", "columns.py", "string.py", "builders.java", "to-string.log", "yaml-block.md"]
)
def test_a_fix_replaces_the_values_in_place(syntax, lint, tmp_path):
    seeded = random.Random(1)
    rows = [RECORDS["birth"][2](seeded) for _ in range(3)]
    before = SYNTAXES[syntax]("rows", rows)
    (tmp_path / syntax).write_text(before)
    lint("--fix", syntax)
    after = (tmp_path / syntax).read_text()
    assert lint(syntax)[0] == 0
    assert not any(row["dob"] in after for row in rows)
    assert re.sub(r"\w+", "", after) == re.sub(r"\w+", "", before)


@pytest.mark.parametrize("kind", ["nameless", "japanese", "condition"])
@pytest.mark.parametrize(
    "write",
    [
        lambda rows: f"COLUMNS = {list(rows[0])}\nROWS = {[tuple(row.values()) for row in rows]}\n",
        lambda rows: f"DataFrame({[list(row.values()) for row in rows]}, columns={list(rows[0])})\n",
    ],
)
def test_rows_without_keys_take_them_from_a_list_nearby(write, kind):
    _, title, record = RECORDS[kind]
    seeded = random.Random(kind)
    assert scan_text(write([record(seeded) for _ in range(25)]), name=f"{title}.py").over_limit


def test_a_printed_data_frame_needs_no_well_known_header():
    frame = "               name condition\n0    Tobias Vasquez  epilepsy\n1  Rafael Whitfield  leukemia\n"
    assert {finding.type for finding in scan_text(frame, name="patients.txt").findings} == {
        "PERSON",
        "HEALTH",
    }
