"""Finds known values in a text, however people spell them.

Case, accents, escapes and separators are ignored: each value is stored under a key of its letters and digits,
and the words of a text are looked up in that dictionary. The time of a search depends on the length of the
text, and hardly on the number of values. Nothing is written to the cache.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, permutations
from typing import Generic, NamedTuple, TypeVar

from hybridpii_lint.model import IDENTIFYING, DataType, Span
from hybridpii_lint.regex import Regex, any_word, compile_regex, lazy_pattern
from hybridpii_lint.text.normalize import Text, fold

Item = TypeVar("Item")

_UNSPACED = "\u2e80-\U0010ffff"  # scripts without spaces, in which each character counts as a word
_WORD = lazy_pattern(
    rf"((?:[^\W_{_UNSPACED}]+[\u0300-\u036f]*)+|[^\W_][\u3099\u309a\uff9e\uff9f]?|\x1e)"
)  # \x1e stands between cells that are scanned together. No key holds it, so no value reaches across it.
_ASCII_WORD = lazy_pattern(r"([A-Za-z0-9\x1e]+)")
_OTHER_LETTERS = lazy_pattern(r"[^\W\x00-\x7f]+")
_PART_OF_WORD = lazy_pattern(r"\d+|[A-Z]+(?![a-z])|[A-Z]?[^\dA-Z]+")  # as in notesOnPriya2024
_NOT_ALPHANUMERIC = bytes(byte for byte in range(128) if not chr(byte).isalnum())
_LIGHT_SEPARATOR = lazy_pattern(r"[\s./()_・-]{0,3}")  # it may stand anywhere in a number or a Japanese name
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_PLAIN_LETTERS.update({katakana: chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)})  # as hiragana
_PLAIN_LETTERS.update(  # the old and variant forms of kanji in names, as their usual forms
    zip(
        map(ord, "髙﨑嵜邊邉齋齊斎澤濱濵嶋嶌櫻廣國德惠榮眞龍瀧萬與壽藏實條來淺圓黑瀨槇冨峯桒栁舘𠮷"),
        "高崎崎辺辺斉斉斉沢浜浜島島桜広国徳恵栄真竜滝万与寿蔵実条来浅円黒瀬槙富峰桑柳館吉",
        strict=True,
    )
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"

_PREFIX = 5  # the first characters of a key, which rule out most places in a text
_DISTINCTIVE = 7  # a key with fewer characters turns up by chance, within a word or as another number
_SHORTEST_KANJI_NAME = 4
_SHORTEST_BARE_NUMBER = 9
_BLOCK, _OVERLAP = 1 << 18, 1 << 11  # a long text is searched in blocks, which bounds the memory
_MOST_IN_A_REGEX, _IN_A_REGEX = 20_000, 12  # keys, and characters of each
_SEARCHED_PER_KEY = 200  # bytes, which take as long to search as a key takes to compile

_DIGIT_GROUPS = lazy_pattern(r"(?<![A-Za-z\d])\(?\+?\d(?:[ ()./-]{0,3}\d){7,}(?!(?!x\d|ext)[A-Za-z\d])")
_EXTENSION = lazy_pattern(r"(?i)(?:x|ext\.?|#|内線)\W*\d{1,6}\W*\Z")
_DIGIT_GROUP = lazy_pattern(r"(?:\((?=[+\d]+\)))?\+?\d+")
_PHONE_ENDING, _LONGEST_PHONE, _LONGEST_COUNTRY_CODE = 8, 17, 3  # in digits
_AS_ZEROS = bytes(b"0"[0] if byte in b"0123456789" else b"x"[0] for byte in range(256))


class Occurrence(NamedTuple, Generic[Item]):
    """A span of the searched text, and the item that was added with the value that stands there."""

    start: int
    end: int
    item: Item


class _Index(dict[str, tuple[str, Item]]):
    """Spellings and their items by key. Most keys have one, so only the others pay for a list."""

    def __init__(self) -> None:
        self._more: dict[str, list[tuple[str, Item]]] = {}

    def add(self, key: str, entry: tuple[str, Item]) -> None:
        if self.setdefault(key, entry) is not entry:
            self._more.setdefault(key, []).append(entry)

    def all(self, key: str) -> list[tuple[str, Item]]:
        return [self[key], *self._more.get(key, ())] if key in self else []


class KnownValues(Generic[Item]):
    """The values to search for. Each comes with an item of the caller's, such as its finding or its row."""

    def __init__(self) -> None:
        self._by_key = _Index[Item]()
        self._longest: dict[str, int] = {}  # the length of the longest key with each prefix
        self._prefix_lengths: set[int] = set()  # a very short key is its own prefix
        self._phones = _Index[Item]()  # by their last digits
        self._searched = 0  # bytes since the last value was added
        self._any_key: Regex | None = None  # compiled once so much was searched that it pays
        self._is_ascii = False  # whether all keys are; it is set with `_any_key`

    def __bool__(self) -> bool:
        return bool(self._by_key or self._phones)

    def add(self, value: str, item: Item, type: DataType | None = None) -> None:
        """Search for `value` too. With its `type`, also for the other ways in which that type is written."""
        self._searched, self._any_key = 0, None
        if (
            type
            and type.name == "PHONE"
            and len(digits := _phone_digits(without_extension(value))) >= _PHONE_ENDING
        ):
            self._phones.add(digits[-_PHONE_ENDING:], (digits, item))
            return
        for key, spelling in {search_key(spelling): spelling for spelling in spellings(value, type)}.items():
            if key:
                self._by_key.add(key, (spelling, item))
                if len(key) > self._longest.get(prefix := key[:_PREFIX], 0):
                    self._longest[prefix] = len(key)
                    self._prefix_lengths.add(len(prefix))

    def find(self, text: str) -> Iterator[Occurrence[Item]]:
        """Each place where a value stands as whole words. Places may overlap, and come in no fixed order."""
        for at in range(0, len(text) if self else 0, _BLOCK):
            offset = max(at - _OVERLAP, 0)
            for start, end, item in self._find_in_block(text[offset : at + _BLOCK + _OVERLAP]):
                if at <= offset + start < at + _BLOCK:
                    yield Occurrence(offset + start, offset + end, item)

    def _find_in_block(self, text: str) -> Iterator[Occurrence[Item]]:
        folded = Text(text).fold()
        if not self._may_occur_in(folded):
            return
        words = _Words(folded.text if self._by_key else "")
        for first, last, key in self._keys_in(words.letters, words.offsets):
            for spelling, item in self._by_key.all(key):
                if words.are_split_like(spelling, first, last):
                    yield Occurrence(*folded.original(*words.span(first, last)), item)
        for number in _DIGIT_GROUPS.finditer(folded.text) if self._phones else ():
            for start, end, item in self._phones_in(number):
                yield Occurrence(*folded.original(start, end), item)

    def _may_occur_in(self, text: Text) -> bool:
        """False if one quick search shows that no key is among the letters and digits of a text."""
        count = len(self._by_key) + len(self._phones)
        self._searched += len(text.data)
        if count > _MOST_IN_A_REGEX or self._searched < _SEARCHED_PER_KEY * count + _BLOCK:
            return True
        if not self._any_key:
            starts = {key[:_IN_A_REGEX] for key in (*self._by_key, *self._phones) if key.isascii()}
            self._any_key = compile_regex(any_word(sorted(starts)) if starts else "!")
            self._is_ascii = all(map(str.isascii, self._by_key))
        if text.is_ascii:
            data = text.data
        elif self._is_ascii:  # only the letters that have an ASCII form, such as é, can be in a key
            data = _OTHER_LETTERS.sub(lambda run: _word_key(run[0]), text.text).encode("ascii", "ignore")
        else:
            return True
        return bool(self._any_key.search(data.translate(None, _NOT_ALPHANUMERIC).lower()))

    def find_loosely(self, text: str) -> Iterator[Occurrence[Item]]:
        """Each place that could give a value away, even within a word, as in `praghunathan.txt`.

        This is for masking short texts, where a wrong match costs little. Add phone numbers without a type.
        """
        folded = Text(text).fold()
        letters, spans, edges = "", list[Span](), {0}
        for word in _WORD.finditer(folded.text):
            for part in _PART_OF_WORD.finditer(folded.text, *word.span()):
                for char in re.finditer(r".[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*", part[0]):
                    letters += (plain := _word_key(char[0]))
                    spans += [(part.start() + char.start(), part.start() + char.end())] * len(plain)
                edges.add(len(letters))
        for start, end, key in self._keys_in(letters, list(range(len(letters) + 1))):
            if len(key) >= _DISTINCTIVE or (start in edges and end in edges):
                span = folded.original(spans[start][0], spans[end - 1][1])
                yield from (Occurrence(*span, item) for _, item in self._by_key.all(key))

    def _keys_in(self, letters: str, offsets: list[int]) -> Iterator[tuple[int, int, str]]:
        """The keys that start and end at one of the `offsets` in `letters`, with the two offsets' indexes."""
        longest = self._longest
        for size in self._prefix_lengths:
            for first in [index for index, at in enumerate(offsets) if letters[at : at + size] in longest]:
                start = offsets[first]
                if start + size <= len(letters):
                    end = start + (longest[letters[start : start + size]] if size == _PREFIX else size)
                    for last in range(bisect_left(offsets, start + size), bisect_right(offsets, end)):
                        if (key := letters[start : offsets[last]]) in self._by_key:
                            yield first, last, key

    def _phones_in(self, number: re.Match[str]) -> Iterator[Occurrence[Item]]:
        """The known phone numbers in a run of digit groups, each with its country code if it has one."""
        text, groups = number.string, list(_DIGIT_GROUP.finditer(number.string, *number.span()))
        so_far = ""
        for index, last in enumerate(groups):
            so_far = (so_far + last[0].lstrip("(+"))[-_PHONE_ENDING:]
            if so_far not in self._phones:
                continue
            starts: dict[tuple[str, int], Occurrence[Item]] = {}
            for first in reversed(groups[max(index - _LONGEST_PHONE // 2, 0) : index + 1]):
                spelled = text[first.start() : last.end()]
                digits = _phone_digits(spelled)
                if len(digits) > _LONGEST_PHONE or re.fullmatch(r"\d+\.\d+|.*/.*/.*", spelled):
                    continue
                for known, item in self._phones.all(digits[-_PHONE_ENDING:]):
                    # Without a plus sign, a number before one that already matches is no country code.
                    is_neighbour = (known, id(item)) in starts and digits[0] != "+" and digits not in known
                    if not is_neighbour and _is_same_phone(known, digits):
                        starts[known, id(item)] = Occurrence(first.start(), last.end(), item)
                    elif known[0] == "+" and "+" in spelled and abs(len(digits) - len(known)) <= 2:
                        starts.pop((known, id(item)), None)  # the same digits under another country's code
            yield from starts.values()


class _Words:
    """A text cut into words. `letters` is their keys joined, and word n starts there at `offsets[n]`."""

    def __init__(self, text: str) -> None:
        is_ascii = text.isascii()
        self._pieces = (_ASCII_WORD if is_ascii else _WORD).split(text)  # a separator, a word, a separator...
        words = self._pieces[1::2]
        self._keys = words if is_ascii else list(map(_word_key, words))
        self.letters = "".join(self._keys).lower()
        self.offsets = [0, *accumulate(map(len, self._keys))]
        self._ends: list[int] = []  # where each piece ends in the text; most texts never need it

    def span(self, first: int, last: int) -> Span:
        """The span in the text of the words from `first` up to, but not including, `last`."""
        self._ends = self._ends or list(accumulate(map(len, self._pieces)))
        return self._ends[2 * first], self._ends[2 * last - 1]

    def separators(self, first: int, last: int) -> dict[int, str]:
        """The separators between these words, by the number of letters and digits before each."""
        between = range(first + 1, last)
        start = self.offsets[first]
        return {self.offsets[n] - start: self._pieces[2 * n] for n in between if self._pieces[2 * n]}

    def are_split_like(self, spelling: str, first: int, last: int) -> bool:
        """True unless the words only add up to `spelling` by chance: "the O" for Theo, "make" for Ma Ke."""
        if "".join(self._pieces[2 * first + 1 : 2 * last]) == spelling:
            return True
        value = _Words(fold(spelling))
        allowed, found = value.separators(0, len(value.offsets) - 1), self.separators(first, last)
        if len(value.letters) < _DISTINCTIVE and value.letters.isascii():
            return found.keys() == allowed.keys()
        return all(
            _LIGHT_SEPARATOR.fullmatch(separator)
            and not re.fullmatch(rf"[^\d{_UNSPACED}]{{2}}", value.letters[at - 1 : at + 1])
            for at, separator in found.items()
            if at not in allowed
        )


def search_key(value: str) -> str:
    """The letters and digits of `value`, in lower case and without accents or escapes."""
    if value.isascii() and not ("\\" in value or "%" in value or "&" in value):
        return value.encode().translate(None, _NOT_ALPHANUMERIC).lower().decode()
    return _Words(fold(value)).letters


@lru_cache(1 << 16)
def _word_key(word: str) -> str:
    decomposed = unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", re.sub(r"[^\w\u3099\u309a\x1e]", "", decomposed)) or "\0"


class _PlainCharacters(dict[int, str]):
    """The table with which `plain_words` translates. It fills itself as it meets characters."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if char.isalnum() or unicodedata.combining(char):
            plain = re.sub(r"\W", "", unicodedata.normalize("NFD", _word_key(char)))
            self[code] = f" {plain} " if plain and is_unspaced(char) else plain
        else:
            self[code] = char if char in "\x1e\n" else " "
        return self[code]


_PLAIN_CHARACTERS = _PlainCharacters()


def plain_words(folded: str) -> bytes:
    """The words of a text, roughly as keys spell them, between spaces and line ends. It is quick."""
    return folded.translate(_PLAIN_CHARACTERS).encode(errors="replace")


def number_endings(folded: str) -> set[bytes]:
    """The last eight digits of each number in a text that could be a phone number, however it is grouped."""
    data = folded.encode(errors="replace")
    if b"0" * _PHONE_ENDING not in data.translate(_AS_ZEROS, b" ()./-"):
        return set()
    endings = set()
    for run in re.findall(rb"\d(?:[ ()./-]{0,3}\d){7,}", data):
        groups = re.findall(rb"\d+", run)
        digits = b"".join(groups)
        endings.update([digits[end - _PHONE_ENDING : end] for end in accumulate(map(len, groups))])
    return endings


def spellings(value: str, type: DataType | None) -> Iterator[str]:
    """`value`, and the ways of writing it that differ in more than case, accents and separators."""
    forms = [value]
    category = type.category if type else ""
    if category == "name" and len(words := value.replace(",", " ").split()) > 1:
        forms.append(" ".join([words[-1], *words[:-1]]))
        if len(words) > len(("given name", "surname")):
            forms.append(" ".join([*words[1:], words[0]]))
    elif category == "birth":
        forms += _date_orders(value)
    elif category == "address" and type and identifies_someone(street := value.partition(",")[0], type):
        forms.append(street)
    if not value.isascii():
        forms += [unicodedata.normalize("NFC", form).lower().translate(_UMLAUTS) for form in forms]
    return reversed(forms)  # of those with one key, a dictionary keeps the last


def _date_orders(date: str) -> Iterator[str]:
    """The year, month and day in each order, with the month as it is spelled and as a number."""
    fields = re.findall(r"\d+|[a-z]{3,}", date.lower())
    if len(fields) == len(("year", "month", "day")):
        months = _MONTHS.split()
        numbers = [str(months.index(field[:3]) + 1) if field[:3] in months else field for field in fields]
        forms = {tuple(fields), tuple(numbers), tuple(number.zfill(2) for number in numbers)}
        if iso := re.fullmatch(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)", date):
            forms |= {(iso[1], months[int(iso[2]) - 1], day) for day in (iso[3], iso[3].lstrip("0"))}
        for form in forms:
            yield from map(" ".join, permutations(form))


def _phone_digits(number: str) -> str:
    """The digits without the zeros that are only dialled, after a plus sign if a country code comes first."""
    digits = search_key(number.replace("(0)", ""))
    has_country = "+" in number or digits.startswith("00") or (len(digits) == 11 and digits[0] == "1")
    return "+" * has_country + digits.lstrip("0")


def _is_same_phone(one: str, other: str) -> bool:
    """True if two results of `_phone_digits` differ at most by a country code, with or without its +."""
    short, long = sorted((one, other), key=len)
    code = long.removesuffix(short.lstrip("+"))
    if code in ("", "+"):
        return True
    if code == long or short[0] == "+" or len(code.lstrip("+")) > _LONGEST_COUNTRY_CODE:
        return False
    if code[0] != "+" and len(short) < _SHORTEST_BARE_NUMBER:  # most longer numbers would end in a known one
        return False
    import phonenumbers  # it is slow to import, and few searches come this far

    try:
        number = phonenumbers.parse("+" + long.lstrip("+"))
    except phonenumbers.NumberParseException:
        return False
    is_code = code.lstrip("+") in (
        f"{number.country_code}",
        f"{number.country_code}0",
    )  # Italy keeps its zero
    return is_code and (code[0] == "+" or phonenumbers.is_possible_number(number))


def without_extension(phone: str) -> str:
    return _EXTENSION.sub("", phone)


def identifies_someone(value: str, type: DataType) -> bool:
    """True if the value points to one person without any context.

    A full name, a street address, an email address, a phone number and a long identifier do. A first name, a
    town, a date and a short number do not.
    """
    if type.category == "name":
        has_kanji = re.search("[\u4e00-\u9fff]", value)
        return len(value.split()) > 1 or bool(has_kanji and len(value) >= _SHORTEST_KANJI_NAME)
    if len(search_key(value)) < _DISTINCTIVE:
        return False
    if type.category == "address":
        has_house_number = re.search(r"\A\d|(?<![\d-])\d{1,4}(?!\d)", value)
        return bool(has_house_number) and len(re.findall(rf"[{_UNSPACED}]|[^\W\d_]{{2,}}", value)) > 1
    return type.category in IDENTIFYING and bool(re.search(r"[\d@/]", value))


def is_written_like(spelled: str, value: str) -> bool:
    """True if an occurrence of `value` is that value alone, and so can be replaced.

    It is not if it holds syntax, as `"Ann", "Lee"` and `ann_lee` do, or is a number so short that it may as
    well be a row's id, a size or a date.
    """
    if spelled.isdigit():
        return len(spelled) >= _SHORTEST_BARE_NUMBER
    spelled, value = (re.sub(r"\\+'|''", "'", fold(text)) for text in (spelled, value))
    if re.fullmatch(r"[\d ().+-]+", spelled) and not re.fullmatch(r"\d+\.\d+", spelled):
        return spelled.count("(") == spelled.count(")")
    if re.fullmatch(rf"[ {_UNSPACED}]+", spelled) and spelled.replace(" ", "").isalnum():
        return True
    return _separators(spelled) == _separators(value)


def _separators(value: str) -> list[str]:
    words = _Words(value)
    return list(words.separators(0, len(words.offsets) - 1).values())


def is_unspaced(text: str) -> bool:
    """True if `text` starts in a script, such as Japanese, that has no spaces between its words."""
    return text >= _UNSPACED[0]
