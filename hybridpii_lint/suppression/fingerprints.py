"""A fingerprint stands for a value in the baseline: enough to tell that it changed, too little to recover it.

A digest cannot do that job, since anyone can try all SSNs against it. A fingerprint is the remainder of a
division by a small number, so a great many values share it. It has no salt and ignores the file and the rest
of the record, because two different fingerprints of one value would together narrow it down.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import sqrt

from hybridpii_lint.model import Finding
from hybridpii_lint.suppression.decision import Fact

WIDE, NARROW, TINY, NONE = 4093, 61, 7, 1  # primes, so that one changed digit changes the fingerprint
ALIKE = 0.45  # a likeness of half of the values, less rounding

_MANY_REMOVED = 200  # about one in 20 wide fingerprints is then spare
_MANY_REPLACED = 3  # the same for narrow ones
_RUN_IF_REPLACED = 4  # so many neighbouring narrow fingerprints tell one place from another
_CROWD = 1000  # the fewest values that a fingerprint should fit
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
_LETTERS = str.maketrans("0123456789abcdef", "bcdfghjkmnpqrstv")  # so that no tool takes it for a number
_DIGITS = b"0123456789"


def fingerprint(finding: Finding | Fact) -> str:
    """The type and the remainder, as in `SSN:fkq`."""
    key = finding.key
    if finding.type == "PHONE":
        key = key[-_LOCAL_DIGITS:]
    elif finding.type in _DATES:
        key = "".join(sorted(filter("123456789".__contains__, key)))  # the same in any order of fields
    data = key.encode(errors="replace")
    size = _MODULI.get(finding.type) or _modulus_for(data)
    return _spell(finding.type, size, int.from_bytes(data) % size)


def is_blank(fingerprint: str) -> bool:
    """Whether it gives the type alone, as for a value that is easy to guess."""
    return fingerprint.endswith(":")


def chance_matches(old: Iterable[Sequence[str]], new: Iterable[Sequence[str]]) -> set[int]:
    """The numbers of the `new` records whose only fingerprint may match an `old` one by chance.

    After many removals the spare fingerprints would fit any value, so a record then matches only if those
    beside it match too.
    """
    before, now = _single_fingerprints(old), _single_fingerprints(new)
    had, has = Counter(before.values()), Counter(now.values())
    removed = (had - has).total()
    is_replaced = removed > _MANY_REPLACED and has - had and likeness(had, has) < ALIKE
    remaining = iter(before.values())
    if not (is_replaced or removed > _MANY_REMOVED) or all(item in remaining for item in now.values()):
        return set()
    length = _RUN_IF_REPLACED if is_replaced else 2
    known = set(_runs(list(before.values()), length))
    runs = zip(_runs(list(now), length), _runs(list(now.values()), length), strict=True)
    return set(now).difference(*(numbers for numbers, run in runs if run in known))


def _runs(items: Sequence[Hashable], length: int) -> Iterator[tuple[Hashable, ...]]:
    return zip(*(items[shift:] for shift in range(length)), strict=False)


def _single_fingerprints(records: Iterable[Sequence[str]]) -> dict[int, str]:
    telling = ([item for item in record if not is_blank(item)] for record in records)
    return {number: items[0] for number, items in enumerate(telling) if len(items) == 1}


def likeness(these: Counter[str], those: Counter[str]) -> float:
    """About the share of values that two files have in common, from 0 to 1, given their fingerprints.

    It is a correlation and not an overlap, because a large file holds every fingerprint by chance.
    """
    spread = sqrt(max(_covariance(these, these) * _covariance(those, those), 0))
    return _covariance(these, those) / spread if spread else float(these == those)


def _covariance(these: Counter[str], those: Counter[str]) -> float:
    ours, theirs = _totals(these), _totals(those)
    by_chance = sum(count * theirs[name, size] / size for (name, size), count in ours.items())
    return sum(count * those[item] for item, count in these.items()) - by_chance


def _totals(fingerprints: Counter[str]) -> Counter[tuple[str, int]]:
    """Count the fingerprints of each type and modulus."""
    moduli = {length: size for size, length in _LENGTHS.items()}
    totals: Counter[tuple[str, int]] = Counter()
    for item, count in fingerprints.items():
        name, _, letters = item.rpartition(":")
        totals[name, moduli.get(len(letters), NONE)] += count
    return totals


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
