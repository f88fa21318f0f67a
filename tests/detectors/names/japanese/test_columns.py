import pytest

from hybridpii_lint.detectors.names.japanese import column_evidence, is_name
from hybridpii_lint.model import Verdict

FULL = ["片桐 美緒", "沢村健吾", "宮本 さくら", "鷲尾　千尋", "林 誠"]
SURNAMES = ["森", "千葉", "高瀬", "南", "矢島"]
READINGS = ["カタギリ ミオ", "サワムラ ケンゴ", "ミヤモト サクラ", "ハヤシ マコト"]


@pytest.mark.parametrize(
    ("label", "cells"),
    [
        ("氏名", FULL),
        ("", FULL),
        ("name", FULL),
        ("氏名", ["片 桐 美 緒", "沢 村 健 吾"]),
        ("顧客名", [f"{name} 様" for name in FULL]),
        ("姓", SURNAMES),
        ("担当者", [*SURNAMES, "未定", ""]),
        ("名", ["葵", "翔", "さくら", "光", "健吾"]),
        ("first_name", ["葵", "翔", "ゆう子", "光", "健吾"]),
        ("フリガナ", READINGS),
        ("", READINGS),
        ("氏名（カナ）", ["ｶﾀｷﾞﾘ ﾐｵ", "ｻﾜﾑﾗ ｹﾝｺﾞ"]),
        ("ふりがな", ["かたぎり みお", "さわむらけんご", "はやし まこと"]),
        ("氏名", ["雫森 詠芯", "蛍塚 燈吾"]),
    ],
)
def test_columns_of_names(label, cells):
    assert column_evidence(label, cells)[0] >= 0.5


@pytest.mark.parametrize(
    ("label", "cells"),
    [
        ("name", ["緑茶", "林檎", "牛乳", "食パン", "醤油"]),
        ("名前", ["青森", "岩手", "宮城", "秋田", "山形", "福島", "山口"]),
        ("", ["渋谷", "上野", "品川", "中野", "新宿", "池袋", "目黒"]),
        ("駅名", ["高田", "大森", "田町", "神田", "大塚"]),
        ("顧客名", ["株式会社山田", "鈴木商店", "田中工業株式会社"]),
        ("担当", ["営業部", "経理課", "総務部"]),
        ("商品名カナ", ["リョクチャ", "リンゴ", "ギュウニュウ"]),
        ("フリガナ", ["トウキョウト", "オオサカフ", "ホッカイドウ"]),
        ("name", ["北京", "上海", "广州", "深圳", "重庆"]),
        ("氏名", ["", "未定"]),
    ],
)
def test_other_columns(label, cells):
    assert column_evidence(label, cells)[0] < 0.43


@pytest.mark.parametrize(
    ("cell", "verdict"),
    [
        ("片桐 美緒", Verdict.VALID),
        ("森", Verdict.VALID),
        ("ジョン・ドウ", Verdict.VALID),
        ("ｶﾀｷﾞﾘ ﾐｵ", Verdict.VALID),
        ("片桐(旧姓 森)美緒", Verdict.VALID),
        ("テスト 太郎", Verdict.PLACEHOLDER),
        ("合計", Verdict.INVALID),
        ("株式会社片桐", Verdict.INVALID),
        ("3名", Verdict.INVALID),
        ("", Verdict.INVALID),
    ],
)
def test_cells(cell, verdict):
    assert is_name(cell) is verdict
