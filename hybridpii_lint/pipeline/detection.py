"""Runs every detector over a text and fuses what they find."""

from collections.abc import Sequence
from typing import NamedTuple

from hybridpii_lint.config import read_bytes
from hybridpii_lint.detectors import credits, names, samples
from hybridpii_lint.detectors.context import Span
from hybridpii_lint.detectors.file_kinds import FileKind, kind_of
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.fusion import Fusion, Weighed
from hybridpii_lint.model import Evidence, RuleSet
from hybridpii_lint.rules import enabled
from hybridpii_lint.settings import Settings, Terms

_CREDIT_MARGIN = 60  # a value or its label may reach over a credit's edge

Votes = list[Evidence] | None  # None when the models are to be left out


class Detected(NamedTuple):
    weighed: list[Weighed]
    credits: Sequence[Span]  # no names were looked for in these
    kind: FileKind


class Detectors:
    def __init__(self, rules: RuleSet, settings: Settings) -> None:
        active = enabled(rules, settings)
        self.fusion = Fusion(settings)
        self.patterns = PatternDetector([rule for rule in active if rule.patterns])
        self._active = {rule.id for rule in active}
        self.finds_names = "person-name" in self._active or "person-name-ja" in self._active
        self.hides_credits = settings.profile != "recall"
        self._terms = None
        if settings.terms:
            from hybridpii_lint.detectors.terms import TermDetector

            self._terms = TermDetector(pair for terms in settings.terms for pair in _read_terms(terms))
        self._ensemble = None
        if settings.ner or settings.ner_models:
            from hybridpii_lint.detectors import ner

            self._ensemble = ner.load(settings.ner_models, settings.profile == "recall")

    @property
    def models(self) -> Sequence[str]:
        return self._ensemble.names if self._ensemble else ()

    def detect(self, texts: Sequence[Text], name: str) -> list[Detected]:
        """What each text of the file called `name` holds. They come together so that models get a batch."""
        kinds = [kind_of(name, text.syntax) for text in texts]
        credited = list(map(credits.find, texts, kinds)) if self.hides_credits else [[] for _ in texts]
        uncredited = [
            text.blanked(spans) if spans else text for text, spans in zip(texts, credited, strict=True)
        ]
        votes = self._ensemble.find(uncredited, name) if self._ensemble else [[]] * len(texts)
        return list(map(self._detect, texts, kinds, uncredited, credited, votes))

    def detect_by_rules(self, text: Text) -> list[Weighed]:
        return self._detect(text, FileKind.OTHER, text, [], None).weighed

    def _detect(
        self, text: Text, kind: FileKind, uncredited: Text, credited: list[Span], votes: Votes
    ) -> Detected:
        found = [
            samples.settle(item, text, kind) if item.type == "EMAIL" else item
            for item in self.patterns.find(uncredited)
        ]
        for span in _with_margins(credited):
            found += self._in_credit(text, *span)
        if self.finds_names:
            people, votes = self._names(uncredited, votes)
            found += [item for item in people if item.rule in self._active]
        if self._terms:
            found += self._terms.find(uncredited)
        if votes:
            votes = [vote for vote in votes if vote.rule in self._active]
        return Detected(self.fusion.fuse(found, votes or []) if found or votes else [], credited, kind)

    def _names(self, text: Text, votes: Votes) -> tuple[list[Evidence], Votes]:
        """The names, with those that are too weak alone if a model may yet back them, and the votes."""
        if self._ensemble and votes is not None and text.syntax == "prose":
            return self._ensemble.second_opinion(text, names.find(text, self.fusion.floor_with_votes), votes)
        return names.find(text, self.fusion.floor_with_votes if votes else self.fusion.floor), votes

    def _in_credit(self, text: Text, start: int, end: int) -> list[Evidence]:
        """What a credit does not excuse, such as an SSN. Its mailboxes are broken up, to save time."""
        credit = Text(text.text[start:end].replace("@", " "), text.label, text.syntax)
        return [
            item._replace(start=start + item.start, end=start + item.end)
            for item in self.patterns.find(credit)
            if item.type not in credits.CREDITED_TYPES
            and (item.start or not start)
            and (item.end < len(credit.text) or start + item.end == len(text.text))  # or it may have been cut
        ]


def _with_margins(spans: Sequence[Span]) -> list[Span]:
    wide: list[Span] = []
    for start, end in spans:
        joins = wide and start - wide[-1][1] < 8 * _CREDIT_MARGIN
        wide.append((wide.pop()[0] if joins else max(start - _CREDIT_MARGIN, 0), end + _CREDIT_MARGIN))
    return wide


def _read_terms(terms: Terms) -> list[tuple[str, str]]:
    from hybridpii_lint.readers.decode import encoding_of

    content = read_bytes(terms.file)
    lines = content.decode(encoding_of(content), "replace").splitlines()
    return [(line, terms.type) for line in lines if not line.startswith("#")]
