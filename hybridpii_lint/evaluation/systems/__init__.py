"""What can be scored: our linter in its several modes, and its rivals."""

from collections.abc import Callable
from functools import partial

from hybridpii_lint.evaluation.corpus import System
from hybridpii_lint.evaluation.systems import bare_models, ferret, linter, presidio
from hybridpii_lint.settings import Settings


def _linter(settings: Settings) -> System:
    return partial(linter.find, settings=settings)


# Each raises LintError at once if something that it needs is not installed.
SYSTEMS: dict[str, Callable[[Settings], System]] = {
    "default": lambda settings: _linter(settings._replace(ner=False, ner_models=())),
    "ner": lambda settings: _linter(linter.with_ner(settings)),
    "ner-only": lambda settings: _linter(linter.with_ner(settings)._replace(regex_weight=0, ner_weight=1)),
    "presidio": lambda _: presidio.load(),
    "bert": lambda _: bare_models.classifier("dslim/bert-base-NER"),
    "distilbert": lambda _: bare_models.classifier("dslim/distilbert-NER"),
    "ginza": lambda _: bare_models.ginza(),
    "ferret-scan": lambda _: ferret.load(),
}
