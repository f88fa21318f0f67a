import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybridpii_lint.detectors.names.japanese import find
from hybridpii_lint.model import Verdict
from hybridpii_lint.text.normalize import BARRIER, Text

FLOOR = 0.43

NAMED = [
    # honorifics, titles and introductions
    "«高瀬»様より折り返しのお電話がありました。",
    "営業部の«宮下»さんと«森»さんが同席します。",
    "経理課«大久保»様",
    "«沢村 健吾» 殿",
    "«南»さんに確認してください。",
    "«岸本»部長と«長谷川»課長が承認しました。",
    "«黒沢»先生の診察を受けた。",
    "«関»氏は取材に応じなかった。",
    "いつもお世話になっております。北斗電機の«矢島»です。",
    "«片桐美緒»と申します。",
    "担当の«辻»が伺います。",
    "本件の担当は«真鍋»です。",
    "詳細は総務部«瀬戸»までご連絡ください。",
    "«島田健一»様宛にお送りしました。",
    "«中野»より連絡あり。«千葉»は本日休暇です。",
    "@«松本» レビューお願いします",
    # full names need no cue
    "昨日、«藤原達也»が契約書に署名した。",
    "«佐々木 結衣»",
    "«髙橋直人»と«山﨑真由美»が出席した。",
    "«林誠»が報告した。",
    "«五十嵐　拓海»",
    "«宮本さくら»が受付を済ませた。",
    "«小野寺 あかり»",
    "«西田ゆう子»さん",
    "«松井エリカ»は欠席です。",
    "代表取締役社長«桐生雅彦»",
    # labels and lists
    "氏名：«東　光»",
    "氏名　«鷲尾千尋»",
    "【担当】«堀»",
    "出席者：«三浦»、«南»、«大和»（書記）、«千葉»",
    "参加者: «岡部»・«福島»・«須藤»",
    "| 担当者 | «川崎» |",
    '{"last_name": "«森»", "first_name": "«葵»"}',
    "<author>«秋山»</author>",
    "フリガナ：«ムラカミ ショウタ»",
    "口座名義 «ﾑﾗｶﾐ ｼｮｳﾀ»",
    "«村上翔太»（«ムラカミショウタ»）",
    "ふりがな: «むらかみ しょうた»",
    "署名: «KIRIYAMA Ren»",
    # kana and Latin letters
    "«ナカムラ»様、受付までお越しください。",
    "明日は«ゆき»ちゃんの誕生日です。",
    "きのう、«たなか»さんに会った。",
    "«マイケル・ハリントン»が来日した。",
    "«エレナ・K・ペトロワ»氏",
    "«Harrington»さんに送りました。",
    # not in the dictionary
    "«鵜瀞澤»様からのご依頼です。",
    "氏名：«雫森　詠芯»",
    "«蛍塚燈吾»と申します。",
    "«ヴォルニャック»様",
    # later mentions
    "«石川大輔»が説明した。その後、«石川»の案で決まった。",
]

HARMLESS = [
    "皆様、お客様各位、関係者の皆さん、ご担当者様",
    "お疲れ様です。ご苦労様でした。おかげさまで、たくさん届きました。",
    "奥様と神様と王様の話。お医者さん、本屋さん、業者さん、お母さん、おじいちゃん、赤ちゃん。",
    "この仕様は前回と同様で、多様な模様に対応する。技術仕様の様式を参照。",
    "患者様、利用者様、取引先様、会員様、株主様、ご家族様へ",
    "彼氏は摂氏30度の宮殿にいた。",
    "株式会社山田と鈴木商店、田中工業株式会社、佐藤製薬に発注した。",
    "高橋建設 御中",
    "山口県と石川県、千葉市、上野駅、渋谷区、中野方面へ出張する。",
    "東京支店長と営業部長が大阪本社で会議を行う。",
    "森の中の林道を南へ進むと、東に谷がある。",
    "氏名：必須",
    "姓名\t地址",
    "担当：未定",
    "担当：営業部",
    "氏名を入力してください。",
    '{"name": "名前", "last_name": "姓", "first_name": "名", "owner": "所有者"}',
    '{"name": "緑茶", "city": "川崎"}',
    "出席者：全員",
    "面接官は二名です。長野で開催し、山口の工場を見る。",
    "六角ボルトを補充した。",
    "素晴らしい。割込みは以下同様に扱う。できないのならちゃんと言う。",
    "コピー・アンド・ペーストでモデル・ビュー・コントローラーを作る。",
    "アメリカ・カナダ・メキシコ",
    "apt-get の --mirror で選んだミラーは sources.list に保存されます。",
    '"このモジュールにはライブ"\n"ラリが必要です。"',
    "コメントの始まりです。全く同じ深さまでです。",
    "在庫は120個、第3会議室で15時から。",
    "令和6年度の予算は前年比で増加した。",
    "请输入一个有效的用户名。这个字段是必填项。",
    "若被選取,則只有登入的使用者可以檢視頁面。",
    "高级设置\n管理站点\n文件大小\n请选择",
]


def reported(text, label="", floor=FLOOR):
    folded = Text(text, label).fold()
    found = [item for item in find(folded, floor) if item.verdict is Verdict.VALID]
    return [text[slice(*folded.original(item.start, item.end))] for item in found]


@pytest.mark.parametrize("marked", NAMED)
def test_names_are_found_with_their_exact_span(marked):
    assert reported(re.sub("[«»]", "", marked)) == re.findall("«(.*?)»", marked)


@pytest.mark.parametrize("text", HARMLESS)
def test_words_that_look_like_names_are_not(text):
    assert reported(text) == []


def test_a_header_speaks_for_each_cell():
    cells = BARRIER.join(["森", "未定", "南"])
    assert reported(cells, "担当者") == ["森", "南"]
    assert reported(cells, "方角") == []


@pytest.mark.parametrize("text", ["例：山田太郎", "（記入例）山田 花子", '<input placeholder="山田 太郎">'])
def test_a_stock_name_marked_as_an_example_is_a_placeholder(text):
    assert [item.verdict for item in find(Text(text).fold(), FLOOR)] == [Verdict.PLACEHOLDER]


def test_other_stock_names_and_other_examples_are_reported():
    assert reported("氏名：山田太郎") == ["山田太郎"]
    assert reported("例：片桐美緒") == ["片桐美緒"]


def test_a_lower_floor_adds_doubtful_names():
    text = "あとは長野に行く。"
    assert (reported(text), reported(text, floor=0.1)) == ([], ["長野"])


def test_a_name_at_the_end_of_a_very_long_run_is_found():
    assert reported("会議" * 5000 + "。片桐美緒様")[-1] == "片桐美緒"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from([*"山田森子様氏の、 ・:\n\ud800ｶﾞAヶ𠮷", "さん", "氏名", "ジョン", "ゆき", "太郎"])
    )
)
def test_findings_are_in_order_inside_the_text_and_quote_nothing(pieces):
    text = Text("".join(pieces))
    end = 0
    for item in find(text, 0.1):
        assert end <= item.start < item.end <= len(text.text)
        assert item.confidence >= 0.1 and "".join(item.reasons).isascii()
        end = item.end


@pytest.mark.parametrize("padding", [0, 2044, 2046, 2048, 9000])
def test_a_name_is_found_wherever_it_lies_in_ascii(padding):
    source = f"{' ' * padding}山田花子さん{' ' * 5000}担当: Priya Raman"
    found = [source[name.start : name.end] for name in find(Text(source), 0.43)]
    assert found == ["山田花子", "Priya Raman"]


@pytest.mark.parametrize("line", ["{}", "- {}", "1. {}", "| 3 | {} |", "x = ['{}']", "<li>{}</li>"])
def test_a_full_name_needs_no_sentence_around_it(line):
    people = ["佐々木 陽菜", "坂本 健一", "藤井 彩", "太田 誠", "竹内修", "松田浩二"]
    assert reported("\n".join(map(line.format, people))) == people
