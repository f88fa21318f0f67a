"""Runs every detector over a text and fuses what they find."""

from collections.abc import Iterable, Sequence

from hybridpii_lint import word_lists
from hybridpii_lint.config import read_bytes
from hybridpii_lint.detectors import names
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.fusion import Fusion, ScoredMatch
from hybridpii_lint.model import FileKind, LintError, Match, RuleSet, Span
from hybridpii_lint.readers.decode import CHUNK, text_of
from hybridpii_lint.readers.documents import document_format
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

            self.terms = TermDetector(
                (line, rules.types[terms.type]) for terms in settings.terms for line in _read_terms(terms)
            )
        self.people = None
        if settings.find or settings.known_people:
            from hybridpii_lint.people import search_for

            self.people = search_for(settings, rules)
        self.models = None
        if (settings.ner or settings.ner_models) and not settings.find:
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
        return [self._detect(text, cast, disabled) for text, cast in zip(texts, votes, strict=True)]

    def detect_by_rules(self, text: Text) -> list[ScoredMatch]:
        """What a text from outside any file holds, such as a path. No model is asked."""
        with word_lists.in_force(self.lists):
            return self._detect(text, None, frozenset())

    def exact(self, text: Text) -> list[Match]:
        """What the patterns and the team's lists find."""
        with word_lists.in_force(self.lists):
            return self._exact(text)

    def listed_people(self, text: str) -> list[Span]:
        """Where a path or label spells a detail of a known person."""
        with word_lists.in_force(self.lists):
            return self.people.spans(text) if self.people else []

    def _exact(self, text: Text, by_shape_alone: bool = False) -> list[Match]:
        found = self.patterns.find(text, by_shape_alone=by_shape_alone)
        return found + self.terms.find(text) if self.terms else found

    def _detect(self, text: Text, votes: Votes, disabled: frozenset[str]) -> list[ScoredMatch]:
        found = self._exact(text)
        if self.models and votes:
            found = self.models.completed(found, votes)
        if "PERSON" not in disabled and not disabled >= self._name_rules:
            people, votes = self._names(text, votes)
            found += people
        if not (found or votes):
            return []
        return self.fusion.fuse(still_enabled(found, disabled), still_enabled(votes or [], disabled))

    def _names(self, text: Text, votes: Votes) -> tuple[list[Match], Votes]:
        """The names, with those that are too weak alone if a model may yet back them, and the votes."""
        if self.models and votes is not None and text.syntax == "prose":
            found = names.find(text, self.fusion.floor_with_votes)
            return self.models.ensemble.second_opinion(text, found, votes)
        return names.find(text, self.fusion.floor_with_votes if votes else self.fusion.floor), votes


def still_enabled(found: Iterable[Match], disabled: frozenset[str]) -> list[Match]:
    return [item for item in found if item.rule not in disabled and item.type not in disabled]


def _read_terms(terms: Terms) -> list[str]:
    """Raises LintError for a table, whose lines would match nothing."""
    from hybridpii_lint.detectors.terms import is_table

    content = read_bytes(terms.file)
    is_document = document_format(terms.file, content[:CHUNK])
    lines = (
        [] if is_document else [line for line in text_of(content).splitlines() if not line.startswith("#")]
    )
    if is_document or is_table(lines):
        raise LintError(
            f"{terms.file}: 'terms' takes a text file with one term a line, and this is a table;"
            " name a table of people under 'known_people'"
        )
    return lines
