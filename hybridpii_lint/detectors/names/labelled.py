"""Names that are read as the whole value of a label: `DOE, JANE` as records give it, and other scripts."""

import re
from collections.abc import Iterator, Sequence

from hybridpii_lint.detectors.context import label_at
from hybridpii_lint.detectors.names import cells, columns, other_scripts
from hybridpii_lint.detectors.names.candidates import OTHER, likeness
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import WIDESPREAD, look_up
from hybridpii_lint.labels import Subject, classify
from hybridpii_lint.model import LATIN_NAMES, Match
from hybridpii_lint.text.normalize import Text

_CAPITALS = r"[A-ZÀ-Þ]+(?![\w:#])\.?"
_INVERTED = rf"({_CAPITALS}(?:[ '-]{_CAPITALS}){{0,3}})(?:, ?|[/^])({_CAPITALS}(?:[ '^-]{_CAPITALS}){{0,2}})"
_CYRILLIC = r"[Ѐ-Я][Ѐ-ӿ'-]*+(?!:)(?:(?:[.,]? |\.)[Ѐ-Я][Ѐ-ӿ'-]*+(?!:)){0,3}"
_SYLLABIC = r"\w \w{1,2}\b(?!:)|\w{2,4}\b"
_SURE = 0.85
_REASONS = ("reads as a name", "the whole value of a key for names")
_CAPTION_REACH = 80


def find(text: Text, starts: Sequence[int], floor: float) -> Iterator[Match]:
    """The names among the values that begin at `starts`."""
    for start in starts if floor <= _SURE else ():
        label = label_at(text.text, start) or _caption(text.text, start)
        key = classify(label).subject
        if key in (Subject.PERSON, Subject.LIKELY_PERSON):
            read = _inverted if text.text[start] < "Ѐ" else _in_other_script
            if name := read(text.text, start, label):
                verdict = cells.verdict(re.sub("[/^]", " ", name))
                yield Match(start, start + len(name), "PERSON", LATIN_NAMES, _SURE, _REASONS, verdict, label)


def _caption(text: str, start: int) -> str:
    """The two words before a value that only spaces set apart."""
    return " ".join(text[max(start - _CAPTION_REACH, 0) : start].rpartition("\n")[2].split()[-2:])


def _inverted(text: str, start: int, label: str) -> str:
    match = re.compile(_INVERTED).match(text, start)
    if not match:
        return ""
    surname, given = match[1].split(), match[2].replace("^", " ").split()
    if (
        len(surname) > 1
        and look_up(surname[0]).given > look_up(surname[0]).surname
        and not cue_of(surname[0])
    ):
        return ""  # two people
    while len(given) > 1 and _ends_name(given[-1].rstrip(".")):
        given.pop()
    is_widespread = look_up(surname[-1]).surname == look_up(given[0]).given == WIDESPREAD
    is_name = is_widespread or columns.evidence(label, [" ".join(given + surname)])[0] > 0
    return text[start : match.start(2) + len(" ".join(given))] if is_name else ""


def _ends_name(word: str) -> bool:
    """Whether a word after a given name is a title, or the next caption."""
    return cue_of(word) == "title" or (len(word) > 1 and likeness(word.encode()) == OTHER)


def _in_other_script(text: str, start: int, label: str) -> str:
    match = re.compile(_CYRILLIC if other_scripts.is_cyrillic(text[start]) else _SYLLABIC).match(text, start)
    asked_for = classify(label).subject is Subject.PERSON
    # Too many words of two characters could be names.
    is_name = match and (asked_for or len(match[0]) > 2) and other_scripts.reads_as_name(match[0], asked_for)
    return match[0] if match and is_name else ""
