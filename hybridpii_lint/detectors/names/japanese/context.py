"""What the words around a possible name say about it, in the same log odds as the dictionary."""

import re
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese.phrases import NO_SIGN, any_of, label_sign, regex_of, stock
from hybridpii_lint.detectors.names.weights import Sign
from hybridpii_lint.labels.lexicon import is_listed

_LIST_GAP = r"\)? ?(?:さん|様|氏|殿|先生|..?長)?(?:\([^()\n]{1,12}\))? *(?:[、,・/&と(→]|および|及び) *"
_IN_LABEL = r"""[^\s"'`:=,、。<>{}|【\[(]"""
_LABEL = rf"""(?<!{_IN_LABEL})({_IN_LABEL}+(?: 名)?)(?:\([^()]*\))?["'`*]* *[:=】\]>|\t ][ \t>*]*["'「]?$"""
_AFTER_A_MARK = "-:=)】、\"'「( "
_MARGIN = ' \t\r\n"#*|>'
_NEARBY = 30  # characters

_compiled = cache(re.compile)  # most texts need few of these, and compiling them takes longer than the scan


def after(text: str, end: int) -> str:
    """The sign of the phrase that follows a name, or an empty string."""
    regex, signs = _phrases_after()
    match = text[end : end + 2].lstrip(" ")[:1] in _first_letters() and regex.match(text, end)
    return signs[match.lastindex - 1] if match and match.lastindex else ""


@word_lists.memo
def _phrases_after() -> tuple[re.Pattern[str], list[str]]:
    """A regex with a group for each entry, and the entries' signs."""
    entries = word_lists.entries("japanese-after-names")
    regex = "|".join(f"({regex_of(entry)})" for entry in entries)
    return re.compile(regex), [entry["sign"] for entry in entries]


@word_lists.memo
def _first_letters() -> frozenset[str]:
    """Those of the phrases after names, in which 0 stands for any number."""
    entries = word_lists.entries("japanese-after-names")
    return frozenset("0123456789").union(
        word.lstrip(" ")[:1] for entry in entries for word in entry.get("prefixes", entry["words"])
    )


def is_worth_a_guess(text: str, start: int, end: int) -> bool:
    """Whether a span has a phrase that makes it worth looking for a name that the dictionary lacks."""
    words, phrases = _reasons_to_guess()
    return bool(words.search(text, start, end) and phrases.search(text, start, end))


@word_lists.memo
def _reasons_to_guess() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Regexes for the main words of those phrases, which are far quicker to find, and for the phrases."""
    entries = [entry for entry in word_lists.entries("japanese-after-names") if entry.get("guess")]
    words = any_of(word for entry in entries for word in entry["words"])
    return re.compile(words), re.compile("|".join(map(regex_of, entries)))


def before(text: str, start: int) -> str:
    """The sign of the phrase that stands before a name, or an empty string."""
    for phrases, sign in _phrases_before(text[start - 1 : start]):
        if text.endswith(phrases, 0, start):
            return sign
    return ""


@word_lists.memo
def _phrases_before(last_letter: str) -> list[tuple[tuple[str, ...], str]]:
    return [
        (ending, sign)
        for phrases, sign in _all_phrases_before()
        if (ending := tuple(phrase for phrase in phrases if phrase[-1] == last_letter))
    ]


@word_lists.memo
def _all_phrases_before() -> list[tuple[list[str], str]]:
    return [
        ([word + link for word in entry["words"] for link in ("", *entry.get("links", ()))], entry["sign"])
        for entry in word_lists.entries("japanese-before-names")
    ]


def label_before(text: str, start: int) -> Sign:
    """The sign of a key or caption, as in `氏名: `, `"name": "` and `<author>`."""
    window = text[max(start - _NEARBY, 0) : start]
    if not window.rstrip(" \"'「*").endswith((":", "=", "】", "]", ">", "|", "\t")):
        return NO_SIGN
    return _sign_of_last_label(window)


@word_lists.memo
def _sign_of_last_label(window: str) -> Sign:
    match = _compiled(_LABEL).search(window)
    return label_sign(match[1]) if match else NO_SIGN


def continues_list(text: str, previous_end: int, start: int) -> bool:
    return start - previous_end < _NEARBY and bool(_compiled(_LIST_GAP).fullmatch(text, previous_end, start))


def is_wrapped(text: str, start: int, end: int) -> bool:
    """Whether kana is a piece of a word that the end of a line has cut in two."""
    head, tail = text[max(start - _NEARBY, 0) : start], text[end : end + _NEARBY]
    neighbours = head.rstrip(_MARGIN)[-1:], tail.lstrip(_MARGIN)[:1]
    return "\n" in head + tail and any("ァ" <= char <= "ー" and char != "・" for char in neighbours)


def is_caption(text: str, start: int, end: int) -> bool:
    """A word for nobody, a header, or セイ with メイ, which head readings. Either alone is a name."""
    around = text[max(start - _NEARBY, 0) : end + _NEARBY]
    word = text[start:end]
    is_reading = word in ("セイ", "メイ", "セイ メイ") and "セイ" in around and "メイ" in around
    is_compound = any(is_listed(word[:cut]) and is_listed(word[cut:]) for cut in range(2, len(word) - 1))
    return is_reading or word in word_lists.words("japanese-no-names") or is_listed(word) or is_compound


def is_form_example(text: str, start: int, end: int) -> bool:
    """Stock names leak from real test data too, so only those that are marked as examples are excused."""
    lead = text[max(start - _NEARBY, 0) : start].rstrip(_AFTER_A_MARK).lower()
    is_marked = lead.endswith(stock("marks")) and not lead.endswith(stock("except"))
    return is_marked and text.endswith(stock("given"), start, end)
