"""Rebuild the tables of word classes: `python -m scripts.names.build_classes WORK`.

A word's class is the cluster that its vector falls in.
What a network learns about "actor" then holds for "singer" too.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import spacy
import wordfreq
from sklearn.cluster import KMeans, MiniBatchKMeans
from sklearn.neural_network import MLPClassifier

from hybridpii_lint.detectors.names import lexicon
from hybridpii_lint.detectors.names.japanese import lexicon as japanese
from scripts.names import proper_names, sources, teachers
from scripts.names.checksums import DATA
from scripts.names.tables import pack

_ENGLISH_WORDS = 150_000
_WORDS_ASKED = 32_000


def main() -> None:
    (DATA / lexicon.CLASSES).write_bytes(pack(_english_phrases() | _english_classes(Path(sys.argv[1])), "I"))
    (DATA / japanese.CLASSES).write_bytes(pack(_japanese_classes()))


def _unit_vectors(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)
    return np.asarray(vectors - vectors.mean(axis=0))


def _english_classes(work: Path) -> dict[str, int]:
    """Three classes by residual quantisation: each describes what those before it leave of the vector."""
    vocabulary = spacy.load("en_core_web_lg").vocab
    known = {vocabulary.strings[key] for key in vocabulary.vectors.key2row}
    cased = sources.lexemes("prob")
    forms = sorted(word for word in known if word.isalpha() and max(word) < "\u0250")
    forms.sort(key=lambda word: (-wordfreq.word_frequency(word, "en"), -cased.get(word, -99)))
    usual: dict[str, str] = {}
    for word in forms:
        if len(usual) < _ENGLISH_WORDS:
            usual.setdefault(lexicon.spelling(word), word)

    def vectors(words: Iterable[str]) -> np.ndarray:
        return _unit_vectors(np.array([vocabulary.get_vector(word) for word in words]))

    titles = [word.title() if word.title() in known else word for word in usual.values()]
    packed = _kinds(titles, vectors(titles), work) << 24
    rest = vectors(usual.values())
    for level in range(3):
        model = MiniBatchKMeans(255, batch_size=4096, n_init=1, max_iter=8, random_state=0).fit(rest[:70_000])
        classes = model.predict(rest)
        rest -= model.cluster_centers_[classes]
        packed |= (classes.astype(np.int64) + 1) << 8 * level
    return dict(zip(usual, packed.tolist(), strict=True))


def _kinds(words: list[str], vectors: np.ndarray, work: Path) -> np.ndarray:
    """One byte for each word: what BERT takes it for, and what BERT makes of words with such a vector."""
    asked = [at for at, word in enumerate(words) if word.istitle() and len(word) > 2]
    asked = [
        at
        for at in asked
        if lexicon.look_up(words[at]).common < 2 or lexicon.look_up(words[at]).capitalised > 2
    ]
    asked = asked[:_WORDS_ASKED]
    answers = np.array(teachers.kinds_of_words([words[at] for at in asked], work))
    everyday = [at for at, word in enumerate(words[:20_000]) if lexicon.look_up(word).common > 1][::3]
    everyday = sorted(set(everyday).difference(asked))
    model = MLPClassifier((64,), alpha=0.05, max_iter=10, random_state=0)
    model.fit(
        10 * vectors[asked + everyday], [*answers.argmax(1), *[len(teachers.KINDS) - 1] * len(everyday)]
    )
    guesses = model.predict_proba(10 * vectors)
    told = np.zeros(len(words), np.int64)
    told[asked] = np.where(answers[:, 0] > 0.5, 1 + (answers[:, 0] > 0.95), 3 + answers[:, 1:].argmax(1))
    person = np.searchsorted((0.01, 0.04, 0.12, 0.3, 0.55, 0.78, 0.92), guesses[:, 0])
    return np.asarray(told << 5 | guesses[:, 1:].argmax(1) << 3 | person)


def _english_phrases() -> dict[str, int]:
    """The names of things that have several words, with one bit for each list."""
    things = [lemma for noun in sources.nouns() if not noun.is_person for lemma in noun.lemmas]
    people = {lemma for noun in sources.nouns() if noun.is_person for lemma in noun.lemmas}
    lists = (
        [*sources.regions(), *(town for town, size in sources.towns().items() if size > 100_000)],
        sources.towns("cities5000"),
        [thing for thing in things if thing[0].isupper() and thing not in people] + sources.currencies(),
        sources.firms(),
    )
    kinds: dict[str, int] = defaultdict(int)
    for bit, phrases in enumerate(lists):
        for words in (re.findall(r"\w+", lexicon.spelling(phrase)) for phrase in phrases):
            if len(words) > 1:
                kinds[" ".join(words)] |= 1 << bit
    return kinds


def _japanese_classes() -> dict[str, int]:
    """GiNZA's vectors in two levels of clusters, and a bit for each list of proper names."""
    vocabulary = spacy.load("ja_ginza").vocab
    vectors = _unit_vectors(vocabulary.vectors.data)
    coarse = KMeans(japanese.COARSE_CLASSES, n_init=1, random_state=0).fit_predict(vectors)
    fine = (coarse + 1) * japanese.FINE_PER_COARSE
    for cluster in range(japanese.COARSE_CLASSES):
        members = vectors[coarse == cluster]
        model = KMeans(min(japanese.FINE_PER_COARSE, len(members)), n_init=1, random_state=0)
        fine[coarse == cluster] += model.fit_predict(members)
    words = ((vocabulary.strings[key], row) for key, row in vocabulary.vectors.key2row.items())
    table = {
        word: int(fine[row]) for word, row in words if re.fullmatch("[々一-鿿]{1,4}|[ァ-ー]{2,20}", word)
    }
    for bit, names in enumerate(proper_names.lists()):
        for name in names:
            if name in table or "ァ" <= name[0] <= "ー":
                table[name] = (
                    table.get(name, 0) | (japanese.COARSE_CLASSES + 1) * japanese.FINE_PER_COARSE << bit
                )
    return table


if __name__ == "__main__":
    main()
