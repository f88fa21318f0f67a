"""Which English words are worth a model's time, and which of its answers are known mistakes."""

import re
from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.cues import cue_of
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.detectors.ner.words import (
    Kind,
    bare,
    is_everyday,
    is_given,
    is_initial,
    is_jargon,
    is_proper_noun,
    is_thing,
    kind_of,
    word_before,
)

_CASE_CONTEXT = 80  # characters before a name that show whether its writer uses capitals


def candidates(words: Sequence[str], any_proper_noun: bool, in_code: bool) -> list[int]:
    """The indexes of the words that could be part of an answer that `tidy` keeps."""
    if any_proper_noun:
        return [
            index
            for index, word in enumerate(words)
            if is_proper_noun(word) and (index or kind_of(word) > Kind.PLAIN or word.isupper())
        ]
    if len(words) < 2 and (in_code or "".join(words).islower()):  # a key or a constant
        return []
    return [
        index
        for index, kind in enumerate(map(kind_of, words))
        if kind >= Kind.AMBIGUOUS and _could_be_name(words, index)
    ]


def _could_be_name(words: Sequence[str], index: int) -> bool:
    before, after = words[index - 1] if index else "", words[index + 1] if index + 1 < len(words) else ""
    return _is_name_part(before) or _is_name_part(after) or _stands_alone(before, words[index])


def _is_name_part(word: str) -> bool:
    return kind_of(word) >= Kind.AMBIGUOUS or is_initial(word)


def _stands_alone(before: str, word: str) -> bool:
    """Models take any odd capitalised word for a person, so a single word needs a title or the dictionary."""
    if _is_title(before):
        return True
    if is_jargon(word) or before.lower() in word_lists.words("articles"):
        return False
    return kind_of(word) is Kind.NAME or (
        kind_of(word) is Kind.AMBIGUOUS and before[-1:].isalpha() and is_given(word)
    )


def tidy(text: str, entity: Entity, is_english: bool = True) -> Entity | None:
    """The entity without the words that do not belong to it, or None if it is a mistake."""
    words = _words_of(text, entity)
    if entity.type != "PERSON":
        named = [word for word in words if is_proper_noun(word[0])]
        return _spanning(named, entity.type) if named else None
    named = [word for word in words if _is_name_part(word[0]) and not _is_title(word[0])]
    if not named:
        return None
    name = text[named[0].start() : named[-1].end()].split()
    before = text[: named[0].start()].rstrip().rpartition(" ")[2]
    after = text[named[-1].end() :].lstrip().partition(" ")[0]
    if not is_english and before.islower():  # "a" and "an" are articles only in English
        before = ""
    if not _is_person(before, name, after):
        return None
    if name[-1].isalpha() and bare(after).istitle() and bare(after).isalpha():  # a surname such as Doe
        named += words[words.index(named[-1]) + 1 :][:1]
    return _spanning(named, entity.type)


def tidy_lightly(text: str, entity: Entity) -> Entity | None:
    """The same for a person, from a model that is right more often. The dictionary need not know the name."""
    marked = [word for word in _words_of(text, entity) if kind_of(word[0]) > Kind.CODE or is_initial(word[0])]
    words = [word for word in marked if not _is_title(word[0])]
    if not words:
        return None
    start, end = words[0].start(), words[-1].end()
    is_cased = any(map(str.isupper, text[max(start - _CASE_CONTEXT, 0) : end].rpartition("\n")[2]))
    has_title = _is_title(word_before(text, start))
    if not (has_title or any(_may_be_name(word[0], is_cased) for word in words)):
        return None
    named = [word for word in words if not word[0].islower() or _may_be_name(word[0], is_cased)] or words
    after = text[named[-1].end() :].partition("\n")[0].lstrip().partition(" ")[0]
    is_software = len(named) == 1 and is_jargon(named[0][0]) and not is_given(named[0][0])
    if not has_title and (is_software or ends_in_thing(named[-1][0], after)):
        return None
    return _spanning(named, entity.type)


def _may_be_name(word: str, is_cased: bool) -> bool:
    """Where a writer uses capitals, an unknown word without one is foreign or mistyped."""
    if _is_name_part(word) or kind_of(word) is Kind.PLACE:
        return True
    return not is_everyday(word) and (word.istitle() or not is_cased)


def _words_of(text: str, entity: Entity) -> list[re.Match[str]]:
    return [
        word for word in re.finditer(r"\S+", text) if word.start() < entity.end and word.end() > entity.start
    ]


def _is_person(before: str, name: Sequence[str], after: str) -> bool:
    kinds = [kind_of(word) for word in name if not is_initial(word)]
    if not kinds or Kind.CODE in kinds:
        return False
    if _is_title(before):
        return True
    if ends_in_thing(name[-1], after):
        return False
    if any(is_jargon(word) and not is_given(word) for word in name) and kinds.count(Kind.NAME) < 2:
        return False  # such as "Django Reversion"
    if len(name) == 1:
        return _stands_alone(before, name[0])
    has_initial = len(kinds) < len(name)
    is_credible = Kind.NAME in kinds or kinds.count(Kind.UNKNOWN) > 1 or has_initial or is_given(name[0])
    return is_credible and before.lower() not in word_lists.words("articles")


def _is_title(word: str) -> bool:
    return cue_of(bare(word)) == "title"


def ends_in_thing(last: str, after: str) -> bool:
    """Whether a name's last word, or the next one, makes it the name of a firm, a street or an idea."""
    is_surname = kind_of(last) >= Kind.AMBIGUOUS
    return (is_thing(last) and not is_surname) or (last[-1].isalpha() and is_thing(after))


def _spanning(words: Sequence[re.Match[str]], kind: str) -> Entity:
    first, last = bare(words[0][0]), bare(words[-1][0])
    return Entity(
        words[0].start() + words[0][0].index(first),
        words[-1].start() + words[-1][0].index(last) + len(last),
        kind,
    )
