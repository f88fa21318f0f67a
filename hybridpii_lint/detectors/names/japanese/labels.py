"""Which keys, captions and headers announce a person's name."""

import re
from functools import lru_cache

CERTAIN, LIKELY, POSSIBLE = 7.0, 5.0, 2.0  # log odds

_CERTAIN = re.compile(
    "(?:氏 ?名|姓名|[苗名]字|旧姓|[おご御](?:名前|芳名)|宛名|名義人?|署名|本名|(?:者|人|客様?|社員|[職会教]員|生徒|学生|児童|担当)名)"
    "_?(?:カナ|かな|漢字|フリガナ|ふりがな)?[0-9]?$"
    "|^(?:姓|名|セイ|メイ|せい|めい)_?(?:カナ|かな)?$"
    "|(?:(?:first|last|full|family|given|sur|real|customer|patient|employee)[ _-]?name|shimei|\\b[sm]ei)(?:_?kan(?:a|ji))?$"
)
_LIKELY = re.compile(
    "(?:者|担当|名前|[差受本取理証]人|差出人|世帯主|お客様|お客さま|顧客|社員|職員|講師|[担主]任|主治医|担当医|司会|書記|議長|記録|作成|承認"
    "|出席|欠席|参加|文責|宛先|代表|取締役|[社部課]長|上司|メンバー|フリガナ|ふりがな|よみがな|ヨミガナ"
    "|author|owner|assignee|reviewer|customer|patient|employee|contact|manager|recipient|sender|furigana)s?[0-9]?$"
    "|^(?:from|to|cc)$"
)
_POSSIBLE = re.compile("(?:name|user|kana|カナ|かな|よみ|読み|ユーザー?名?|表示名)s?$")
_OF_A_THING = re.compile(
    "法人|会社|企業|事業者|業者|店|商品|製品|(?:company|product|item|shop|store|city|pref|station|place|file|verbose)"
    "|住所|市区|町|駅|address"
)


@lru_cache(maxsize=4096)
def label_strength(label: str) -> float:
    """How much a label adds to the log odds that its value is a name; negative for a thing's label."""
    label = label.lower().partition("(")[0].strip(" *※")
    if _CERTAIN.search(label) and not label.endswith(("法人名", "業者名")):
        return CERTAIN
    if _OF_A_THING.search(label) and not label.endswith(("担当", "担当者")):
        return -POSSIBLE
    return LIKELY if _LIKELY.search(label) else POSSIBLE if _POSSIBLE.search(label) else 0.0
