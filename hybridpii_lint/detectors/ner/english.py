"""Which English words are worth a model's time, and which of its answers are known mistakes."""

import re
from collections.abc import Sequence

from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.detectors.ner.words import Kind, bare, kind_of


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Software that is named like a person. Alone, such a word is taken for the software.
_JARGON = _set(
    """ada alexa ansible babel cassandra celery clang claude darwin debian django erlang fedora gatsby
    grafana haskell hudson hugo jasmine java jekyll jenkins jinja jira julia kafka kerberos kibana kotlin
    linux lua maven neo nginx pascal perl redis ruby scala selenium siri solr sphinx tomcat travis ubuntu
    vim watson"""
)
# Headings of personal data, which models take for organisations.
_LABELS = _set(
    """aadhaar aadhar account address bic card cvv dob ein email gst iban id ifsc ip itin mobile mrn name
    pan passport phone pin ssn swift tel tin upi url vat zip"""
)
# A name before one of these, or ending in one, belongs to a thing.
_THINGS = _set(
    """act airport algorithm associates ave avenue bank blvd boulevard catheter center centre co college
    company corp corporation county disease distance distribution enterprises equation filter formula
    foundation function gmbh group holdings hospital hotel inc index industries institute labs library
    licence license llc llp ln ltd lymphoma matrix method museum orchestra partners plc polynomial prize
    ratio rd restaurant road scale school sign st stadium street syndrome systems test theorem transform
    university"""
)
_TITLES = _set("dr miss mr mrs ms mx prof")
_ARTICLES = _set("a an the")


def candidates(words: Sequence[str], any_proper_noun: bool, in_code: bool) -> list[int]:
    """The indexes of the words that could be part of an answer that `tidy` keeps."""
    if any_proper_noun:
        return [index for index, word in enumerate(words) if _is_proper_noun(word, opens=index == 0)]
    if len(words) < 2 and in_code:  # a key or a constant
        return []
    return [
        index
        for index, kind in enumerate(map(kind_of, words))
        if kind >= Kind.AMBIGUOUS and _could_be_name(words, index, kind)
    ]


def _is_proper_noun(word: str, opens: bool) -> bool:
    kind = kind_of(word)
    if kind is Kind.CODE or bare(word).islower() or bare(word).lower() in _JARGON | _LABELS:
        return False
    return kind is not Kind.PLAIN or not opens or word.isupper()


def _could_be_name(words: Sequence[str], index: int, kind: Kind) -> bool:
    before = words[index - 1] if index else "."
    after = words[index + 1] if index + 1 < len(words) else "."
    if (
        kind_of(before) >= Kind.AMBIGUOUS
        or kind_of(after) >= Kind.AMBIGUOUS
        or bare(before).lower() in _TITLES
    ):
        return True
    if bare(words[index]).lower() in _JARGON or before.lower() in _ARTICLES:
        return False
    return kind is not Kind.AMBIGUOUS or before[-1] not in ".!?"


def tidy(text: str, entity: Entity) -> Entity | None:
    """The entity without the words that do not belong to it, or None if it is a mistake."""
    words = [
        word for word in re.finditer(r"\S+", text) if word.start() < entity.end and word.end() > entity.start
    ]
    if entity.type != "PERSON":
        named = [word for word in words if _is_proper_noun(word[0], opens=False)]
        return _spanning(named, entity.type) if named else None
    named = [word for word in words if kind_of(word[0]) >= Kind.AMBIGUOUS]
    if not named:
        return None
    inside = [word[0] for word in words if named[0].start() <= word.start() <= named[-1].start()]
    before, after = text[: named[0].start()].split()[-1:], text[named[-1].end() :].split()[:1]
    if any(kind_of(word) is Kind.CODE for word in inside) or _names_a_thing(before, inside, after):
        return None
    return _spanning(named, entity.type)


def _names_a_thing(before: Sequence[str], name: Sequence[str], after: Sequence[str]) -> bool:
    if before and bare(before[0]).lower() in _TITLES:
        return False
    if len(name) == 1 and bare(name[0]).lower() in _JARGON:
        return True
    if before and before[0].lower() in _ARTICLES:
        return True
    return bare(name[-1]).lower() in _THINGS or bool(
        after and name[-1][-1].isalpha() and bare(after[0]).lower() in _THINGS
    )


def _spanning(words: Sequence[re.Match[str]], kind: str) -> Entity:
    first, last = bare(words[0][0]), bare(words[-1][0])
    return Entity(
        words[0].start() + words[0][0].index(first),
        words[-1].start() + words[-1][0].index(last) + len(last),
        kind,
    )
