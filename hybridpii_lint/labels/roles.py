"""What the name of a file, a caption or a header says about the people under it."""

import re

from hybridpii_lint import word_lists

_FIRST_UNSPACED = "\u2e80"  # the scripts from here on are written without spaces
WORD = r"(?:[^\W\d_]|[\u0900-\u0963\u0980-\u09e3])+"  # Hindi and Bengali write vowels as marks
_CAPTION_REACH = 200  # characters
_LONGEST_CAPTION = 6  # words


def roles_in(title: str) -> tuple[str, ...]:
    """What a header, or the name of a table or file, calls people: "patients" for `PatientList.csv`."""
    found = set(re.findall(WORD, re.sub("(?<=[a-z])(?=[A-Z])", " ", title).lower()))
    unspaced = "" if title.isascii() else title
    return tuple(
        entry["role"]
        for entry in word_lists.entries("roster-roles")
        if not found.isdisjoint(entry["words"])
        or (unspaced and any(word in unspaced for word in entry["words"] if word >= _FIRST_UNSPACED))
    )


def name_for(caption: str) -> str:
    """What a table under a caption is called: a word for its people, since reports repeat the name."""
    roles = roles_in(caption)
    return " ".join(
        entry["words"][0] for entry in word_lists.entries("roster-roles") if entry["role"] in roles
    )


def caption_before(text: str, place: int) -> str:
    """The words of the heading or key that leads up to a list or table. A sentence is none."""
    before = re.sub("<[^<>]*>", "", text[max(place - _CAPTION_REACH, 0) : place])
    lines = (re.findall(WORD, line) for line in reversed(before.split("\n")))
    found = next(filter(None, lines), [])
    return " ".join(found) if len(found) <= _LONGEST_CAPTION else ""
