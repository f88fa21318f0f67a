"""The votes of a model that was trained to find personal data. It reads all human language."""

import math
import re
from collections.abc import Callable, Iterator, Sequence

from hybridpii_lint.detectors.ner import english, japanese, paragraphs
from hybridpii_lint.detectors.ner.entities import FAINT, LIKELY, NAMES, OTHER, Entity, Model
from hybridpii_lint.detectors.ner.votes import REMEMBERED, vote_for
from hybridpii_lint.model import Match, Verdict
from hybridpii_lint.text.normalize import Text

_STEP = 16_000  # characters; a few seconds of work
_MENTION = 0.7  # the part of a vote for another use of a word in a name
_WORD = re.compile(r"[^\W\d_]{3,}")
_LINE = re.compile(r"[^\n]+")


class PiiModel:
    def __init__(self, model: Model, recall: bool) -> None:
        self._model = model
        self._unwanted = (OTHER,) if recall else (OTHER, *NAMES[1:])
        self._votes: dict[str, list[Match]] = {}  # by paragraph

    def find(self, texts: Sequence[Text], path: str, advance: Callable[[int], None]) -> list[list[Match]]:
        """For each text, votes that may overlap. `advance` is told how many characters have been read."""
        shown = [list(paragraphs.cut(text, path, self._model.languages)) for text in texts]
        if len(self._votes) > REMEMBERED:
            self._votes.clear()
        new = {snippet.text for some in shown for snippet in some if snippet.text not in self._votes}
        for step in _steps(sorted(new, key=lambda text: (len(text), text))):
            for text, entities in zip(step, self._model.tag(step), strict=True):
                self._votes[text] = [vote for entity in entities for vote in self._votes_for(text, entity)]
            advance(sum(map(len, step)))
        votes = [
            [snippet.placed(vote) for snippet in some for vote in self._votes[snippet.text]] for some in shown
        ]
        return [[*cast, *_other_mentions(text.text, cast)] for text, cast in zip(texts, votes, strict=True)]

    def _votes_for(self, text: str, entity: Entity) -> Iterator[Match]:
        """An unsure answer is a part of a vote, which is never enough by itself."""
        share = min(math.log(entity.probability / FAINT, LIKELY / FAINT), 1.0)
        for kept in () if entity.type in self._unwanted else _tidied(text, entity):
            if kept:
                yield vote_for(text, kept, share, "found by the PII model")


def _other_mentions(text: str, votes: Sequence[Match]) -> Iterator[Match]:
    """The model reads a paragraph at a time, and often marks only some mentions of one person."""
    people = {
        word: vote
        for vote in votes
        if (vote.type, vote.confidence, vote.verdict) == ("PERSON", 1, Verdict.VALID)
        for word in _WORD.findall(text, vote.start, vote.end)
        if word.istitle()
    }
    for match in _WORD.finditer(text) if people else ():
        if vote := people.get(match[0]):
            yield vote._replace(start=match.start(), end=match.end(), confidence=_MENTION)


def _steps(texts: Sequence[str]) -> Iterator[list[str]]:
    step: list[str] = []
    size = 0
    for text in texts:
        step.append(text)
        if (size := size + len(text)) >= _STEP:
            yield step
            step, size = [], 0
    if step:
        yield step


def _tidied(text: str, entity: Entity) -> Iterator[Entity | None]:
    """Other values are left to their validators. A name ends with its line."""
    if entity.type not in NAMES:
        yield entity
        return
    for line in _LINE.finditer(text, entity.start, entity.end):
        part = entity._replace(start=line.start(), end=line.end())
        if entity.probability < LIKELY:  # it only backs what the tagger found
            yield part
        elif japanese.SCRIPT.search(line[0]):
            yield japanese.tidy(text, part)
        else:
            yield english.tidy_lightly(text, part) if entity.type == "PERSON" else english.tidy(text, part)
