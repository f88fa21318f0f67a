"""Reads Japanese proper names from Debian's `enamdict` package. A person's whole name is never taken."""

import re
from functools import cache
from typing import NamedTuple

from scripts.names.sources import ENAMDICT


class Lists(NamedTuple):
    surnames: list[str]
    given: list[str]
    other_people: list[str]  # single words of foreign names
    places: list[str]
    things: list[str]  # firms, products and works


_LIST_OF_TAG = {"s": 0, "g": 1, "f": 1, "m": 1, "u": 2, "p": 3, "st": 3, "c": 4, "o": 4, "pr": 4, "wk": 4}


@cache
def lists() -> Lists:
    found: list[set[str]] = [set() for _ in Lists._fields]
    for line in ENAMDICT.read_text(encoding="euc_jp", errors="replace").splitlines()[1:]:
        name = line.partition(" ")[0]
        for tag in ",".join(re.findall(r"/\(([a-z,]+)\)", line)).split(","):
            if tag in _LIST_OF_TAG:
                found[_LIST_OF_TAG[tag]].add(name)
            elif tag == "h" and "・" in name:
                found[_LIST_OF_TAG["u"]].update(filter(None, name.split("・")))
    return Lists(*map(sorted, found))
