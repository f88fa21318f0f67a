"""IP addresses and links that can point at a person."""

import re

from hybridpii_lint import word_lists
from hybridpii_lint.model import Verdict

_MULTICAST = 224  # the first octet from which no address is a host's


def check_ipv4(value: str) -> Verdict:
    parts = value.split(".")
    if len(parts) != 4 or not all(part.isdigit() and (part[0] != "0" or part == "0") for part in parts):
        return Verdict.INVALID
    a, b, c, d = map(int, parts)
    if max(a, b, c, d) > 255:
        return Verdict.INVALID
    is_reserved = a >= _MULTICAST or value.startswith(_prefixes("reserved-ipv4"))
    if is_reserved or value in word_lists.words("well-known-ipv4") or b - a == c - b == d - c:
        return Verdict.PLACEHOLDER
    # A last octet of 0 is a network, a version or an address that has been anonymised.
    return Verdict.INVALID if d == 0 or b == c == 0 else Verdict.VALID


def check_ipv6(value: str) -> Verdict:
    from ipaddress import IPv6Address

    try:
        address = IPv6Address(value).exploded
    except ValueError:
        return Verdict.INVALID
    if address.startswith(_prefixes("reserved-ipv6")) or address[0] not in "23":
        return Verdict.PLACEHOLDER
    # A prefix ends in colons, and two groups are more often a slice such as [2000::2].
    is_host = not value.endswith(":") and len(value.replace(":", " ").split()) > 2
    return Verdict.VALID if is_host else Verdict.INVALID


def check_profile(value: str) -> Verdict:
    """Accept a link whose last part is a person's handle, and not one of the site's own pages."""
    handle = value.rstrip("/").rpartition("/")[2].lstrip("@").lower()
    if handle in word_lists.words("site-pages"):
        return Verdict.INVALID
    is_stock = re.sub(r"[-_.\d]", "", handle) in word_lists.words("stock-handles")
    return Verdict.PLACEHOLDER if is_stock else Verdict.VALID


@word_lists.memo
def _prefixes(name: str) -> tuple[str, ...]:
    return tuple(word_lists.entries(name))
