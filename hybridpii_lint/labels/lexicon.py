"""Splits a label into words, and looks them up in the lists and context phrases of the rule files."""

import marshal
import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache
from typing import Literal

from hybridpii_lint import word_lists
from hybridpii_lint.cache import cached
from hybridpii_lint.model.rules import RULE_CONTEXTS
from hybridpii_lint.regex import lazy_pattern

FieldKind = Literal["personal", "general", ""]

WORD = r"(?:[^\W\d_]|[\u0900-\u0963\u0980-\u09e3])+"  # Hindi and Bengali write vowels as marks
_ASCII_WORD = lazy_pattern(r"[A-Z]?[a-z]++|[A-Z](?:(?![A-Z][a-z]{2})[A-Z])*+(?:[a-z](?![a-z]))?")
_FIRST_UNSPACED = "\u2e80"  # the scripts from here on are written without spaces
_THAI_AND_LAO = ("\u0e00", "\u0f00")  # and so are these
_LATIN_ACCENTS = "[\u0300-\u036f]"
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ı": "i", "æ": "ae"}
)
_LONGEST_PHRASE = 5  # words
_OF_THINGS_TOO = ("position", "tracking", "online")  # categories of data that need not be about a person


@lru_cache(4096)
def words(text: str) -> list[str]:
    """The lower-case words of a text in any naming style."""
    if text.isascii():
        return " ".join(_ASCII_WORD.findall(text)).lower().split()
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text)
    return re.findall(WORD, parted.lower())


def is_unspaced(word: str) -> bool:
    """Whether a word starts in a script without spaces, so that it may be part of a longer run of letters."""
    return word >= _FIRST_UNSPACED or _THAI_AND_LAO[0] <= word < _THAI_AND_LAO[1]


@word_lists.memo
def meaning(list_name: str, means: str) -> tuple[str, ...]:
    """The words of a list's entries that have this among their `means`, in the order written."""
    entries = word_lists.entries(list_name)
    return tuple(word for entry in entries if means in entry.get("means", ()) for word in entry["words"])


@word_lists.memo
def role_entries() -> dict[str, list[int]]:
    """For each word of the list `roles` and its plural, the indexes of the entries that have it."""
    table: dict[str, list[int]] = {}
    for index, entry in enumerate(word_lists.entries("roles")):
        for word in entry["words"]:
            for form in (word, f"{word}s") if len(word) > 2 else (word,):
                table.setdefault(form, []).append(index)
    return table


@word_lists.memo
def roles_that_mean(means: str) -> frozenset[str]:
    """The words of `role_entries` with an entry that has this among its `means`."""
    wanted = {at for at, entry in enumerate(word_lists.entries("roles")) if means in entry.get("means", ())}
    return frozenset(word for word, indexes in role_entries().items() if not wanted.isdisjoint(indexes))


@word_lists.memo
def unspaced_roles() -> list[str]:
    """The words of `role_entries` that may be part of a longer run of letters."""
    return list(filter(is_unspaced, role_entries()))


def words_before_names() -> list[str]:
    """The words that can end the label of a person's name."""
    names = [*word_lists.entries("name-labels"), *word_lists.entries("personal-name-labels")]
    return [*names, *meaning("roles", "person"), *meaning("roles", "possible-person")]


@word_lists.memo
def words_around_fields() -> frozenset[str]:
    """The words that say whose a field is or that it is a number, and so do not change what it holds."""
    lists = ("linking-words", "label-joiners", "field-qualifiers")
    return frozenset(role_entries()).union(*map(word_lists.words, lists))


@word_lists.memo
def glued_words() -> tuple[frozenset[str], frozenset[str]]:
    """The words that a key may have glued to the start of a field's name, and to its end."""
    qualifiers = word_lists.words("field-qualifiers")
    return qualifiers.union(meaning("roles", "person")), qualifiers | word_lists.words("label-endings")


def field_kind(label: str) -> FieldKind:
    """Whether a label names a field about a person, any other field, or none that the rules know."""
    if label.isascii():
        return _kind_of_words(label)
    spaced = "".join([" " if is_unspaced(char) else char for char in label])
    return _kind_of_words(unaccented(spaced)) or ("" if spaced == label else _kind_of_ending(label))


def is_listed(word: str) -> bool:
    """Whether a word, as a whole, is one that names a field."""
    return unaccented(word).lower() in _fields()


def _kind_of_words(label: str) -> FieldKind:
    """Classify a label by its words: it names a field if half of them do. Single letters do not count."""
    fields, joiners = _fields(), word_lists.words("label-joiners")
    found = words(label.replace(".", ""))
    if not any(map(_may_start_field, found)):  # as for most keys in code
        return ""
    parts = [word if word in fields else _without_glued(word) for word in found]
    kinds: dict[int, FieldKind] = {}  # by the index of the word; a longer phrase overrides a shorter one
    for start in range(len(parts)):
        phrase = ""
        for end, word in enumerate(parts[start : start + _LONGEST_PHRASE], start + 1):
            phrase += word
            if phrase in fields and kinds.get(end - 1) != "personal":
                kinds |= dict.fromkeys(range(start, end), fields[phrase])
    if not kinds:
        return ""
    unknown = [word for at, word in enumerate(parts) if at not in kinds and word[1:] and word not in joiners]
    if len(unknown) > len(kinds):
        return ""
    return "personal" if "personal" in kinds.values() else "general"


@word_lists.large_memo
def _may_start_field(word: str) -> bool:
    """Whether a word names a field, or is the start of a phrase that does."""
    spellings = _sorted_fields()
    index = bisect_left(spellings, word)
    return "".join(spellings[index : index + 1]).startswith(word) or _without_glued(word) != word


@word_lists.memo
def _sorted_fields() -> list[str]:
    return list(_fields())


@word_lists.large_memo
def _without_glued(word: str) -> str:
    """The field's name inside a word such as "userphone" or "paspoortnummer", or else the word."""
    owners, endings = glued_words()
    starts = [0, *[at for at in range(2, len(word) - 2) if word[:at] in owners]]
    ends = [len(word), *[at for at in range(3, len(word) - 1) if word[at:] in endings]]
    cores = (word[start:end] for start in starts for end in ends if end - start > 2)
    return next((core for core in cores if _fields().get(core) == "personal"), word)


def _kind_of_ending(label: str) -> FieldKind:
    """Classify a label in a script without spaces, by its longest ending that the rules know."""
    bare = re.split("[(（]", "".join(label.split()).rstrip(":："))[0].rstrip(
        "123１２３"
    )  # 氏名（漢字）, 住所1
    if bare in word_lists.words("personal-short-labels"):
        return "personal"
    fields, bare = _fields(), unaccented(bare)
    endings = (bare[start:] for start in range(len(bare)) if is_unspaced(bare[start]))
    return next((fields[ending] for ending in endings if ending in fields), "")


@word_lists.memo
def _fields() -> dict[str, FieldKind]:
    """Each word and phrase that names a field, sorted, in lower case without accents or separators."""
    name_lists = ("personal-labels", "name-labels", "personal-name-labels")
    personal = [word for name in name_lists for word in word_lists.entries(name)]
    general: list[str] = []
    for rule in word_lists.entries(RULE_CONTEXTS):
        (general if rule["category"] in _OF_THINGS_TOO else personal).extend(rule["supports"])
    for entry in word_lists.entries("roles"):
        if "listed_as" in entry and "means" in entry:
            (personal if "numbered" in entry["means"] else general).extend(entry["words"])
    layers: list[tuple[FieldKind, list[str]]] = [  # a later one overrides an earlier one
        ("general", general),
        ("personal", personal),
        ("general", [*word_lists.entries("general-labels")]),
    ]

    def build() -> dict[str, FieldKind]:
        kinds = {spelling: kind for kind, phrases in layers for spelling in _spellings(phrases)}
        return dict(sorted(kinds.items()))

    return cached("fields", marshal.dumps(layers, 2), build)


def _spellings(phrases: list[str]) -> list[str]:
    """Phrases with their words run together."""
    return re.sub("[ _./'()-]", "", unaccented("\n".join(phrases)).lower()).split()


def unaccented(text: str) -> str:
    """A text as it is typed without accents and other national letters of the Latin alphabet."""
    if text.isascii():
        return text
    text = text.translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", re.sub(_LATIN_ACCENTS, "", unicodedata.normalize("NFKD", text)))
