"""Cuts text into words and the gaps between them."""

import re
from itertools import accumulate

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.cues import cue_of, cues

_split = re.compile("([0-9A-Z_a-zÀ-ÖØ-öø-ɏ\u0300-\u036fḀ-ỿ]+)").split
_VALUE_EDGES = tuple("\"':<>|(\t\r\n")
_JOINTS = frozenset({". ", ".", ".-", "-", "  ", "'", "’"})
_LONGEST_ABBREVIATION = 4
MARGIN = 3
"""Empty words at either end, so that every real word has a full window."""


class Tokens:
    """`gaps[i]` stands before `words[i]`, and `joined[i]` tells whether one name can reach across it."""

    __slots__ = ("gaps", "joined", "starts", "words")

    def __init__(self, text: str, offset: int = 0) -> None:
        pieces = [""] * (2 * MARGIN) + _split(text) + [""] * (2 * MARGIN)
        self.gaps, self.words = pieces[::2], pieces[1::2]
        self.starts = list(accumulate(map(len, pieces), initial=offset))[1:-1:2]
        self.joined = [
            gap == " " or (gap in _JOINTS and _joins(before, gap, word))
            for before, gap, word in zip(["", *self.words], self.gaps, self.words, strict=False)
        ]
        if ", " in text:
            for index in [index for index, gap in enumerate(self.gaps) if gap == ", "]:
                self.joined[index] = self._is_inverted_name(index)

    def _is_inverted_name(self, index: int) -> bool:
        """Whether the comma before a word may be that of "Doe, Jane": the two words make up a whole value."""
        if not (self.words[index - 1][:1].isupper() and self.words[index][:1].isupper()):
            return False
        last = index + (self.gaps[index + 1] == " " and self.words[index + 1][:1].isupper())
        opening, closing = self.gaps[index - 1].rstrip(" "), self.gaps[last + 1].lstrip(". ")
        return (not self.words[index - 2] or opening.endswith(_VALUE_EDGES)) and (
            not self.words[last + 1] or closing.startswith(_VALUE_EDGES)
        )

    def end(self, index: int) -> int:
        return self.starts[index] + len(self.words[index])

    def cue(self, index: int) -> str:
        return cues().get(self.words[index].lower(), "")

    def is_in_identifier(self, index: int) -> bool:
        """Whether the word is a piece of a mailbox, host, path or call."""
        before, after = self.gaps[index], self.gaps[index + 1]
        if before.endswith(("@", "/", "\\", "$", "%", "::")) or (before == "." and not self.joined[index]):
            return True
        if before.endswith("\ufffd") or after.startswith("\ufffd"):  # or of a word that was not decoded
            return True
        if after != ".":
            return after in ("@", "(", "()", "://", "::", "+")
        following = self.words[index + 1]
        is_attribute = len(self.words[index]) > 2 and following != "" and not following.istitle()
        return is_attribute or self.gaps[index + 2] in ("@", ".")


def _joins(before: str, gap: str, word: str) -> bool:
    if gap == ".-":  # J.-P.
        return len(before) == len(word) == 1 and (before + word).isupper()
    if gap in (". ", "."):
        return _is_abbreviation(before) and not word.islower()
    return gap in ("-", "  ") or (len(before) == 1 and len(word) > 2)  # O'Neill


@word_lists.memo
def _is_abbreviation(word: str) -> bool:
    return word[:1].isupper() and (
        len(word) == 1 or (len(word) <= _LONGEST_ABBREVIATION and cue_of(word) in ("title", "office"))
    )
