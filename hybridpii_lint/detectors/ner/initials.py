"""People who go by their initials: once a text has put them after a title, they are a person without it."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.names.cues import cues
from hybridpii_lint.detectors.names.mentions import without_overlaps
from hybridpii_lint.detectors.names.signs import is_technical
from hybridpii_lint.detectors.ner.review import LIKELY
from hybridpii_lint.detectors.ner.words import is_commonest, is_title, word_before
from hybridpii_lint.model import LATIN_NAMES, Match

_CAPITAL = "[A-ZÀ-ÖØ-ÞĆČĐİŁŚŞŠŻŽ]"
_INITIALS = re.compile(
    rf"(?<![^\s(\[\"“])((?:{_CAPITAL}\.-?){{0,3}}{_CAPITAL})\.(?![\w-])(?=\s({_CAPITAL}\w{{0,30}})|)"
)
_GOES_ON = re.compile(r" [a-z]|[,;’']")


def added(text: str, names: Sequence[Match]) -> list[Match]:
    """The names, and each use of initials that have a title somewhere in the text."""
    uses = [
        (match, word_before(text, match.start()))
        for match in _INITIALS.finditer(text)
        if not match[2] or is_commonest(match[2])  # any other word is the rest of the name
    ]
    titled = {match[1] for match, before in uses if _announces(before, match[1])}
    found = [
        Match(*match.span(1), "PERSON", LATIN_NAMES, LIKELY, ("initials that are used with a title",))
        for match, before in uses
        if match[1] in titled
        and (len(match[1]) > 1 or is_title(before) or _is_in_sentence(match, before))
        and not is_technical(text, match.start())
    ]
    return without_overlaps([*names, *found]) if found else list(names)


def _announces(word: str, initials: str) -> bool:
    """An office in lower case is too little for one letter, as in "a seat in coach B."."""
    return is_title(word) or (len(initials) > 1 and cues().get(word) == "office")


def _is_in_sentence(letter: re.Match[str], before: str) -> bool:
    """One letter may also number an item or an annex, or end a sentence as a grade or a vitamin does."""
    is_caption = before.isalpha() and before.istitle()
    return bool(before) and not is_caption and _GOES_ON.match(letter.string, letter.end()) is not None
