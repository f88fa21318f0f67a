"""Rules, data types and word lists, as they are loaded from the rule files."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple


class Verdict(Enum):
    """What a validator, and later a filter, decides about a value."""

    INVALID = 0
    VALID = 1
    SHARED = 2  # real, but singles nobody out: a team's email address, a toll-free number
    PLACEHOLDER = 3  # reserved or customary example
    DOUBTFUL = 4  # as likely made up as real; where it stands decides
    GENERIC = 5  # named for a function, unless a name beside it says whose it is
    CREDIT = 6  # attribution: its owner published it on purpose; only the filters say so


CATEGORIES = (
    "identifier",
    "financial",
    "contact",
    "name",
    "address",
    "birth",
    "sensitive",
    "position",
    "tracking",
    "online",
    "general",
)
IDENTIFYING = ("identifier", "financial", "contact", "name")  # the categories that single someone out
LINKABLE = ("address", "birth", "sensitive", "position", "tracking")  # weigh more once they are somebody's
RULE_CONTEXTS = "rule-contexts"  # a list that the loader makes: each rule's phrases, for `labels`


class DataType(NamedTuple):
    """What a datum is, and how much harm its leak does."""

    name: str
    title: str
    weight: float
    category: str
    regulations: tuple[str, ...]
    advice: str
    is_custom: bool = False  # a team's own rule file declares it


class Pattern(NamedTuple):
    """One of a rule's regexes, with the confidence of a match and the context that it needs."""

    regex: str
    confidence: float
    needs: str  # "", "context", "label" or "field"
    trigger: str  # what the fast pass looks for, if not the regex itself
    digits: int  # no match has fewer
    longest: int  # nor more characters


class Example(NamedTuple):
    """A text that a rule must report or ignore. `--test-rules` runs it."""

    text: str  # «» marks each value that must be reported
    label: str
    because: str  # the step that must reject it; empty when it must be reported
    origin: str  # file and line


class Rule(NamedTuple):
    """How to recognise one kind of value: its patterns, its validator, and the words for and against it."""

    id: str
    type: str
    title: str
    country: str  # ISO 3166 alpha-2, or empty
    patterns: tuple[Pattern, ...]
    validator: str
    checksum: bool  # the validator rejects most random values of the right shape
    supports: tuple[str, ...]
    opposes: tuple[str, ...]
    placeholders: frozenset[str]
    regulations: tuple[str, ...]  # on top of its type's
    help: str
    recall_only: bool
    examples: tuple[Example, ...]
    origin: str
    detector: str = ""  # for a rule without patterns, the code that finds its values
    fallback: bool = False  # it goes by a clear label alone, and gives way to a rule that knows the value


class ListExample(NamedTuple):
    """A small file that shows what a list does."""

    list: str
    outcome: str  # report, warn or ignore
    file: str
    text: str  # «» marks the values that the outcome is about
    origin: str


class ListHeading(NamedTuple):
    """The declaration of a word list: what it is for, and which fields its entries have."""

    about: str
    fields: Mapping[str, str]  # the kind of each, with `?` after an optional one; empty for a list of texts
    origin: str


class RuleSet(NamedTuple):
    """All that the rule files define, for one folder."""

    types: Mapping[str, DataType]
    rules: Mapping[str, Rule]
    lists: Mapping[str, Sequence[Any]] = {}  # stages read them through `word_lists`
    list_examples: Sequence[ListExample] = ()  # these two are not loaded for a scan
    list_headings: Mapping[str, ListHeading] = {}


def without_separators(value: str) -> str:
    """The form in which two spellings of a number are equal."""
    if not value.isalnum():
        value = value.replace("-", "").replace(" ", "")
        if not value.isalnum():
            value = "".join(filter(str.isalnum, value))
    return value.lower()
