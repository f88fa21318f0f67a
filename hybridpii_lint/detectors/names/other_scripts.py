"""Whether a whole value is a name in another script, by `rules/names-other-scripts.yaml`."""

from collections.abc import Sequence
from unicodedata import normalize

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import FAMILIAR, LARGE_TOWN, look_up

_LATIN = "a b v g d e zh z i y k l m n o p r s t u f kh ts ch sh shch  y  e yu ya e i i ye g j lj nj c dj dz"
_TO_LATIN = dict(zip(map(ord, "абвгдежзийклмнопрстуфхцчшщъыьэюяёіїєґјљњћђџ"), _LATIN.split(" "), strict=True))
_LONGEST_GIVEN = 2  # characters, in Chinese and Korean
_MOST_WORDS = 4
_MOST = 0.8


def is_cyrillic(value: str) -> bool:
    return "\u0400" <= value[:1] < "\u0530"


def is_syllabic(value: str) -> bool:
    """Whether a value opens with a Chinese character or with Hangul, whole or decomposed."""
    return "\u3400" <= value[:1] < "\ud7b0" or "\u1100" <= value[:1] < "\u1200"


def is_caseless(value: str) -> bool:
    """Whether a value opens in Hebrew, Arabic, Thai or a script of India."""
    return "\u0590" <= value[:1] < "\u0f00"


def reads_as_name(value: str, asked_for: bool = False) -> bool:
    """Less is needed of a value whose label asks for a person's name."""
    value = normalize("NFC", value)
    if is_caseless(value):
        return not word_lists.words("caseless-name-words").isdisjoint(value.split())
    return _is_cyrillic_name(value, asked_for) if is_cyrillic(value) else _is_syllabic_name(value, asked_for)


def are_chinese(values: Sequence[str]) -> bool:
    """Whether names in Chinese characters are not Japanese, whose surnames are mostly longer."""
    return sum(_is_syllabic_name(value, True) for value in values) > _MOST * len(values)


def _is_syllabic_name(value: str, asked_for: bool) -> bool:
    surnames, known = _syllables()
    name = value.replace(" ", "")
    given = name[2:] if name[:2] in surnames else name[1:] if name[:1] in surnames else ""
    return 0 < len(given) <= _LONGEST_GIVEN and (asked_for or known.issuperset(given))


@word_lists.memo
def _syllables() -> tuple[set[str], set[str]]:
    """The surnames, and the characters of given names."""
    entries = word_lists.entries("syllabic-names")
    surnames = {
        name for entry in entries for name in (*entry.get("surnames", ""), *entry.get("long_surnames", ()))
    }
    return surnames, {letter for entry in entries for letter in entry.get("given", "")}


def _is_cyrillic_name(value: str, asked_for: bool) -> bool:
    """Towns and adjectives end as surnames do, so a given name or initials must stand beside one."""
    parts = value.replace(",", " ").replace(".", " ").split()
    if len(parts) > _MOST_WORDS or not (value.islower() or all(part[0].isupper() for part in parts)):
        return False
    words = [part for part in parts if len(part) > 1]
    given, surnames = sum(map(is_given_name, words)), sum(map(is_surname, words))
    if len(parts) == 1:
        return bool(given or (asked_for and surnames))
    return bool(given or (surnames and (asked_for or len(words) < len(parts) or surnames > 1)))


def is_given_name(word: str) -> bool:
    entry = look_up(word.lower().translate(_TO_LATIN))
    return entry.given >= FAMILIAR and entry.city < LARGE_TOWN


def is_surname(word: str) -> bool:
    return word.lower().endswith(tuple(word_lists.entries("cyrillic-name-endings")))
