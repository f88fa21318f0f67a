"""Tells postal addresses from phrases of the same shape, and from those that everybody quotes."""

import re

from hybridpii_lint import knowledge
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.model import Verdict

_YEARS_AND_NAME = re.compile(r"(?:19[7-9]|20[0-3])\d(?:-\d+)?,? \D+")  # as in a copyright line
_COUNT = re.compile(r"\d+ [a-z ]+(?<! lane)(?<! way)(?<! court)(?<! close)(?<! place)")
_DEVICE = re.compile(r"\b[A-Z]{3,5} (?:drive|lane)\b")  # as in "2 SCSI drive"
_LONGEST = 200
_CODE = re.compile(r"[@{}<>=_$%*\\|;!?\[\]]|://|\w\(|\d\.\d+\.\d|\b0x")
_WORDS = re.compile(r"[^\W_]+")
_STREET_LINE = re.compile(r"[\d\W]*[^,\n<]*")


def check_address(value: str) -> Verdict:
    """An address in Latin, Greek or Cyrillic letters."""
    lower = value.lower()
    line = _STREET_LINE.findall(lower)[0]
    street = _WORDS.findall(line)[:4]
    if (
        not street
        or len(value) > _LONGEST
        or _CODE.search(line)
        or not knowledge.words("not-street-words").isdisjoint(street)
    ):
        return Verdict.INVALID
    words = _WORDS.findall(lower)
    if "port" in street and (" Port" not in value or len(words) < 5):  # a street's name, if a town follows
        return Verdict.INVALID
    if _DEVICE.search(value):
        return Verdict.INVALID
    if knowledge.words("street-types").isdisjoint(words) and (
        _YEARS_AND_NAME.fullmatch(value) or _COUNT.fullmatch(value)
    ):
        return Verdict.INVALID
    if (
        not knowledge.words("made-up-address-words").isdisjoint(words)
        or "-".join(street[:2]) in knowledge.words("well-known-addresses")
        or (
            "box" in words
            and any(set(box.split()).issubset(words) for box in knowledge.entries("well-known-boxes"))
        )
        or _is_stock(words)
    ):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_stock(words: list[str]) -> bool:
    """Main Street or a counting house number, with no real town to place it."""
    unplaced = len(words) <= 3 or words[-1] == "12345"
    if words[0].isdigit() and not knowledge.words("stock-streets").isdisjoint(words[1:2]):
        return unplaced or words[0] == "123"
    is_street_alone = cue_of(words[-1]) == "street"
    return (unplaced or is_street_alone) and words[0] in knowledge.words("stock-house-numbers")
