"""The scripts that Japanese is written in, and what their shares say about a text."""

import re
from collections.abc import Iterator
from itertools import groupby

from hybridpii_lint import word_lists
from hybridpii_lint.text.normalize import Text

# For character classes.
KANJI = "々\u3400-\u9fff\uf900-\ufaff\U00020000-\U0002ffff\U000e0100-\U000e010f"
KATAKANA = "ァ-ヺーｦ-ﾟ\u3099\u309a"
HIRAGANA = "ぁ-ゖ"

PARTICLES = "はがをにのともへでやかよだ"  # the first letters of what can follow a noun

_CHUNK = 2048  # characters
_WIDE_PER_KANA = 20  # Japanese has more kana than this
_ASCII = bytes(range(0x80))


def matches(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Those of a pattern that opens with Japanese. It is spared the ASCII that fills most source files."""
    chunks = range(0, len(text), _CHUNK)
    for is_ascii, group in groupby(chunks, lambda start: text[start : start + _CHUNK].isascii()):
        if not is_ascii:
            starts = list(group)
            yield from pattern.finditer(text, starts[0], starts[-1] + 2 * _CHUNK)


def script_of(char: str) -> str:
    """C for a kanji, K for katakana, H for hiragana, A for another letter, and else the character itself."""
    if char == "・" or not char.isalpha():
        return char
    return (
        "H"
        if is_hiragana(char)
        else "K"
        if char in "ー" or "ァ" <= char <= "ヺ" or "ｦ" <= char <= "ﾟ"
        else "C"
        if is_kanji(char)
        else "A"
    )


def is_kanji(char: str) -> bool:
    return "\u3400" <= char < "\ufb00" or char > "\uffff" or char == "々"


def is_hiragana(char: str) -> bool:
    return "ぁ" <= char <= "ゖ"


def has_kana(text: Text) -> bool:
    return any(start in text.data for start in (b"\xe3\x81", b"\xe3\x82", b"\xe3\x83"))


def is_chinese(text: Text) -> bool:
    """Next to no kana, which start with these two bytes in UTF-8, and words that Japanese does not use."""
    beyond_ascii = text.data.translate(None, _ASCII)
    kana = beyond_ascii.count(b"\xe3\x81") + beyond_ascii.count(b"\xe3\x82")
    telling = word_lists.entries("chinese-characters")
    return _WIDE_PER_KANA * kana < _wide(text) and any(char in text.text for char in telling)


def is_technical(text: Text) -> bool:
    """Code, markup and manuals are full of ASCII, and their katakana is mostly jargon."""
    return text.syntax == "code" or 2 * _wide(text) < len(text.text)


def _wide(text: Text) -> int:
    """About how many characters take three bytes, as CJK does."""
    return (len(text.data) - len(text.text)) // 2
