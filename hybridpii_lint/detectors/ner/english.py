"""Which English words are worth a model's time, and which of its answers are known mistakes."""

import re
from collections.abc import Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names import tagger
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

# Up to these log odds from the network, a model that sees a person is mostly wrong.
_HOPELESS_IN_ENGLISH, _HOPELESS = -1.0, -2.5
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
    """The entity without the words that do not belong to it, or None if it is a mistake.

    Models take any odd capitalised word for a person, so the tagger's network may trim or refuse an answer.
    """
    words = _words_of(text, entity)
    if entity.type != "PERSON":
        named = [word for word in words if is_proper_noun(word[0])]
        return _spanning(named, entity.type) if named else None
    anchors = [word.start() + word[0].index(bare(word[0])) for word in words if _is_name_part(word[0])]
    odds, start, end = max(
        (
            (name.odds, tokens.starts[name.start], tokens.end(name.end - 1))
            for tokens, run in tagger.runs(text, anchors)
            for name in tagger.names(tokens, run, among_code=False)
        ),
        default=(_HOPELESS, 0, 0),
    )
    if odds <= (_HOPELESS_IN_ENGLISH if is_english else _HOPELESS) or _is_thing(text, start, end):
        return None
    return Entity(start, end, entity.type)


def _is_thing(text: str, start: int, end: int) -> bool:
    """Whether words without a title name a piece of software, or a firm, a street or an idea."""
    name = text[start:end].split()
    after = text[end:].removeprefix("'s").partition("\n")[0].removeprefix(" ").partition(" ")[0]
    is_software = is_jargon(name[0]) and not is_given(name[0])
    ends_in_thing = is_thing(name[-1]) and kind_of(name[-1]) < Kind.AMBIGUOUS
    return (
        is_software or ends_in_thing or (text[end : end + 1] in " '" and is_thing(after))
    ) and not _is_title(word_before(text, start))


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
    kept = _spanning(named, entity.type)
    return None if _is_thing(text, kept.start, kept.end) else kept


def _may_be_name(word: str, is_cased: bool) -> bool:
    """Where a writer uses capitals, an unknown word without one is foreign or mistyped."""
    if _is_name_part(word) or kind_of(word) is Kind.PLACE:
        return True
    return not is_everyday(word) and (word.istitle() or not is_cased)


def _words_of(text: str, entity: Entity) -> list[re.Match[str]]:
    return [
        word for word in re.finditer(r"\S+", text) if word.start() < entity.end and word.end() > entity.start
    ]


def _is_title(word: str) -> bool:
    return cue_of(bare(word)) == "title"


def _spanning(words: Sequence[re.Match[str]], kind: str) -> Entity:
    first, last = bare(words[0][0]), bare(words[-1][0])
    return Entity(
        words[0].start() + words[0][0].index(first),
        words[-1].start() + words[-1][0].index(last) + len(last),
        kind,
    )
