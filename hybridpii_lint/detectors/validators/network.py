"""IP addresses and links that can point at a person."""

import re

from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.model import Verdict

# Blocks that are not routed to a subscriber (IANA's special-purpose registry), by their first octets.
_SPECIAL_V4 = (
    "0.", "10.", "127.", "169.254.", "192.168.", "192.0.0.", "192.0.2.", "192.88.99.", "198.18.", "198.19.",
    "198.51.100.", "203.0.113.",
    *(f"172.{octet}." for octet in range(16, 32)),
    *(f"100.{octet}." for octet in range(64, 128)),
)  # fmt: skip
_WELL_KNOWN_V4 = (
    "8.8.4.4", "1.0.0.1", "1.1.1.2", "1.1.1.3", "4.2.2.1", "4.2.2.2", "149.112.112.112", "208.67.222.222",
    "208.67.220.220", "223.5.5.5", "168.63.129.16", "93.184.216.34", "100.100.100.200", "12.34.56.78",
    "123.45.67.89",
)  # fmt: skip
_SPECIAL_V6 = (
    "2001:00", "2001:01", "2001:0db8:", "3fff:0", "3ffe:",  # protocols, documentation, the old test network
    "2001:4860:4860:", "2606:4700:4700:", "2620:00fe:0000:", "2620:0119:",  # public resolvers
)  # fmt: skip

_NOT_PEOPLE = word_set(
    """
    about api apps blog business company dialog docs download en events explore features groups hashtag help
    home i intent legal login marketplace messages oauth orgs p pages plugins policies pricing privacy reel
    search settings share sharer sharer.php signup sponsors topics tos tr watch widgets widgets.js
    """
)
_STOCK_HANDLES = word_set(
    """
    user username yourname yourusername yourprofile yourhandle name handle profile example test foo someone
    johndoe janedoe octocat you me
    """
)


def check_ipv4(value: str) -> Verdict:
    parts = value.split(".")
    if len(parts) != 4 or not all(part.isdigit() and (part[0] != "0" or part == "0") for part in parts):
        return Verdict.INVALID
    a, b, c, d = map(int, parts)
    if max(a, b, c, d) > 255:
        return Verdict.INVALID
    if a >= 224 or value.startswith(_SPECIAL_V4) or value in _WELL_KNOWN_V4 or b - a == c - b == d - c:
        return Verdict.PLACEHOLDER
    # A last octet of 0 is a network, a version or an address that has been anonymised.
    return Verdict.INVALID if d == 0 or b == c == 0 else Verdict.VALID


def check_ipv6(value: str) -> Verdict:
    from ipaddress import IPv6Address

    try:
        address = IPv6Address(value).exploded
    except ValueError:
        return Verdict.INVALID
    if address.startswith(_SPECIAL_V6) or address[0] not in "23":
        return Verdict.PLACEHOLDER
    # A prefix ends in colons, and two groups are more often a slice such as [2000::2].
    is_host = not value.endswith(":") and len(value.replace(":", " ").split()) > 2
    return Verdict.VALID if is_host else Verdict.INVALID


def check_profile(value: str) -> Verdict:
    """A link whose last part is a person's handle, and not one of the site's own pages."""
    handle = value.rstrip("/").rpartition("/")[2].lstrip("@").lower()
    if handle in _NOT_PEOPLE:
        return Verdict.INVALID
    return Verdict.PLACEHOLDER if re.sub(r"[-_.\d]", "", handle) in _STOCK_HANDLES else Verdict.VALID
