"""Tells the words that name a field from the values under them."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from hybridpii_lint import word_lists

_LONGEST = 100

# A word in any naming style, or in a script that has spaces between its words.
_WORD = r"[A-Z]+(?![a-zß])|[A-Z]?[a-zß]+|[\u0370-\u0dff]+"
_LATIN_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_VALUE = r"\w@|%40|://|\d(?:[-./: ]?\d){3}|^[\W_]*\d[\W\d]*$"
_IN_EVERY_VALUE = r"[\d@/]"  # which is many times quicker to search for
_LONG_VALUE = r"\w@\w|^(?!-?\d*\.\d+$)(?:\D{0,2}\d){6}"


def is_value(cell: str) -> bool:
    """Whether it is plainly data: a number, a date, a mailbox or a link."""
    start = cell[: 4 * _LONGEST]
    return bool(re.search(_IN_EVERY_VALUE, start) and re.search(_VALUE, start))


def is_long_value(cell: str) -> bool:
    """Whether it is a mailbox, a date or a number as long as an identifier, and not a count or an amount."""
    return re.search(_LONG_VALUE, cell[:_LONGEST]) is not None


def is_label(cell: str) -> bool:
    """Whether it could name a field. Only such text is repeated in a report."""
    if len(cell) > _LONGEST or not (bare := cell.strip().lower()):
        return False
    return bare not in word_lists.words("null-cells") and not is_value(cell)


def is_field(cell: str) -> bool:
    """Whether it is a usual name for a field."""
    return len(cell) <= _LONGEST and _subject(cell) != ""


def is_personal(cell: str) -> bool:
    """Whether it is a usual name for a field about a person."""
    return len(cell) <= _LONGEST and _subject(cell) == "personal"


def is_only_personal(cell: str) -> bool:
    """The same, but not for one that things have too, such as `name`."""
    return is_personal(cell) and cell not in word_lists.words("ambiguous-labels")


@word_lists.memo
def _subject(cell: str) -> Literal["personal", "general", ""]:
    if not is_label(cell):
        return ""
    # "E-mail" is one word, and so is "S.S.N.".
    words = [word.lower() for word in re.findall(_WORD, _unaccented(cell).replace(".", "")) if len(word) > 1]
    personal, general = _listed("personal-labels"), _listed("general-labels")
    words = [word for word in words if word not in word_lists.words("label-joiners")]
    known = [word for word in words if word in personal or word in general]
    if known and 2 * len(known) >= len(words):
        return "general" if personal.isdisjoint(known) else "personal"
    bare = "".join(cell.split()).rstrip(":：")
    if bare.isascii():
        return ""
    bare = re.split("[(（]", bare)[0].rstrip("123１２３")  # as in 氏名（漢字） and 住所1
    if bare in word_lists.words("personal-short-labels") or _ends_in(bare, "personal-label-endings"):
        return "personal"
    return "general" if _ends_in(bare, "general-label-endings") else ""


def _ends_in(cell: str, list_name: str) -> bool:
    return cell.endswith(tuple(word_lists.entries(list_name)))


@word_lists.memo
def _listed(name: str) -> frozenset[str]:
    return frozenset(_unaccented(" ".join(word_lists.entries(name))).lower().split())


def _unaccented(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_LATIN_ACCENTS)


@lru_cache(maxsize=4096)
def unescaped(key: str) -> str:
    """A JSON key as it reads: most writers escape every letter that is not ASCII."""
    return re.sub(r"\\u(?![dD][89a-fA-F]|00[01])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), key)


def tidy(cell: str) -> str:
    """The label that a header cell gives; none if it might be somebody's data."""
    return " ".join(cell.split()).strip("\"'`*:：") if is_label(cell) else ""
