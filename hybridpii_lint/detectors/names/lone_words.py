"""The fast pass for plain prose, where one word alone may be a name."""

from collections.abc import Iterator
from itertools import chain, filterfalse

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.candidates import LONGEST, NAME, OTHER, SHORT, WORDS_ONLY, likeness
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.names.lexicon import ACRONYM, UNLIKE_NAMES, WIDESPREAD, grades, listed_among
from hybridpii_lint.text.spans import merged_spans

_MARKUP = b"`<{}\\"
_STRETCH = 600  # prose with this many bytes on either side of a word
_MOST_MARKUP = 7  # and more marks than this in them is read as code is
_FEW = 40  # up to this many words are quicker to search for than to pick out one by one
_REMEMBERED = 1 << 18


def anchors(data: bytes) -> list[int]:
    """The last byte of each word that may be a name."""
    return [offset for start, end in _plain_stretches(data) for offset in _lone_words(data, start, end)]


def _is_marked_up(data: bytes) -> bool:
    return len(data) - len(data.translate(None, _MARKUP)) > _MOST_MARKUP


def _plain_stretches(data: bytes) -> list[tuple[int, int]]:
    """The text less the pieces in which every word would be found to be surrounded by markup."""
    pieces = ((start, start + _STRETCH) for start in range(0, len(data), _STRETCH))
    return merged_spans((start, end) for start, end in pieces if not _is_marked_up(data[start:end]))


def _lone_words(data: bytes, start: int, end: int) -> Iterator[int]:
    margin = max(start - LONGEST, 0)
    spaced = b" %s " % data[margin : end + LONGEST].translate(WORDS_ONLY)
    marked = _is_marked_up(data[max(start - _STRETCH, 0) : end + _STRETCH])
    for word, offset in _occurrences(_possible_names(set(spaced.split())), spaced):
        offset += margin
        first = offset + 1 - len(word)
        if not start <= offset < end or _is_in_path(data, first):
            continue
        if word.islower() and _fills_line(data, first, offset + 1):
            continue
        if not (marked and _is_marked_up(data[max(offset - _STRETCH, 0) : offset + _STRETCH])):
            yield offset


def _occurrences(wanted: set[bytes], spaced: bytes) -> Iterator[tuple[bytes, int]]:
    """Each use of the words, with the offset of its last byte."""
    if len(wanted) > _FEW:
        offset = -3
        for word in spaced.split(b" "):
            offset += len(word) + 1
            if word in wanted:
                yield word, offset
        return
    for word in wanted:
        offset = -1
        while (offset := spaced.find(b" %s " % word, offset + 1)) >= 0:
            yield word, offset + len(word) - 1


def _is_in_path(data: bytes, start: int) -> bool:
    """Whether a word goes on from a path, a handle or a file name; the tagger would refuse it."""
    before = data[max(start - 4, 0) : start]
    return before.endswith((b"/", b"\\", b"@", b"$", b"%")) or (before.endswith(b".") and before.islower())


def _fills_line(data: bytes, start: int, end: int) -> bool:
    """Whether a word is an entry in a word list: alone on its line, below no full stop or comma."""
    return (
        data[start - 1 : start] == b"\n"
        and data[end : end + 1] in b"\r\n"
        and data[start - 3 : start].rstrip()[-1:].isalnum()
    )


@word_lists.memo
def _judged() -> tuple[set[bytes], set[bytes]]:
    """The words that have been found to be possible names, and those that have not."""
    return set(), set()


def _possible_names(words: set[bytes]) -> set[bytes]:
    """Each word is judged once, and most of a text's words have been seen before."""
    possible, impossible = _judged()
    if len(impossible) + len(possible) > _REMEMBERED:
        impossible.clear()
        possible.clear()
    words = words - impossible
    if new := words - possible:
        letters = list(filter(bytes.isalpha, new))
        worth_a_look = chain(
            listed_among(filter(bytes.islower, letters)),
            filterfalse(bytes.islower, letters),
            filterfalse(bytes.isascii, new),
        )
        possible.update(filter(_stands_alone, worth_a_look))
        impossible.update(new - possible)
    return words & possible


def _stands_alone(raw: bytes) -> bool:
    if (kind := likeness(raw)) == OTHER:
        return False
    word = raw.decode(errors="ignore")
    if cue_of(word) == "software":
        return False
    entry = grades(word)
    if word.isupper():
        return kind == NAME and len(word) > SHORT and entry.capitalised < ACRONYM
    if kind == NAME:
        return True
    if entry.person == UNLIKE_NAMES and entry.as_name < WIDESPREAD and (entry.frequency or entry.common):
        return False  # a known word that is used quite unlike a name, such as Makefile
    return word.istitle() and (len(word) > SHORT or entry.as_name > 0)
