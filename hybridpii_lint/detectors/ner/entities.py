"""What every kind of model looks like to the ensemble."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from hybridpii_lint import knowledge
from hybridpii_lint.model import LintError

Language = Literal["en", "ja", "other"]
OTHER = "OTHER"  # never reported, but a word that is one of these is less likely a person


class Entity(NamedTuple):
    start: int
    end: int
    type: str


class Model(NamedTuple):
    name: str
    languages: frozenset[Language]
    tag: Callable[[Sequence[str]], list[list[Entity]]]  # one list for each text
    knows_words: bool = True  # it has word vectors or the like; without, it knows no more than our tagger


@knowledge.memo
def _types() -> dict[str, str]:
    entries = knowledge.entries("model-labels")
    return {label.lower(): entry.get("type", OTHER) for entry in entries for label in entry["labels"]}


def type_of(label: str) -> str:
    """Our type for a model's label; empty if we have no use for it."""
    return _types().get(label.lower().removeprefix("b-").removeprefix("i-"), "")


def require_people(name: str, labels: Iterable[str]) -> None:
    """A model that cannot say "person" would pass every file as clean."""
    if not any(type_of(label) == "PERSON" for label in labels):
        raise LintError(
            f"the model {name} has no label for people; name an NER model, such as en_core_web_sm"
        )


def missing(what: str, command: str) -> LintError:
    return LintError(f"{what} is not installed. Install it with: {command}")
