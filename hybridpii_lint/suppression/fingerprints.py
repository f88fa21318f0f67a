"""A tag stands for a value in the baseline: enough to tell that it changed, too little to tell what it is.

A digest cannot do that job, since anyone can try all SSNs against it. A tag is the remainder of a division
by a small number, so a great many values share it. It has no salt and ignores the file, because two
different tags for one value would together narrow it down.
"""

from functools import cache

from hybridpii_lint.model import Finding

WIDE, NARROW, TINY, NONE = 4093, 61, 7, 1  # primes, so that one changed digit changes the tag

_CROWD = 1000  # the fewest values that a tag should fit
_LOCAL_DIGITS = 8  # this much of a phone number is the same with and without a country code
_FEWEST_DIGITS = 3  # with fewer, a value is a word
_MOST_COUNTED = 9  # further characters are not trusted to make a value harder to guess
_DATES = ("DATE", "DATE_OF_BIRTH")
_MODULI = {  # for the types whose shape says little about how many values there are
    **dict.fromkeys(("EMAIL", "URL", "UPI_ID", "IP_ADDRESS", "ADDRESS", "PHONE", "SSN"), WIDE),
    **dict.fromkeys(("PERSON", *_DATES), NARROW),
    **dict.fromkeys(("SALARY", "HEALTH", "CRIMINAL_RECORD"), NONE),
}
_LENGTHS = {WIDE: 3, NARROW: 2, TINY: 1, NONE: 0}
_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrstv")  # so that no tool takes a tag for a number
_DIGITS = b"0123456789"


def tag(finding: Finding) -> str:
    """The type and the remainder, as in `SSN:fkq`."""
    key = finding.key
    if finding.type == "PHONE":
        key = key[-_LOCAL_DIGITS:]
    elif finding.type in _DATES:
        key = "".join(sorted(filter("123456789".__contains__, key)))  # the same in any order of fields
    data = key.encode(errors="replace")
    size = _MODULI.get(finding.type) or _modulus_for(data)
    return _spell(finding.type, size, int.from_bytes(data) % size)


def group(tag: str) -> tuple[str, int]:
    """The type, and the number of tags like this one."""
    name, _, letters = tag.rpartition(":")
    return name, next((size for size, length in _LENGTHS.items() if length == len(letters)), NONE)


def _modulus_for(data: bytes) -> int:
    """The largest that leaves a crowd. Words, such as a religion, are easy to guess and are only counted."""
    others = len(data.translate(None, _DIGITS))
    digits = len(data) - others
    if digits < _FEWEST_DIGITS:
        return NONE
    # Letters are often a fixed prefix, so they add little.
    values = 10 ** min(digits, _MOST_COUNTED) * 3 ** min(others, _MOST_COUNTED)
    return next(size for size in _LENGTHS if values >= _CROWD * size)


@cache
def _spell(name: str, size: int, remainder: int) -> str:
    return f"{name}:{f'{remainder:03x}'[3 - _LENGTHS[size] :].translate(_LETTERS)}"
