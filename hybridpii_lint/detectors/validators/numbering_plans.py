"""libphonenumber's numbering plans, as patterns.

Importing `phonenumbers` takes as long as a whole small scan and `parse` is ten times slower than a match,
so the few patterns that matter are taken from its metadata and kept in the cache.
"""

import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from itertools import compress
from operator import not_
from typing import NamedTuple

from hybridpii_lint.cache import cached
from hybridpii_lint.model import Verdict

_USUAL_RANGES = 3  # services, mobile phones and fixed lines


class _Plan(NamedTuple):
    trunk_prefix: str  # dialled before a national number, and often kept by mistake after a country code
    ranges: list[tuple[str, int]]  # a pattern and the verdict on its numbers, likeliest first
    lengths: list[int]  # of the national numbers


def split_calling_code(digits: str) -> tuple[str, str]:
    """The country's calling code and the rest. The code is empty if there is no such country."""
    codes = _calling_codes()
    for size in (1, 2, 3):
        if digits[:size] in codes:
            return digits[:size], digits[size:]
    return "", digits


@lru_cache(4096)  # several rules ask about the same number
def assignment(code: str, national: str) -> Verdict:
    """Judge a number by its plan: VALID for subscribers, SHARED for services, and else INVALID."""
    trunk_prefix, ranges, _ = _plan(code)
    for pattern, verdict in ranges:
        if _compile(pattern).fullmatch(national):
            return _VERDICTS[verdict]
    if trunk_prefix and national.startswith(trunk_prefix) and not national.startswith(trunk_prefix * 2):
        return assignment(code, national.removeprefix(trunk_prefix))
    return Verdict.INVALID


def outside_usual_ranges(code: str, numbers: Sequence[str]) -> set[int]:
    """The indexes of the national numbers that may not be subscribers'. It tries only the first ranges."""
    rows: Sequence[int] = range(len(numbers))
    unusual: set[int] = set()
    for pattern, verdict in _plan(code).ranges[:_USUAL_RANGES]:
        found = list(map(_compile(pattern).fullmatch, map(numbers.__getitem__, rows)))
        if _VERDICTS[verdict] is not Verdict.VALID:
            unusual.update(compress(rows, found))
        if any(found):
            rows = list(compress(rows, map(not_, found)))
    return unusual.union(rows)


def has_possible_length(code: str, national: str) -> bool:
    trunk_prefix, _, lengths = _plan(code)
    return len(national) in lengths or len(national.removeprefix(trunk_prefix)) in lengths


_compile = cache(re.compile)
_VERDICTS = {verdict.value: verdict for verdict in Verdict}


@cache
def _calling_codes() -> frozenset[str]:
    def build() -> frozenset[str]:
        from phonenumbers import COUNTRY_CODE_TO_REGION_CODE

        return frozenset(map(str, COUNTRY_CODE_TO_REGION_CODE))

    return cached("calling-codes", _installation(), build)


@cache
def _plan(code: str) -> _Plan:
    return _Plan._make(cached(f"numbering-plan-{code}", _installation(), lambda: tuple(_read_plan(code))))


def _read_plan(code: str) -> _Plan:
    from phonenumbers import COUNTRY_CODE_TO_REGION_CODE, PhoneMetadata

    trunk_prefix = ""
    ranges: dict[str, int] = {}
    lengths: set[int] = set()
    for region in COUNTRY_CODE_TO_REGION_CODE[int(code)]:
        plan = PhoneMetadata.metadata_for_region_or_calling_code(int(code), region)
        if plan is None or plan.general_desc is None:
            continue
        trunk_prefix = trunk_prefix or plan.national_prefix or ""
        lengths.update(plan.general_desc.possible_length)
        in_plan = f"(?=(?:{plan.general_desc.national_number_pattern})$)"
        for verdict, kinds in (
            (Verdict.SHARED, (plan.toll_free, plan.premium_rate, plan.shared_cost, plan.uan)),
            (Verdict.VALID, (plan.mobile, plan.fixed_line, plan.voip, plan.personal_number, plan.pager)),
        ):
            patterns = [
                kind.national_number_pattern for kind in kinds if kind and kind.national_number_pattern
            ]
            # Services have short patterns, which are quicker as one. The others are slow to compile.
            for pattern in ["|".join(patterns)] if patterns and verdict is Verdict.SHARED else patterns:
                ranges.setdefault(f"{in_plan}(?:{pattern})", verdict.value)
    return _Plan(trunk_prefix, list(ranges.items()), sorted(lengths))


def _installation() -> bytes:
    """A cache key that changes whenever `phonenumbers` is upgraded. It does not import the package."""
    spec = PathFinder.find_spec("phonenumbers")
    origin = spec.origin if spec and spec.origin else __file__
    status = os.stat(origin)
    return os.fsencode(f"{origin} {status.st_mtime_ns} {status.st_size}")
