"""Tells Japanese addresses from sentences with a place and a figure in them."""

import re

from hybridpii_lint.model import Verdict

_NUMBERED = re.compile("丁目|番地|番[0-9一二三四五六七八九十]+号|〒")
_NOT_AN_ADDRESS = re.compile(
    # 市 and 区 inside ordinary words, and a city's offices and services
    "^[^都道府県市区郡町村]*(?:(?<!京)[都闇朝]市|[地学選挙管街工]区|市[場販況民街]|区[分間画切別域民]|町内|村落)"
    "|[市区町村](?:役[所場]|議会|[内長][0-9]|立.*(?:学校|高校|病院|図書館))|人口|面積|予算|平成[0-9]|令和[0-9]|第[0-9]+$"
    # a quantity or a date
    r"|[0-9](?:[年月日時分人名件個円万億倍割歳回位点店校社台戸本枚期%か箇カヵ]|世帯|キロ|\.[0-9]|,[0-9]{3})$"
    "|(?:19|20)[0-9]{2}-[01][0-9](?:-[0-3][0-9])?$"
)
_MADE_UP = re.compile(
    "〇〇[都道府県市区町村]|[○◯△□×]|(?:テスト|サンプル|ダミー|ほげ|架空|某)[県市区町村]"
    "|千代田区千代田 ?[1一](?![0-9])"  # the Imperial Palace
)


def check_address(value: str) -> Verdict:
    if _MADE_UP.search(value):
        return Verdict.PLACEHOLDER
    if not _NUMBERED.search(value) and _NOT_AN_ADDRESS.search(value):
        return Verdict.INVALID
    return Verdict.VALID
