"""Which Japanese sentences are worth a model's time, and which of its answers are known mistakes."""

import re
from collections.abc import Iterator

from hybridpii_lint.detectors.ner.entities import Entity

SCRIPT = re.compile("[ぁ-ヺ一-鿿]")
KANA = re.compile("[ぁ-ヺ]")
_SENTENCE = re.compile(r"[^。!?\n]{1,300}。?")


def sentences(text: str) -> Iterator[re.Match[str]]:
    return (sentence for sentence in _SENTENCE.finditer(text) if SCRIPT.search(sentence[0]))


def tidy(text: str, entity: Entity) -> Entity | None:
    return entity
