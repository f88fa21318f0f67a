"""Finds the key that a value stands under in running text."""

import re
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.labels import Label, classify, phrases
from hybridpii_lint.regex import compile_regex

_LONGEST_LABEL = 120
_LABEL_WORDS = 4

_LETTER = r"\w\x{80}-\x{10ffff}"
_QUOTE = r"""\\?["'`]"""
_KEY = rf"[{_LETTER}.'#/ -]*[{_LETTER}](?: \([^()\n]{{1,30}}\))?"
_SIGN = r"(?:=>|:?(?:: (?:&?str|int|[Ss]tring|number|\w+\[str\]) ?)?=+|:)"
_OPENING = rf"(?:[ubrf]?{_QUOTE}|\s- |[\s\[(<*「])*"
# `key: `, `"key": "`, `key => `, `key: str = `, `**key** (hint): ` and `<key>`, up to the value.
_LABEL = rf"(?:({_KEY})(?:{_QUOTE}|[ \t\]*.#)])*{_SIGN}|<([\w:.-]+)(?: [^<>]*)?>){_OPENING}\z"
# From inside such a key or tag to the last place at which its value can start.
_REST_OF_LABEL = rf"(?:[^<>]*+>|(?:\([^()\n]*\)|[^:=\n])*+{_SIGN})(?:[ubrf]?{_QUOTE}|[-\s\[(<*]|「)*"
_BEFORE_A_VALUE = b" \t\n\"'`\\ubrf[(<*-" + "「".encode()
_LONGEST_NAME = 30
_FIRST_NAME = r"\b([^\W\d_a-z][^\W\d_]+)\.?(?: [A-Z]\.?)? \Z"  # or a title, perhaps with a middle initial


def label_before(data: bytes, offset: int) -> str:
    """The key, tag or last words of the caption that the value at `offset` stands under."""
    before = data[max(offset - _LONGEST_LABEL, 0) : offset]
    if not before.rstrip(_BEFORE_A_VALUE).endswith((b":", b"=", b">")):
        return ""
    match = compile_regex(_LABEL).search(before)
    if not match:
        return ""
    label = (match[1] or match[2]).decode(errors="ignore")
    return " ".join(label.split()[-_LABEL_WORDS:]).lstrip(".'#/ -")


def label_at(text: str, start: int) -> str:
    """The key, tag or caption of the value that begins at the character `start`."""
    before = text[max(start - _LONGEST_LABEL, 0) : start].encode(errors="replace")
    return label_before(before, len(before))


def end_of_label(data: bytes, inside: int, limit: int) -> int:
    """How far a value can start that has a label with the offset `inside` in it.

    The search ends where `label_before` would no longer see the label, so that a long text takes linear time.
    """
    match = _rest_of_label().match(data, inside, min(limit, inside + _LONGEST_LABEL))
    return match.end() if match else inside


@cache
def _rest_of_label() -> re.Pattern[bytes]:
    return re.compile(_REST_OF_LABEL.encode())


@word_lists.memo
def classify_without_names(key: str) -> Label:
    """What a key in running text means. A word of a name, as in "Max Okafor:", opposes no rule."""
    label = classify(key)
    if key.islower() or not label.opposes:
        return label
    data = rest = key.encode(errors="replace")
    for start, end, _, opposes in phrases.of_all_rules().find(data):
        if opposes and is_in_name(data, start, end):
            rest = rest[:start] + b" " * (end - start) + rest[end:]
    return classify(rest.decode())


def is_in_name(data: bytes, start: int, end: int) -> bool:
    """Whether a word is part of a person's name, as in "Margaret Case", "Mr Case" or "Max Okafor"."""
    if not data[start:end].istitle():
        return False
    before = re.search(_FIRST_NAME, data[max(start - _LONGEST_NAME, 0) : start].decode(errors="ignore"))
    onward = re.match(r"(\w+)(?: ([A-Z]\w+))?", data[start : end + _LONGEST_NAME].decode(errors="ignore"))
    if not onward or not (before or onward[2]):
        return False
    from hybridpii_lint.detectors.names import columns, cues, lexicon

    word = lexicon.look_up(onward[1])
    if onward[2] and word.given:
        following = lexicon.look_up(onward[2])
        if following.surname and following.common < lexicon.EVERYDAY:
            return True
    if before and cues.cue_of(before[1]) == "title":
        return word.surname > 0
    return before is not None and columns.is_plainly_full_name(f"{before[1]} {onward[1]}")
