"""Which Japanese sentences are worth a model's time, and which of its answers are mistakes."""

import re
from collections.abc import Iterator

from hybridpii_lint.detectors.names import japanese
from hybridpii_lint.detectors.ner.entities import Entity
from hybridpii_lint.detectors.ner.words import Kind, is_proper_noun, kind_of
from hybridpii_lint.text.normalize import Text

SCRIPT = re.compile("[ぁ-ヺ一-鿿]")
KANA = re.compile("[ぁ-ヺ]")
SENTENCE = re.compile(r"[^。!?\n]{1,300}。?")
_NAME = re.compile(r"(?:[^\W\d_]|[・·=. ])+")
_HOPELESS = 0.28  # under this confidence from the network, a model that sees a person is mostly wrong


def sentences(text: str, any_proper_noun: bool) -> Iterator[re.Match[str]]:
    for sentence in SENTENCE.finditer(text):
        if SCRIPT.search(sentence[0]) if any_proper_noun else japanese.find(Text(sentence[0]), _HOPELESS):
            yield sentence


def tidy(text: str, entity: Entity) -> Entity | None:
    """The entity, or None if it is a mistake. The tagger's network may trim or refuse a person's name."""
    value = text[entity.start : entity.end]
    if not _NAME.fullmatch(value):
        return None
    if entity.type != "PERSON":
        return entity if not value.isascii() or is_proper_noun(value.split()[0]) else None
    if value.isascii():
        return entity if any(kind_of(word) is Kind.NAME for word in value.split()) else None
    for name in japanese.find(Text(text), _HOPELESS):
        if name.start < entity.end and entity.start < name.end:
            return entity._replace(start=name.start, end=name.end)
    return None
