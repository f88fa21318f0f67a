"""Tells postal addresses from phrases of the same shape, and from those that everybody quotes."""

import re

from hybridpii_lint.detectors.names.cues import word_set
from hybridpii_lint.model import Verdict

# Words that are not found in a street line, but are common beside a number in technical or legal text.
_NOT_OF_A_STREET = word_set("""
    address addresses line bit bits byte bytes chars characters digits octets hex version release
    issue bug ticket chapter section figure table page step item error code python google disk hard flash
    usb tape floppy optical shared virtual cd dvd ssd kb mb gb tb inch hour minute wheel meeting
    supreme appeal appeals constitutional administrative regional seite zeile fußweg lösungsweg umweg
    is are was be must should not or for with from this that if your
    january february april june july september october november december
""")
_MADE_UP = word_set("""
    anytown anystreet anywhere anycity somewhere nowhere sometown someplace some any fake example sample
    test testing dummy placeholder foo baz lorem ipsum sesame xxx xyz musterstraße musterstrasse
    musterstr musterweg musterstadt beispielstraße voorbeeldstraat exemple ejemplo exemplo falsa
""")
_STOCK_NUMBERS = word_set("123 1234 12345 456 789")
# Licence texts give their stewards' addresses, and examples borrow famous or fictional ones.
_WELL_KNOWN = word_set("""
    51-franklin 59-temple 675-mass 31-milk 1000-mass 171-second 444-castro 559-nathan 543-howard
    1895-preston 160-saratoga 950-charter 5000-forbes 500-oracle 4150-network 901-san 1600-amphitheatre
    1600-amphitheater 1-infinite 1-apple 3-apple 1-microsoft 1-hacker 345-park 1355-market 88-colin
    410-terry 1600-pennsylvania 350-fifth 350-5th 10-downing 221b-baker 742-evergreen 4-privet 21-jump
""")
_CREATIVE_COMMONS_BOX = word_set("box 1866 mountain view")
_STREET_TYPES = word_set("street st avenue ave road rd boulevard blvd drive rue")
_YEARS_AND_NAME = re.compile(r"(?:19[7-9]|20[0-3])\d(?:-\d+)?,? \D+")  # as in a copyright line
_COUNT = re.compile(r"\d+ [a-z ]+(?<! lane)(?<! way)(?<! court)(?<! close)(?<! place)")
_DEVICE = re.compile(r"\b[A-Z]{3,5} (?:drive|lane)\b")  # as in "2 SCSI drive"
_LONGEST = 200
_CODE = re.compile(r"[@{}<>=_$%*\\|;!?\[\]]|://|\w\(|\d\.\d+\.\d|\b0x")
_WORDS = re.compile(r"[^\W_]+")
_STREET_LINE = re.compile(r"[\d\W]*[^,\n<]*")


def check_address(value: str) -> Verdict:
    """An address in Latin, Greek or Cyrillic letters."""
    lower = value.lower()
    line = _STREET_LINE.findall(lower)[0]
    street = _WORDS.findall(line)[:4]
    if not street or len(value) > _LONGEST or _CODE.search(line) or not _NOT_OF_A_STREET.isdisjoint(street):
        return Verdict.INVALID
    words = _WORDS.findall(lower)
    if "port" in street and (" Port" not in value or len(words) < 5):  # a street's name, if a town follows
        return Verdict.INVALID
    if _DEVICE.search(value):
        return Verdict.INVALID
    if _STREET_TYPES.isdisjoint(words) and (_YEARS_AND_NAME.fullmatch(value) or _COUNT.fullmatch(value)):
        return Verdict.INVALID
    if (
        not _MADE_UP.isdisjoint(words)
        or "-".join(street[:2]) in _WELL_KNOWN
        or _CREATIVE_COMMONS_BOX.issubset(words)
        or _is_stock(words)
    ):
        return Verdict.PLACEHOLDER
    return Verdict.VALID


def _is_stock(words: list[str]) -> bool:
    """Main Street or a counting house number, with no real town to place it."""
    unplaced = len(words) <= 3 or words[-1] == "12345"
    if words[1:2] in (["main"], ["street"]):
        return unplaced or words[0] == "123"
    return unplaced and words[0] in _STOCK_NUMBERS
