"""Tells postal addresses from phrases of the same shape, and from those that everybody quotes."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.model import Verdict

_YEARS_AND_NAME = re.compile(r"(?:19[7-9]|20[0-3])\d(?:-\d+)?,? \D+")  # as in a copyright line
_COUNT = re.compile(r"\d+ [a-z ]+(?<! lane)(?<! way)(?<! court)(?<! close)(?<! place)")
_DEVICE = re.compile(r"\b[A-Z]{3,5} (?:drive|lane)\b")  # as in "2 SCSI drive"
_LONGEST = 200
_CODE = re.compile(r"[@{}<>=_$%*\\|;!?\[\]]|://|\w\(|\d\.\d+\.\d|\b0x")
_WORDS = re.compile(r"[^\W_]+")
_STREET_LINE = re.compile(r"[\d\W]*[^,\n<]*")
# Postcodes that no other phrase resembles: those of the UK and Canada, and those after a state or town.
_POSTCODE = re.compile(
    r"\b(?:[A-Z]{2},? +\d{5}|(?:NSW|VIC|QLD|[SW]A|TAS|NT|ACT),? +\d{4}|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}"
    r"|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b|(?<=, )[A-Z][a-z]+(?: [A-Z][a-z]+)?,? \d{5}\b"
)
_EASY_NUMBER = re.compile(r"\d0*|(\d)\1+|42")


def check_address(value: str) -> Verdict:
    """Judge a postal address in Latin, Greek or Cyrillic letters."""
    postcode = _POSTCODE.search(value)
    line = _STREET_LINE.findall((value[: postcode.start()] if postcode else value).lower())[0]
    street, words = _WORDS.findall(line), _WORDS.findall(value.lower())
    if (
        not street
        or len(value) > _LONGEST
        or _CODE.search(line)
        or not word_lists.words("not-street-words").isdisjoint(street[:4])
        or (not postcode and _is_technical(value, street, words))
    ):
        return Verdict.INVALID
    if word_lists.words("street-types").isdisjoint(words) and (
        _YEARS_AND_NAME.fullmatch(value) or _COUNT.fullmatch(value)
    ):
        return Verdict.INVALID
    if (
        not word_lists.words("made-up-address-words").isdisjoint(words)
        or _is_well_known(street, words)
        or (
            "box" in words
            and any(set(box.split()).issubset(words) for box in word_lists.entries("well-known-boxes"))
        )
        or _is_stock(words, has_postcode=bool(postcode))
    ):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_technical(value: str, street: list[str], words: list[str]) -> bool:
    """Whether a word outside the street's name shows that the value is a phrase such as "Page 4"."""
    listed = word_lists.words("doubtful-street-words")
    suspects = [(at, word) for at, word in enumerate(street[:4]) if word in listed or word == "port"]
    doubtful = [word for at, word in suspects if not _is_in_name(at, street)]
    if "port" in doubtful and (" Port" not in value or len(words) < 5):  # a street's type, if a town follows
        return True
    return not listed.isdisjoint(doubtful) or bool(_DEVICE.search(value))


def _is_in_name(at: int, street: list[str]) -> bool:
    """Whether the word at an index is part of a street's name, as "page" is in "412 page street"."""
    marks = word_lists.entries("street-name-marks")
    for place, word in enumerate(street):
        meanings = [mark for mark in marks if word in mark["words"]]
        side = "after" if place > at else "before"
        first, last = sorted((at, place))
        is_numbered_between = side == "after" and any(map(str.isdigit, street[first:last]))
        if (
            place != at
            and not is_numbered_between
            and any(mark["stands"] == side for mark in meanings)
            and not any(street[place - 1] in mark.get("except", ()) for mark in meanings)
        ):
            return True
    return False


def _is_well_known(street: list[str], words: list[str]) -> bool:
    """Whether an address starts as a famous one does, and is in the same town or names none."""
    for known, town in _well_known().get(tuple(street[:2]), ()):
        is_same_street = all(a[0] == b[0] for a, b in zip(street[2:3], known[2:], strict=False))  # St, Street
        others = [word for word in words[3:] if word.isalpha() and len(word) > 3 and word not in known]
        if town.issubset(words) or (is_same_street and all(cue_of(word) == "street" for word in others)):
            return True
    return False


@word_lists.memo
def _well_known() -> dict[tuple[str, ...], list[tuple[list[str], set[str]]]]:
    """The words of each famous address and those of its town, by the address's first two words."""
    index: dict[tuple[str, ...], list[tuple[list[str], set[str]]]] = {}
    for address in map(str.lower, word_lists.entries("well-known-addresses")):
        known, town = _WORDS.findall(address), set(_WORDS.findall(address.rpartition(",")[2]))
        index.setdefault(tuple(known[:2]), []).append((known, town))
    return index


def _is_stock(words: list[str], *, has_postcode: bool) -> bool:
    """Whether the street or the house number is one that examples use, with no real town to place it."""
    if not word_lists.words("stock-street-names").isdisjoint(words):
        is_easy = words[0] in word_lists.words("stock-house-numbers") or _EASY_NUMBER.fullmatch(words[0])
        is_named_once = sum(map(word_lists.words("stock-street-names").__contains__, words)) == 1
        if is_easy or not (has_postcode and is_named_once and words[0].isdigit()) or words[-1] == "12345":
            return True
    unplaced = len(words) <= 3 or words[-1] == "12345"
    if words[0].isdigit() and not word_lists.words("stock-streets").isdisjoint(words[1:2]):
        return unplaced or words[0] == "123"
    is_street_alone = cue_of(words[-1]) == "street"
    return (unplaced or is_street_alone) and words[0] in word_lists.words("stock-house-numbers")
