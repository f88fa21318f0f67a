"""Turns the phrases of `rules/names-japanese.yaml` into regexes, and looks up its weights."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.weights import Sign, weights
from hybridpii_lint.labels import classify

NO_SIGN = Sign(0)


@word_lists.memo
def weight(sign: str) -> Sign:
    return weights("japanese-name-weights").get(sign, NO_SIGN)


@word_lists.memo
def label_sign(label: str) -> Sign:
    """What a label adds to the log odds that its value is a name; negative for a thing's label."""
    return weight(sign) if (sign := classify(label).japanese_sign) else NO_SIGN


def any_of(words: Iterable[str]) -> str:
    return "(?:{})".format("|".join(re.escape(word).replace("0", "[0-9]{1,9}") for word in words))


def regex_of(entry: Mapping[str, Any]) -> str:
    """For an entry of `japanese-after-names`."""
    parts = [any_of(entry[field]) for field in ("prefixes", "words", "suffixes") if field in entry]
    exceptions = f"(?!{any_of(entry['except'])})" if "except" in entry else ""
    return (" ?" if entry.get("spaced") else "") + exceptions + "".join(parts)


@word_lists.memo
def stock(field: str) -> tuple[str, ...]:
    return tuple(
        word for entry in word_lists.entries("japanese-stock-names") for word in entry.get(field, ())
    )
