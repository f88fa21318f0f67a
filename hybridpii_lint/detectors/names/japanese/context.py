"""What the words around a possible name say about it, in the same log odds as the dictionary."""

import re
from functools import cache
from typing import NamedTuple

from hybridpii_lint.detectors.names.japanese import vocabulary
from hybridpii_lint.detectors.names.japanese.labels import UNDER_LABEL, label_strength


class Cue(NamedTuple):
    odds: float
    reason: str = ""


NO_CUE = Cue(0)
HONORIFIC = Cue(6.5, "before an honorific")
TITLE = Cue(5.5, "before a job title")
ACT = Cue(4.5, "does what people do")
LISTED = Cue(3.5, "in a list of names")
ROLE = Cue(3, "after a role")
SUBJECT = Cue(1)
_HANDLE = Cue(3, "mentioned with @")
_IN_A_THING = Cue(-3)

_AFTER = (
    (f" ?(?:{vocabulary.HONORIFICS})", HONORIFIC),
    (f" ?(?:{vocabulary.BEFORE_TITLE})?(?:{vocabulary.TITLES})", TITLE),
    (vocabulary.INTRODUCTIONS, Cue(6.5, "self-introduction")),
    (vocabulary.OF_THINGS, Cue(-9)),
    (vocabulary.ACTS, ACT),
    (vocabulary.OF_PEOPLE, Cue(3, "worded like a person")),
    (vocabulary.OF_PLACES, Cue(-2)),
    (vocabulary.SUBJECT_MARKERS, SUBJECT),
)
_ANY_AFTER = "|".join(f"({regex})" for regex, _ in _AFTER)
# What makes it worth guessing at a name that the dictionary lacks.
STRONG_AFTER = re.compile(
    f"{vocabulary.HONORIFICS}|{vocabulary.INTRODUCTIONS}|{vocabulary.ACTS}|[部課社]長|です"
)

_AFTER_ROLE = ("の", "は", "は、", "・", " ", "である", "が", "を", "")
_AFTER_WORKPLACE = ("の", " ", "")
_LIST_GAP = r"\)? ?(?:さん|様|氏|殿|先生|..?長)?(?:\([^()\n]{1,12}\))? *(?:[、,・/&と(→]|および|及び) *"
_LABEL = r"""([^\s"'`:=,、。<>{}|【\[(]+(?: 名)?)(?:\([^()]*\))?["'`*]* *[:=】\]>|\t ][ \t>*]*["'「]?$"""
_EXAMPLE = rf"""(?i)(?:{vocabulary.EXAMPLE_MARKS})[-:=)】、"'「( ]*$"""
_MARGIN = ' \t\r\n"#*|>'
_REACH = 30

_compiled = cache(re.compile)  # most texts need few of these, and compiling them takes longer than the scan


def after(text: str, end: int) -> Cue:
    match = _compiled(_ANY_AFTER).match(text, end)
    return _AFTER[match.lastindex - 1][1] if match and match.lastindex else NO_CUE


def before(text: str, start: int) -> Cue:
    if text.endswith(vocabulary.BEFORE_THINGS, 0, start):
        return _IN_A_THING
    last = text[start - 1 : start]
    if last == "@":
        return _HANDLE
    return ROLE if text.endswith(_role_phrases(last), 0, start) else NO_CUE


@cache
def _all_role_phrases() -> list[str]:
    roles = [role + link for role in vocabulary.ROLES for link in _AFTER_ROLE]
    return roles + [place + link for place in vocabulary.WORKPLACES for link in _AFTER_WORKPLACE]


@cache
def _role_phrases(last_letter: str) -> tuple[str, ...]:
    return tuple(phrase for phrase in _all_role_phrases() if phrase[-1] == last_letter)


def label_cue(label: str) -> Cue:
    strength = label_strength(label)
    return Cue(strength, UNDER_LABEL if strength > 0 else "") if strength else NO_CUE


def label_before(text: str, start: int) -> Cue:
    """The cue of a key or caption, as in `氏名: `, `"name": "` and `<author>`."""
    window = text[max(start - _REACH, 0) : start]
    if not window.rstrip(" \"'「*").endswith((":", "=", "】", "]", ">", "|", "\t")):
        return NO_CUE
    match = _compiled(_LABEL).search(window)
    return label_cue(match[1]) if match else NO_CUE


def continues_list(text: str, previous_end: int, start: int) -> bool:
    return start - previous_end < _REACH and bool(_compiled(_LIST_GAP).fullmatch(text, previous_end, start))


def is_wrapped(text: str, start: int, end: int) -> bool:
    """Whether kana is a piece of a word that the end of a line has cut in two."""
    head, tail = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    neighbours = head.rstrip(_MARGIN)[-1:], tail.lstrip(_MARGIN)[:1]
    return "\n" in head + tail and any("ァ" <= char <= "ー" and char != "・" for char in neighbours)


def is_caption(text: str, start: int, end: int) -> bool:
    """A word for nobody, or セイ with メイ, which head readings in forms. Either alone is a name."""
    around = text[max(start - _REACH, 0) : end + _REACH]
    word = text[start:end]
    is_reading = word in ("セイ", "メイ", "セイ メイ") and "セイ" in around and "メイ" in around
    return is_reading or word in vocabulary.NOBODY


def is_form_example(text: str, start: int, end: int) -> bool:
    """Stock names leak from real test data too, so only those that are marked as examples are excused."""
    if not text.endswith(vocabulary.STOCK_GIVEN_NAMES, start, end):
        return False
    return bool(_compiled(_EXAMPLE).search(text, max(start - _REACH, 0), start))
