"""Training text: labelled corpora, the same with other names, filled-in templates, and source trees."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

import wordfreq
from faker import Faker

from hybridpii_lint.detectors.names import candidates, lone_words, tagger
from hybridpii_lint.detectors.names.cues import cue_of, cues
from hybridpii_lint.detectors.names.lexicon import is_known_name, look_up
from hybridpii_lint.text.normalize import Text
from scripts.names import sources

# Of each corpus, the records that may be trained on. The odd ones of the first two are kept for measuring.
CORPORA = {"echr": 2, "web-text": 2, "wikigold": 1, "wnut17": 1}
_TOKENISED = ("wikigold", "wnut17")
_ADDRESS_LOCALES = "en_US en_US en_GB en_IN en_AU de_DE fr_FR es_ES it_IT pt_BR nl_NL pl_PL sv_SE fi_FI cs_CZ"
_THINGS = "words words words town town company company proper proper street upper acronym software foreign"
_CREDIT = re.compile(r"(?i)author|copyright|\(c\)|thank|\bby\b|@|translator|courtesy|name|contribut|, 20\d\d")

Item = TypeVar("Item")
Example = list[tuple[str, bool]]
"""Pieces of a text, each with whether it is a name."""


class Negative(NamedTuple):
    text: str
    start: int  # of the words that are not names; nothing is claimed of the rest
    end: int


def labelled(folder: Path, corpus: str) -> Iterator[Example]:
    """A corpus, one example for every few lines."""
    for line in (folder / f"{corpus}.jsonl").read_text(encoding="utf-8").splitlines()[:: CORPORA[corpus]]:
        record, at = json.loads(line), 0
        pieces: Example = []
        for span in sorted(record["spans"], key=lambda span: span["start"]):
            if span["type"] == "PERSON" and span["start"] >= at:
                pieces += [(record["text"][at : span["start"]], False)]
                pieces += [(record["text"][span["start"] : span["end"]], True)]
                at = span["end"]
        pieces.append((record["text"][at:], False))
        if corpus in _TOKENISED:
            pieces = [(re.sub(r" (?=[,.;:!?)]|'s\b|n't)|(?<=\() ", "", text), name) for text, name in pieces]
        yield pieces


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
        self._verbs = [word for word in self._words if word.endswith("ed")]
        self._roles = [word for word in self._words if entries[word].role and entries[word].frequency >= 4]
        towns = sources.towns()
        self._towns = [*towns, *[town for town, size in towns.items() if size > 400_000] * 20]
        nouns = [
            (noun.category, lemma) for noun in sources.nouns() for lemma in noun.lemmas if lemma.istitle()
        ]
        self._proper = [
            lemma for category, lemma in nouns if category in ("06", "10", "14", "15", "17", "28")
        ]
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
            f"{given} {surname}".upper(),
            f"{given} {surname.upper()}",
        ]
        return self._pick(rarer) if self._random.random() < 0.35 else f"{given} {surname}"

    def swapped(self, example: Example) -> Example:
        """The same words around other people's names."""
        pieces: Example = []
        for text, is_name in example:
            parts = text.split()
            if is_name and len(parts) > 1 and cue_of(parts[0].rstrip(".")) == "title":
                pieces.append((f"{parts.pop(0)} ", False))
            if is_name:
                other = self.full() if len(parts) > 1 else self._random.choice((self.given, self.surname))()
                text = other.lower() if text.islower() else other
            pieces.append((text, is_name))
        return pieces

    def filled(self, template: str) -> Example:
        pieces: Example = []
        for index, part in enumerate(
            re.split(r"\{(\w+)\}", template.replace("\\n", "\n").replace("\\t", "\t"))
        ):
            pieces += self._fill(part) if index % 2 else [(part, False)]
        if not pieces[0][0] and pieces[1][0].islower():
            pieces[1] = (pieces[1][0].capitalize(), pieces[1][1])
        return pieces

    def _fill(self, slot: str) -> Example:
        people = {"full": self.full, "given": self.given, "surname": self.surname}
        if slot in people:
            return [(people[slot](), True)]
        if slot == "titled":
            title = self._pick(["Mr", "Mrs", "Ms", "Dr"] * 12 + self._classes["title"]).title()
            return [(title + self._pick([" ", ". "]), False), *self._fill(self._pick(["full", "surname"]))]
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
            "town": lambda: pick(self._towns),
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
            "company": lambda: " ".join(
                [
                    pick([self.surname(), self.surname(), other("words"), other("town"), self.full()]),
                    *[other("word").title()] * (self._random.random() < 0.3),
                    pick(self._classes["organisation"]).title(),
                ]
            ),
            "thing": lambda: other(pick(_THINGS.split())),
        }
        return makers[slot]()

    def _pick(self, choices: list[Item]) -> Item:
        return self._random.choice(choices)


def templates() -> list[str]:
    lines = Path(__file__).with_name("templates.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines[lines.index("") :] if line]


def negatives(tree: Path) -> Iterator[Negative]:
    """Candidates in a source tree, less those that the dictionary or a credit shows may be real names."""
    seen: Counter[str] = Counter()
    for path in sorted(tree.rglob("*")):
        if not path.is_file() or path.name.isupper() or b"\0" in (data := path.read_bytes()):
            continue
        text = Text(data.decode(errors="replace"))
        offsets = sorted(candidates.anchors(text.data)[0] + lone_words.anchors(text.data))
        for tokens, indexes in tagger.candidates(text.text, [text.offset(offset) for offset in offsets]):
            start, end = tokens.starts[indexes[0]], tokens.end(indexes[-1])
            before, words = text.text[max(start - 80, 0) : start], text.text[start:end]
            seen[words] += 1
            if seen[words] > 1 or _CREDIT.search(before + text.text[start : end + 30]):
                continue
            if not _may_be_real([tokens.words[at] for at in indexes]):
                yield Negative(before + text.text[start : end + 80], len(before), len(before) + len(words))


def _may_be_real(words: list[str]) -> bool:
    entries = [look_up(word) for word in words if word[0].isupper() and cue_of(word) != "software"]
    if len(entries) == 1:
        return entries[0].person >= 6 and entries[0].given >= 2 and entries[0].foreign < 3
    return any(is_known_name(entry) and (entry.given >= 2 or entry.person >= 6) for entry in entries)
