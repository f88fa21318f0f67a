"""Signs around a name that the network cannot see. Each moves its log-odds, and most give a reason."""

import re
from collections.abc import Iterator

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names import cells
from hybridpii_lint.detectors.names.candidates import LONGEST, SHORT
from hybridpii_lint.detectors.names.lexicon import (
    ACRONYM,
    EVERYDAY,
    FAMILIAR,
    JUST_LIKE_NAMES,
    LARGE_TOWN,
    LIKE_NAMES,
    PARTLY_LIKE_NAMES,
    WIDESPREAD,
    is_known_name,
    look_up,
    spelling,
)
from hybridpii_lint.detectors.names.tokens import Tokens
from hybridpii_lint.labels import Subject
from hybridpii_lint.model import Verdict

_LABEL_SIGNS = {
    Subject.PERSON: "name-label",
    Subject.LIKELY_PERSON: "person-label",
    Subject.THING: "thing-label",
}
_CUES_BEFORE = ("office", "greeting", "closing")  # each has a sign of its own name
_ANNOUNCING = ("title", "naming", *_CUES_BEFORE)
_CUES_AFTER = ("organisation", "street", "place", "thing")

_UNPRONOUNCEABLE = "^[^aeiouy]+$|[^aeiouyh]{5}|[^aeiouy][jqv]$"
_SHORTEST_FULL_NAME = 6  # characters
_LONGEST_ACRONYM = 4
_MAILBOX_REACH = 150
_TECHNICAL_REACH = 300
_TECHNICAL_MARKS = 5


def signs(text: str, tokens: Tokens, first: int, last: int, key: Subject) -> Iterator[str]:
    """Those of the name that runs from word `first` to word `last`, as `name-weights` calls them."""
    word, cue = tokens.words[first], tokens.cue(first - 1)
    if key in _LABEL_SIGNS:
        yield _LABEL_SIGNS[key]
    if key is Subject.PERSON and look_up(word).as_name >= FAMILIAR and word[0].isupper():
        yield "known-under-label"
    if _is_titled(tokens, first):
        yield "title"
    elif cue in _CUES_BEFORE:
        yield cue
    if _is_followed_by_thing(tokens, last):
        yield "names-a-thing"
    if _is_eponym(tokens, last) or _is_partnership(tokens, last):
        yield "names-a-thing"
    if (
        tokens.words[last].isupper()
        and key is Subject.UNKNOWN
        and _is_among_capitals(tokens, first, last)
        and not (_is_full_name(tokens, first, last) and look_up(tokens.words[last]).surname >= FAMILIAR)
    ):
        yield "among-capitals"
    is_announced = key is Subject.PERSON or cue in _ANNOUNCING or tokens.cue(first - 2) == "naming"
    if word.islower() and not is_announced and not any(map(_is_familiar, tokens.words[first : last + 1])):
        yield "lower-case"
    if first < last:
        yield from _of_several_words(text, tokens, first, last)
    elif key is not Subject.PERSON and cue not in ("title", *_CUES_BEFORE):
        yield from _of_lone_word(tokens, first)


def _of_several_words(text: str, tokens: Tokens, first: int, last: int) -> Iterator[str]:
    one, other = look_up(tokens.words[first]), look_up(tokens.words[last])
    if tokens.end(last) - tokens.starts[first] < _SHORTEST_FULL_NAME:
        yield "short"
    everyday = min(one.common, other.common) >= EVERYDAY and one.given < WIDESPREAD
    if not everyday and _matches_mailbox(text, tokens, first, last):
        yield "mailbox"
    if max(one.person, other.person) < LIKE_NAMES and one.foreign and other.foreign:
        yield "foreign-words"
    if (tokens.cue(last) in _CUES_AFTER and other.surname < WIDESPREAD) or _is_product(
        tokens.words[first : last + 1]
    ):
        yield "names-a-thing"
    if _is_known_thing(tokens, first, last):
        yield "known-thing"
    elif _is_full_name(tokens, first, last):
        yield "full-name"


def _is_known_thing(tokens: Tokens, one: int, other: int) -> bool:
    phrase = f"{tokens.words[one]} {tokens.words[other]}"
    return look_up(phrase).common > 0 and cells.verdict(phrase) is Verdict.VALID


def _of_lone_word(tokens: Tokens, at: int) -> Iterator[str]:
    """When nothing announces a word, towns, codes and random letters look much the same as names."""
    word = tokens.words[at]
    entry = look_up(word)
    follows_article = tokens.words[at - 1].lower() in word_lists.words("indefinite-articles")
    if tokens.joined[at] and follows_article and tokens.gaps[at + 1] == " ":
        yield "after-article"
    if len(word) > SHORT and _is_acronym(word):
        yield "lone-acronym"
    if entry.city >= LARGE_TOWN and entry.person < JUST_LIKE_NAMES:
        yield "lone-town"
    elif entry.as_name >= FAMILIAR or entry.person >= JUST_LIKE_NAMES:
        if len(word) < SHORT:
            yield "lone-doubtful"
    elif len(word) <= SHORT or re.search(_UNPRONOUNCEABLE, spelling(word)):
        yield "lone-code"
    elif not entry.as_name and entry.person < PARTLY_LIKE_NAMES:
        in_sentence = " " in tokens.gaps[at] + tokens.gaps[at + 1]
        yield "lone-doubtful" if in_sentence else "lone-code"


def is_plain_words(tokens: Tokens, first: int, last: int) -> bool:
    """Whether everyday words stand in place of a surname or of any name, as in a title or interface text."""
    if tokens.cue(first - 1) == "title":
        return False
    words = tokens.words[first : last + 1]
    plain = [len(word) > 1 and look_up(word).common >= EVERYDAY for word in words]
    lacks_surname = (
        first < last and plain[-1] and not (look_up(words[-1]).surname >= FAMILIAR or _is_listed(words[-1]))
    )
    return lacks_surname or (any(plain) and not any(map(_is_listed, words)))


def is_doubtful_in_a_page(tokens: Tokens, first: int, last: int) -> bool:
    """Whether nothing but capitals speaks for a name. Pages are full of products that no dictionary lists."""
    if tokens.cue(first - 1) in _ANNOUNCING or tokens.cue(last + 1) == "speech":
        return False
    words = tokens.words[first : last + 1]
    if any(map(_is_listed, words)):
        return False
    return first == last or is_plain_words(tokens, first, last)


def _is_familiar(word: str) -> bool:
    entry = look_up(word)
    return entry.as_name >= FAMILIAR and entry.person >= JUST_LIKE_NAMES


def _is_acronym(word: str) -> bool:
    return word.isupper() and 1 < len(word) <= _LONGEST_ACRONYM and look_up(word).as_name < WIDESPREAD


def _is_listed(word: str) -> bool:
    entry = look_up(word)
    return entry.person >= LIKE_NAMES or entry.given == WIDESPREAD or (entry.as_name > 0 and not entry.common)


def _is_full_name(tokens: Tokens, first: int, last: int) -> bool:
    """Whether a known given name opens it, and no ordinary word ends it."""
    one, other = look_up(tokens.words[first]), look_up(tokens.words[last])
    is_given = one.given >= FAMILIAR and one.person >= JUST_LIKE_NAMES
    return first < last and is_given and (is_known_name(other) or not other.common)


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


def _is_followed_by_thing(tokens: Tokens, last: int) -> bool:
    """Whether a word such as Street or Inc goes on from the name. A place may follow a possessive."""
    if tokens.words[last + 1] == "s":
        return tokens.cue(last + 2) == "place" and _continues(tokens, last + 1)
    return tokens.cue(last + 1) in _CUES_AFTER and _continues(tokens, last)


def _is_eponym(tokens: Tokens, last: int) -> bool:
    """Whether the name is that of a theorem or an illness, with or without a possessive."""
    noun = last + 1 + (tokens.words[last + 1] == "s")
    return tokens.cue(noun) == "eponym" and tokens.gaps[noun] in (" ", "' ", "\n")


def _is_partnership(tokens: Tokens, last: int) -> bool:
    """Whether the name goes on with "and Sons" or "& Co"."""
    noun = last + 1 + (tokens.words[last + 1] == "and")
    return tokens.words[noun] in word_lists.words("firm-partners") and (
        noun > last + 1 or tokens.gaps[noun] == " & "
    )


def _is_product(words: list[str]) -> bool:
    """Whether an acronym stands beside other words, as in "Segoe UI", and no given name opens them."""
    if look_up(words[0]).given or all(map(str.isupper, words)) or (len(words[0]) == 2 and words[0].isupper()):
        return False
    acronyms = [look_up(word) for word in words if len(word) > 1 and word.isupper()]
    return any(entry.capitalised == ACRONYM and entry.as_name < FAMILIAR for entry in acronyms)


def _matches_mailbox(text: str, tokens: Tokens, first: int, last: int) -> bool:
    """Whether a nearby mailbox is spelled from the name's outer words, or from one and an initial."""
    around = text[max(tokens.starts[first] - _MAILBOX_REACH, 0) : tokens.end(last) + _MAILBOX_REACH]
    if "@" not in around:
        return False
    one, other = spelling(tokens.words[first]), spelling(tokens.words[last])
    spellings = (one + other, other + one, one[:1] + other, other + one[:1], one + other[:1])
    return any(
        re.sub("[^a-z]", "", part[-LONGEST:]).endswith(spellings) for part in around.lower().split("@")[:-1]
    )
