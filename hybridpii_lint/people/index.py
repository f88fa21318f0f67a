"""Holds a list of people in memory, and tells quickly which of their values may stand in a text.

Each value is filed under a few anchors: short byte strings that every spelling of the value produces, such as
the last eight digits of a phone number. A text's anchors come from whole-text operations that cost the same
for any length of list. Only the few values that share an anchor with the text are then searched for.
"""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import accumulate, chain, compress, filterfalse, islice
from operator import add, ne

from hybridpii_lint.model import DataType
from hybridpii_lint.people.addresses import street_words, variants
from hybridpii_lint.text.normalize import NOT_DIGITS, fold
from hybridpii_lint.text.search import is_unspaced, number_endings, plain_words, spellings, without_extension

_MOST_WORDS = 5  # of an anchor; the rest of a longer value is checked by the search
_ENDING = 8  # digits
_SHORTEST_ID = 4  # a shorter identifier is not filed, and only supports a name
_SHORTEST_UNSPACED_NAME = 3
_AS_FLOAT = r"(?<=\d{4})\.0(?=\x1e|\Z)"  # pandas writes whole numbers so if their column has an empty cell
_VALUES_KEPT, _WORDS_KEPT = 1 << 12, 1 << 17
_SEPARATOR = "\x1e"  # between the cells of a column, which are processed as one text


class Kind(Enum):
    """How the values of a field are matched. Each member's value is what the run calls it."""

    NAME = "name"
    EMAIL = "email address"
    PHONE = "phone number"
    IDENTIFIER = "identifier"
    LOGIN = "login"
    ADDRESS = "postal address"
    BIRTH = "date of birth, which only confirms a name"


class Field:
    """One value of each person on a list, such as their mobile number. People are numbered from 0."""

    def __init__(self, kind: Kind, type: DataType, label: str = "") -> None:
        self.kind = kind
        self.type = type
        self.label = label  # the column's header
        self.first: dict[bytes, int] = {}  # the first person with each anchor
        self.domains: set[str] = set()  # of email addresses: the first letters of each domain
        self._others: defaultdict[bytes, list[int]] = defaultdict(list)
        self._data = bytearray()  # as strings, a million values would take four times the room
        self._ends = array("Q", [0])
        self.values_under = lru_cache(_VALUES_KEPT)(self._values_under)

    def __len__(self) -> int:
        """The number of distinct anchors, which is about that of the distinct values."""
        return len(self.first)

    def value_of(self, person: int) -> str:
        is_there = person + 1 < len(self._ends)
        return self._data[self._ends[person] : self._ends[person + 1]].decode() if is_there else ""

    def extend(self, cells: Sequence[str], people: Sequence[int], vocabulary: set[bytes]) -> None:
        """Add the values of some consecutive `people`, and to `vocabulary` the words of their anchors."""
        text = fold(_SEPARATOR.join(cells))
        if text.count(_SEPARATOR) >= len(cells):
            text = _SEPARATOR.join(fold(cell).replace(_SEPARATOR, " ") for cell in cells)
        if self.kind in (Kind.PHONE, Kind.IDENTIFIER) and ".0" in text:
            text = re.sub(_AS_FLOAT, "", text)
        encoded = text.encode(errors="replace").split(_SEPARATOR.encode())
        self._ends.extend([len(self._data)] * (people[0] + 1 - len(self._ends)))
        self._ends.extend(islice(accumulate(map(len, encoded), initial=len(self._data)), 1, None))
        self._data += b"".join(encoded)
        for anchors, owners in _anchors(self, text, people, vocabulary):
            anchors, owners = list(filter(None, anchors)), list(compress(owners, anchors))
            is_repeated = map(ne, map(self.first.setdefault, anchors, owners), owners)
            for anchor, person in compress(zip(anchors, owners, strict=True), is_repeated):
                self._others[anchor].append(person)

    def _values_under(self, anchor: bytes) -> dict[str, list[int]]:
        """The distinct values that have an anchor, each with its people."""
        values: dict[str, list[int]] = {}
        for person in sorted({self.first[anchor], *self._others.get(anchor, ())}):
            values.setdefault(self.value_of(person).strip(), []).append(person)
        return values


class PeopleList:
    """The fields of a list, and each person's row in its file."""

    def __init__(self) -> None:
        self.fields: list[Field] = []
        self.rows = array("Q")
        self.description: list[str] = []  # how each column was understood, for the user
        self.project_names: set[str] = set()  # logins that also name a project or a domain
        self._vocabulary: set[bytes] = set()
        self._unfiled: set[bytes] = set()  # words that texts have held and that are no anchor

    def extend(self, rows: Iterable[int], columns: Iterable[tuple[Field, Sequence[str]]]) -> None:
        """Add people, given their rows in the file and the cells of some fields."""
        start = len(self.rows)
        self.rows.extend(rows)
        people = list(range(start, len(self.rows)))  # the fields share these objects
        for field, cells in columns if people else ():
            if not any(field is known for known in self.fields):
                self.fields.append(field)
            field.extend(cells, people, self._vocabulary)

    def anchors_in(self, text: str, plain: bytes) -> list[tuple[Field, bytes]]:
        """The anchors, other than of email addresses, that a folded text with these plain words holds."""
        words = plain.split()
        anchors = number_endings(text).union(filterfalse(self._unfiled.__contains__, words))
        runs = re.finditer(b"\1\1+", bytes(map(self._vocabulary.__contains__, words)))
        known = joined = list(chain.from_iterable([*words[run.start() : run.end()], b" "] for run in runs))
        for skip in range(1, _MOST_WORDS) if known else ():
            anchors.update(joined := list(map(add, joined, known[skip:])))
        fields = (field for field in self.fields if field.kind is not Kind.EMAIL)
        found = [(field, anchor) for field in fields for anchor in filter(field.first.__contains__, anchors)]
        if len(self._unfiled) < _WORDS_KEPT:  # a small set is much quicker to ask than the large indexes
            self._unfiled |= anchors.difference(anchor for _, anchor in found)
        return found


def email_anchor(address: str) -> bytes:
    """An email address in lower case and without its +tag."""
    return re.sub(r"\+[^@\x1e]*@", "@", address.lower()).encode(errors="replace")


def forms_of(value: str, field: Field) -> list[str]:
    """The spellings of a value to search for. Half a name has none."""
    if field.kind is Kind.ADDRESS:
        return [form for address in dict.fromkeys(variants(value)) for form in spellings(address, field.type)]
    if field.kind is not Kind.NAME:
        return list(spellings(value, field.type))
    before, comma, after = value.partition(",")
    words = f"{after} {before}".split() if comma and len(after.strip(" .")) > 2 else value.split()
    words = [word for word in words if not word.endswith(".")] if len(words) > 2 else words  # Dr., Q., Jr.
    if len(words) <= 1:
        return [value] if is_unspaced(value) and len(value) >= _SHORTEST_UNSPACED_NAME else []
    names = {value, " ".join(words), f"{words[0]} {words[-1]}"}
    names.update([name.replace("'", "") for name in names])
    return [form for name in sorted(names) for form in spellings(name, field.type)]


def _anchors(
    field: Field, text: str, people: Sequence[int], vocabulary: set[bytes]
) -> Iterator[tuple[Sequence[bytes], Sequence[int]]]:
    """The anchors of a column's joined cells, in batches, each with its people. An empty one is none."""
    separator = _SEPARATOR.encode()
    if field.kind is Kind.BIRTH:
        return
    if field.kind is Kind.EMAIL:
        field.domains.update(re.findall(r"@([a-z0-9]*)", text.lower()))
        yield email_anchor(text.replace(" ", "")).split(separator), people
        return
    if field.kind is Kind.PHONE:
        if re.search("[xX#線]", text):
            text = _SEPARATOR.join(map(without_extension, text.split(_SEPARATOR)))
        numbers = text.encode(errors="replace").translate(None, NOT_DIGITS.replace(separator, b""))
        yield [number[-_ENDING:] for number in numbers.split(separator)], people
        return
    cells = plain_words(text).replace(b"\n", b" ").split(separator)
    if field.kind in (Kind.IDENTIFIER, Kind.LOGIN):
        keys = b"\x1e".join(cells).replace(b" ", b"").split(separator)
        yield [key if len(key) >= _SHORTEST_ID else b"" for key in keys], people
        is_number = [len(key) > _ENDING and key[-_ENDING:].isdigit() for key in keys]
        yield [key[-_ENDING:] for key in compress(keys, is_number)], list(compress(people, is_number))
        in_words = [b" " in cell and not number for cell, number in zip(cells, is_number, strict=True)]
        yield _word_anchors(compress(cells, in_words), vocabulary), list(compress(people, in_words))
        return
    values = text.split(_SEPARATOR)
    is_simple = [False] * len(cells)
    if field.kind is Kind.NAME:  # most are two plain words, which need no more than both orders
        is_simple = list(map(bool, map(re.compile(r"[A-Za-z]+,? [A-Za-z]+").fullmatch, values)))
        words, owners = b" ".join(compress(cells, is_simple)).split(), list(compress(people, is_simple))
        vocabulary.update(words)
        yield list(map(add, words[::2], words[1::2])), owners
        yield list(map(add, words[1::2], words[::2])), owners
    elif field.kind is Kind.ADDRESS:  # most start with a number and a word that all their spellings share
        starts = [re.match(r"(\d+) ([a-z]+) ", value.lower()) for value in values]
        abbreviated = street_words()[0]
        is_simple = [bool(start and start[2] not in abbreviated) for start in starts]
        pairs = (start[0].encode() for start in compress(starts, is_simple) if start)
        yield _word_anchors(pairs, vocabulary), list(compress(people, is_simple))
    forms = [
        (form, person)
        for value, person, is_done in zip(values, people, is_simple, strict=True)
        if not is_done
        for form in set(forms_of(value.strip(), field))
    ]
    if forms:
        cells = plain_words(_SEPARATOR.join(form for form, _ in forms)).split(separator)
        yield _word_anchors(cells, vocabulary), [person for _, person in forms]


def _word_anchors(cells: Iterable[bytes], vocabulary: set[bytes]) -> list[bytes]:
    """The first words of each cell, joined. They are added to `vocabulary`."""
    anchors = []
    for cell in cells:
        vocabulary.update(words := cell.split()[:_MOST_WORDS])
        anchors.append(b"".join(words))
    return anchors
