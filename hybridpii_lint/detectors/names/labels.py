"""What a key, caption or column header says about its value."""

from enum import Enum
from functools import lru_cache

from hybridpii_lint.detectors.context import words
from hybridpii_lint.detectors.names.cues import (
    LOOSE_KEYS,
    NAME_KEYS,
    NAME_PARTS,
    PART_KEYS,
    PEOPLE_KEYS,
    word_set,
)


class Label(Enum):
    PERSONAL = "first_name, patient name: the value is a person's name"
    LIKELY = "name, customer, From: it often is"
    SILENT = "the label tells nothing"
    THING = "city, product_name: it is not, however it looks"


_NAME = word_set(NAME_KEYS)
_PART_NAMES = word_set(PART_KEYS)
_PEOPLE = word_set(PEOPLE_KEYS)
_OFTEN_PEOPLE = word_set(LOOSE_KEYS)
_PARTS = word_set(NAME_PARTS)
_PLACES_IN_A_NAME = word_set("first middle last given family sur fore maiden vor nach")
_THINGS = word_set(
    "city town country state county province region district location place street address company "
    "employer organisation organization org business brand vendor supplier bank school university "
    "hospital store shop product item model font theme colour color package module file host server "
    "service app project repo table column field class type category tag team department group language "
    "locale timezone zone station airport verbose username login"
)


@lru_cache(4096)
def classify(label: str) -> Label:
    parts = words(label)
    if not parts:
        return Label.SILENT
    if parts[-1] in _PART_NAMES:
        return Label.PERSONAL
    if parts[-1].endswith("name") and parts[-1] not in _THINGS | _NAME:
        parts = [*parts[:-1], parts[-1].removesuffix("name"), "name"]
    if parts[0] in _NAME and len(parts) > 1:  # "name of patient", "name_first"
        parts = [*parts[1:], "name"]
    if parts[-1] in _NAME:
        return _whose_name(parts[:-1])
    if parts[-1] in _PEOPLE or parts[-1] in _OFTEN_PEOPLE:
        return Label.LIKELY
    return Label.THING if parts[-1] in _THINGS else Label.SILENT


@lru_cache(4096)
def part_of_name(label: str) -> str:
    """The part that a label ends by naming: "last" for `Last`, `user.lastName` and `LASTNAME`."""
    parts = [part for word in words(label) if (part := word.removesuffix("name"))]
    return parts[-1] if parts and parts[-1] in _PLACES_IN_A_NAME else ""


def _whose_name(owner: list[str]) -> Label:
    if owner[-1:] == ["s"]:  # "father's name"
        owner = owner[:-1]
    last = owner[-1] if owner else ""
    if last in _THINGS or (last in ("full", "legal") and not _THINGS.isdisjoint(owner)):
        return Label.THING
    return Label.PERSONAL if last in _PARTS or last.removesuffix("s") in _PEOPLE else Label.LIKELY
