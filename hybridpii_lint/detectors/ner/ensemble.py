"""The vote: an entity's confidence is the share of its language's models that found it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from hybridpii_lint.detectors.names.columns import is_name
from hybridpii_lint.detectors.ner import consistency, english, initials, japanese, review, snippets
from hybridpii_lint.detectors.ner.entities import Entity, Language, Model
from hybridpii_lint.detectors.ner.snippets import Snippet
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.model import Evidence, Verdict

_REMEMBERED = 200_000  # snippets; licence headers and messages come up again and again

Ballots = Sequence[Sequence[Entity]]  # each model's answers for one snippet


class Ensemble:
    def __init__(self, models: Sequence[Model], recall: bool) -> None:
        self.names: Sequence[str] = tuple(model.name for model in models)
        self._models = models
        self._languages = frozenset(language for model in models for language in model.languages)
        self._recall = recall
        self._types = ("PERSON", "LOCATION", "ORGANIZATION") if recall else ("PERSON",)
        self._ballots: dict[tuple[Language, str], Ballots] = {}
        self._votes = lru_cache(_REMEMBERED)(lambda *snippet: _surest(self._count(*snippet)))

    def find(self, texts: Sequence[Text], path: str) -> list[list[Evidence]]:
        """For each text, evidence without overlaps, in text order."""
        shown = [list(snippets.cut(text, path, self._languages, self._recall)) for text in texts]
        self._poll([snippet for some in shown for snippet in some])
        return [
            _surest(
                Evidence._make((*snippet.source(vote.start, vote.end), *vote[2:]))
                for snippet in some
                for vote in self._votes(snippet.language, snippet.text)
            )
            for some in shown
        ]

    def second_opinion(
        self, text: Text, found: Sequence[Evidence], votes: list[Evidence]
    ) -> tuple[list[Evidence], list[Evidence]]:
        """The tagger's names and the votes, once the rest of the text and the models have had their say."""
        content = text.text
        found, firms = consistency.settle(content, found)
        found = initials.added(content, found)
        voters = [model for model in self._models if "en" in model.languages]
        opinions = review.ask([model for model in voters if model.knows_words], content, found)
        ayes = review.ayes(opinions)
        seconded = [_vote(Entity(*name[:3]), count, len(voters)) for name, count in ayes.items() if count]
        votes = [
            vote
            for vote in review.upheld(content, votes, ayes) + seconded
            if vote.type != "PERSON" or content[vote.start : vote.end] not in firms
        ]
        weakened = review.contradicted(content, opinions, votes)
        return [weakened.get(name, name) for name in found], _surest(votes)

    def _poll(self, shown: Sequence[Snippet]) -> None:
        """Ask about the snippets that are new. A model is not called, or even loaded, without any."""
        if len(self._ballots) > _REMEMBERED:
            self._ballots.clear()
        for language in self._languages:
            wanted = dict.fromkeys(snippet.text for snippet in shown if snippet.language == language)
            if texts := [text for text in wanted if (language, text) not in self._ballots]:
                answers = [model.tag(texts) for model in self._models if language in model.languages]
                for text, *ballots in zip(texts, *answers, strict=True):
                    self._ballots[language, text] = ballots

    def _count(self, language: Language, text: str) -> Iterator[Evidence]:
        tidy = japanese.tidy if language == "ja" else english.tidy
        ballots = [
            [kept for entity in ballot if entity.type in self._types and (kept := tidy(text, entity))]
            for ballot in self._ballots[language, text]
        ]
        for start, end, kind in dict.fromkeys(entity for ballot in ballots for entity in ballot):
            ayes = sum(
                any(one.type == kind and one.start < end and start < one.end for one in ballot)
                for ballot in ballots
            )
            is_stock = kind == "PERSON" and is_name(text[start:end]) is Verdict.PLACEHOLDER
            vote = _vote(Entity(start, end, kind), ayes, len(ballots))
            yield vote._replace(verdict=Verdict.PLACEHOLDER) if is_stock else vote


def _vote(entity: Entity, ayes: int, voters: int) -> Evidence:
    reason = f"found by {ayes} of {voters} NER models" if voters > 1 else "found by the NER model"
    return Evidence(*entity, f"ner {entity.type.lower()}", ayes / voters, (reason,))


def _surest(evidence: Iterable[Evidence]) -> list[Evidence]:
    """Of spans that overlap, the one with most votes, and then the longest."""
    kept: list[Evidence] = []
    for item in sorted(evidence):
        if not kept or kept[-1].end <= item.start:
            kept.append(item)
        else:
            kept[-1] = max(kept[-1], item, key=lambda one: (one.confidence, one.end - one.start))
    return kept
