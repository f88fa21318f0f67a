"""Tells the words that name a field from the values under them."""

import re
from functools import lru_cache

# Only to recognise a header. What a label means for detection is in the rules.
_WORDS = """
    id no number name names firstname lastname fullname username surname forename first last user
    customer employee patient member student contact email emails mail phone phones telephone tel mobile
    cell fax ssn sin nino tin itin social security tax passport licence license aadhaar pan cpf dni nif bsn
    pesel iban card account address street city state zip zipcode postcode postal country dob birth
    birthday birthdate born date age sex gender salary diagnosis religion ip mrn title department
    company status type amount total price notes note comment description order
    nom prénom nombre apellido nome vorname nachname naam telefon teléfono téléphone telefono telefone
    adresse dirección correo courriel geburtsdatum
"""
_FIELD_WORDS = frozenset(_WORDS.split())
_FIELD_ENDINGS = (
    *(
        "氏名",
        "名前",
        "姓名",
        "顧客名",
        "社員名",
        "患者名",
        "会社名",
        "フリガナ",
        "ふりがな",
        "カナ",
        "住所",
        "電話",
        "携帯",
    ),
    *(
        "番号",
        "メール",
        "アドレス",
        "ナンバー",
        "生年月日",
        "誕生日",
        "性別",
        "年齢",
        "部署",
        "備考",
        "連絡先",
        "担当者",
    ),
)
_NULLS = frozenset(["", "-", "n/a", "na", "nan", "none", "null", "nil", "unknown", "\\n", "true", "false"])
_LONGEST = 100

_WORD = re.compile(r"[A-Z]+(?![a-zà-ÿ])|[A-Z]?[a-zà-ÿ]+")
_VALUE = re.compile(r"\w@|%40|://|\d(?:[-./: ]?\d){3}|^[\W_]*\d[\W\d]*$")


def is_value(cell: str) -> bool:
    """Whether it is plainly data: a number, a date, a mailbox or a link."""
    return _VALUE.search(cell[: 4 * _LONGEST]) is not None


def is_label(cell: str) -> bool:
    """Whether it could name a field. Only such text is repeated in a report."""
    return len(cell) <= _LONGEST and cell.strip().lower() not in _NULLS and not is_value(cell)


@lru_cache(maxsize=4096)
def _names_field(label: str) -> bool:
    words = _WORD.findall(label)
    known = sum(word.lower() in _FIELD_WORDS for word in words)
    if known and 2 * known >= len(words):
        return True
    bare = label.strip().rstrip(":：")
    return bare in ("姓", "名") or bare.endswith(_FIELD_ENDINGS)


def is_field(cell: str) -> bool:
    """Whether it is a usual name for a field."""
    return is_label(cell) and _names_field(cell)


def tidy(cell: str) -> str:
    """The label that a header cell gives; none if it might be somebody's data."""
    return " ".join(cell.split()).strip("\"'`*:：") if is_label(cell) else ""
