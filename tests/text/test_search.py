import pytest

from hybridpii_lint import rules
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.search import KnownValues, identifies_someone

TYPES = rules.load(Settings()).types


def found(type, value, text):
    values = KnownValues()
    values.add(value, "item", TYPES[type])
    return [text[start:end] for start, end, _ in values.find(text)]


@pytest.mark.parametrize(
    ("type", "value", "spelled"),
    [
        *(
            ("PERSON", "José Müller", spelled)
            for spelled in (
                "JOSE MULLER",
                "jose_mueller",
                "JoseMuller",
                "Müller, José",
                "Jose\u0301 Mu\u0308ller",
                "Jos%C3%A9%20M%C3%BCller",
                r"Jos\u00e9 M\u00fcller",
                "Jos&eacute;&nbsp;M&uuml;ller",
                'José","Müller',
            )
        ),
        ("PERSON", "Sean O'Brien", "sean o''brien"),
        ("PERSON", "Søren Groß", "Soren Gross"),
        ("PERSON", "Mary Ann Okafor", "Okafor, Mary Ann"),
        ("PERSON", "山田 太郎", "山田太郎"),
        ("PERSON", "山田太郎", "山田　太郎"),
        ("PERSON", "ヤマダ タロウ", "ﾔﾏﾀﾞ ﾀﾛｳ"),
        ("PERSON", "Li Wu", "li_wu"),
        ("EMAIL", "hb71@fastmail.com", "HB71%40Fastmail.com"),
        ("SSN", "536228741", "536-22-8741"),
        ("PHONE", "+1 415 839 2716", "(415) 839-2716"),
        ("PHONE", "415.839.2716", "+14158392716"),
        ("PHONE", "415.839.2716", "1-415-839-2716"),
        ("PHONE", "090-3829-4716", "+81 90 3829 4716"),
        ("PHONE", "090-3829-4716", "819038294716"),
        ("PHONE", "447911123457", "07911 123457"),
        ("PHONE", "+39 02 8392 7164", "02 8392 7164"),
        ("PHONE", "(415) 839-2716 x12", "415.839.2716"),
        ("PHONE", "+819038294716", "０９０－３８２９－４７１６"),
        ("PHONE", "+44 20 7183 4750", "+44 (0)20 7183 4750"),
        ("DATE_OF_BIRTH", "April 2, 1979", "1979-04-02"),
    ],
)
def test_a_value_is_found_as_people_write_it(type, value, spelled):
    assert found(type, value, f"see 7 {spelled}; later") == [spelled]
    assert found(type, value, f"é\\n{spelled}") == [spelled]


@pytest.mark.parametrize(
    ("type", "value", "text"),
    [
        ("PERSON", "Ann Lee", "Joann Leeds, Ann"),
        ("PERSON", "Ma Ke", "make"),
        ("PERSON", "Theo", "the O"),
        ("PERSON", "Rosemary", "rose Mary"),
        ("PERSON", "田中", "山田、中村"),
        ("PERSON", "Ann Lee", "Ann\n\x1e\nLee"),
        ("SSN", "536228741", "a536228741f 1536228741 [5, 36, 228741]"),
        ("PHONE", "(415) 839-2716", "4158.392716 994158392716 (215) 839-2716"),
        ("PHONE", "+1 415 839 2716", "+444158392716"),
        ("PHONE", "+1 415 839 2716", "58392716 158392716"),
        ("PHONE", "(658) 839-2716", "88392716"),
    ],
)
def test_a_chance_likeness_is_not_found(type, value, text):
    assert found(type, value, text) == []


def test_each_item_of_one_value_is_found():
    values = KnownValues()
    values.add("Ann Lee", 1)
    values.add("ANN LEE", 2)
    assert sorted(values.find("to Ann Lee")) == [(3, 10, 1), (3, 10, 2)]


@pytest.mark.parametrize(
    ("type", "does", "does_not"),
    [
        ("PERSON", "Odile Farrowby", "Georgia"),
        ("PERSON", "山田太郎", "ジョージア"),
        ("ADDRESS", "48 Alder Lane", "Suite 2001"),
        ("SSN", "536-22-8741", "8741"),
    ],
)
def test_what_identifies_someone_by_itself(type, does, does_not):
    assert identifies_someone(does, TYPES[type]) and not identifies_someone(does_not, TYPES[type])


def test_values_are_still_found_after_much_text_without_any():
    values = KnownValues()
    values.add("José Müller", "name", TYPES["PERSON"])
    values.add("415.839.2716", "phone", TYPES["PHONE"])
    assert not list(values.find("def step(value):\n    return value * 7\n" * 20_000))
    texts = ["by JOSE_MULLER.", "Jos%C3%A9%20M%C3%BCller", "Müller, José", "+1 (415) 839-2716", "Ann Okafor"]
    assert [len(list(values.find(text))) for text in texts] == [1, 1, 1, 1, 0]
    values.add("Ann Okafor", "name", TYPES["PERSON"])
    assert list(values.find(texts[-1]))


@pytest.mark.parametrize(
    ("value", "spelled"),
    [("José Müller", "JOSÉ MU\u0308LLER"), ("Soren Weiss", "Søren™ Weiß"), ("山田 太郎", "山田太郎")],
)
def test_the_quick_search_of_a_long_text_misses_no_other_letters(value, spelled):
    assert found("PERSON", value, "née 日本. " * 70_000 + spelled) == [spelled]
