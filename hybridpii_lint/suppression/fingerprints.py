"""A fingerprint stands for a value in the baseline: enough to tell that it changed, too little to recover it.

A digest cannot do that job, since anyone can try all SSNs against it. A fingerprint is the remainder of a
division by a small number, so a great many values share it. It has no salt and ignores the file and the rest
of the record, because two different fingerprints of one value would together narrow it down.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from hybridpii_lint.model import Finding
from hybridpii_lint.suppression.decision import Fact

WIDE, NARROW, TINY, NONE = 4093, 61, 7, 1  # primes, so that one changed digit changes the fingerprint
ALIKE = 0.45  # a likeness of half of the values, less rounding

_MANY_REMOVED = 200  # about one in 20 wide fingerprints is then spare
_MANY_REPLACED = 3  # the same for narrow ones
_NARROW_RUN = 4  # so many neighbouring narrow fingerprints tell one place from another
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
    """Compute a finding's fingerprint: its type and a remainder in letters, as in `SSN:fkq`."""
    key = finding.key
    if finding.type == "PHONE":
        key = key[-_LOCAL_DIGITS:]
    elif finding.type in _DATES:
        key = "".join(sorted(filter("123456789".__contains__, key)))  # the same in any order of fields
    data = key.encode(errors="replace")
    size = _MODULI.get(finding.type) or _modulus_for(data)
    return _spell(finding.type, size, int.from_bytes(data) % size)


def is_blank(fingerprint: str) -> bool:
    """True if a fingerprint gives the type alone, as that of an easily guessed value does."""
    return fingerprint.endswith(":")


def chance_matches(old: Iterable[Sequence[str]], new: Iterable[Sequence[str]]) -> set[int]:
    """The numbers of the `new` records whose fingerprints may match `old` ones by chance.

    After many removals the spare fingerprints would fit any value, so one then matches only if those beside
    it match too. Narrow ones fill up far sooner, and are checked when most of them have been replaced.
    """
    (old_wide, old_narrow), (wide, narrow) = _by_width(old), _by_width(new)
    found = set()
    if (Counter(old_wide.items) - Counter(wide.items)).total() > _MANY_REMOVED:
        found |= _without_neighbours(old_wide.items, wide, 2)
    had, has = Counter(old_narrow.items), Counter(narrow.items)
    if (had - has).total() > _MANY_REPLACED and has - had and likeness(had, has) < ALIKE:
        found |= _without_neighbours(old_narrow.items, narrow, _NARROW_RUN)
    return found


class _Fingerprints(NamedTuple):
    items: list[str]  # fingerprints, in file order
    records: list[int]  # the number of each one's record


def _by_width(records: Iterable[Sequence[str]]) -> tuple[_Fingerprints, _Fingerprints]:
    """The wide fingerprints, and the narrow ones of the records that have no wide one."""
    wide, narrow = _Fingerprints([], []), _Fingerprints([], [])
    for number, record in enumerate(records):
        for size, column in ((WIDE, wide), (NARROW, narrow)):
            if items := [item for item in record if _kind(item)[1] == size]:
                column.items.extend(items)
                column.records.extend([number] * len(items))
                break
    return wide, narrow


def _without_neighbours(old: Sequence[str], new: _Fingerprints, length: int) -> set[int]:
    """The records that are in no run of `length` fingerprints that `old` has too."""
    remaining = iter(old)
    if all(item in remaining for item in new.items):  # nothing but removals
        return set()
    known = set(map(hash, _runs(old, length)))
    runs = zip(_runs(new.records, length), _runs(new.items, length), strict=True)
    return set(new.records).difference(*(numbers for numbers, run in runs if hash(run) in known))


def _runs(items: Sequence[Hashable], length: int) -> Iterator[tuple[Hashable, ...]]:
    return zip(*(items[shift:] for shift in range(length)), strict=False)


def likeness(these: Counter[str], those: Counter[str]) -> float:
    """About the share of values that two files have in common, from 0 to 1, given their fingerprints.

    It is a correlation and not an overlap, because a large file holds every fingerprint by chance.
    """
    if these and those and all(map(is_blank, (*these, *those))):  # only their numbers can be compared
        return (these & those).total() / sqrt(these.total() * those.total())
    spread = sqrt(max(_covariance(these, these) * _covariance(those, those), 0))
    return _covariance(these, those) / spread if spread else float(these == those)


def _covariance(these: Counter[str], those: Counter[str]) -> float:
    ours, theirs = _totals(these), _totals(those)
    by_chance = sum(count * theirs[name, size] / size for (name, size), count in ours.items())
    return sum(count * those[item] for item, count in these.items()) - by_chance


def _totals(fingerprints: Counter[str]) -> Counter[tuple[str, int]]:
    """Count the fingerprints of each type and modulus."""
    totals: Counter[tuple[str, int]] = Counter()
    for item, count in fingerprints.items():
        totals[_kind(item)] += count
    return totals


@cache
def _kind(fingerprint: str) -> tuple[str, int]:
    """Read from a fingerprint its type, and the modulus that made it."""
    name, _, letters = fingerprint.rpartition(":")
    return name, next((size for size, length in _LENGTHS.items() if length == len(letters)), NONE)


def _modulus_for(data: bytes) -> int:
    """Choose the largest modulus under which many values still share each fingerprint.

    A word, such as a religion, is easy to guess, so it gets no remainder and is only counted.
    """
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
