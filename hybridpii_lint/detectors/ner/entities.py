"""What every kind of model looks like to the ensemble."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.labels import words
from hybridpii_lint.model import LintError

Language = str  # "en", "ja", another ISO 639 code, or "other" for any but the first two
OTHER = "OTHER"  # never reported, but a word that is one of these is less likely a person
NAMES = ("PERSON", "LOCATION", "ORGANIZATION")
SURE = 0.5  # from this probability an NER model's answer is a vote
# A PII model was taught to pass over people who may be public, so its low probabilities still tell much.
LIKELY, FAINT = 0.1, 0.0001  # from the first its answer is a whole vote, and from the second a part of one

_LEAD = 80  # how many characters before a value may say what it is


class Source(NamedTuple):
    """A model that is known to be here, and has not been loaded."""

    name: str
    folder: str  # empty for an installed package
    version: tuple[object, ...] = ()  # changes with every write to the folder
    uses_torch: bool = False
    waits: bool = False  # until Japanese turns up


class Entity(NamedTuple):
    start: int
    end: int
    type: str
    probability: float = 1.0


class Model(NamedTuple):
    name: str
    languages: frozenset[Language]
    tag: Callable[[Sequence[str]], list[list[Entity]]]  # one list for each text
    knows_words: bool = True  # it has word vectors or the like; without, it knows no more than our tagger
    is_pii: bool = False  # it was trained to find personal data, not any named entity


@word_lists.memo
def _entries() -> dict[str, Mapping[str, Any]]:
    return {label.lower(): entry for entry in word_lists.entries("model-labels") for label in entry["labels"]}


def without_prefix(label: str) -> str:
    """Without the letter that gives a token's place in its entity."""
    return label[2:] if label[1:2] in ("-", "_") else label


def type_of(label: str) -> str:
    """Our type for a model's label; empty if we have no use for it."""
    entry = _entries().get(without_prefix(label).lower())
    return entry.get("type", OTHER) if entry else ""


def is_announced(label: str, text: str, start: int) -> bool:
    """Whether a value follows a word that its label needs, with no other number or sentence between them."""
    needed = _entries()[without_prefix(label).lower()].get("after")
    if not needed:
        return True
    lead = text[max(start - _LEAD, 0) : start].rpartition(". ")[2].rstrip().rpartition("\n")[2]
    after_number = max((at + 1 for at, char in enumerate(lead) if char.isdigit()), default=0)
    return any(word.lower() in words(lead[after_number:]) for word in needed)


def require_people(name: str, labels: Iterable[str]) -> None:
    """A model that cannot say "person" would pass every file as clean."""
    if not any(type_of(label) == "PERSON" for label in labels):
        raise LintError(
            f"the model {name} has no label for people; name an NER model, such as en_core_web_sm, "
            "or add its labels to the list model-labels in a rule file"
        )


def missing(what: str, instruction: str) -> LintError:
    return LintError(f"{what} is not installed. To get it, {instruction}.")
