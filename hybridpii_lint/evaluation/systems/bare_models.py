"""NER models on their own: whole texts in, and none of our filters."""

from collections.abc import Sequence

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors.ner import models, spacy_models
from hybridpii_lint.detectors.ner.entities import OTHER, SURE
from hybridpii_lint.detectors.ner.japanese import SCRIPT
from hybridpii_lint.evaluation.corpus import System, TypedSpan

_GINZA_TYPES = {"Person": "PERSON", "Postal_Address": "ADDRESS", "Phone_Number": "PHONE", "Email": "EMAIL"}


def classifier(name: str) -> System:
    """Load an English token classifier. A place counts as an address when it is right, and never as wrong."""
    lists = rules.load(Settings()).lists
    model = models.load(models.locate(name))

    @word_lists.in_force(lists)
    def find(texts: Sequence[str]) -> list[list[TypedSpan]]:
        if _mostly_japanese(texts):
            return [[] for _ in texts]
        return [
            [
                TypedSpan(start, end, "ADDRESS", optional=True)
                if kind == "LOCATION"
                else TypedSpan(start, end, kind)
                for start, end, kind, probability in entities
                if kind != OTHER and probability >= SURE
            ]
            for entities in model.tag(texts)
        ]

    return find


def ginza() -> System:
    spacy_models.require_package("ja_ginza")

    def find(texts: Sequence[str]) -> list[list[TypedSpan]]:
        if not _mostly_japanese(texts):
            return [[] for _ in texts]
        return [
            [
                TypedSpan(span.start_char, span.end_char, _GINZA_TYPES[span.label_])
                for span in doc.ents
                if span.label_ in _GINZA_TYPES
            ]
            for doc in spacy_models.pipeline("ja_ginza").pipe(texts, batch_size=spacy_models.BATCH)
        ]

    return find


def _mostly_japanese(texts: Sequence[str]) -> bool:
    return 2 * sum(bool(SCRIPT.search(text)) for text in texts) > len(texts)
