"""Invents people and things in Latin script, and fills the sentences of `templates.txt` with them."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import TypeVar

import wordfreq
from faker import Faker

from hybridpii_lint.detectors.names.cues import cue_of, cues
from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up, word_classes
from scripts.names import sources

_ADDRESS_LOCALES = "en_US en_US en_GB en_IN en_AU de_DE fr_FR es_ES it_IT pt_BR nl_NL pl_PL sv_SE fi_FI cs_CZ"
_THINGS = "words words words town town company company listed_company brand brand business "
_THINGS += "proper proper street upper acronym software foreign"
_PRODUCT_ENDINGS = ("ly", "ify", "io", "ex", "ix", "ium", "ware", "hub", "base", "soft", "tech", "kit", "box")

Item = TypeVar("Item")
Pieces = list[tuple[str, bool]]
"""Pieces of a text, each with whether it is a name."""


class Inventor:
    """Makes up people from every country, and things that could be taken for them."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._locales = list(sources.locales().values())
        self._locales += [sources.locales()[name] for name in ("faker en_US", "faker en_GB")] * 25
        self._locales += [sources.locales()[name] for name in ("faker en_IN", "indian-names")] * 5
        rare = [name.title() for name, _ in sources.us_births().most_common(15_000)]
        self._locales += [sources.Locale(rare, [name.title() for name in sources.us_surnames()])] * 12
        self._fakers = [Faker(locale) for locale in _ADDRESS_LOCALES.split()]
        Faker.seed(random.random())
        entries = {word: look_up(word) for word in sorted(sources.dictionary()) if len(word) > 2}
        self._words = [word for word, entry in entries.items() if entry.frequency >= 3 and entry.person < 4]
        self._words += [word for word in self._words if entries[word].frequency >= 4] * 2
        self._nouns = [word for word in self._words if not entries[word].as_name and not entries[word].role]
        proper = [
            word for word in wordfreq.top_n_list("en", 120_000) if word.isalpha() and not look_up(word).common
        ]
        self._brands = [
            word.title()
            for word in proper
            if word_classes(word)[3] >> 5 > 2 and word_classes(word)[3] & 7 < 4
        ]
        endings = [*random.sample(self._words, 60), *_PRODUCT_ENDINGS * 4]
        self._coined = [(self._pick(self._words)[:6] + self._pick(endings)[:5]).title() for _ in range(3000)]
        self._wordlike_surnames = [
            word.title() for word, entry in entries.items() if entry.surname > 1 and entry.frequency < 7
        ]
        characters = [unicodedata.name(chr(code), "SPACE") for code in range(0xC0, 0x2800)]
        self._characters = [
            name for name in characters if any(is_known_name(look_up(word)) for word in name.split())
        ]
        self._currencies = sources.currencies()
        for_things = {noun.lemmas[0] for noun in sources.nouns() if noun.category in ("04", "06", "10", "26")}
        self._nouns_for_things = sorted(for_things.intersection(entries).difference(sources.roles()))
        self._verbs = [word for word in self._words if word.endswith("ed")]
        self._roles = [word for word in self._words if entries[word].role and entries[word].frequency >= 4]
        towns = sources.towns()
        self._towns = [
            *towns,
            *sources.regions() * 3,
            *[town for town, size in towns.items() if size > 400_000] * 20,
        ]
        self._small_towns = list(sources.towns("cities1000"))
        nouns = [
            (noun.category, lemma) for noun in sources.nouns() for lemma in noun.lemmas if lemma.istitle()
        ]
        self._proper = [
            lemma for category, lemma in nouns if category in ("06", "10", "14", "15", "17", "28")
        ]
        self._eponymous = [
            lemma
            for noun in sources.nouns()
            for lemma in noun.lemmas
            if lemma[0].isupper() and "'s" in lemma and not noun.is_person
        ]
        # The hardest negatives are the things whose two words are a given name and a surname.
        pairs = [
            name.split(" ")
            for name in (*sources.firms(), *self._proper, *self._towns)
            if name.count(" ") == 1
        ]
        self._like_people = sorted(
            {f"{one} {two}" for one, two in pairs if look_up(one).as_name > 1 and look_up(two).as_name > 1}
        )
        self._firms_like_people = sorted(set(self._like_people).intersection(sources.firms()))
        self._classes = {kind: [word for word in cues() if cue_of(word) == kind] for kind in cues().values()}
        self._languages = [
            [word for word in wordfreq.top_n_list(code, 6000) if word.isalpha() and look_up(word).person < 5]
            for code in sources.LANGUAGES.split()
        ]
        ambiguous = self._classes["software"] + self._classes["calendar"]
        self._namesakes = [word.title() for word in ambiguous if sources.us_births()[word] > 20_000]

    def given(self) -> str:
        return self._pick(self._random.choice(self._locales).given)

    def surname(self) -> str:
        return self._pick(self._random.choice(self._locales).surnames)

    def full(self) -> str:
        locale = self._random.choice(self._locales)
        given, middle = self._pick(locale.given), self._pick(locale.given)
        surname, second = self._pick(locale.surnames), self._pick(locale.surnames)
        particle = self._pick(self._classes["particle"])
        rarer = [
            f"{given} {middle[0]}. {surname}",
            f"{given} {middle[0]} {surname}",
            f"{given} {middle} {surname}",
            f"{given} {surname} {second}",
            f"{given} {surname}-{second}",
            f"{given}-{middle} {surname}",
            f"{given} {particle} {surname}",
            f"{given[0]}. {surname}",
            f"{given[0]}.{middle[0]}. {surname}",
            f"{surname} {given}",
            f"{self._pick(self._namesakes)} {surname}",
            *[f"{given} {self._pick(self._wordlike_surnames)}"] * 3,
            f"{given[0]}. {self._pick(self._wordlike_surnames)}",
            f"{given} {surname}".upper(),
            f"{given} {surname.upper()}",
        ]
        return self._pick(rarer) if self._random.random() < 0.42 else f"{given} {surname}"

    def in_place_of(self, name: str) -> str:
        """Another person's name, as long and in the same case."""
        other = self.full() if " " in name else self._alone(self._random.choice((self.given, self.surname)))
        return other.lower() if name.islower() else other.upper() if name.isupper() else other

    def product(self) -> str:
        """A name for a piece of software. Many sound like a person's, and a few are one."""
        syllables = (self.surname()[:4] + self.given()[-4:].lower()).replace(" ", "")
        borrowed = self._pick([self.given(), self.surname()])
        return self._pick(
            [
                self._other("brand"),
                self._other("brand"),
                self._pick(self._coined),
                syllables,
                syllables,
                borrowed,
            ]
        )

    def like_a_name(self, kind: str) -> str:
        """A name for a "place" or a "firm" that could be taken for a person's."""
        slots = {
            "place": "town small_town small_town coined_town",
            "firm": "listed_company namesake_firm business brand",
        }
        return self._other(self._pick(slots[kind].split()))

    def _alone(self, make: Callable[[], str]) -> str:
        """A name without its other parts. People seldom go by one that is better known as something else."""
        while True:
            entry = look_up(name := make())
            like_people = word_classes(name)[3] & 7
            if (
                not (entry.frequency > 1 or entry.foreign > 1)
                or self._random.random() < (like_people / 6) ** 2
            ):
                return name

    def filled(self, template: str) -> Pieces:
        pieces: Pieces = []
        for index, part in enumerate(
            re.split(r"\{(\w+)\}", template.replace("\\n", "\n").replace("\\t", "\t"))
        ):
            pieces += self._fill(part) if index % 2 else [(part, False)]
        if not pieces[0][0] and pieces[1][0].islower():
            pieces[1] = (pieces[1][0].capitalize(), pieces[1][1])
        return pieces

    def _fill(self, slot: str) -> Pieces:
        people = {
            "full": self.full,
            "given": partial(self._alone, self.given),
            "surname": partial(self._alone, self.surname),
        }
        if slot in people:
            return [(people[slot](), True)]
        if slot == "initialled":
            surname = self._pick([self.surname(), self._pick(self._wordlike_surnames)])
            return [(f"{self.given()[0]}. {surname}", True)]
        if slot == "inverted":
            name = f"{self.surname()}, {self.given()}" + self._pick(["", "", "", f" {self.given()[0]}"])
            return [(self._pick([name, name, name.upper()]), True)]
        if slot == "titled":
            title = self._pick(["Mr", "Mrs", "Ms", "Dr"] * 12 + self._classes["title"]).title()
            name = self._pick(
                [
                    self.full(),
                    self.full(),
                    self.surname(),
                    self.surname(),
                    self._pick(self._wordlike_surnames),
                ]
            )
            return [(title + self._pick([" ", ". "]), False), (name, True)]
        choices = {"any": ["full", "full", "given", "given", "surname"], "either": ["full", "thing", "thing"]}
        return self._fill(self._pick(choices[slot])) if slot in choices else [(self._other(slot), False)]

    def _other(self, slot: str) -> str:
        pick, other = self._pick, self._other
        makers: dict[str, Callable[[], str]] = {
            "word": lambda: pick(self._words),
            "words": lambda: " ".join(other("word") for _ in range(self._random.randint(1, 3))).title(),
            "verb": lambda: pick(self._verbs),
            "role": lambda: pick(self._roles),
            "number": lambda: str(self._random.randint(1, 9999)),
            "town": lambda: pick(self._towns) if self._random.random() < 0.8 else other("coined_town"),
            "small_town": lambda: pick(self._small_towns),
            "eponymous": lambda: pick(self._eponymous),
            "speech": lambda: pick(self._classes["speech"]),
            "currency": lambda: pick(self._currencies),
            "common_noun": lambda: pick(self._nouns_for_things),
            "street": lambda: self._random.choice(self._fakers).street_address(),
            "proper": lambda: pick(self._proper),
            "upper": lambda: other(pick(["words", "town", "company"])).upper(),
            "acronym": lambda: "".join(word[0] for word in f"{other('words')} {other('words')}".split()),
            "foreign": lambda: " ".join(
                self._random.sample(pick(self._languages), pick([1, 2, 2, 3]))
            ).title(),
            "sentence": lambda: " ".join(
                pick([str.lower, str.lower, str.lower, str.title])(word)
                for word in self._random.choices(pick(self._languages)[:1500], k=8)
            ),
            "state": lambda: self._fakers[0].state_abbr(),
            "eponym": lambda: pick([self.given, self.surname, self.surname])(),
            "software": lambda: (
                f"{pick(self._classes['software']).title()} {other(pick(['words', 'number']))}"
            ),
            "noun": lambda: pick(self._classes["thing"] + self._classes["eponym"]),
            "surname_thing": lambda: f"{self.surname()} {pick([str.title, str.lower])(other('noun'))}",
            "company": lambda: other(
                pick(["coined_company", "coined_company", "listed_company", "listed_company", "partnership"])
            ),
            "listed_company": lambda: pick(pick([sources.firms(), self._like_people])),
            "namesake_firm": lambda: pick(self._firms_like_people),
            "partnership": lambda: pick(self._fakers).company(),
            "coined_town": lambda: pick(self._fakers).city(),
            "coined_company": lambda: " ".join(
                [
                    pick([self.surname(), self.surname(), other("words"), other("town"), self.full()]),
                    *[other("word").title()] * (self._random.random() < 0.3),
                    pick(self._classes["organisation"]).title(),
                ]
            ),
            "business": lambda: f"{other('eponym')} {pick(self._nouns).title()}",
            "brand": lambda: pick(pick([self._brands, self._coined])),
            "letters": lambda: "".join(
                self._random.choices(ascii_lowercase, k=pick([3, 4, 4, 5, 6, 8]))
            ).title(),
            "character": lambda: pick(self._characters),
            "full_eponym": self.full,
            "landmark": lambda: pick(self._classes["place"][:24] + self._classes["organisation"]).title(),
            "way": lambda: pick(self._classes["street"][:24]).title(),
            "thing": lambda: other(pick(_THINGS.split())),
        }
        return makers[slot]()

    def _pick(self, choices: list[Item]) -> Item:
        return self._random.choice(choices)


def templates(name: str = "templates.txt") -> list[str]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines[lines.index("") :] if line]
