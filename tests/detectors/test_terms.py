import pytest

from hybridpii_lint import Settings, scan_paths
from hybridpii_lint.settings import Terms
from tests.scans import found


def test_listed_terms_match_as_whole_words_in_any_case_and_spacing(tmp_path):
    file = tmp_path / "names.txt"
    file.write_text("# customers\nZyx Qwv\n鬼瓦 権造\n\n", encoding="utf-16")
    text = "ask zyx_QWV, not xzyx qwv or customers. 鬼瓦権造へ"
    assert found(text, terms=(Terms(str(file)),)) == [("PERSON", "zyx_QWV"), ("PERSON", "鬼瓦権造")]


@pytest.fixture
def terms(tmp_path):
    (tmp_path / "firms.txt").write_text("Quillmere\n")
    return lambda type="ORGANIZATION": (Terms(str(tmp_path / "firms.txt"), type),)


@pytest.mark.parametrize(
    ("disable", "count"), [("listed-term", 0), ("ORGANIZATION", 0), ("PERSON", 1), ("person-name", 1)]
)
def test_terms_are_switched_off_by_their_rule_or_their_own_type(terms, disable, count):
    assert len(found("sold to quillmere", terms=terms(), disable=(disable,))) == count


def test_a_term_does_not_displace_the_personal_mailbox_that_holds_it(terms):
    assert found("h.okonedo@quillmere.net", terms=terms()) == [("EMAIL", "h.okonedo@quillmere.net")]
    assert found("info@quillmere.net", terms=terms()) == [("ORGANIZATION", "quillmere")]


@pytest.mark.parametrize(
    "table",
    [
        "id,surname\n1,Okonedo\n2,Vornbrock\n3,Quillmere\n",
        "id,email\n1,ann@example.com\n2,bo@example.com\n3,Quillmere@example.com\n",
    ],
)
def test_a_term_is_found_in_a_column_of_names_or_placeholders(terms, table):
    assert ("ORGANIZATION", "Quillmere") in found(table, "a.csv", terms=terms())


def test_a_credit_excuses_only_terms_of_a_credited_type(terms):
    assert not found("# Copyright 2020 Quillmere\n", "a.py", terms=terms())
    assert found("# Copyright 2020 Quillmere\n", "a.py", terms=terms("SSN")) == [("SSN", "Quillmere")]


def test_a_term_is_found_in_a_file_name(terms, tmp_path):
    (file := tmp_path / "quillmere_invoice.txt").touch()
    (report,) = scan_paths([file], Settings(terms=terms())).files
    assert [(item.value, item.location.where) for item in report.findings] == [("quillmere", "file name")]
