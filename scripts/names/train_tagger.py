"""Rebuild the tagger's weights: `python -m scripts.names.train_tagger CORPORA [TREE ...]`."""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random

import numpy as np
from scipy.sparse import csr_matrix

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors.names import features, network
from hybridpii_lint.detectors.names.lexicon import WordInfo, look_up
from hybridpii_lint.detectors.names.tokens import MARGIN, Tokens
from scripts.names import examples
from scripts.names.checksums import DATA
from scripts.names.tables import pack

SWAPS = 4  # copies of each labelled text with other names
FILLS = 130  # of each template
FORGET = 0.2  # how often a rare word is shown as unknown, as the names in users' files often are
RAREST_FEATURE = 8
MEMBERS = 4  # networks that are trained apart, then averaged
EPOCHS = 9
BATCH = 256
DROPOUT = 0.15
UNKNOWN = WordInfo._make([0] * len(WordInfo._fields))

Sample = tuple[list[str], bool]
random = Random(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help=f"a folder with {', '.join(examples.CORPORA)} as .jsonl")
    parser.add_argument("trees", type=Path, nargs="*", help="source trees, as examples of what is not a name")
    arguments = parser.parse_args()

    # Labels only say where to look. With a fixed one, adding a header word leaves the weights as they are.
    fixed_labels = {
        **dict.fromkeys(("name-labels", "personal-name-labels"), ("name", "to")),
        "roles": [],
        "name-modifiers": [{"words": ("name", "to"), "means": ("qualifier",)}],
    }
    with word_lists.in_force({**rules.load(Settings()).lists, **fixed_labels}):
        _build(arguments)


def _build(arguments: argparse.Namespace) -> None:
    inventor = examples.Inventor(random)
    samples = [sample for example in _examples(arguments.corpora, inventor) for sample in _samples(example)]
    for tree in arguments.trees:
        for text, start, end in examples.negatives(tree):
            samples += _samples([(text, False)], range(start, end))
            # A name in the same place, or the network would learn that code holds none.
            if text[start - 1 : start] in "\"'>" and text[end : end + 1] in "\"'<":
                name = inventor.full()
                pieces = [(text[:start], False), (name, True), (text[end:], False)]
                samples += _samples(pieces, range(start, start + len(name)))
    counts = Counter(feature for told, _ in samples for feature in told)
    kept = sorted(feature for feature, count in counts.items() if count >= RAREST_FEATURE)
    rows = {feature: row for row, feature in enumerate(kept, 1)}
    print(f"{len(samples)} words, {sum(name for _, name in samples)} of them in names; {len(rows)} features")

    columns = [[0, *(rows[feature] for feature in told if feature in rows)] for told, _ in samples]
    ends = list(accumulate(map(len, columns), initial=0))
    inputs = csr_matrix((np.ones(ends[-1], np.float32), np.concatenate(columns), ends))
    answers = np.array([name for _, name in samples], np.float32)
    members = [np.hsplit(_train(inputs, answers, seed) / MEMBERS, 2) for seed in range(MEMBERS)]
    weights = np.hstack([halves[side] for side in (0, 1) for halves in members])
    (DATA / network.FEATURES).write_bytes(pack(rows))
    (DATA / network.WEIGHTS).write_bytes(b"".join(map(_packed, weights)))


def _examples(corpora: Path, inventor: examples.Inventor) -> Iterator[examples.Example]:
    for corpus in examples.CORPORA:
        for example in examples.labelled(corpora, corpus):
            yield example
            copies = SWAPS if any(is_name for _, is_name in example) else 1
            yield from (inventor.swapped(example) for _ in range(copies))
    for template in examples.templates():
        for _ in range(FILLS):
            example = inventor.filled(template)
            recase = random.choices((str, str.lower, str.upper), (92, 6, 2))[0]
            yield [(recase(text), is_name) for text, is_name in example]


def _samples(example: examples.Example, only: range | None = None) -> Iterator[Sample]:
    """Every word that the tagger might be asked about, with its answer."""
    tokens = Tokens("".join(text for text, _ in example))
    in_name = [is_name for text, is_name in example for _ in text]
    forgotten = {word for word in tokens.words if random.random() < FORGET and _is_rare(word)}
    for at in range(MARGIN, len(tokens.words) - MARGIN):
        word, start = tokens.words[at], tokens.starts[at]
        if (only and start not in only) or not word.isalpha() or tokens.cue(at) == "title":
            continue
        if len(word) == 1:
            wanted = word.isupper() and tokens.cue(at - 1) == "title"
        else:
            wanted = in_name[start] or bool(only) or random.random() < _interest(word)
        if wanted:
            slots = features.window(tokens, at)
            told = [feature for slot, filler in slots for feature in _told(slot, filler, filler in forgotten)]
            yield told, in_name[start]


@cache
def _is_rare(word: str) -> bool:
    entry = look_up(word)
    return word.isalpha() and not entry.common and entry.frequency <= 2 and entry.foreign <= 1


@cache
def _interest(word: str) -> float:
    """How often a word outside names is trained on. Plain words teach little."""
    entry = look_up(word)
    if word[0].isupper():
        return 0.2 if entry.frequency == 7 and entry.surname < 3 else 1.0
    return 1.0 if entry.person >= 3 else 0.3 if not entry.common else 0.1 if entry.surname == 3 else 0.01


@cache
def _told(slot: str, filler: str, forgotten: bool) -> list[str]:
    told = features.describe(slot, filler, (lambda _: UNKNOWN) if forgotten else look_up)
    return [features.name_of(slot, feature) for feature in told]


def _train(inputs: csr_matrix, answers: np.ndarray, seed: int) -> np.ndarray:
    """AdamW on the log loss. The output weights are fixed at +1 and -1, as `network` expects."""
    generator = np.random.default_rng(seed)
    units = network.UNITS // MEMBERS
    signs = np.repeat(np.float32([1, -1]), units // 2)
    weights = generator.normal(0, 0.03, (inputs.shape[1], units)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    order = np.concatenate([generator.permutation(len(answers)) for _ in range(EPOCHS)])
    for start in range(0, len(order), BATCH):
        chosen = order[start : start + BATCH]
        batch = inputs[chosen]
        batch.data *= (generator.random(batch.nnz) > DROPOUT) / np.float32(1 - DROPOUT)
        hidden = batch @ weights
        error = (1 + np.tanh(np.maximum(hidden, 0) @ signs / 2)) / 2 - answers[chosen]
        gradient = batch.T @ (error[:, None] * signs * (hidden > 0)) / BATCH
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient * gradient - square)
        rate = 0.004 * (1 - start / len(order))
        weights -= rate * (mean / (np.sqrt(square) + 1e-4) + 0.1 * weights)
    return weights


def _packed(row: Iterable[float]) -> bytes:
    number = sum(
        round(float(weight) * network.SCALE) << (unit * network.UNIT_BITS) for unit, weight in enumerate(row)
    )
    return number.to_bytes(network.ROW_SIZE, "little", signed=True)


if __name__ == "__main__":
    main()
