import pytest

from tests.detectors.ner.fakes import model, votes


@pytest.mark.parametrize(
    ("text", "answer", "name"),
    [
        ("佐々木さんに会った。", "佐々木さん", "佐々木"),
        ("佐々木社長に会った。", "佐々木", "佐々木"),
        ("昨日アレクサンドラ・ノヴァクが来た。", "アレクサンドラ・ノヴァク", "アレクサンドラ・ノヴァク"),
    ],
)
def test_names_are_kept_and_trimmed(text, answer, name):
    assert votes([model(answer, "ja")], text) == {name: 1.0}


@pytest.mark.parametrize("mistake", ["村井商店", "R20260702", "アメリカ", "財務省", "Google", "村井(?=商店)"])
def test_known_mistakes_are_dropped(mistake):
    text = "佐々木はアメリカで村井商店と財務省とGoogleにR20260702を送った。"
    assert votes([model(f"佐々木|{mistake}", "ja")], text) == {"佐々木": 1.0}
