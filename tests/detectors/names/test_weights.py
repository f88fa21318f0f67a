"""Each hand-set weight moves the confidence of a name, in the direction given here."""

import pytest

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors import names
from hybridpii_lint.detectors.names import columns
from hybridpii_lint.text.normalize import Text

LISTS = rules.load(Settings()).lists
CASES = {
    "name-weights": {
        "+name-label": "surname: Aldervoort",
        "+person-label": "owner: Renske Aldervoort",
        "+title": "ask Mr Table",
        "+mailbox": "Wystan Pellgrove, w.pellgrove@example.com",
        "+mention": "Ms Harriet Stone came in. We waited for Stone.",
        "+listed": "We met Harriet Okafor and Dallas.",
        "+he-or-she": "Dallas came, and he sat down.",
        "-it-or-they": "Dallas came, and it sat down.",
        "-thing-label": "company: Harriet Okafor",
        "-names-a-thing": "Priya Keller and Sons",
        "-among-capitals": "THE OLD KELLER WAS HERE",
        "-also-in-lower-case": "Then Priya said no. Install priya first.",
        "-lone-in-code": "`a` `b` `c` Then Priya said no.",
    },
    "japanese-name-weights": {
        "+any": "宮下",
        "+name-label": "氏名:南",
        "+person-label": "出席:南",
        "+possible-label": "name:中野",
        "-thing-label": "住所:中野",
        "-name-of-a-thing": "商品名:藤原達也",
        "-of-a-thing": "藤原達也にある",
        "-without-kana": "宮下",
        "+full-in-code": "user = make('太田 誠')",
        "-isolated-word": "name:レソト",
        "+listed": "片桐美緒、中野",
        "+mention": "中野大輔の話。あとは中野に行く。",
        "+called": "ゆきちゃん",
        "-cut-kana": "ライブ\nマイケル",
        "-unlabelled-column": ["宮下", "中野", "矢島"],
    },
}


def confidence(case):
    if isinstance(case, list):
        return columns.evidence("name", case)[0]
    return sum(name.confidence for name in names.find(Text(case), 0.01))


@pytest.mark.parametrize(("name", "sign"), [(name, sign) for name in CASES for sign in CASES[name]])
def test_a_weight_counts(name, sign):
    weighed = confidence(CASES[name][sign])
    with word_lists.in_force({**LISTS, name: [*LISTS[name], {"sign": sign[1:]}]}):
        unweighed = confidence(CASES[name][sign])
    assert weighed > unweighed if sign[0] == "+" else weighed < unweighed


@pytest.mark.parametrize("name", CASES)
def test_every_weight_has_a_case(name):
    weighed = {entry["sign"] for entry in LISTS[name] if "for" in entry or "against" in entry}
    assert {sign[1:] for sign in CASES[name]} == weighed
