"""Generates replacements. Each type has several generators, from the most natural to the plainest."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from math import prod
from typing import NamedTuple

from hybridpii_lint import word_lists
from hybridpii_lint.fix import spelling
from hybridpii_lint.model import Finding, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import fold

_ENDLESS = 10**12
_ALPHABETS = {"0": "0123456789", "A": "XYZABCDEFGHIJKLMNOPQRSTUVW"}
_KINDS = str.maketrans("0123456789abcdefghijklmnopqrstuvwxyz", "0" * 10 + "A" * 26)
_AREA_CODES = [code for code in range(201, 990) if code != 555 and code % 100 != 11]
_DOCUMENTATION_NETWORKS = ("192.0.2", "198.51.100", "203.0.113")


class ValueGenerator(NamedTuple):
    """A numbered sequence of replacements of one form, such as user1@example.com, user2@example.com..."""

    size: int
    spell: Callable[[int, str], str]  # from a number below `size`, and the value as the file spells it
    is_reserved: bool = True  # False if a member could be somebody's, so that the rule must judge each


def _fictional_phone(n: int, value: str) -> str:
    return spelling.north_american_phone(f"{_AREA_CODES[n // 100]}55501{n % 100:02}", value)


def _dates(first_year: int, years: int) -> ValueGenerator:
    """Generate dates in these years, in which nobody who is alive was born."""
    return ValueGenerator(
        years * 144,
        lambda n, value: spelling.date(first_year + n // 144, n // 12 % 12 + 1, n % 12 + 1, value),
    )


@cache
def _shaped(prefix: str, kinds: str, is_reserved: bool = False) -> ValueGenerator:
    """Generate `prefix`, then a digit for each 0 in the rest of `kinds` and a letter for each A."""
    rest = kinds[len(prefix) :]
    # Digits count first, so letters stay X for as long as they can.
    order = sorted(range(len(rest)), key=lambda index: (rest[index], -index))

    def spell(n: int, value: str) -> str:
        if "A" not in rest:
            return spelling.apply_format(prefix + str(n).zfill(len(rest)), value)
        characters = [""] * len(rest)
        for index in order:
            n, place = divmod(n, len(_ALPHABETS[rest[index]]))
            characters[index] = _ALPHABETS[rest[index]][place]
        return spelling.apply_format(prefix + "".join(characters), value)

    return ValueGenerator(prod(len(_ALPHABETS[kind]) for kind in rest) if rest else 0, spell, is_reserved)


@cache
def _counted(form: str, text: str) -> ValueGenerator:
    """Generate `text` with a counter in it."""
    template = text if "{n}" in text else text + "{n}"
    return ValueGenerator(_ENDLESS, partial(_fill, spelling.FORMS[form], template))


def _fill(shape: Callable[[str, str], str], template: str, n: int, value: str) -> str:
    return shape(template.replace("{n}", str(n)), value)


_WORDS = _counted("text", "redacted{n}")
_EMAILS = _counted("email", "user{n}@example.com")
_SHORT_WORDS = _counted("text", "x{n}")
_SHORT_EMAILS = _counted("email", "u{n}@x.test")
_LONG_NUMBERS = ValueGenerator(_ENDLESS, lambda n, value: f"10000000{n:06}" + ".0" * ("." in value))
_RESERVED_RANGES = {
    "north-american-phone": [
        ValueGenerator(len(_AREA_CODES) * 100, _fictional_phone),
        ValueGenerator(
            8 * 10**6, lambda n, value: spelling.north_american_phone(f"555{2 * 10**6 + n}", value)
        ),
    ],
    "date": [_dates(1753, 147), _dates(1000, 753)],  # SQL Server's dates start in 1753
    "ipv4": [
        ValueGenerator(3 * 254, lambda n, _: f"{_DOCUMENTATION_NETWORKS[n // 254]}.{n % 254 + 1}"),
        ValueGenerator(254 << 16, lambda n, _: f"10.{n // 254 >> 8}.{n // 254 & 255}.{n % 254 + 1}"),
    ],
    "ipv6": [ValueGenerator(1 << 32, lambda n, _: f"2001:db8::{n >> 16:x}:{n & 0xFFFF:x}")],
    "coordinates": [ValueGenerator(10**6, spelling.coordinates)],
}


def choices(finding: Finding, is_sensitive: bool, is_number: bool, is_narrow: bool) -> list[ValueGenerator]:
    """The generators to try for a finding, best first.

    `is_number` means that in some place only a number can replace the value, and `is_narrow` that only a
    short text fits there.
    """
    kinds = without_separators(finding.key).translate(_KINDS)
    has_shape = "0" in kinds and kinds.isascii() and not (is_sensitive and "A" in kinds)
    natural = list(_natural(finding, kinds)) or ([_EMAILS] if "@" in finding.key else [])
    if is_number:
        return [*natural, *_identifiers(kinds, is_number), _LONG_NUMBERS]
    usual = [*(natural or (_identifiers(kinds, is_number) if has_shape else [])), _WORDS]
    if not is_narrow:
        return usual
    plainest = [_SHORT_EMAILS] if "@" in finding.key else []
    return [
        shorter
        for generator in (*usual[:-1], *plainest, _WORDS, _SHORT_WORDS)
        for shorter in _shorter(generator)
    ]


def _shorter(generator: ValueGenerator) -> list[ValueGenerator]:
    """The generator, then copies of it whose counters have ever fewer digits."""
    if generator.size != _ENDLESS:
        return [generator]
    return [generator, *(generator._replace(size=10**digits) for digits in range(5, 0, -1))]


def _natural(finding: Finding, kinds: str) -> Iterator[ValueGenerator]:
    for when, form, text in _entries(finding.type):
        if when and not compile_regex(when).search(fold(finding.value).encode(errors="replace")):
            continue
        if form == "digits":
            yield _shaped(text, kinds)
        else:
            yield from _RESERVED_RANGES.get(form) or [_counted(form, text)]


@word_lists.memo
def _entries(type: str) -> list[tuple[str, str, str]]:
    return [
        (entry.get("when", ""), entry["form"], entry.get("text", ""))
        for entry in reversed(word_lists.entries("stand-ins"))
        if type in entry["types"]
    ]


@cache
def _identifiers(kinds: str, is_number: bool) -> list[ValueGenerator]:
    """Generators for an identifier of this shape.

    A run of seven zeros marks a placeholder, and an X where a digit belongs fits no format.
    """
    numbers = [_shaped("10000000", kinds), _shaped("1", kinds)]
    if is_number:
        return numbers
    alike = [_shaped("X" if kinds[0] == "A" else "0", kinds)] if "A" in kinds else numbers
    return [*alike, _shaped("X", kinds.replace("0", "A", 2), True), _shaped("X", "A" * len(kinds), True)]
