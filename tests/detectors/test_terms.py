from hybridpii_lint.settings import Terms
from tests.scans import found


def test_listed_terms_match_as_whole_words_in_any_case_and_spacing(tmp_path):
    file = tmp_path / "names.txt"
    file.write_text("# customers\nZyx Qwv\n鬼瓦 権造\n\n", encoding="utf-16")
    text = "ask zyx_QWV, not xzyx qwv or customers. 鬼瓦権造へ"
    assert found(text, terms=(Terms(str(file)),)) == [("PERSON", "zyx_QWV"), ("PERSON", "鬼瓦権造")]
