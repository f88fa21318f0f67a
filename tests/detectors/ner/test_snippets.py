import pytest

from tests.detectors.ner.fakes import model, shown_to, votes


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.py", "Tobias = Helga(1)  # ask Priya first"),
        ("a.py", 'Tobias = Helga("ask Priya first")'),
        ("a.py", "def Tobias():\n    '''ask Priya first'''\n    Helga // Tobias and Helga"),
        ("a.js", "let Tobias = new Helga // ask Priya first"),
        ("a.js", "let Tobias = `ask Priya first`"),
        ("a.c", "#define Tobias Helga\n/* ask Priya first */"),
        ("a.sql", "select Tobias from Helga -- ask Priya first"),
        ("a.tsx", "<Tobias Helga>ask Priya first</Tobias>"),
        ("a.unknown", "Tobias Helga /* ask Priya first"),
    ],
)
def test_of_code_only_comments_and_strings_are_shown(path, code):
    assert shown_to("en", code, path=path, syntax="code") == ["ask Priya first"]


@pytest.mark.parametrize(
    "text",
    [
        "Return the number of rows. Raises ValueError if the field is None.",
        "Mark the page as dirty.",
        "Django and Jenkins are configured in settings.py.",
        "See ``Tobias`` and get_user(Helga) for details.",
    ],
)
def test_text_that_cannot_hold_a_name_is_not_shown(text):
    assert shown_to("en", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "Bitte geben Sie einen gültigen Wert für Martin ein.",
        "Aukeratu baliozko aukera bat, hautatutakoa ez dago erabilgarri.",
        "Пожалуйста, введите имя Martin ещё раз.",
    ],
)
def test_other_languages_are_only_shown_to_their_models(text):
    assert shown_to("en", text) == shown_to("ja", text) == []
    assert shown_to("other", text) or "Martin" not in text


def test_a_short_phrase_takes_the_language_of_the_others():
    assert shown_to("en", "Bitte geben Sie einen gültigen Wert ein.\nMartin an") == []
    assert shown_to("en", "Please enter a valid value.\nMartin an") == ["Martin an"]


def test_chinese_is_not_japanese():
    assert shown_to("ja", "请输入王小明的地址\n这个字段是必填项") == []


def test_kanji_alone_are_japanese_in_a_japanese_text():
    assert shown_to("ja", "次のとおりです。\n佐々木健一") == ["佐々木健一"]


def test_ordinary_japanese_is_not_shown():
    assert shown_to("ja", "データベースの設定変更を保存しました。") == []


def test_only_the_words_near_a_possible_name_are_shown():
    assert shown_to("en", f"{'very ' * 50}Priya {'much ' * 50}") == [f"{'very ' * 6}Priya{' much' * 6}"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_name_may_wrap_in_a_comment(newline):
    code = f"# This comment is long enough to have been wrapped, as we told Priya{newline}# Raman last week."
    [name] = votes([model("Priya Raman")], code, "a.py", "code")
    assert name.split() == ["Priya", "#", "Raman"]


def test_short_lines_stay_apart():
    assert shown_to("en", "Name: Priya\nManager: Tobias") == ["Name: Priya", "Manager: Tobias"]


def test_values_are_cut_out_of_structured_data():
    assert shown_to("en", '{"id": 7, "by": "Priya Raman", "ok": true}', syntax="data") == ["Priya Raman"]
