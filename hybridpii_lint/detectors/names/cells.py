"""Tells a name from a stock name and from a non-answer, by its spelling alone."""

import re
from collections.abc import Sequence
from itertools import compress, count
from operator import not_
from unicodedata import category

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up
from hybridpii_lint.model import Verdict
from hybridpii_lint.regex import any_word, lazy_pattern, rows_matching

_MOST_WORDS = 8
_LONGEST = 100
_NUMBERED = r"\b([A-Z][^\W\d_]{2,})\d{1,3}\b"
_INNER_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z][a-z])")  # as in givenName
_PLAIN_WORDS = lazy_pattern("[A-Z][a-z]{1,23}+(?: [A-Z][a-z]{1,23}+){0,3}+")
_NAME_PUNCTUATION = str.maketrans(".,-'’()\"", "        ")


def verdict(cell: str) -> Verdict:
    """Any few words in any script pass: no dictionary holds every name."""
    if not 1 < len(cell) <= _LONGEST:
        return Verdict.INVALID
    if not cell.istitle():
        if cell[-1] == "." and cell.count(" ") > 1 and cell[cell.index(" ") :].islower():
            return Verdict.INVALID  # a sentence, such as a form's error message
        cell = _INNER_CAPITAL.sub(" ", cell)
    lower = cell.lower().replace("\\'", "'")  # as SQL dumps and code escape it
    words = lower.split()
    if len(words) <= _MOST_WORDS and "".join(words).isalpha() and _listed_words().isdisjoint(words):
        return Verdict.VALID  # as most cells are
    nobody = word_lists.words("no-name-cells")
    if lower in nobody:
        return Verdict.INVALID
    if not "".join(words).isalpha():
        if cell[-1].isdigit():
            lower = re.sub(_NUMBERED, _without_number, cell).lower()
        words = lower.translate(_NAME_PUNCTUATION).split()
        if " ".join(words) in nobody or not _is_letters("".join(words)):
            return Verdict.INVALID
    if len(words) > _MOST_WORDS or _holds(words, "firm-words"):
        return Verdict.INVALID
    is_stock = " ".join(words) in _stock_names() or _holds(words, "stock-name-words")
    return Verdict.PLACEHOLDER if is_stock else Verdict.VALID


def screen(cells: Sequence[str]) -> set[int]:
    """The indexes of the cells, each of one line, that are not plainly valid, as "Helen Brandt" is."""
    text = "\n".join(cells).lower()
    rows = set(compress(count(), map(not_, map(_PLAIN_WORDS.fullmatch, cells))))
    if listed := _listed_words().intersection(text.split()):
        rows |= rows_matching(rf"\b(?:{any_word(sorted(listed))})\b", text.split("\n"))
    return rows


@word_lists.memo
def _listed_words() -> frozenset[str]:
    """A cell without any of these words is on none of the lists that `verdict` asks."""
    phrases = _stock_names() | word_lists.words("no-name-cells")
    last_words = frozenset(phrase.rpartition(" ")[2] for phrase in phrases)
    return last_words | word_lists.words("firm-words") | word_lists.words("stock-name-words")


@word_lists.memo
def _stock_names() -> frozenset[str]:
    """A form's own caption, such as Vorname, stands for a name too."""
    return word_lists.words("stock-names").union(
        *map(word_lists.words, ("name-labels", "personal-name-labels"))
    )


def _without_number(match: re.Match[str]) -> str:
    """Generators and half-hearted masking number names. Ordinary words with a number are not names."""
    entry = look_up(match[1])
    return match[1] if match[1][-1].islower() and (is_known_name(entry) or not entry.common) else match[0]


def _holds(words: list[str], list_name: str) -> bool:
    return not word_lists.words(list_name).isdisjoint(words)


def is_blank(cell: str) -> bool:
    """Whether a cell only says that there is no value."""
    return not "".join(cell.split()).strip("-?.") or cell.lower() in word_lists.words("no-name-cells")


def _is_letters(text: str) -> bool:
    """Indian scripts and decomposed accents need marks, which `isalpha` refuses."""
    if text.isascii():
        return text.isalpha()
    return all(category(char)[0] in "LM" or char in "\u200c\u200d" for char in text)
