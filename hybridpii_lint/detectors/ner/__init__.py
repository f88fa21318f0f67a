"""The optional NER pass: models vote on the parts of a text that could hold a name."""

from collections.abc import Sequence
from functools import cache

from hybridpii_lint.detectors.ner import models as catalogue
from hybridpii_lint.detectors.ner.ensemble import Ensemble

__all__ = ["Ensemble", "load"]


def load(models: Sequence[str], recall: bool) -> Ensemble:
    """The named models, or the usual ones that are installed. With `recall`, places and organisations too."""
    return _ensemble(tuple(dict.fromkeys(models)), recall)


@cache
def _ensemble(names: tuple[str, ...], recall: bool) -> Ensemble:
    return Ensemble([catalogue.load(name) for name in names or catalogue.installed()], recall)
