"""Writes a replacement in the shape of a value as it is spelled in a file.

Only punctuation, case and the kind of each character carry over from the value.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from urllib.parse import quote

_MONTHS = "January February March April May June July August September October November December"
_ESCAPE = re.compile(r"\\|%[0-9A-Fa-f]{2}|&#?\w+;|<")
_SLOT = re.compile(r"[^\W_]")
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_KINDS = str.maketrans("0123456789", "0" * 10)
_SYLLABLES = [consonant + vowel for consonant in "kstnm" for vowel in "aiueo"]
_KANA = "カキクケコサシスセソタチツテトナニヌネノマミムメモ"  # the same syllables
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ"))}
_HALF_WIDTH = {ord(unicodedata.normalize("NFKC", chr(code))): code for code in range(ord("ｦ"), ord("ﾞ"))}


def apply_format(characters: str, value: str) -> str:
    """Write `characters` with the punctuation of `value`, or alone if they do not fit it."""
    template, slots = _template(value.translate(_KINDS))
    if slots != len(characters):
        return characters
    if value.islower():
        characters = characters.lower()
    is_wide = not value.isascii() and re.search("[０-９]", value)
    return template.format(*(characters.translate(_FULL_WIDTH) if is_wide else characters))


@lru_cache(1024)
def _template(value: str) -> tuple[str, int]:
    if _ESCAPE.search(value):
        return "", 0
    return _SLOT.subn("{}", value.replace("{", "{{").replace("}", "}}"))


def north_american_phone(digits: str, value: str) -> str:
    if value.lstrip("(+")[0] == "1" and sum(map(str.isdigit, value)) == 11:
        return apply_format("1" + digits, value)
    if "+" in value:
        return "+1" + digits
    spelled = apply_format(digits, value)
    is_plain = value.replace(".", "", 1).isdigit()
    return spelled if spelled != digits or is_plain else f"{digits[:3]}-{digits[3:6]}-{digits[6:]}"


def email(text: str, value: str) -> str:
    """Write an email address in the case of `value`, so that keys which differ only in case still differ."""
    if value.isupper():
        text = text.upper()
    elif not (value.islower() or _ESCAPE.sub("", value).islower()):
        text = text.capitalize() if value[0].isupper() else text[0] + text[1:].capitalize()
    at_sign = re.search("%(?:25)*40", value) if "%" in value else None
    return text.replace("@", at_sign[0]) if at_sign else text


def url(text: str, value: str) -> str:
    return "https://" + text if value.lower().startswith("http") else text


def name(text: str, value: str) -> str:
    """Write a name with two words if `value` has several, keeping any line break and comment sign."""
    first, _, last = escaped_like(text, value).rpartition(" ")
    if gap := re.search(r"[ \t]*[\r\n]\W*|[ \u3000_+]", value):
        words = first + gap[0] + last if first else last
    else:
        words = last if text.isascii() else first + last
    if not text.isascii():
        return words
    return words.upper() if value.isupper() else words.lower() if value.islower() else words


@cache
def syllables(number: int, in_kana: bool = False) -> str:
    """Spell a number as three or more syllables, for the fields of a name, which may not hold digits."""
    spelled: list[str] = []
    while number or len(spelled) < 3:
        number, place = divmod(number, len(_KANA))
        spelled.append((_KANA if in_kana else _SYLLABLES)[place])
    return "".join(spelled)


def kana(text: str, value: str) -> str:
    """Write katakana as hiragana or in half width if `value` is written so."""
    if re.fullmatch("[ぁ-ゖー]+", value):
        return text.translate(_HIRAGANA)
    return text.translate(_HALF_WIDTH) if re.fullmatch("[ｦ-ﾟ-]+", value) else escaped_like(text, value)


def address(text: str, value: str) -> str:
    """Write an address around the commas, line breaks and markup of `value`, which may be syntax."""
    lines = escaped_like(text, value).split(", ")
    pieces = re.split(r"""(\\[nrt]|<[^<>]*>|\\?[,;"]|[\r\n\t|])""", re.sub(r"&#?\w+;", "x", value))
    found = ((at, re.search(r"[\w\\%〒](?:.*[\w.)])?", pieces[at])) for at in range(0, len(pieces), 2))
    parts = [(at, words) for at, words in found if words]
    for (at, words), line in zip(parts, _address_lines(lines, [it[0] for _, it in parts]), strict=False):
        pieces[at] = pieces[at][: words.start()] + line + pieces[at][words.end() :]
    return "".join(pieces)


def _address_lines(lines: list[str], old: list[str]) -> list[str]:
    """A new line for each old one. Four lines are a street, a flat, a town and a postcode, in that order."""
    if len(lines) != len(("street", "flat", "town", "postcode")):
        return [*lines, *lines[-1:] * len(old)]
    street, flat, town, postcode = lines
    has_postcode = [bool(re.search(r"\d{4}|\d[A-Z]{2}\b", line)) for line in old]
    starts_with_flat = old[1:] and re.fullmatch(r"\D+\d+\w?", old[0]) and re.match(r"\d{1,3} \D", old[1])
    new = [flat, street] if starts_with_flat else [street]
    for at, line in enumerate(old[len(new) :], len(new)):
        if town not in new and at < len(old) - 1 and re.search(r"\d", line) and not has_postcode[at]:
            new.append(flat)
        elif town not in new:
            new.append(town)
        else:
            new.append(postcode if postcode not in new and not any(has_postcode[at + 1 :]) else "XX")
    return new


def coordinates(n: int, value: str) -> str:
    """A point in the open sea, where the equator meets the prime meridian."""
    whole_numbers_zeroed = re.sub(r"(?<![\d.])\d+", "0", value)
    if "." in value:
        return re.sub(r"\.\d+", f".00{n:06}", whole_numbers_zeroed)
    return whole_numbers_zeroed.replace("0", f"0.00{n:06}")


def escaped_like(text: str, value: str) -> str:
    """Escape Japanese text if `value` is escaped, as the file's encoding may lack its characters."""
    if text.isascii() or not value.isascii():
        return text
    if "%" in value:
        return quote(text, safe=", ")
    form = "&#{};" if "&#" in value else "\\u{:04x}"
    return "".join(char if char.isascii() else form.format(ord(char)) for char in text)


def date(year: int, month: int, day: int, value: str) -> str:
    """Write a date in the format of `value`. A month and day of at most 12 are valid in either order."""
    if "年" in value:
        return f"{year}年{month}月{day}日"
    if value.isdigit():
        return str(year) if len(value) == 4 else f"{year}{month:02}{day:02}"
    fields = list(re.finditer(r"\d+(?:st|nd|rd|th)?|[A-Za-z]{3,}", value))
    if len(fields) != 3 or fields[0].start() or _ESCAPE.search(value):
        return f"{year}-{month:02}-{day:02}"
    year_field = fields[0] if len(fields[0][0]) == 4 and fields[0][0].isdigit() else fields[2]
    numbers = [day] if any(field[0].isalpha() for field in fields) else [day, month]
    are_arguments = value.count(",") == 2  # in code, a leading zero is an error
    spelled, done = "", 0
    for field in fields:
        if field is year_field:
            new = str(year)
        elif field[0].isalpha():
            new = _MONTHS.split()[month - 1][: 3 if len(field[0]) == 3 else None]
        else:
            new = str(numbers.pop()) if are_arguments else f"{numbers.pop():02}"
        spelled, done = spelled + value[done : field.start()] + new, field.end()
    return spelled + value[done:]


FORMS: dict[str, Callable[[str, str], str]] = {
    "text": lambda text, _: text,
    "email": email,
    "url": url,
    "name": name,
    "address": address,
}
