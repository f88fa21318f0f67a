"""Runs every detector over a text and fuses what they find."""

from collections.abc import Iterable, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.config import read_bytes
from hybridpii_lint.detectors import names
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.fusion import Fusion, ScoredMatch
from hybridpii_lint.model import FileKind, Match, RuleSet
from hybridpii_lint.readers.decode import text_of
from hybridpii_lint.rules import enabled
from hybridpii_lint.settings import Settings, Terms
from hybridpii_lint.text.normalize import Text

# Their keys are not labels, and their text names nobody.
_WITHOUT_RECORDS = (FileKind.CATALOGUE, FileKind.LOCK, FileKind.BINARY)

Votes = list[Match] | None  # None when the models are to be left out


class Detectors:
    def __init__(self, rules: RuleSet, settings: Settings) -> None:
        self.lists = rules.lists
        self.fusion = Fusion(settings)
        self.patterns = PatternDetector(
            [rule for rule in enabled(rules, settings) if rule.patterns],
            turned_off=[rules.rules[name] for name in settings.disable if name in rules.rules],
        )
        self._name_rules = {rule.id for rule in rules.rules.values() if rule.detector.endswith(" names")}
        self.terms = None
        if settings.terms:
            from hybridpii_lint.detectors.terms import TermDetector

            self.terms = TermDetector(pair for terms in settings.terms for pair in _read_terms(terms))
        self.models = None
        if settings.ner or settings.ner_models:
            from hybridpii_lint.detectors.ner.model_votes import Models

            self.models = Models(settings, enabled(rules, settings))

    def detect(
        self, texts: Sequence[Text], name: str, kind: FileKind, disabled: frozenset[str]
    ) -> list[list[ScoredMatch]]:
        """What each text of the file called `name` holds. They come together so that models get a batch.

        The `disabled` rules and types go before fusion, where they could displace a finding that counts.
        Texts without a `name` are from no file's content, and are shown to no model.
        """
        if kind in _WITHOUT_RECORDS:
            found = (self._exact(text, by_shape_alone=True) for text in texts)
            return [self.fusion.fuse(still_enabled(items, disabled), []) for items in found]
        votes: Sequence[Votes] = (
            self.models.votes(texts, name) if self.models and name else [None] * len(texts)
        )
        return [self._detect(text, kind, cast, disabled) for text, cast in zip(texts, votes, strict=True)]

    def detect_by_rules(self, text: Text) -> list[ScoredMatch]:
        """What a text from outside any file holds, such as a path. No model is asked."""
        with word_lists.in_force(self.lists):
            return self._detect(text, FileKind.OTHER, None, frozenset())

    def exact(self, text: Text, *, by_shape_alone: bool = False) -> list[Match]:
        """What the patterns and the team's lists find."""
        with word_lists.in_force(self.lists):
            return self._exact(text, by_shape_alone)

    def _exact(self, text: Text, by_shape_alone: bool = False) -> list[Match]:
        found = self.patterns.find(text, by_shape_alone=by_shape_alone)
        return found + self.terms.find(text) if self.terms else found

    def _detect(
        self, text: Text, kind: FileKind, votes: Votes, disabled: frozenset[str]
    ) -> list[ScoredMatch]:
        found = self._exact(text)
        if self.models and votes:
            found = self.models.completed(found, votes)
        if "PERSON" not in disabled and not disabled >= self._name_rules:
            people, votes = self._names(text, kind, votes)
            found += people
        if not (found or votes):
            return []
        return self.fusion.fuse(still_enabled(found, disabled), still_enabled(votes or [], disabled))

    def _names(self, text: Text, kind: FileKind, votes: Votes) -> tuple[list[Match], Votes]:
        """The names, with those that are too weak alone if a model may yet back them, and the votes."""
        if self.models and votes is not None and text.syntax == "prose":
            found = names.find(text, self.fusion.floor_with_votes, kind)
            return self.models.ensemble.second_opinion(text, found, votes)
        return names.find(text, self.fusion.floor_with_votes if votes else self.fusion.floor, kind), votes


def still_enabled(found: Iterable[Match], disabled: frozenset[str]) -> list[Match]:
    return [item for item in found if item.rule not in disabled and item.type not in disabled]


def _read_terms(terms: Terms) -> list[tuple[str, str]]:
    lines = text_of(read_bytes(terms.file)).splitlines()
    return [(line, terms.type) for line in lines if not line.startswith("#")]
