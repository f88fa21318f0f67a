"""Tells postal addresses from phrases of the same shape, and from those that everybody quotes."""

import re

from hybridpii_lint.model import Verdict

# Words that are not found in a street line, but are common beside a number in technical or legal text.
_NOT_OF_A_STREET = frozenset(
    """
    address addresses line bit bits byte bytes chars characters digits octets hex port version release issue bug
    ticket chapter section figure table page step item error code python google disk hard flash usb tape floppy
    supreme district appeal appeals circuit constitutional administrative regional federal european
    is are was be must should not or for with from this that if your
    january february april june july september october november december
    """.split()
)
_MADE_UP = frozenset(
    """
    anytown anystreet anywhere anycity somewhere nowhere sometown someplace some any fake example sample test testing
    dummy placeholder foo bar baz lorem ipsum my sesame xxx xyz abc musterstraße musterstrasse musterstr musterweg
    musterstadt beispielstraße voorbeeldstraat exemple ejemplo exemplo falsa
    """.split()
)
_STOCK_NUMBERS = ("1", "100", "123", "1234", "12345", "456", "789")
# Licence texts give their stewards' addresses, and examples borrow famous or fictional ones.
_WELL_KNOWN = frozenset(
    """
    51 franklin, 59 temple, 675 mass, 31 milk, 1000 mass, 171 second, 444 castro, 559 nathan, 543 howard,
    1895 preston, 160 saratoga, 950 charter, 500 oracle, 4150 network, 901 san, 9450 sw, 1600 amphitheatre,
    1600 amphitheater, 1 infinite, 1 apple, 1 microsoft, 1 hacker, 345 park, 1355 market, 88 colin, 410 terry,
    1600 pennsylvania, 350 fifth, 350 5th, 10 downing, 221b baker, 742 evergreen, 4 privet, 42 wallaby
    """.replace("\n    ", " ")
    .strip()
    .split(", ")
)
_CREATIVE_COMMONS_BOX = "box 1866 mountain"
_CODE = re.compile(r"[@{}<>=_$%*\\|;!?\[\]]|://|\w\(|\d\.\d+\.\d|\b0x")
_WORDS = re.compile(r"[^\W_]+")
_STREET_LINE = re.compile(r"[\d\W]*[^,\n<]*")


def check_address(value: str) -> Verdict:
    """An address in Latin, Greek or Cyrillic letters."""
    match = _STREET_LINE.match(value)
    line = match[0].lower() if match else ""
    street = _WORDS.findall(line)[:5]
    if not street or _CODE.search(line) or not _NOT_OF_A_STREET.isdisjoint(street[:4]) or len(value) > 200:
        return Verdict.INVALID
    words = _WORDS.findall(value.lower())
    if (
        not _MADE_UP.isdisjoint(words)
        or " ".join(street[:2]) in _WELL_KNOWN
        or _CREATIVE_COMMONS_BOX in " ".join(words)
        or _is_stock(words)
    ):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_stock(words: list[str]) -> bool:
    """123 Main Street, or a counting house number with nothing to place it."""
    if words[0] not in _STOCK_NUMBERS or len(words) < 2:
        return False
    if words[1] in ("main", "street"):
        return words[0].startswith("123") or len(words) <= 3
    return len(words[0]) > 2 and words[0] != "100" and (len(words) <= 3 or words[-1] == "12345")
