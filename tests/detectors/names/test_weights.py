"""Each hand-set weight moves the confidence of a name, in the direction given here."""

import pytest

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors import names
from hybridpii_lint.detectors.names import columns
from hybridpii_lint.model import FileKind
from hybridpii_lint.text.normalize import Text

LISTS = rules.load(Settings()).lists
ONLY_REASONS = {"office", "greeting", "closing"}
CASES = {
    "name-weights": {
        "+name-label": "surname: Aldervoort",
        "+known-under-label": "surname: Cook",
        "+person-label": "owner: Renske Aldervoort",
        "+title": "ask Mr Table",
        "+full-name": "Priya Quillmere",
        "+mailbox": "Wystan Pellgrove, w.pellgrove@example.com",
        "+mention": "Ms Harriet Stone came in. We waited for Stone.",
        "-thing-label": "company: Harriet Okafor",
        "-known-thing": "Santa Clara said no.",
        "-names-a-thing": "Priya Keller Avenue",
        "-foreign-words": "Hasta Kaydı",
        "-among-capitals": "THE OLD WYSTAN KELLER WAS HERE",
        "-short": "Li Na",
        "-lone-town": "Then Houston said no.",
        "-lone-doubtful": "Then Aldervoort said no.",
        "-lone-code": "Then Qhrvstl said no.",
        "-after-article": "Start a Priya cluster.",
        "-lower-case": "ask soluta nobis about it",
        "-lone-acronym": "Then UETA said no.",
        "-in-code": "`a` `b` `c` Renske Aldervoort",
        "-lone-in-code": "`a` `b` `c` Then Priya said no.",
        "-plain-words": "`a` `b` `c` owner: Findable Stone",
        "-unlisted-in-page": "It came from Aldervoort today.",
    },
    "japanese-name-weights": {
        "-full": "宮下健",
        "-surname": "宮下",
        "-given": "健吾",
        "+honorific": "南さん",
        "+title": "南主任",
        "+introduction": "南と申します",
        "-of-a-thing": "藤原達也にある",
        "+act": "石川が作成した",
        "+of-a-person": "中野より連絡",
        "-of-a-place": "中野で",
        "+subject": "中野は",
        "+role": "担当の中野",
        "-in-a-thing": "(株)山田",
        "+handle": "@松本",
        "+name-label": "氏名:南",
        "+person-label": "出席:南",
        "+possible-label": "name:中野",
        "-thing-label": "住所:中野",
        "-name-of-a-thing": "商品名:藤原達也",
        "+listed": "片桐美緒、中野",
        "+mention": "宮崎大輔の話。あとは宮崎の判断。",
        "+called": "ゆきちゃん",
        "-full-ends-compound": "会議藤原達也",
        "-ends-compound": "会議鈴木",
        "-full-starts-compound": "藤原達也会議",
        "-starts-compound": "鈴木会議",
        "-one-letter": "林です",
        "-full-in-jargon": "see also the manual of マイケル・ハリントン",
        "-in-jargon": "see also the manual of マイケル",
        "-cut-kana": "ライブ\nマイケル",
        "-unlabelled-column": ["宮下", "中野", "矢島"],
    },
}


def confidence(case):
    if isinstance(case, list):
        return columns.evidence("name", case)[0]
    return sum(name.confidence for name in names.find(Text(case), 0.01, FileKind.PAGE))


@pytest.mark.parametrize(("name", "sign"), [(name, sign) for name in CASES for sign in CASES[name]])
def test_a_weight_counts(name, sign):
    weighed = confidence(CASES[name][sign])
    with word_lists.in_force({**LISTS, name: [*LISTS[name], {"sign": sign[1:]}]}):
        unweighed = confidence(CASES[name][sign])
    assert weighed > unweighed if sign[0] == "+" else weighed < unweighed


@pytest.mark.parametrize("name", CASES)
def test_every_weight_has_a_case(name):
    assert {sign[1:] for sign in CASES[name]} == {entry["sign"] for entry in LISTS[name]} - ONLY_REASONS
