"""Rebuild the word table: `python -m scripts.names.build_lexicon`. Train the tagger again afterwards."""

import math
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
import spacy
import wordfreq
from sklearn.neural_network import MLPClassifier

from hybridpii_lint.detectors.names.lexicon import BITS, LEXICON, WordInfo, spelling
from scripts.names import japanese_sources, sources
from scripts.names.checksums import DATA
from scripts.names.tables import pack

Grades = dict[str, int]


def main() -> None:
    cased = {word: math.exp(log) for word, log in sources.lexemes("prob").items() if word.isalpha()}
    grades = {
        "given": _given(),
        "surname": _surnames(),
        "city": _graded(sources.towns().items(), (0, 150_000, 1_500_000)),
        "frequency": _graded(_frequencies("en"), (1e-7, 4e-7, 2e-6, 1e-5, 5e-5, 2e-4, 1e-3)),
        "capitalised": _capitalised(cased),
        "foreign": _graded(
            (row for code in sources.LANGUAGES.split() for row in _frequencies(code)), (5e-6, 3e-5, 3e-4)
        ),
        "role": dict.fromkeys(sources.roles(), 1),
        "cluster": _clusters(cased),
    }
    basic = {word: 2 + (grades["frequency"].get(word, 0) >= 4) for word in sources.dictionary()}
    grades["common"] = dict.fromkeys(sources.dictionary("-large"), 1) | basic
    grades["person"], grades["place"] = _resemblance(grades)

    regions = [town for town, population in sources.towns().items() if population == sources.REGION]
    for word in map(spelling, regions + sources.proper_adjectives()):
        if sources.us_births()[word] < 100_000 and word in grades["person"]:
            grades["person"][word] = 1

    jargon = sources.jargon() - grades["given"].keys() - grades["surname"].keys()
    grades["common"] = dict.fromkeys(jargon, 1) | grades["common"]
    grades["person"] |= dict.fromkeys(jargon, 1)

    words = jargon | {
        word for field in ("given", "surname", "city", "frequency", "foreign") for word in grades[field]
    }
    words |= sources.dictionary() | {word for word, grade in grades["person"].items() if grade >= 3}
    entries = {
        word: _pack(WordInfo(**{field: table.get(word, 0) for field, table in grades.items()}))
        for word in sorted(words, key=lambda word: (grades["frequency"].get(word, 0), word))
        if word.isalpha()
    }
    entries |= dict.fromkeys(_two_word_things(), _pack(WordInfo._make([0] * len(BITS))._replace(common=1)))
    (DATA / LEXICON).write_bytes(pack(entries, "I"))
    print(f"{len(entries)} words")


def _pack(entry: WordInfo) -> int:
    packed = 0
    for grade, bits in zip(reversed(entry), reversed(BITS), strict=True):
        packed = packed << bits | grade
    return packed


def _graded(values: Iterable[tuple[str, float]], steps: tuple[float, ...]) -> Grades:
    """How many steps each word's highest value reaches."""
    grades: Grades = {}
    for word, value in values:
        if value >= steps[0] and max(word) < "\u2000":
            word = spelling(word)
            grades[word] = max(grades.get(word, 0), bisect_right(steps, value))
    return grades


def _frequencies(language: str) -> Iterable[tuple[str, float]]:
    return wordfreq.get_frequency_dict(language, "large" if language == "en" else "small").items()


def _listed(lists: Iterable[list[str]]) -> Grades:
    """2 for a name in any country's list, and 3 for one in four lists."""
    counts = Counter(
        word
        for names in lists
        for word in {
            spelling(part) for name in names for part in name.replace("-", " ").split() if part.istitle()
        }
    )
    return _graded(counts.items(), (1, 1, 4))


def _given() -> Grades:
    births = _graded(sources.us_births().items(), (10, 1500, 30_000))
    births = dict.fromkeys(japanese_sources.romaji("given"), 1) | births
    return dict(Counter(births) | Counter(_listed(locale.given for locale in sources.locales().values())))


def _surnames() -> Grades:
    census = {name: 1 + (rank < 15_000) + (rank < 2000) for rank, name in enumerate(sources.us_surnames())}
    census = dict.fromkeys(japanese_sources.romaji("surname"), 1) | census
    return dict(Counter(census) | Counter(_listed(locale.surnames for locale in sources.locales().values())))


def _capitalised(cased: dict[str, float]) -> Grades:
    """1 to 6 by the share of title case, and 7 for acronyms and other odd spellings."""
    uses: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
    for word, probability in cased.items():
        title = word.istitle() or word.startswith(("Mc", "Mac"))
        uses[spelling(word)][0 if word.islower() else 1 if title else 2] += probability
    return {
        word: 7
        if odd > lower + title
        else bisect_right((0, 0.04, 0.15, 0.35, 0.6, 0.8), title / (lower + title))
        for word, (lower, title, odd) in uses.items()
    }


def _clusters(cased: dict[str, float]) -> Grades:
    """The cluster of each word's commonest spelling."""
    paths = sources.lexemes("cluster")
    return {
        spelling(word): paths[word] % (1 << BITS.cluster)
        for word in sorted(cased, key=cased.__getitem__)
        if paths[word]
    }


def _resemblance(grades: dict[str, Grades]) -> tuple[Grades, Grades]:
    """Learn from the plain cases which word vectors are people's and places', then grade every word."""
    vocabulary = spacy.load("en_core_web_lg").vocab
    forms = sorted(
        (
            word
            for word in vocabulary.strings
            if word.isalpha() and max(word) < "\u0250" and vocabulary.has_vector(word)
        ),
        key=lambda word: (
            word[0].isupper() and not word.isupper(),
            word.isascii(),
            word.islower(),
            word.istitle(),
            word,
        ),
    )
    best = {spelling(word): word for word in forms}
    vectors = np.array([vocabulary.get_vector(word) for word in best.values()])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) / 10
    kinds = np.array(
        [
            _kind(form, WordInfo(**{name: grades.get(name, {}).get(word, 0) for name in WordInfo._fields}))
            for word, form in best.items()
        ]
    )
    model = MLPClassifier((48,), alpha=0.05, max_iter=12, random_state=0)
    model.fit(vectors[kinds != ""], kinds[kinds != ""])
    _, person, place = model.predict_proba(vectors).T
    return (
        _graded(zip(best, person, strict=True), (0, 0.02, 0.1, 0.3, 0.6, 0.85, 0.96)),
        _graded(zip(best, place, strict=True), (0.05, 0.25, 0.6)),
    )


@cache
def _proper_things() -> set[str]:
    """Groups, peoples, languages, days and brands that WordNet does not know as a person too."""
    people = {lemma for noun in sources.nouns() if noun.is_person for lemma in noun.lemmas}
    things = {
        lemma for noun in sources.nouns() if noun.category != sources.WORDNET_PLACE for lemma in noun.lemmas
    }
    return things - people


def _two_word_things() -> list[str]:
    """Towns and other things whose two words might pass for a given name and a surname."""
    places = [
        lemma for noun in sources.nouns() if noun.category == sources.WORDNET_PLACE for lemma in noun.lemmas
    ]
    phrases = [
        *sources.towns(),
        *filter(str.istitle, places),
        *(lemma for lemma in _proper_things() if lemma.istitle()),
    ]
    return sorted(spelling(phrase) for phrase in phrases if phrase.count(" ") == 1)


def _kind(form: str, entry: WordInfo) -> str:
    """What a word plainly is, or nothing when the lists disagree."""
    name = max(entry.given, entry.surname)
    if form in _proper_things() and entry.given < 3 and entry.surname < 3 and not entry.city:
        return "other"
    if sources.us_births()[form.lower()] > 150_000 and entry.capitalised >= 3 and entry.city < 3:
        return "person"
    if entry.city and (name <= 1 or entry.city == 3) and not entry.common:
        return "place"
    if (
        name >= 2
        and form[0].isupper()
        and entry.city < 2
        and (not entry.common or entry.capitalised in (5, 6))
    ):
        return "person" if name == 3 or not entry.common else ""
    if entry.common and name <= 1:
        return "other"
    # A frequent word that no list of names holds is a brand, an acronym or slang.
    return "other" if not name and (entry.frequency >= 3 or not form.istitle() or entry.foreign >= 2) else ""


if __name__ == "__main__":
    main()
