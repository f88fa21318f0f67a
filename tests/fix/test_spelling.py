import pytest

from hybridpii_lint.fix import spelling

NAME, KANA, STREET = "Test User7", "テスト ユーザー7", "7 Example Street, Anytown, XX 00000"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("527-48-1936", "666-00-0042"),
        ("527 48 1936", "666 00 0042"),
        ("５２７－４８－１９３６", "６６６－００－００４２"),
        ("43629157", "666000042"),
        ("527%2D481", "666000042"),
    ],
)
def test_digits_take_the_punctuation_of_the_value(value, expected):
    assert spelling.apply_format("666000042", value) == expected


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("1985-03-14", "1853-04-09"),
        ("7/14/86", "04/09/1853"),
        ("19850314", "18530409"),
        ("1985, 3, 14", "1853, 4, 9"),
        ("1985", "1853"),
        ("March 14, 1985", "April 09, 1853"),
        ("3rd of May, 1961", "09 of Apr, 1853"),
        ("昭和61年7月14日", "1853年4月9日"),
        ("S61.7.14", "1853-04-09"),
    ],
)
def test_dates(value, expected):
    assert spelling.date(1853, 4, 9, value) == expected


@pytest.mark.parametrize(
    ("spell", "text", "value", "expected"),
    [
        (spelling.name, NAME, "Marta Kowalczyk", "Test User7"),
        (spelling.name, NAME, "KOWALCZYK", "USER7"),
        (spelling.name, NAME, "Marta\r\n# Kowalczyk", "Test\r\n# User7"),
        (spelling.name, KANA, "山田　花子", "テスト　ユーザー7"),
        (spelling.name, KANA, "\\u5c71\\u7530", "\\u30c6\\u30b9\\u30c8\\u30e6\\u30fc\\u30b6\\u30fc7"),
        (spelling.email, "user7@example.com", "marta%40gmail.com", "user7%40example.com"),
        (spelling.address, STREET, "48 Alder Lane\\nSalem, OR 97301", "7 Example Street\\nAnytown, XX 00000"),
        (
            spelling.address,
            STREET,
            "48 Alder Lane;Salem;OR;97301",
            "7 Example Street;Anytown;XX 00000;XX 00000",
        ),
        (spelling.address, STREET, "48 Alder Lane<br>\n# Salem", "7 Example Street<br>\n# Anytown"),
    ],
)
def test_the_syntax_within_a_value_is_kept(spell, text, value, expected):
    assert spell(text, value) == expected


def test_coordinates_move_to_the_open_sea():
    assert spelling.coordinates(7, "35.6812, -139.7671") == "0.00000007, -0.00000007"
