"""What the words around a possible name say about it, in the same log odds as the dictionary."""

import re
from typing import NamedTuple

from hybridpii_lint.detectors.names.japanese.labels import label_strength


class Cue(NamedTuple):
    odds: float
    reason: str


NO_CUE = Cue(0, "")
HONORIFIC = Cue(6.5, "before an honorific")
TITLE = Cue(4.5, "before a job title")
INTRODUCTION = Cue(6.5, "self-introduction")
LISTED = Cue(3.5, "in a list of names")
ROLE = Cue(3, "after a role")
ADDRESSEE = Cue(3, "worded like a person")
PARTICLE = Cue(1, "")
NOT_A_PERSON = Cue(-9, "")

HONORIFICS = (
    "さん(?![ざまぽか])|さま(?!ざま)|サマ|くん|ちゃん(?!と[しす])|様(?![々式子相態])|氏(?![名族])|殿(?![堂下様])"
    "|君(?![主臨])|先生|先輩|女史|夫人|夫妻"
)
TITLES = (
    "(?:[社会部課係次室局所店院校学園班組議市町村区]|[本支]部|支[店社]|工場|委員|理事|編集|センター|グループ|チーム)長"
    "|主[任査幹事将]|専務|常務|取締役|代表(?!電話|番号)|役員|顧問|秘書|理事|監査役|頭取|総裁|准?教授|講師|教諭|博士"
    "|医師|看護師|弁護士|税理士|[会設]計士|[検判]事|裁判[官長]|議員|知事|大臣|首相|総理|大統領|長官|大使|監督|選手|投手"
    "|記者|容疑者|被告|[大中少][将佐尉]|将軍|[伯公侯男]爵|マネー?ジャー?|リーダー|コーチ|アナウンサー|CEO|CTO|CFO"
)
_INTRODUCTIONS = "と(?:申し|もうし|(?:言|い)います)|でございます|が(?:担当|承り|伺い|お伺い)"
_THINGS = (
    "[都道府県市区町村郡州駅線港橋川山島湖寺城藩邸宮社店屋堂館園組系式型製産法賞病語派朝族湾峠号館]"
    "|株式|[有合][限同資]会社|\\((?:株|有)\\)|[㈱㈲]|商[店事会]|[工産興農]業|建設|電[機気器子鉄工]|製[作薬菓鉄紙]|精[機工密]|工[務場房]"
    "|運[輸送]|物[産流]|不動産|自動車|銀行|信[用金]|証券|[支本][店社]|営業所|事[務業]所|法律|会計|[病医]院|歯科|[内外眼]科|薬局|書[店房]"
    "|大学|高[校等]|[中小]学|学[園院]|研究|記念|財団|神[社宮]|空港|公園|温泉|地[方区域]|方[面式]|時代|一?丁目|[0-9]+(?:丁目|番地|-[0-9])"
    "|通り|ビル|ホテル|クリニック|グループ|ホールディングス|システム|センター|エリア|アルゴリズム|関数|分布|変換|定理|理論|曲線|係数|記法|暗号"
    "| ?御中|に(?:ある|位置|移転|出張|在住)|[へに](?:行|向か)|在住|出身|行き|発着"
)
_AFTER = re.compile(
    f"(?P<honorific> ?(?:{HONORIFICS}))"
    f"|(?P<title> ?(?:[前元副新]|営業|総務|人事|経理|開発|技術|担当|名誉|執行)?(?:{TITLES}))"
    f"|(?P<introduction>{_INTRODUCTIONS})"
    f"|(?P<thing>{_THINGS})"
    "|(?P<addressee>宛|あて|拝|本人|自身|[らた](?:ち|[がはのにとをも])|です|まで[ごお]|[にへ](?:ご?連絡|お?電話|確認|相談|依頼)|\\([0-9]{1,2}歳)"
    "|(?P<particle>[はがも]|によ[るっれ]|と[共と])"
)
_AFTER_CUES = {
    "honorific": HONORIFIC,
    "title": TITLE,
    "introduction": INTRODUCTION,
    "thing": NOT_A_PERSON,
    "addressee": ADDRESSEE,
    "particle": PARTICLE,
}
# What makes it worth guessing at a name that the dictionary lacks.
STRONG_AFTER = re.compile(f"{HONORIFICS}|{_INTRODUCTIONS}|[部課社]長|です")

_ROLES = (
    "担当 担当者 責任者 名前 氏名 私 わたし わたくし 弊社 当社 同僚 上司 部下 後任 前任 友人 新人 社員 顧客 患者 "
    "父 母 妻 夫 兄 弟 姉 妹 息子 娘 長男 長女 次男 次女 俳優 女優 作家 歌手 監督 社長 会長 部長 課長 代表 取締役 教授"
).split()
_ROLES_BEFORE = (
    *(role + link for role in _ROLES for link in ("の", "は", "は、", "・", " ", "", "である", "が", "を")),
    *(unit + link for unit in ("部", "課", "会社", "チーム", "窓口", "係") for link in ("の", " ")),
)
_THINGS_BEFORE = ("株式会社", "有限会社", "合同会社", "(株)", "(有)", "㈱", "法人", *"都道府県市区郡")
_LIST_GAP = re.compile(
    f" ?(?:{HONORIFICS}|{TITLES})?(?:\\([^()\n]{{1,12}}\\))? *(?:[、,・/&と(]|および|及び) *"
)
_LABEL = re.compile(
    r"""([^\s"'`:=,、。<>{}|【\[(]+(?: 名)?)(?:\([^()]*\))?["'`*]* *([:=】\]>|\t ])[ \t>*]*["'「]?$"""
)
_STOCK_GIVEN = ("太郎", "花子", "一郎", "次郎", "タロウ", "ハナコ", "たろう", "はなこ", "権兵衛")
_EXAMPLE = re.compile(
    r"""(?:(?<![事症判条前])例(?:えば)?|placeholder|e\.g\.|ex\.|テスト|サンプル|ダミー|見本|[○〇◯×△]|名無しの?)"""
    r"""[-:=)】、"'「( ]*$""",
    re.IGNORECASE,
)


def after(text: str, end: int) -> Cue:
    match = _AFTER.match(text, end)
    return _AFTER_CUES[match.lastgroup] if match and match.lastgroup else NO_CUE


def before(text: str, start: int) -> Cue:
    if text.endswith(_THINGS_BEFORE, 0, start):
        return Cue(-3, "")
    return ROLE if text.endswith(_ROLES_BEFORE, 0, start) else NO_CUE


def label_cue(label: str) -> Cue:
    strength = label_strength(label)
    return Cue(strength, "under a label for names") if strength else NO_CUE


def label_before(text: str, start: int) -> Cue:
    """The cue of a key or caption, as in `氏名: `, `"name": "` and `<author>`."""
    window = text[max(start - 30, 0) : start]
    if window.rstrip(" \"'「*")[-1:] not in ":=】]>|\t":
        return NO_CUE
    match = _LABEL.search(window)
    return label_cue(match[1]) if match else NO_CUE


def continues_list(text: str, previous_end: int, start: int) -> bool:
    return _LIST_GAP.fullmatch(text, previous_end, start) is not None


def is_form_example(text: str, start: int, end: int) -> bool:
    """Stock names leak from real test data too, so only those that are marked as examples are excused."""
    return text.endswith(_STOCK_GIVEN, start, end) and bool(_EXAMPLE.search(text, max(start - 20, 0), start))
