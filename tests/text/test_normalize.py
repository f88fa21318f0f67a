import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybridpii_lint.text.normalize import Text
from tests.scans import found


@pytest.mark.parametrize(
    ("before", "value", "after", "type"),
    [
        ("番号は", "５３６－７１－４０９２", "です", "SSN"),
        ("", "536‑71‑4092", "", "SSN"),
        ("電話", "０９０ー５５６６ー０９１２", "まで", "PHONE"),
        ("?to=", "odile.farrowby%40quillmere.net", "&x=1", "EMAIL"),
        ('"\\u003c', "odile.farrowby\\u0040quillmere.net", '\\u003e"', "EMAIL"),
        ('"hello\\n', "odile.farrowby@quillmere.net", '\\n"', "EMAIL"),
        ("", "odile.farrowby\\\\u0040quillmere.net", "", "EMAIL"),
        ("&lt;", "odile.farrowby&#64;quillmere.net", "&gt;", "EMAIL"),
        ("\u200b", "odile.farrowby\u200b@quillmere.net", "\u200b", "EMAIL"),
        ("😀 ", "4556\xa09767\xa04802\xa03281", "", "CREDIT_CARD"),
    ],
)
def test_no_spelling_hides_a_value(before, value, after, type):
    assert found(before + value + after) == [(type, value)]


def test_an_escape_between_letters_beyond_ascii_is_decoded():
    assert Text("Karl\\-Ötker, é\\_è").fold().text == "Karl-Ötker, é_è"


def test_a_long_vowel_is_only_a_dash_between_digits():
    assert Text("コーヒー 1ー2").fold().text == "コーヒー 1-2"


PIECES = {"a": "a", "é": "é", "山": "山", "１": "1", "%40": "@", "\\u5c71": "山", "&amp;": "&", "\u200b": ""}


@given(st.lists(st.sampled_from(sorted(PIECES)), max_size=12))
def test_each_folded_character_leads_back_to_its_own_spelling(pieces):
    original = "".join(pieces)
    text = Text(original).fold()
    assert text.text == "".join(PIECES[piece] for piece in pieces)
    spelled = [original[slice(*text.original(at, at + 1))] for at in range(len(text.text))]
    assert spelled == [piece for piece in pieces if PIECES[piece]]


@given(st.text(max_size=20), st.lists(st.integers(0, 20), max_size=5))
def test_byte_offsets_convert_in_any_order(string, offsets):
    text = Text(string)
    for offset in offsets:
        assert text.offset(len(text.text[:offset].encode())) == min(offset, len(string))
