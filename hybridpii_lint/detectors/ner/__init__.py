"""The optional NER pass: models vote on the human language in a text.

Naming the models is cheap. Nothing is loaded until a file has to be scanned, as its result may be cached.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.ner import models
from hybridpii_lint.detectors.ner.entities import Source

if TYPE_CHECKING:
    from hybridpii_lint.detectors.ner.ensemble import Ensemble


def locate(names: Sequence[str]) -> tuple[Source, ...]:
    """The named models, or the usual ones that are installed. Raises LintError if one is missing."""
    return tuple(map(models.locate, dict.fromkeys(names)) if names else models.usual())


@word_lists.memo
def load(sources: tuple[Source, ...], recall: bool) -> "Ensemble":
    """With `recall`, the models also vote on places and organisations."""
    from hybridpii_lint.detectors.ner.ensemble import Ensemble

    return Ensemble([models.on_demand(one) if one.waits else models.load(one) for one in sources], recall)
