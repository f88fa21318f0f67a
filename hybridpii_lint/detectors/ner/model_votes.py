"""A scanner's NER models. They are loaded when the first file has to be scanned."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hybridpii_lint.detectors import ner
from hybridpii_lint.detectors.ner import models, values
from hybridpii_lint.model import Match, Rule
from hybridpii_lint.settings import Settings
from hybridpii_lint.text.normalize import Text

if TYPE_CHECKING:
    from hybridpii_lint.detectors.ner.ensemble import Ensemble


class Models:
    ensemble: "Ensemble"  # after `start`

    def __init__(self, settings: Settings, rules: Sequence[Rule]) -> None:
        self.sources = ner.locate(settings.ner_models)
        self.use_torch = any(source.uses_torch for source in self.sources)
        self._recall = settings.profile == "recall"
        self._rules = rules

    def start(self, advance: Callable[[int], None]) -> None:
        """Get ready for a file. Raises LintError if a model is damaged or of no use."""
        self.ensemble = ner.load(self.sources, self._recall)
        self._advance = advance

    def load_all(self) -> None:
        """Load even the models that may not be needed, or each worker would load its own."""
        for source in self.sources:
            models.load(source)

    def votes(self, texts: Sequence[Text], path: str) -> list[list[Match]]:
        cast = self.ensemble.find(texts, path, self._advance)
        return [values.checked(*pair, self._rules) for pair in zip(texts, cast, strict=True)]

    def completed(self, found: Sequence[Match], votes: Sequence[Match]) -> list[Match]:
        """Widen the rules' matches to what the models saw of the same values."""
        return values.widened(found, votes)
