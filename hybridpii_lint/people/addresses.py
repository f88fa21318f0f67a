"""The other ways in which people write one postal address."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists

_DIGITS = "〇一二三四五六七八九"
_NUMBER = rf"\d+|[{_DIGITS}十]+"
_BLOCK = re.compile(
    rf"(?:(?P<chome>{_NUMBER})丁目 ?|(?P<first>\d+)[-ーの])(?P<block>{_NUMBER})"
    rf"(?:(?:番地?の?|[-ーの])(?P<house>{_NUMBER}))?"
)
_PREFECTURE = re.compile(r"\A(?:東京都|北海道|京都府|大阪府|\w{2,3}?県) ?")
_POSTCODE = re.compile(r"\A〒? ?\d{3}-?\d{4} *")
_WORD = re.compile(r"[A-Za-z]+\.?")


def variants(address: str) -> Iterator[str]:
    """The address with its street's words long and short, or its Japanese block in each usual notation."""
    yield address
    if address.isascii() or not (block := _BLOCK.search(address := _POSTCODE.sub("", address))):
        street, comma, rest = address.partition(",")
        for words in street_words():
            if (other := _WORD.sub(lambda it: words.get(it[0].lower().rstrip("."), it[0]), street)) != street:  # noqa: B023
                yield other + comma + rest
        return
    first, second, third = (
        it and _as_digits(it) for it in (block["chome"] or block["first"], block["block"], block["house"])
    )
    if third:
        ends = [f"{second}-{third}", f"{second}番{third}号", f"{second}番{third}", f"{second}番地{third}"]
        numbers = [f"{first}の{second}の{third}"]
    else:
        ends, numbers = (
            [second, f"{second}番", f"{second}番地"],
            [f"{first}番地{second}", f"{first}番{second}号"],
        )
    numbers.append(f"{first}-{ends[0]}")
    numbers += [f"{chome}丁目{end}" for chome in (first, _in_kanji(first)) for end in ends]
    numbers += [f"{_in_kanji(first)}丁目{_in_kanji(second)}番{_in_kanji(third)}号"] if third else []
    town = address[: block.start()]
    yield from (start + number for start in {town, _PREFECTURE.sub("", town)} if start for number in numbers)


@word_lists.memo
def street_words() -> tuple[dict[str, str], ...]:
    """Ways to respell a street: all of its words long, all short, and only its type long or short."""
    entries = word_lists.entries("street-abbreviations")
    return tuple(
        {
            word: entry["words"][nth ^ (is_mixed and "direction" in entry)]
            for entry in entries
            for word in entry["words"]
        }
        for nth in (0, 1)
        for is_mixed in (False, True)
    )


def _as_digits(number: str) -> str:
    digits = number.translate(str.maketrans(_DIGITS, "0123456789"))
    return re.sub(r"(\d?)十(\d?)", lambda it: (it[1] or "1") + (it[2] or "0"), digits)


def _in_kanji(number: str) -> str:
    kanji = number.translate(str.maketrans("0123456789", _DIGITS))
    return f"{kanji[0].strip('一')}十{kanji[1].strip('〇')}" if len(kanji) == 2 else kanji
