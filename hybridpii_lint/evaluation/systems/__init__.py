"""What can be scored: our linter in its several modes, and its rivals."""

from collections.abc import Callable, Sequence
from functools import partial

from hybridpii_lint.evaluation.corpus import Span
from hybridpii_lint.evaluation.systems import linter
from hybridpii_lint.settings import Settings

System = Callable[[Sequence[str]], list[list[Span]]]
"""From texts to the answers for each."""

SYSTEMS: dict[str, Callable[[Settings], System]] = {
    "default": lambda settings: partial(linter.find, settings=settings._replace(ner=False, ner_models=())),
    "ner": lambda settings: partial(linter.find, settings=settings._replace(ner=True)),
}
