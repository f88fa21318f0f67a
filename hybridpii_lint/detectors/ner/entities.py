"""What every kind of model looks like to the ensemble."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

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


# The labels of OntoNotes, CoNLL, the common PII classifiers and GiNZA, in capitals.
_LABELS = {
    "PERSON": "PERSON PER PERS PRS NAME FIRSTNAME FIRST_NAME GIVENNAME LASTNAME LAST_NAME SURNAME 人名",
    "LOCATION": "GPE LOC LOCATION CITY COUNTRY COUNTY PROVINCE GPE_OTHER DOMESTIC_REGION 地名",
    "ORGANIZATION": "ORG ORGANIZATION COMPANY COMPANY_GROUP CORPORATION_OTHER GOVERNMENT SCHOOL 法人名",
    OTHER: "DATE EVENT FAC LANGUAGE LAW MISC NORP PRODUCT WORK_OF_ART",
}
_TYPES = {label: kind for kind, labels in _LABELS.items() for label in labels.split()}


def type_of(label: str) -> str:
    """Our type for a model's label; empty if we have no use for it."""
    return _TYPES.get(label.upper().removeprefix("B-").removeprefix("I-"), "")


def require_people(name: str, labels: Iterable[str]) -> None:
    """A model that cannot say "person" would pass every file as clean."""
    if not any(type_of(label) == "PERSON" for label in labels):
        raise LintError(
            f"the model {name} has no label for people; name an NER model, such as en_core_web_sm"
        )


def missing(what: str, command: str) -> LintError:
    return LintError(f"{what} is not installed. Install it with: {command}")
