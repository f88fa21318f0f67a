"""What the domain of an email address says about it."""

import os
import re
from enum import Enum, auto
from functools import cache

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.names.lexicon import EVERYDAY, WIDESPREAD, look_up


class Domain(Enum):
    NOT_MAIL = auto()  # a file name, a version, an attribute or a protocol's namespace
    RESERVED = auto()  # no person has an email address there
    STOCK = auto()  # registered, but mostly seen in examples; or a firm's subdomain for tests
    CODE = auto()  # its ending is also a file extension or an attribute
    INTRANET = auto()
    GROUPS = auto()  # mailing lists, relays and robots
    PROVIDER = auto()  # gives email addresses to the public, so an odd local part is still somebody's
    WORD = auto()  # an everyday word or a given name under .com, which is what people make up
    ORDINARY = auto()


@word_lists.memo
def classify(domain: str) -> Domain:
    """Say what kind of domain this is. It must be in lower case."""
    *labels, ending = domain.split(".")
    if not labels:
        return Domain.NOT_MAIL
    if ending in word_lists.words("reserved-endings") or _is_under(domain, "machine-domains"):
        return Domain.RESERVED
    if _is_under(domain, "not-mail-domains") or _is_version_or_scale(labels):
        return Domain.NOT_MAIL
    name = registered_name(domain)
    plain = re.sub(r"(?:-[a-z]|\d+)$|-", "", name)  # company-a and company2 are company
    if (
        "xampl" in name
        or plain in word_lists.words("example-domains")
        or domain in word_lists.words("example-domains")
    ):
        return Domain.RESERVED
    if ending in word_lists.words("intranet-endings"):
        return Domain.RESERVED if plain in word_lists.words("test-words") else Domain.INTRANET
    if ending not in _top_level_domains():
        return Domain.NOT_MAIL
    if len(name) == 1 and name not in "qxz" and ending in ("com", "net", "org"):  # held by IANA
        return Domain.RESERVED
    subdomains = labels[: labels.index(name)]
    if _is_under(domain, "group-domains") or not word_lists.words("group-subdomains").isdisjoint(subdomains):
        return Domain.GROUPS
    if name in word_lists.words("mail-providers"):
        return Domain.PROVIDER
    if ending in word_lists.words("code-endings") and name == labels[-1]:
        return Domain.CODE
    if len(name) == 1 or _is_stock(plain) or not word_lists.words("test-words").isdisjoint(subdomains):
        return Domain.STOCK
    entry = look_up(name)
    is_word = entry.common >= EVERYDAY or entry.given == WIDESPREAD
    is_made_up = is_word and domain == f"{name}.com" and name not in word_lists.words("employer-domains")
    return Domain.WORD if is_made_up else Domain.ORDINARY


def registered_name(domain: str) -> str:
    """The label that its owner chose: `shop` of mail.shop.co.uk."""
    *labels, ending = domain.split(".")
    has_second_level = (
        len(labels) > 1 and len(ending) == 2 and labels[-1] in word_lists.words("second-levels")
    )
    return labels[-2 if has_second_level else -1]


def _is_under(domain: str, list_name: str) -> bool:
    return any(f".{domain}".endswith(f".{parent}") for parent in word_lists.entries(list_name))


def _is_stock(name: str) -> bool:
    stock = word_lists.words("stock-domains")
    return (
        name in stock
        or name in word_lists.words("test-words")
        or any(name.removeprefix(prefix) in stock for prefix in word_lists.entries("stock-domain-prefixes"))
    )


def _is_version_or_scale(labels: list[str]) -> bool:
    """True if a domain is really a version or a scale, as in package@1.2.3.zip and icon@2x.ai."""
    first = labels[0]
    if first.removeprefix("v").isdigit():
        return len(labels) > 1 and labels[1][:1].isdigit()
    return len(first) == 2 and first[0].isdigit() and first[1] == "x"


@cache
def _top_level_domains() -> frozenset[str]:
    with open(os.path.join(os.path.dirname(__file__), "tlds.txt"), encoding="utf-8") as file:
        return frozenset(file.read().split())
