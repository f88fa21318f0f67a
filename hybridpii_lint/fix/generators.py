"""Generates replacements. Each type has several generators, from the most natural to the plainest."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from math import prod

from hybridpii_lint import word_lists
from hybridpii_lint.detectors.validators.numbering_plans import split_calling_code
from hybridpii_lint.fix import spelling
from hybridpii_lint.model import Rule, without_separators
from hybridpii_lint.regex import compile_regex
from hybridpii_lint.text.normalize import fold

Spell = Callable[[int, str], str]  # from a number, and the value as the file spells it
Forms = tuple[tuple[str, str], ...]  # the form and text of each entry that suits a value, best first

_ENDLESS = 10**12
_SHORT = 10**5 - 1  # the counter of a short replacement stays below that of any other
_WORD_BITS = 24
_ALPHABETS = {"0": "0123456789", "A": "XYZABCDEFGHIJKLMNOPQRSTUVW"}
_KINDS = bytes.maketrans(b"0123456789abcdefghijklmnopqrstuvwxyz", b"0" * 10 + b"A" * 26)
_AREA_CODES = [code for code in range(201, 990) if code != 555 and code % 100 != 11]
_NETWORK_FORMS = ("ipv4", "ipv6")
_CUSTOM_START = "999"  # as `replacement-forms` has it
_DOCUMENTATION_NETWORKS = ("192.0.2", "198.51.100", "203.0.113")


@dataclass(frozen=True, eq=False)
class ValueGenerator:
    """A numbered sequence of replacements of one form, such as user1@example.com, user2@example.com..."""

    recipe: tuple[str, str, str]  # the arguments of `generator`, from which a later run makes it again
    size: int
    spell: Spell

    @property
    def form(self) -> str:
        return self.recipe[0]

    def number(self, start: int, drawn: int) -> int:
        """The number that follows `drawn` others. Repositories differ in `start`, so they seldom meet."""
        return drawn + 1 if self.recipe[2] == "short" else (start + drawn) % self.size


def _fictional_phone(n: int, value: str) -> str:
    return spelling.north_american_phone(f"{_AREA_CODES[n // 100]}55501{n % 100:02}", value)


def _private_ipv4(n: int, _value: str) -> str:
    return f"10.{n // 254 >> 8}.{n // 254 & 255}.{n % 254 + 1}"


def _dates(first_year: int, years: int) -> tuple[int, Spell]:
    """Generate dates in these years, in which nobody who is alive was born."""
    return (
        years * 144,
        lambda n, value: spelling.date(first_year + n // 144, n // 12 % 12 + 1, n % 12 + 1, value),
    )


_RESERVED_RANGES: dict[str, list[tuple[int, Spell]]] = {
    "north-american-phone": [
        (len(_AREA_CODES) * 100, _fictional_phone),
        (8 * 10**6, lambda n, value: spelling.north_american_phone(f"555{2 * 10**6 + n}", value)),
    ],
    "date": [_dates(1753, 147), _dates(1000, 753)],  # SQL Server's dates start in 1753
    "ipv4": [
        (3 * 254, lambda n, _: f"{_DOCUMENTATION_NETWORKS[n // 254]}.{n % 254 + 1}"),
        (254 << 16, _private_ipv4),
    ],
    "ipv6": [(1 << 32, lambda n, _: f"2001:db8::{n >> 16:x}:{n & 0xFFFF:x}")],
    "coordinates": [(10**6, spelling.coordinates)],
    "long-number": [(_ENDLESS, lambda n, value: f"10000000{n:06}" + ".0" * ("." in value))],
}


@cache
def generator(form: str, text: str, detail: str, /) -> ValueGenerator:
    """Make a generator. Equal arguments give the same one, which then never repeats a replacement.

    `detail` is the index of a reserved range, the kinds of the characters that follow `text`, or "short".
    """
    spell: Spell
    if form == "ipv4" and detail == "short":
        size, spell = _SHORT, _private_ipv4
    elif form == "ipv6" and detail == "short":
        size, spell = 0xFFFF, lambda n, _: f"2001:db8::{n:x}"
    elif form in _RESERVED_RANGES:
        size, spell = _RESERVED_RANGES[form][int(detail)]
    elif form in ("reserved", "shaped"):
        size, spell = _shaped(text, detail)
    elif form == "name-email":
        size, spell = _ENDLESS, partial(_name_email, text)
    else:
        template = text if "{n}" in text else text + "{n}"
        size, spell = _SHORT if detail else _ENDLESS, partial(_fill, spelling.FORMS[form], template)
    return ValueGenerator((form, text, detail), size, spell)


def _shaped(prefix: str, kinds: str) -> tuple[int, Spell]:
    """Generate `prefix`, then a digit for each 0 in `kinds` and a letter for each A."""
    # Digits count first, so letters stay X for as long as they can.
    order = sorted(range(len(kinds)), key=lambda index: (kinds[index], -index))

    def spell(n: int, value: str) -> str:
        if "A" not in kinds:
            return spelling.apply_format(prefix + str(n).zfill(len(kinds)), value)
        characters = [""] * len(kinds)
        for index in order:
            n, place = divmod(n, len(_ALPHABETS[kinds[index]]))
            characters[index] = _ALPHABETS[kinds[index]][place]
        return spelling.apply_format(prefix + "".join(characters), value)

    return prod(len(_ALPHABETS[kind]) for kind in kinds) if kinds else 0, spell


def _fill(shape: Callable[[str, str], str], template: str, n: int, value: str) -> str:
    return shape(template.replace("{n}", str(n)), value)


def with_name(number: int, first: int, last: int) -> int:
    """Add the numbers of two words of a name to the number of a `name-email` replacement."""
    return (number << _WORD_BITS | first) << _WORD_BITS | last


def _name_email(template: str, n: int, value: str) -> str:
    n, last = divmod(n, 1 << _WORD_BITS)
    n, first = divmod(n, 1 << _WORD_BITS)
    text = template.replace("{first}", spelling.syllables(first)).replace("{last}", spelling.syllables(last))
    return spelling.email(text.replace("{n}", str(n)), value)


_WORDS = generator("text", "redacted{n}", "")
_EMAILS = generator("email", "user{n}@example.com", "")
_SHORT_WORDS = generator("text", "x{n}", "")
_SHORT_EMAILS = generator("email", "u{n}@x.test", "")
_LONG_NUMBERS = generator("long-number", "", "0")


class ListedForms:
    """The entries of the replacement list for one field. Those that suit none of its values are left out."""

    def __init__(self, type: str, values: Iterable[str]) -> None:
        entries = [entry for entry in reversed(word_lists.entries("stand-ins")) if type in entry["types"]]
        lines = (
            fold("\n".join(values)).encode(errors="replace") if any("when" in it for it in entries) else b""
        )
        self._entries = [
            (compile_regex(when) if when else None, (entry["form"], entry.get("text", "")))
            for entry in entries
            if not (when := entry.get("when"))
            or "\\A" in when
            or "\\z" in when
            or compile_regex(when).search(lines)
        ]
        is_plain = not any(when for when, _ in self._entries)
        self._for_all = tuple(form for _, form in self._entries) if is_plain else None

    def of(self, value: str) -> Forms:
        if self._for_all is not None:
            return self._for_all
        data = fold(value).replace("\n", " ").encode(errors="replace")  # `^` is the start of the value
        return tuple(form for when, form in self._entries if not when or when.search(data))


def custom_forms(key: str, rule: Rule | None) -> Forms:
    """The form for a team's own type. A value keeps its length, and the letters that its rule spells."""
    shape = re.fullmatch(r"([A-Z]*)\d{6,}[A-Z]*", without_separators(key).upper())
    if not (shape and rule and any(shape[1] in without_separators(it.regex).upper() for it in rule.patterns)):
        return ()
    return (("digits", shape[1] + _CUSTOM_START),)


def choices(entries: Forms, key: str, is_sensitive: bool, is_narrow: bool) -> list[ValueGenerator]:
    """The generators to try for a value, best first. `is_narrow` means that only a short one may fit."""
    if "@" in key:
        return _choices(entries, "@", "", is_narrow)
    plain = without_separators(key)
    kinds = plain.encode().translate(_KINDS).decode() if plain.isascii() else ""
    if keeps_shape := bool(entries) and entries[0][0] == "shape":
        entries = entries[:1]
    has_shape = ("0" in kinds or keeps_shape) and not (is_sensitive and "A" in kinds)
    country = ""
    if entries and entries[0][0] == "country-code":
        country = split_calling_code(plain)[0] if plain.isdigit() else plain[:2].upper()
    return _choices(entries, kinds if has_shape else "", country, is_narrow)


@cache
def _choices(entries: Forms, kinds: str, country: str, is_narrow: bool) -> list[ValueGenerator]:
    natural = [source for form, text in entries for source in _of_entry(form, text, kinds, country)]
    if natural and natural[0].form in _NETWORK_FORMS:  # nothing else would be a valid address
        return [*natural, *[generator(natural[0].form, "", "short")] * is_narrow]
    if kinds == "@":
        usual = [*natural, _EMAILS, *[_SHORT_EMAILS] * is_narrow]
    else:
        usual = [*natural, *(_identifiers(kinds) if kinds and not _is_worded(natural) else [])]
    usual += [_WORDS, _SHORT_WORDS] if is_narrow else [_WORDS]
    return [shorter for source in usual for shorter in _shorter(source)] if is_narrow else usual


def _is_worded(sources: list[ValueGenerator]) -> bool:
    return any(source.form in spelling.FORMS for source in sources)


def _shorter(source: ValueGenerator) -> list[ValueGenerator]:
    """The generator, and then its like with a counter of fewer digits if it has one."""
    return [source, generator(*source.recipe[:2], "short")] if source.form in spelling.FORMS else [source]


def _of_entry(form: str, text: str, kinds: str, country: str) -> list[ValueGenerator]:
    if form in _RESERVED_RANGES:
        return [generator(form, "", str(index)) for index in range(len(_RESERVED_RANGES[form]))]
    if form == "digits":
        return [_starting("reserved", text, kinds)]
    if form == "shape":
        return [_starting("reserved", text, kinds)] * ("A" not in kinds) + _impossible(kinds)
    if form == "country-code":
        return [_starting("reserved", country + text, kinds)] if country else []
    return [] if form in ("name-words", "constant") else [generator(form, text, "")]


def _starting(form: str, prefix: str, kinds: str) -> ValueGenerator:
    return generator(form, prefix, kinds[len(prefix) :])


def _identifiers(kinds: str) -> list[ValueGenerator]:
    """Generators for an identifier of this shape. Its rule must judge each replacement of the form `shaped`.

    A run of seven zeros marks a placeholder, and an X where a digit belongs fits no format. Digits stay
    digits even if they have to grow, as another file may hold them as a number.
    """
    if "A" in kinds:
        alike = [_starting("shaped", "X" if kinds[0] == "A" else "0", kinds)]
    else:
        alike = [_starting("shaped", "10000000", kinds), _starting("shaped", "11", kinds), _LONG_NUMBERS]
    return [*alike, *_impossible(kinds)]


def _impossible(kinds: str) -> list[ValueGenerator]:
    return [_starting("reserved", "X", other) for other in (kinds.replace("0", "A", 2), "A" * len(kinds))]
