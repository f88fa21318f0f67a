"""Signs around a name that the network cannot see. Each moves its log-odds, and most give a reason."""

import re
from collections.abc import Iterator

from hybridpii_lint.detectors.names import cells
from hybridpii_lint.detectors.names.labels import Label
from hybridpii_lint.detectors.names.lexicon import ACRONYM, Entry, is_known_name, look_up, spelling
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.model import Verdict

Sign = tuple[float, str]

_KEYS: dict[Label, Sign] = {
    Label.PERSONAL: (5.0, "under a key for names"),
    Label.LIKELY: (1.0, "under a key for people"),
    Label.THING: (-10.0, ""),
}
_LISTED_UNDER_KEY = (3.0, "in the dictionary")
_FULL_NAME = (1.5, "starts with a known given name")
_MAILBOX = (6.0, "matches a mailbox nearby")
_TITLE = (2.0, "after a title")
_KNOWN_THING = (-5.0, "")
_NAMES_A_THING = (-4.0, "")
_FOREIGN_WORDS = (-3.0, "")
_SHOUTED = (-4.0, "")
_TOO_SHORT = (-3.5, "")
_CUES_BEFORE = {"office": "after a title", "greeting": "after a greeting", "closing": "in a signature"}
_CUES_AFTER = ("organisation", "street", "place", "thing")
_PARTNERS = ("Sons", "Co", "Company", "Partners", "Associates")

_UNPRONOUNCEABLE = "^[^aeiouy]+$|[^aeiouyh]{5}|[^aeiouy][jqv]$"
_MAILBOX_REACH = 150
_TECHNICAL_REACH = 300
_TECHNICAL_MARKS = 5


def signs(text: str, tokens: Tokens, first: int, last: int, key: Label) -> Iterator[Sign]:
    """Those of the name that runs from word `first` to word `last`."""
    one, other = look_up(tokens.words[first]), look_up(tokens.words[last])
    if key in _KEYS:
        yield _KEYS[key]
    if key is Label.PERSONAL and max(one.given, one.surname) >= 2 and tokens.words[first][0].isupper():
        yield _LISTED_UNDER_KEY
    if _is_titled(tokens, first):
        yield _TITLE
    elif (cue := tokens.cue(first - 1)) in _CUES_BEFORE:
        yield 0.0, _CUES_BEFORE[cue]  # the network has counted it
    if tokens.cue(last + 1) in _CUES_AFTER and _continues(tokens, last):
        yield _NAMES_A_THING
    if _is_eponym(tokens, last) or _is_partnership(tokens, last):
        yield _NAMES_A_THING
    full = first < last and one.given >= 2 and one.person >= 6 and (is_known_name(other) or not other.common)
    if (
        tokens.words[last].isupper()
        and key is Label.SILENT
        and _is_among_capitals(tokens, first, last)
        and not (full and other.surname >= 2)
    ):
        yield _SHOUTED
    if first == last:
        if key is not Label.PERSONAL and tokens.cue(first - 1) not in ("title", *_CUES_BEFORE):
            yield _doubt(tokens, first, one), ""
        return
    if tokens.end(last) - tokens.starts[first] <= 5:
        yield _TOO_SHORT
    if (one.common < 2 or other.common < 2 or one.given == 3) and _matches_mailbox(text, tokens, first, last):
        yield _MAILBOX
    if max(one.person, other.person) < 5 and min(one.foreign, other.foreign) >= 1:
        yield _FOREIGN_WORDS
    if (tokens.cue(last) in _CUES_AFTER and other.surname < 3) or _is_product(tokens.words[first : last + 1]):
        yield _NAMES_A_THING
    phrase = f"{tokens.words[first]} {tokens.words[last]}"
    if look_up(phrase).common and cells.verdict(phrase) is Verdict.VALID:
        yield _KNOWN_THING
    elif full:
        yield _FULL_NAME


def _doubt(tokens: Tokens, at: int, entry: Entry) -> float:
    """What a lone word that nothing announces loses: towns, codes and random letters look much the same."""
    word = tokens.words[at]
    if entry.city >= 2 and entry.person < 6:
        return -3.0
    if max(entry.given, entry.surname) >= 2 or entry.person >= 6:
        return -1.5 if len(word) < 3 else 0.0
    if len(word) < 4 or re.search(_UNPRONOUNCEABLE, spelling(word)):
        return -10.0
    if entry.given or entry.surname or entry.person >= 4:
        return 0.0
    in_sentence = " " in tokens.gaps[at] + tokens.gaps[at + 1]
    return -1.5 if in_sentence else -10.0


def _is_among_capitals(tokens: Tokens, first: int, last: int) -> bool:
    """Where the words around are in capitals too, case no longer sets a name apart."""
    before = tokens.joined[first] and tokens.words[first - 1].isupper() and not tokens.cue(first - 1)
    return last - first > 2 or before or (_continues(tokens, last) and tokens.words[last + 1].isupper())


def _is_titled(tokens: Tokens, first: int) -> bool:
    return tokens.cue(first - 1) == "title" and tokens.joined[first] and tokens.words[first - 1].istitle()


def is_technical(text: str, at: int) -> bool:
    """Whether the nearby lines hold code or markup, as those of a manual do. Ruled lines do not count."""
    around = text[max(at - _TECHNICAL_REACH, 0) : at + _TECHNICAL_REACH].encode(errors="replace")
    marks = len(around) - len(around.translate(None, b"`_=<{}\\#"))
    marks += 2 * around.count(b">>> ")
    return marks - 3 * (around.count(b"===") + around.count(b"___")) >= _TECHNICAL_MARKS


def _continues(tokens: Tokens, last: int) -> bool:
    """Whether a capitalised word follows that is not the next caption on the line."""
    return (
        tokens.joined[last + 1] and tokens.words[last + 1][:1].isupper() and ":" not in tokens.gaps[last + 2]
    )


def _is_eponym(tokens: Tokens, last: int) -> bool:
    """Whether the name is that of a theorem or an illness, with or without a possessive."""
    noun = last + 1 + (tokens.words[last + 1] == "s")
    return tokens.cue(noun) == "eponym" and tokens.gaps[noun] in (" ", "' ", "\n")


def _is_partnership(tokens: Tokens, last: int) -> bool:
    """Whether the name goes on with "and Sons" or "& Co"."""
    noun = last + 1 + (tokens.words[last + 1] == "and")
    return tokens.words[noun] in _PARTNERS and (noun > last + 1 or tokens.gaps[noun] == " & ")


def _is_product(words: list[str]) -> bool:
    """Whether an acronym stands beside other words, as in "Segoe UI", and no given name opens them."""
    if look_up(words[0]).given or all(map(str.isupper, words)) or (len(words[0]) == 2 and words[0].isupper()):
        return False
    acronyms = [look_up(word) for word in words if len(word) > 1 and word.isupper()]
    return any(entry.capitalised == ACRONYM and max(entry.given, entry.surname) < 2 for entry in acronyms)


def _matches_mailbox(text: str, tokens: Tokens, first: int, last: int) -> bool:
    """Whether a nearby mailbox is spelled from the name's outer words, or from one and an initial."""
    around = text[max(tokens.starts[first] - _MAILBOX_REACH, 0) : tokens.end(last) + _MAILBOX_REACH]
    if "@" not in around:
        return False
    one, other = spelling(tokens.words[first]), spelling(tokens.words[last])
    spellings = (one + other, other + one, one[:1] + other, other + one[:1], one + other[:1])
    return any(
        re.sub("[^a-z]", "", part[-40:]).endswith(spellings) for part in around.lower().split("@")[:-1]
    )
