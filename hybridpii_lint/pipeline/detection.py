"""Runs every detector over a text and fuses what they find."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hybridpii_lint.config import read_bytes
from hybridpii_lint.detectors import credits, names
from hybridpii_lint.detectors.file_kinds import FileKind, kind_of
from hybridpii_lint.detectors.patterns import PatternDetector
from hybridpii_lint.detectors.text import Text
from hybridpii_lint.fusion import Fusion, Weighed
from hybridpii_lint.model import Evidence, RuleSet, Span
from hybridpii_lint.rules import enabled
from hybridpii_lint.settings import Settings, Terms

_NAME_RULES = frozenset(("person-name", "person-name-ja"))
_CREDIT_MARGIN = 60  # a value or its label may reach over a credit's edge

Votes = list[Evidence] | None  # None when the models are to be left out


class Detected(NamedTuple):
    weighed: list[Weighed]
    credits: Sequence[Span]  # no names were looked for in these
    kind: FileKind


class Detectors:
    def __init__(self, rules: RuleSet, settings: Settings) -> None:
        self.fusion = Fusion(settings)
        self.patterns = PatternDetector([rule for rule in enabled(rules, settings) if rule.patterns])
        self.hides_credits = settings.profile != "recall"
        self.terms = None
        if settings.terms:
            from hybridpii_lint.detectors.terms import TermDetector

            self.terms = TermDetector(pair for terms in settings.terms for pair in _read_terms(terms))
        self._ensemble = None
        if settings.ner or settings.ner_models:
            from hybridpii_lint.detectors import ner

            self._ensemble = ner.load(settings.ner_models, settings.profile == "recall")

    @property
    def models(self) -> Sequence[str]:
        return self._ensemble.names if self._ensemble else ()

    def detect(self, texts: Sequence[Text], name: str, disabled: frozenset[str]) -> list[Detected]:
        """What each text of the file called `name` holds. They come together so that models get a batch.

        The `disabled` rules and types go before fusion, where they could displace a finding that counts.
        """
        kinds = [kind_of(name, text.syntax) for text in texts]
        credited = list(map(credits.find, texts, kinds)) if self.hides_credits else [[] for _ in texts]
        uncredited = [
            text.blanked(spans) if spans else text for text, spans in zip(texts, credited, strict=True)
        ]
        votes = self._ensemble.find(uncredited, name) if self._ensemble else [[]] * len(texts)
        return list(map(self._detect, texts, kinds, uncredited, credited, votes, [disabled] * len(texts)))

    def detect_by_rules(self, text: Text) -> list[Weighed]:
        return self._detect(text, FileKind.OTHER, text, [], None, frozenset()).weighed

    def exact(self, text: Text) -> list[Evidence]:
        """What the patterns and the team's lists find."""
        found = self.patterns.find(text)
        return found + self.terms.find(text) if self.terms else found

    def _detect(
        self,
        text: Text,
        kind: FileKind,
        uncredited: Text,
        credited: list[Span],
        votes: Votes,
        disabled: frozenset[str],
    ) -> Detected:
        found = self.exact(uncredited)
        if any(item.type == "EMAIL" for item in found):
            from hybridpii_lint.detectors.samples import settle

            found = [settle(item, text, kind) if item.type == "EMAIL" else item for item in found]
        if credited:
            found += self._in_credits(text, _with_margins(credited))
        if "PERSON" not in disabled and not disabled >= _NAME_RULES:
            people, votes = self._names(uncredited, votes)
            found += people
        if not (found or votes):
            return Detected([], credited, kind)
        weighed = self.fusion.fuse(still_enabled(found, disabled), still_enabled(votes or [], disabled))
        return Detected(weighed, credited, kind)

    def _names(self, text: Text, votes: Votes) -> tuple[list[Evidence], Votes]:
        """The names, with those that are too weak alone if a model may yet back them, and the votes."""
        if self._ensemble and votes is not None and text.syntax == "prose":
            return self._ensemble.second_opinion(text, names.find(text, self.fusion.floor_with_votes), votes)
        return names.find(text, self.fusion.floor_with_votes if votes else self.fusion.floor), votes

    def _in_credits(self, text: Text, spans: Sequence[Span]) -> list[Evidence]:
        """What credits do not excuse, such as an SSN. Their mailboxes are broken up, to save time."""
        head = text.head(spans[-1][1] + 1)
        return [
            item._replace(start=start + item.start, end=start + item.end)
            for start, end in spans
            for item in self.exact(Text(head[start:end].replace("@", " "), text.label, text.syntax))
            if item.type not in credits.CREDITED_TYPES
            and (item.start or not start)
            and (start + item.end < end or end == len(head))  # or it may have been cut
        ]


def still_enabled(found: Iterable[Evidence], disabled: frozenset[str]) -> list[Evidence]:
    return [item for item in found if item.rule not in disabled and item.type not in disabled]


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
