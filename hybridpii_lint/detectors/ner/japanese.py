"""Which Japanese sentences are worth a model's time, and which of its answers are known mistakes."""

import re
from collections.abc import Iterator
from functools import lru_cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.japanese.lexicon import NEVER, costs
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.detectors.ner.words import Kind, is_proper_noun, kind_of
from hybridpii_lint.regex import any_word

SCRIPT = re.compile("[ぁ-ヺ一-鿿]")
KANA = re.compile("[ぁ-ヺ]")
SENTENCE = re.compile(r"[^。!?\n]{1,300}。?")
_RUN = re.compile("[々一-鿿]+|[ァ-ヺー]+")
_NAME = re.compile(r"(?:[^\W\d_]|[・·=. ])+")
_LONGEST_WORD = 12


@word_lists.memo
def _honorific() -> re.Pattern[str]:
    return re.compile(any_word(word_lists.entries("japanese-honorifics")) + "$")


@word_lists.memo
def _thing() -> re.Pattern[str]:
    return re.compile(any_word(word_lists.entries("japanese-things")) + "|[A-Z]{2}")


def sentences(text: str, any_proper_noun: bool) -> Iterator[re.Match[str]]:
    for sentence in SENTENCE.finditer(text):
        runs = _RUN.findall(sentence[0])
        if runs and (any_proper_noun or not all(map(_is_ordinary, runs))):
            yield sentence


def tidy(text: str, entity: Entity) -> Entity | None:
    """The entity without an honorific, or None if it is a mistake."""
    value = _honorific().sub("", text[entity.start : entity.end])
    end = entity.start + len(value)
    if not _NAME.fullmatch(value):
        return None
    if entity.type != "PERSON":
        return entity if not value.isascii() or is_proper_noun(value.split()[0]) else None
    if value.isascii():
        is_name = any(kind_of(word) is Kind.NAME for word in value.split())
    else:
        is_name = not _belongs_to_a_thing(text, value, end) and _has_name_part(value)
    return entity._replace(end=end) if is_name else None


def _belongs_to_a_thing(text: str, value: str, end: int) -> bool:
    if any(match.end() == len(value) for match in _thing().finditer(value)) and not _is_listed_name(value):
        return True
    return _thing().match(text, end) is not None and not re.match("[^長]{1,2}長", text[end : end + 3])


def _has_name_part(value: str) -> bool:
    """Of the parts of a foreign name, most must be more than ordinary words."""
    ordinary = [_is_ordinary(run) for run in _RUN.findall(value)]
    return 2 * sum(ordinary) < len(ordinary) if "・" in value else not all(ordinary)


def _is_listed_name(word: str) -> bool:
    listed = costs(word)
    return min(listed.surname, listed.given, listed.person) < min(listed.word + 2, NEVER)


@lru_cache(maxsize=1 << 16)
def _is_ordinary(run: str) -> bool:
    """Whether it can be read as words that are not names. A lone kanji passes as a prefix or a suffix."""
    if _is_listed_name(run):
        return False
    is_kanji = run[0] > "ー" or run[0] == "々"
    ends = {0, 1} if is_kanji else {0}
    for start in range(len(run)):
        if start in ends:
            for end in range(start + (2 if is_kanji else 3), min(start + _LONGEST_WORD, len(run)) + 1):
                if costs(run[start:end]).word != NEVER and not _is_listed_name(run[start:end]):
                    ends.update((end, end + is_kanji))
    return len(run) in ends or costs(run).word != NEVER
