"""Trains a network of `hybridpii_lint.detectors.names.network` on labelled spans, for either language."""

from array import array
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix

from hybridpii_lint.detectors.names import network
from scripts.names.checksums import DATA
from scripts.names.tables import pack

MEMBERS = 2  # networks that learn apart, and are then averaged
EPOCHS = 5
BATCH = 512  # runs
DECAY = 0.2


class Name(NamedTuple):
    start: int
    end: int
    probability: float = 1.0


class Samples:
    """Runs of text, each with its possible spans and its right answers.

    At each position of a run, the spans that cover it compete with each other and with "no name".
    """

    def __init__(self) -> None:
        self.contents: dict[Hashable, int] = {}  # numbers each slot's content
        self._slots, self._span_ends = array("i"), array("i", [0])
        self._covers, self._position_ends = array("i"), array("i", [0])
        self._weights, self._targets = array("f"), array("f")
        self._runs = [(0, 0)]  # the first span and the first position of each

    def encode(self, *content: Hashable) -> tuple[int]:
        """Stands in for the network's encoder. Adding the results lists a span's slots."""
        return (self.contents.setdefault(content, len(self.contents)),)

    def add(
        self,
        spans: Sequence[tuple[int, int, Any]],
        positions: Sequence[int],
        names: Iterable[Name],
        weight: float,
    ) -> None:
        """Add one run. A name's right span is the one that differs least from it."""
        first = len(self._targets)
        covers = {at: [n for n, (start, end, _) in enumerate(spans) if start <= at < end] for at in positions}
        covers = {at: covering for at, covering in covers.items() if covering}
        if not covers:
            return
        weight /= len(covers)
        for *_, slots in spans:
            self._slots.extend(slots)
            self._span_ends.append(len(self._slots))
            self._targets.append(0)
        for name in names:
            inside = [at for at in covers if name.start <= at < name.end]
            rivals = sorted({n for at in inside for n in covers[at]})
            best = min(
                rivals, key=lambda n: abs(spans[n][0] - name.start) + abs(spans[n][1] - name.end), default=0
            )
            for at in inside:
                if best in covers[at]:
                    self._targets[first + best] += weight * name.probability
                else:
                    del covers[at]
        for covering in covers.values():
            self._covers.extend(first + n for n in covering)
            self._position_ends.append(len(self._covers))
            self._weights.append(weight)
        self._runs.append((len(self._targets), len(self._weights)))

    def batches(self, order: np.ndarray) -> Iterable[tuple[csr_matrix, csr_matrix, np.ndarray, np.ndarray]]:
        """Each span's slots, the spans at each position, the positions' weights and the spans' targets."""
        slots, covers = _matrix(self._slots, self._span_ends), _matrix(self._covers, self._position_ends)
        runs = np.array(self._runs)
        for start in range(0, len(order), BATCH):
            chosen = np.unique(order[start : start + BATCH])
            spans, positions = (_ranges(runs[chosen, side], runs[chosen + 1, side]) for side in (0, 1))
            cover = covers[positions]
            cover = csr_matrix(
                (cover.data, np.searchsorted(spans, cover.indices), cover.indptr),
                (len(positions), len(spans)),
            )
            yield slots[spans], cover, np.asarray(self._weights)[positions], np.asarray(self._targets)[spans]

    def uses(self) -> np.ndarray:
        return np.bincount(self._slots, minlength=len(self.contents))

    def __len__(self) -> int:
        return len(self._runs) - 1


def _matrix(columns: Sequence[int], ends: Sequence[int]) -> csr_matrix:
    return csr_matrix((np.ones(len(columns), np.float32), np.asarray(columns), np.asarray(ends)))


def _ranges(starts: np.ndarray, stops: np.ndarray) -> np.ndarray:
    sizes = stops - starts
    return np.asarray(np.repeat(stops - sizes.cumsum(), sizes) + np.arange(sizes.sum()))


def fit(
    language: str,
    samples: Samples,
    describe: Callable[..., Iterable[network.Feature]],
    family: Callable[[str], str],
    rarest: int,
    dropout: float,
) -> None:
    """Train on the features that occur `rarest` times, and write the network's two files.

    Each step leaves out the share `dropout` of the features.
    Slots of one `family` also share weights, so that what is learned of a first word helps with a last one.
    """
    numbers: dict[tuple[str, network.Feature], int] = {}
    columns, ends = array("i"), array("i", [0])
    for slot, *content in samples.contents:  # type: ignore[misc]
        columns.extend(numbers.setdefault((slot, one), len(numbers)) for one in describe(slot, *content))
        ends.append(len(columns))
    features = _matrix(columns, ends)
    is_kept = features.T @ samples.uses() >= rarest
    kept = [feature for feature, keep in zip(numbers, is_kept, strict=True) if keep]
    families: dict[tuple[str, network.Feature], int] = {}
    shared = np.array([families.setdefault((family(slot), one), len(families)) for slot, one in kept])
    print(f"{len(samples)} runs, {len(kept)} features", flush=True)

    weights = _train(samples, features[:, is_kept], _matrix(shared, range(len(kept) + 1)), dropout)
    members = weights.reshape(len(kept), MEMBERS, 2, -1).transpose(0, 2, 1, 3).reshape(len(kept), -1)
    rows = np.rint(members * network.SCALE / MEMBERS).astype(int).tolist()
    index = {network.name_of(*feature): row for row, feature in enumerate(kept, 1)}
    (DATA / f"{language}-features.bin").write_bytes(pack(index))
    (DATA / f"{language}-weights.bin").write_bytes(b"".join(map(_packed, [[], *rows])))


def _train(samples: Samples, features: csr_matrix, shared: csr_matrix, dropout: float) -> np.ndarray:
    """AdamW on the log loss. The output weights are fixed at +1 and -1, as `network` expects."""
    generator = np.random.default_rng(0)
    units = network.UNITS // MEMBERS
    signs = np.tile(np.repeat(np.float32([1, -1]), units // 2), MEMBERS)
    weights = generator.normal(0, 0.02, (features.shape[1], network.UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    order = np.concatenate([generator.permutation(len(samples)) for _ in range(EPOCHS)])
    for step, (slots, covers, position_weights, targets) in enumerate(samples.batches(order)):
        used, columns = np.unique(slots.indices, return_inverse=True)
        slots = csr_matrix((slots.data, columns, slots.indptr))
        told = features[used]
        told.data *= (generator.random(told.nnz, np.float32) > dropout) / np.float32(1 - dropout)
        hidden = slots @ (told @ weights)
        odds = np.exp((np.maximum(hidden, 0) * signs).reshape(-1, MEMBERS, units).sum(2).clip(-30, 30))
        errors = odds * (covers.T @ (position_weights[:, None] / (1 + covers @ odds))) - targets[:, None]
        gradient = told.T @ (slots.T @ (np.repeat(errors, units, 1) * signs * (hidden > 0) / BATCH))
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient * gradient - square)
        change = mean / (np.sqrt(square) + 1e-4)
        change += shared @ ((shared.T @ change) / np.sqrt(np.asarray(shared.sum(0)).T))
        rate = 0.004 * (1 - step * BATCH / len(order))
        weights -= rate * (change + DECAY * weights)
    return weights


def _packed(row: Iterable[int]) -> bytes:
    number = sum(weight << (unit * network.UNIT_BITS) for unit, weight in enumerate(row))
    return number.to_bytes(network.ROW_SIZE, "little", signed=True)
