"""Keyed values in code and logs, as the readers give them."""

import random

import pytest

from tests.readers.views import columns, cutter, occurrences, segments_of
from tests.syntaxes import SYNTAXES

ROWS = [{"name": "Kofi Sato", "diagnosis": "asthma"}, {"name": "Ruth Novak", "diagnosis": "gout"}]


@pytest.mark.parametrize("name", SYNTAXES)
def test_each_value_is_read_once_at_its_place(name):
    text = SYNTAXES[name]("patients", ROWS)
    found = occurrences(segments_of(name, text), "Kofi Sato|Ruth Novak|asthma|gout")
    assert sorted(cutter(text)(location) for _, _, location in found) == [
        "Kofi Sato",
        "Ruth Novak",
        "asthma",
        "gout",
    ]


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        ('Some("1984-03-19".to_string())', "1984-03-19"),
        ('new Date("1984-03-19")', "1984-03-19"),
        ("~D[1984-03-19]", "1984-03-19"),
        ("time.Date(1984, 3, 19, 0, 0, 0, 0, time.UTC)", "time.Date(1984, 3, 19, 0, 0, 0, 0, time.UTC)"),
    ],
)
def test_a_call_around_a_value_is_passed_over(value, cell):
    assert columns("a.rs", f'add(Row {{ name: "Kofi Sato", dob: {value} }})')["dob"] == [cell]


def test_a_word_without_quotes_is_a_variable_in_code_and_a_value_in_a_log():
    text = 'Row(name="Kofi Sato", salary=51000, diagnosis=asthma)\n'
    assert "diagnosis" not in columns("a.py", text)
    assert columns("a.log", text)["diagnosis"] == ["asthma"]


def test_a_constant_is_a_value():
    text = 'add(name: "Kofi Sato", diagnosis: :asthma)\nadd(name: "Ruth Novak", diagnosis: Illness::GOUT)'
    assert columns("a.rb", text)["diagnosis"] == ["asthma", "GOUT"]


def test_a_nested_object_stays_in_its_record():
    text = 'x = {name: "Kofi Sato", home: {street: "48 Alder Lane"}, salary: 51000}'
    table, _ = segments_of("a.js", text)
    assert [column.label for column in table.columns] == ["name", "home.street", "salary"]


def test_separate_variables_are_separate_records():
    text = 'function f() {\n  const a = {name: "Kofi Sato"};\n  const b = {salary: 51000};\n}'
    assert columns("a.js", text) == {}


def test_a_line_that_was_cut_short_does_not_hide_the_next():
    text = (
        '12:00 INFO {"name": "Ann Lee", "tags": ["a\n' * 80
        + '12:01 INFO {"name": "Kofi Sato", "salary": 51000}\n'
    )
    assert columns("a.log", text)["salary"] == ["51000"]


def test_a_table_is_not_named_after_words_that_may_be_data():
    table, _ = segments_of("a.log", 'INFO Kofi added patient {"name": "Kofi Sato", "salary": 51000}\n')
    assert table.name == "patient"


def test_no_value_is_lost_or_doubled_in_broken_code():
    pieces = [*"(){}[]\"'`,:=\n ", "=>", "name", "dob", '"Kofi Sato"', ".set", "salary: ", " 527481936 "]
    seeded = random.Random(1)
    for _ in range(300):
        text = 'name: "Ruth Novak", salary: 5, ' + "".join(seeded.choices(pieces, k=40))
        found = occurrences(segments_of(seeded.choice(["a.js", "a.log"]), text), "527481936")
        assert len(list(found)) == text.count("527481936"), text
