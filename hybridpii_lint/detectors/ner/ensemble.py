"""The vote: a name's confidence is the share of its language's models that found it.

A PII model is outvoted by none, since it is there to find what the others miss.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from hybridpii_lint.detectors.ner import english, japanese, languages, review, snippets
from hybridpii_lint.detectors.ner.entities import NAMES, SURE, Entity, Language, Model
from hybridpii_lint.detectors.ner.pii_model import PiiModel
from hybridpii_lint.detectors.ner.snippets import Snippet
from hybridpii_lint.detectors.ner.votes import REMEMBERED, surest, vote_for
from hybridpii_lint.model import Match
from hybridpii_lint.text.normalize import Text

Ballots = Sequence[Sequence[Entity]]  # each model's answers for one snippet


class Ensemble:
    def __init__(self, models: Sequence[Model], recall: bool) -> None:
        self._models = [model for model in models if not model.is_pii]
        self._pii_models = [PiiModel(model, recall) for model in models if model.is_pii]
        self._languages = frozenset(language for model in self._models for language in model.languages)
        self._recall = recall
        self._types = NAMES if recall else ("PERSON",)
        self._ballots: dict[tuple[Language, str], Ballots] = {}
        self._votes = lru_cache(REMEMBERED)(lambda *snippet: surest(self._count(*snippet)))

    def find(
        self, texts: Sequence[Text], path: str, advance: Callable[[int], None] = lambda _: None
    ) -> list[list[Match]]:
        """For each text, evidence without overlaps, in text order."""
        panels = [model.find(texts, path, advance) for model in self._pii_models]
        if self._models:
            shown = [list(snippets.cut(text, path, self._languages, self._recall)) for text in texts]
            self._poll([snippet for some in shown for snippet in some])
            panels.append(
                [
                    [one.placed(vote) for one in some for vote in self._votes(one.language, one.text)]
                    for some in shown
                ]
            )
        return [surest(chain(*votes)) for votes in zip(*panels, strict=True)]

    def second_opinion(
        self, text: Text, found: Sequence[Match], votes: list[Match]
    ) -> tuple[list[Match], list[Match]]:
        """The tagger's names and the votes, once the models have been asked about the doubtful names."""
        content = text.text
        # Whoever waits for a PII model wants to miss less.
        firms = set() if self._pii_models else review.short_names_of_firms(content, found)
        found = [review.as_firm(name) if content[name.start : name.end] in firms else name for name in found]
        voters = [model for model in self._models if "en" in model.languages]
        opinions = review.ask([model for model in voters if model.knows_words], content, found)
        ayes = review.ayes(opinions)
        seconded = [
            _vote(content, Entity(*name[:3]), count, len(voters)) for name, count in ayes.items() if count
        ]
        votes = review.upheld(content, votes, ayes) + seconded
        votes = [
            vote for vote in votes if vote.type != "PERSON" or content[vote.start : vote.end] not in firms
        ]
        weakened = review.contradicted(content, opinions, votes)
        return [weakened.get(name, name) for name in found], surest(votes)

    def _poll(self, shown: Sequence[Snippet]) -> None:
        """Ask about the snippets that are new. A model is not called, or even loaded, without any."""
        if len(self._ballots) > REMEMBERED:
            self._ballots.clear()
        for language in self._languages:
            wanted = dict.fromkeys(snippet.text for snippet in shown if snippet.language == language)
            if texts := [text for text in wanted if (language, text) not in self._ballots]:
                answers = [
                    model.tag(texts) for model in self._models if languages.reads(model.languages, language)
                ]
                for text, *ballots in zip(texts, *answers, strict=True):
                    self._ballots[language, text] = ballots

    def _count(self, language: Language, text: str) -> Iterator[Match]:
        ballots = [
            [kept for entity in ballot if self._counts(entity) and (kept := _tidy(text, entity, language))]
            for ballot in self._ballots[language, text]
        ]
        for start, end, kind in dict.fromkeys(entity[:3] for ballot in ballots for entity in ballot):
            ayes = sum(
                any(one.type == kind and one.start < end and start < one.end for one in ballot)
                for ballot in ballots
            )
            yield _vote(text, Entity(start, end, kind), ayes, len(ballots))

    def _counts(self, entity: Entity) -> bool:
        return entity.type in self._types and entity.probability >= SURE


def _tidy(text: str, entity: Entity, language: Language) -> Entity | None:
    if language in languages.WITHOUT_CAPITALS:
        return entity
    return japanese.tidy(text, entity) if language == "ja" else english.tidy(text, entity, language == "en")


def _vote(text: str, entity: Entity, ayes: int, voters: int) -> Match:
    reason = f"found by {ayes} of {voters} NER models" if voters > 1 else "found by the NER model"
    return vote_for(text, entity, ayes / voters, reason)
