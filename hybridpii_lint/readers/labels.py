"""Tells the words that name a field from the values under them."""

import re
from functools import lru_cache

# Only to recognise a header or a record. What a label means for detection is in the rules.
_PERSONAL = """
    name names firstname lastname fullname surname forename email emails mail phone phones telephone tel
    mobile cell fax ssn ssns sin nino tin itin social security passport licence aadhaar pan cpf dni nif bsn
    pesel iban card address street zip zipcode postcode postal dob birth birthday birthdate born gender
    salary diagnosis religion ethnicity mrn nom prénom nombre apellido nome vorname nachname naam telefon
    teléfono téléphone telefono telefone adresse dirección correo courriel geburtsdatum
"""
_GENERAL = """
    id no number first last full given family middle sei mei home work username user customer employee patient
    member student contact tax national insurance license account city state country date age sex ip title
    department company status type amount total price notes note comment description order
"""
_PERSONAL_WORDS = frozenset(_PERSONAL.split())
_FIELD_WORDS = _PERSONAL_WORDS.union(_GENERAL.split())
_PERSONAL_ENDINGS = (
    "氏名 名前 姓名 顧客名 社員名 患者名 フリガナ ふりがな 住所 電話 携帯 番号 メール アドレス ナンバー "
    "生年月日 誕生日 性別 連絡先 担当者 病名 年収"
)
_PARTS_OF_A_NAME = ("姓", "名", "セイ", "メイ", "せい", "めい")
_GENERAL_ENDINGS = "会社名 カナ 年齢 部署 備考"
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


def is_field(cell: str) -> bool:
    """Whether it is a usual name for a field."""
    return len(cell) <= _LONGEST and _kind(cell) != ""


def is_personal(cell: str) -> bool:
    """Whether it is a usual name for a field about a person."""
    return len(cell) <= _LONGEST and _kind(cell) == "personal"


@lru_cache(maxsize=4096)
def _kind(cell: str) -> str:
    if not is_label(cell):
        return ""
    # "E-mail" is one word, and so is "S.S.N.".
    words = [word.lower() for word in _WORD.findall(cell.replace(".", "")) if len(word) > 1]
    known = [word for word in words if word in _FIELD_WORDS]
    if known and 2 * len(known) >= len(words):
        return "general" if _PERSONAL_WORDS.isdisjoint(known) else "personal"
    bare = "".join(cell.split()).rstrip(":：")
    if bare.isascii():
        return ""
    bare = re.split("[(（]", bare)[0].rstrip("123１２３")  # as in 氏名（漢字） and 住所1
    if bare in _PARTS_OF_A_NAME or bare.endswith(tuple(_PERSONAL_ENDINGS.split())):
        return "personal"
    return "general" if bare.endswith(tuple(_GENERAL_ENDINGS.split())) else ""


@lru_cache(maxsize=4096)
def unescaped(key: str) -> str:
    """A JSON key as it reads: most writers escape every letter that is not ASCII."""
    return re.sub(r"\\u(?![dD][89a-fA-F]|00[01])([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), key)


def tidy(cell: str) -> str:
    """The label that a header cell gives; none if it might be somebody's data."""
    return " ".join(cell.split()).strip("\"'`*:：") if is_label(cell) else ""
