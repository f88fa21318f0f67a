import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.text.source_map import Lines, PerRow, edited, excerpt, substituted
from tests.readers.text_writers import TEXTS
from tests.readers.views import occurrences, segments_of

PIECES = {"a": "a", "b": "b", "<one>": "1", "<none>": ""}


@given(st.lists(st.sampled_from(sorted(PIECES))))
def test_each_character_of_an_edited_text_leads_back_to_its_own_spelling(pieces):
    original = "".join(pieces)
    text, offsets = substituted(original, "<.*?>", PIECES.get)
    spelled = [original[slice(*offsets.original(at, at + 1))] for at in range(len(text))]
    assert spelled == [piece for piece in pieces if PIECES[piece]]


def test_inserted_text_leads_back_to_where_it_was_inserted():
    text, offsets = edited("it is 42", [(6, 6, "age: ")])
    assert text == "it is age: 42"
    assert [offsets.original(*span) for span in [(11, 13), (7, 13), (3, 5)]] == [(6, 8), (6, 8), (3, 5)]


def test_an_excerpt_leads_back_across_its_gaps():
    text, offsets = excerpt("x one -- two y", [(2, 5), (9, 12)], " ")
    assert (text, offsets.original(0, 7), offsets.original(4, 7)) == ("one two", (2, 12), (9, 12))


def test_maps_compose_from_joined_cells_to_a_line_in_an_archive_member():
    table = Lines("id,name\n1,Ann\n22,Bo\n").sliced([[0, 3], [8, 10], [14, 17]])
    names = table.cell(1, 1).named("column", "name").inside("staff.csv")
    at = names.joined(["Ann", "Bo"], "; ").locate(5, 7)
    assert (*at[:4], at.where, at.in_file) == (3, 4, 3, 6, "staff.csv, column name", False)
    assert PerRow([table.cell(2), table.cell(1)]).transposed().locate(0, 1, 1, 0)[:2] == (3, 4)


def test_a_position_converts_back_to_its_span():
    lines = Lines("ab\ncd\nef")
    assert lines.span(lines.locate(4, 7)) == (4, 7)


@pytest.mark.parametrize("name", TEXTS)
def test_segments_are_plain_data(name):
    rows = [["Odile Farrowby", f"52748193{digit}"] for digit in range(5)]
    segments = segments_of(name, TEXTS[name](["name", "ssn"], rows))
    copies = pickle.loads(pickle.dumps(segments))
    assert list(occurrences(copies, r"52748193\d")) == list(occurrences(segments, r"52748193\d")) != []
