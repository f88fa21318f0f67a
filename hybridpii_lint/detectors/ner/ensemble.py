"""The vote: an entity's confidence is the share of its language's models that found it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.detectors import names
from hybridpii_lint.detectors.ner import english, japanese, snippets
from hybridpii_lint.detectors.ner.entities import Entity, Language, Model
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

_REMEMBERED = 200_000  # snippets; licence headers and messages come up again and again


class _Vote(NamedTuple):
    entity: Entity
    ayes: int
    voters: int


class Ensemble:
    def __init__(self, models: Sequence[Model], recall: bool) -> None:
        self.names: Sequence[str] = tuple(model.name for model in models)
        self._models = models
        self._languages = frozenset(language for model in models for language in model.languages)
        self._recall = recall
        self._votes: dict[tuple[Language, str], tuple[_Vote, ...]] = {}

    def find(self, texts: Sequence[Text], path: str) -> list[list[Evidence]]:
        """For each text, evidence without overlaps, in text order."""
        shown = [list(snippets.cut(text, path, self._languages, self._recall)) for text in texts]
        if len(self._votes) > _REMEMBERED:
            self._votes.clear()
        for language in self._languages:
            wanted = dict.fromkeys(one.text for some in shown for one in some if one.language == language)
            self._poll(language, [text for text in wanted if (language, text) not in self._votes])
        return [_surest([item for snippet in some for item in self._evidence(snippet)]) for some in shown]

    def _poll(self, language: Language, texts: Sequence[str]) -> None:
        if not texts:
            return  # and a model that loads on first use stays unloaded
        tidy = japanese.tidy if language == "ja" else english.tidy
        answers = [model.tag(texts) for model in self._models if language in model.languages]
        for text, *ballots in zip(texts, *answers, strict=True):
            tidied = [
                [
                    kept
                    for entity in ballot
                    if (self._recall or entity.type == "PERSON") and (kept := tidy(text, entity))
                ]
                for ballot in ballots
            ]
            self._votes[language, text] = tuple(_count(tidied))

    def _evidence(self, snippet: snippets.Snippet) -> Iterator[Evidence]:
        for (start, end, kind), ayes, voters in self._votes[snippet.language, snippet.text]:
            is_stock = kind == "PERSON" and names.is_name(snippet.text[start:end]) is Verdict.PLACEHOLDER
            yield Evidence(
                *snippet.source(start, end),
                kind,
                f"ner-{kind.lower()}",
                ayes / voters,
                (f"found by {ayes} of {voters} NER models" if voters > 1 else "found by the NER model",),
                Verdict.PLACEHOLDER if is_stock else Verdict.VALID,
            )


def _count(ballots: Sequence[Sequence[Entity]]) -> Iterator[_Vote]:
    """Models agree on an entity when their spans overlap."""
    for entity in dict.fromkeys(entity for ballot in ballots for entity in ballot):
        ayes = sum(
            any(
                other.type == entity.type and other.start < entity.end and entity.start < other.end
                for other in ballot
            )
            for ballot in ballots
        )
        yield _Vote(entity, ayes, len(ballots))


def _surest(evidence: Sequence[Evidence]) -> list[Evidence]:
    """Of spans that overlap, the one with most votes, and then the longest."""
    kept: list[Evidence] = []
    for item in sorted(evidence):
        if not kept or kept[-1].end <= item.start:
            kept.append(item)
        else:
            kept[-1] = max(kept[-1], item, key=lambda one: (one.confidence, one.end - one.start))
    return kept
