"""Replaces names word by word, so that a person's first, last and full name and its reading still agree."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from hybridpii_lint.fix import spelling
from hybridpii_lint.fix.fields import Field
from hybridpii_lint.fix.generators import generator
from hybridpii_lint.fix.state import State
from hybridpii_lint.labels import classify
from hybridpii_lint.model import without_separators
from hybridpii_lint.text.normalize import fold

Numbers = tuple[int, ...]  # one for each word of a name

_COUNTER = generator("text", "word of a name {n}", "")
_FIRST_NUMBERS = 10_000  # counting starts below this, which keeps the words short
_GAP = re.compile(r"([ \t]*[\r\n]\W*|(?:[ \t\u3000_+,^・･]|%20|\\u3000)+)")
_JAPANESE = re.compile("[ぁ-ヺ々一-鿿]")
_KANA = re.compile("[ぁ-ー ]+")
_TWO_WORDS = re.compile(r"([a-z]{2,})[._-]([a-z]{2,})[._-]?\d*@")


class Names:
    """Gives each word of a name a number, and spells it as an invented word in the same script."""

    def __init__(self, state: State, is_taken: Callable[[str], bool]) -> None:
        self._state = state
        self._is_taken = is_taken
        self._numbers: dict[str, Numbers] = {}  # by word
        self._spelled: dict[tuple[str, str], str] = {}

    def spell(self, value: str, prefixes: str, numbers: Numbers = ()) -> str:
        """The replacement for a name. With `numbers`, it is the reading of the name that has them."""
        pieces = _GAP.split(value)
        places = [index for index in range(0, len(pieces), 2) if pieces[index]]
        if not numbers:
            for index in places:
                word = pieces[index]
                if not (new := self._spelled.get((word, prefixes))):
                    new = self._spelled[word, prefixes] = _spell(self._of_word(word), word, prefixes)
                pieces[index] = new
        elif len(numbers) == len(places):
            for index, number in zip(places, numbers, strict=True):
                pieces[index] = _spell((number,), pieces[index], prefixes)
        else:  # only one of the two has a space in it
            new, cut = _spell(numbers, pieces[places[0]], prefixes), len(prefixes.split()[-1])
            return new[:cut] + "".join(pieces[1:2]) + new[cut:]
        return "".join(pieces)

    def of_name(self, value: str) -> Numbers:
        return tuple(number for word in _GAP.split(value)[::2] if word for number in self._of_word(word))

    def of_email(self, key: str) -> Numbers:
        """The name that an address such as first.last@ spells. It needs no record, so all files agree."""
        words = _TWO_WORDS.match(key)
        return self._of_word(words[1]) + self._of_word(words[2]) if words else ()

    def learn(self, values: Iterable[str]) -> None:
        """Number the short Japanese words first, so that a full name without a space is split into them."""
        words = {word: None for value in values if not value.isascii() for word in _GAP.split(value)[::2]}
        for word in sorted(filter(None, words), key=len):
            self._of_word(word)

    def _of_word(self, word: str) -> Numbers:
        if not (numbers := self._numbers.get(word)):
            key = without_separators(_plain(word))
            numbers = self._known(key) or self._split(key) or self._draw(key)
            self._numbers[word] = numbers
        return numbers

    def _known(self, key: str) -> Numbers:
        given = self._state.get(self._state.digest(f"word {key}"))
        return (given[1],) if given else ()

    def _split(self, key: str) -> Numbers:
        for cut in range(1, len(key)) if len(key) > 2 and _JAPANESE.match(key) else ():
            if (first := self._known(key[:cut])) and (last := self._known(key[cut:])):
                return first + last
        return ()

    def _draw(self, key: str) -> Numbers:
        state = self._state
        while True:
            state.drawn[_COUNTER] = state.drawn.get(_COUNTER, 0) + 1
            number = state.start % _FIRST_NUMBERS + state.drawn[_COUNTER]
            if not any(self._is_taken(spelling.syllables(number, kana)) for kana in (False, True)):
                state.put(state.digest(f"word {key}"), _COUNTER, number)
                return (number,)


class People:
    """The names in each record of one file, from its fields of names."""

    def __init__(self, fields: Sequence[Field], names: Names) -> None:
        self._names = names
        self._fields = [field for field in fields if not field.is_copy]
        labelled = [field for field in self._fields if field.label]
        self._readings = [it for it in labelled if all(map(is_reading, it.values))]
        written = [field for field in self._fields if field not in self._readings]
        self._written = [it for it in written if _heads_names(it.label)] or written  # and not a note's names
        names.learn(value for field in fields if field not in self._readings for value in field.values)

    def name(self, record: int) -> Numbers:
        """The words of the name of the person whom a record is about."""
        own = (it for it in self._written or self._fields if not classify(it.label).is_other_party)
        return tuple(dict.fromkeys(number for field in own for number in self._name_in(field, record)))

    def read_in(self, field: Field, record: int) -> Numbers:
        """For a field of readings, the words that it reads in this record. Otherwise nothing."""
        if field not in self._readings:
            return ()
        written = [
            it
            for it in self._written
            if it.label and _JAPANESE.search(_plain(self._values[it].get(record, "")))
        ]
        readings = [it for it in self._readings if record in self._values[it]]
        if len(written) == len(readings):
            return self._name_in(written[readings.index(field)], record)
        words = tuple(dict.fromkeys(number for it in written for number in self._name_in(it, record)))
        if len(readings) == len(words):
            return (words[readings.index(field)],)
        return words if len(readings) == 1 and len(words) <= 2 else ()

    def _name_in(self, field: Field, record: int) -> Numbers:
        return self._names.of_name(self._values[field].get(record, ""))

    @cached_property
    def _values(self) -> dict[Field, dict[int, str]]:
        return {field: dict(zip(field.records, field.values, strict=True)) for field in self._fields}


def is_reading(name: str) -> bool:
    return bool(_KANA.fullmatch(_plain(name)))


def _heads_names(label: str) -> bool:
    parsed = classify(label)
    return bool(
        parsed.may_name_person or parsed.name_part or parsed.japanese_sign.endswith("-label")
    ) or parsed.words[-1:] == ["name"]


def _plain(text: str) -> str:
    """The text without escapes, and with katakana in full width."""
    return unicodedata.normalize("NFKC", fold(text))


def _spell(numbers: Numbers, word: str, prefixes: str) -> str:
    """Write invented words in the script and case of `word`. `prefixes` are for Latin, kanji and kana."""
    latin, *_, kanji, kana = prefixes.split() * 3
    plain = _plain(word)
    if not _JAPANESE.search(plain):
        new = "".join(latin + spelling.syllables(number) for number in numbers)
        return new.upper() if plain.isupper() else new.lower() if plain.islower() else new
    prefix = kana if _KANA.fullmatch(plain) else kanji
    return spelling.kana("".join(prefix + spelling.syllables(number, True) for number in numbers), word)
