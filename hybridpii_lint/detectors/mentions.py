"""Reads the sentence around a mailbox: who is named there, and the words before and after them."""

import re
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from hybridpii_lint.detectors.credit_cues import MARGIN

_REACH = 240
_LONGEST_NAME = 5
_MAILBOX = r"(?a)[\w.+%-]{1,64}+@[\w-]++(?:\.[\w-]++)++"
_NEW_LINE = rf"[ \t\"]*+\n(?:msg(?:id|str) |\.[A-Z]{{1,2}}\b|\$!|dnl\b)?{MARGIN}"
_MARKUP = r"</?(?:a|p|li|b|i|em|br|email)\b(?![^<>\"]*@)[^<>]*>|<a\s+href=|mailto:"
_TOKEN = r"(?i)\n|[\w.+%-]++@[\w.-]++|\(c\)|\d[\d:]++(?![\w./-])|\w[\w'./-]*+|\S"
_DATE = (
    r"(?P<year>(?:\d{0,2}[A-Z]\w\w-?(?:\d\d-)?)?(?:19|20)\d\d[\d/-]*+|\d\d?[-/.]\w{1,3}[-/.](?:\d\d){1,2})[.:]?"
    r"|\d\d?(?::\d\d)*+|[A-Z]{2,3}T|(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\.?"
)
_PARTICLES = frozenset(("van", "von", "de", "der", "den", "da", "di", "la", "氏", "さん"))
_JOINERS = frozenset((*",&<>()[]\"'`", "and", "と", "か", "、", "そして"))
_OPENERS = frozenset("<([,\"'`-:")

_compiled = cache(re.compile)  # a mailbox that is a value in code needs none of them


class Mention(NamedTuple):
    start: int  # of the name, or else of the mailbox
    end: int
    lead: str  # the words before these people, in lower case and without dates
    tail: str  # and after them
    is_named: bool
    is_dated: bool
    is_apart: bool  # from the sentence before them, by punctuation, a date or a new line


def at_sign(text: str, at: int, stop: re.Pattern[str]) -> Mention | None:
    """The mention of the mailbox whose `@` is at `at`. A word that matches `stop` is in nobody's name."""
    mailboxes = _compiled(_MAILBOX).finditer(text, max(at - 64, 0), at + 80)
    mailbox = next((found for found in mailboxes if found.start() < at < found.end()), None)
    if not mailbox:
        return None
    start, end = mailbox.span()
    before = _tokens(text[max(start - _REACH, 0) : start] if start > _REACH else "\n" + text[:start])
    after = _tokens(text[end : end + _REACH // 2])
    first, last = _people(before[::-1], stop, backwards=True), _people(after, stop, backwards=False)
    people = [*first, *last]
    line = takewhile("\n".__ne__, before[::-1])
    lead = before[: len(before) - len(first)]
    names = [word for word in first if _is_name(word, stop)]
    if names and (name := text.rfind(names[-1], max(start - _REACH, 0), start)) >= 0:
        start = name
    if label := re.match(
        r">?\[[^\]\n@]{3,40}\]|\">[^<\n@]{3,40}</a>| \([^)\n@]{3,40}\)", text[end : end + 50]
    ):
        end += label.end() * all(_is_name(word, stop) for word in re.findall(r"\w{2,}", label[0]))
    return Mention(
        start,
        end,
        " ".join(word for word in lead if not _date(word)).lower(),
        " ".join(after[len(last) :]).lower(),
        is_named=any(_is_name(word, stop) for word in people),
        is_dated=any((date := _date(word)) and date["year"] for word in (*line, *people)),
        is_apart=bool(first and (first[-1] in ",([" or _date(first[-1])))
        or "".join(lead[-1:]).endswith(tuple("\n.:-")),
    )


def _date(word: str) -> re.Match[str] | None:
    return _compiled(_DATE).fullmatch(word)


def _tokens(text: str) -> list[str]:
    return _compiled(_TOKEN).findall(_compiled(_MARKUP).sub(" ", _compiled(_NEW_LINE).sub("\n", text)))


def _is_name(word: str, stop: re.Pattern[str]) -> bool:
    return word[0].isupper() and "@" not in word and not stop.match(word.lower()) and not _date(word)


def _people(tokens: list[str], stop: re.Pattern[str], backwards: bool) -> list[str]:
    """The first tokens, as far as they are names, mailboxes, dates and what joins them."""
    words = 0
    for index, token in enumerate(tokens):
        beyond = "".join(tokens[index + 1 : index + 2])
        if token == "\n":
            goes_on = backwards and _is_wrapped(tokens[:index], beyond)
        elif _is_name(token, stop):
            goes_on = (words := words + 1) <= _LONGEST_NAME
        elif "@" in token[1:]:
            goes_on, words = True, 0
        else:
            is_handle = tokens[:index] == ["<"] and beyond in ("by", "from", "to") and not stop.match(token)
            goes_on = is_handle or token in _JOINERS or token in _PARTICLES or bool(_date(token))
        if not goes_on:
            return tokens[:index]
    return tokens


def _is_wrapped(line: list[str], word_above: str) -> bool:
    """Whether a line goes on from the one above: it starts with the mailbox, or that one ends in a comma."""
    return word_above in (",", "and") or (_OPENERS.issuperset(line) and word_above[:1].isupper())
