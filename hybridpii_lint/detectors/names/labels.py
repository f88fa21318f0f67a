"""What a key, caption or column header says about its value."""

from enum import Enum

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.context import label_before, words

_KEY_REACH = 120


class Label(Enum):
    PERSONAL = "first_name, patient name: the value is a person's name"
    LIKELY = "name, customer, From: it often is"
    SILENT = "the label tells nothing"
    THING = "city, product_name: it is not, however it looks"


def label_at(text: str, start: int) -> str:
    """The key, tag or caption of the value that begins at `start`."""
    before = text[max(start - _KEY_REACH, 0) : start].encode(errors="replace")
    return label_before(before, len(before))


@word_lists.memo
def classify(label: str) -> Label:
    parts = words(label)
    if not parts:
        return Label.SILENT
    name, things = word_lists.words("name-labels"), word_lists.words("thing-labels")
    if parts[-1] in word_lists.words("personal-name-labels"):
        return Label.PERSONAL
    if parts[-1].endswith("name") and parts[-1] not in things | name:
        parts = [*parts[:-1], parts[-1].removesuffix("name"), "name"]
    if parts[0] in name and len(parts) > 1:  # "name of patient", "name_first"
        parts = [*parts[1:], "name"]
    if parts[-1] in name:
        return _whose_name(parts[:-1])
    if parts[-1] in word_lists.words("name-parts") and not things.isdisjoint(parts[-2:-1]):  # "font-family"
        return Label.THING
    if any(parts[-1] in word_lists.words(people) for people in ("person-labels", "possible-person-labels")):
        return Label.LIKELY
    return Label.THING if parts[-1] in things else Label.SILENT


@word_lists.memo
def part_of_name(label: str) -> str:
    """The part that a label ends by naming: "last" for `Last`, `user.lastName` and `LASTNAME`."""
    parts = [part for word in words(label) if (part := word.removesuffix("name"))]
    return parts[-1] if parts and parts[-1] in word_lists.words("name-parts") else ""


def _whose_name(owner: list[str]) -> Label:
    if owner[-1:] == ["s"]:  # "father's name"
        owner = owner[:-1]
    last = owner[-1] if owner else ""
    things = word_lists.words("thing-labels")
    if last in things or (last in word_lists.words("thing-name-qualifiers") and not things.isdisjoint(owner)):
        return Label.THING
    people = word_lists.words("person-labels")
    is_personal = last in word_lists.words("name-qualifiers") or last.removesuffix("s") in people
    return Label.PERSONAL if is_personal else Label.LIKELY
