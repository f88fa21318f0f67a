"""Runs a network that labels tokens, and joins their BIO or BIOES labels into entities."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from hybridpii_lint.detectors.ner.entities import FAINT, LIKELY, Entity, is_announced, type_of, without_prefix

_LONGEST_INPUT = 512  # tokens
_BATCH = 2048  # tokens, with the padding
_OPENING = ("B", "S", "U")


class Token(NamedTuple):
    start: int
    end: int
    label: str  # the likeliest of those that we have a type for, with its likeliest prefix
    probability: float  # summed over the prefixes


class TokenClassifier:
    def __init__(self, tokenizer: Any, network: Any) -> None:
        self._tokenizer = tokenizer
        self._network = network
        self._labels: list[str] = [label for _, label in sorted(network.config.id2label.items())]
        positions = getattr(network.config, "max_position_embeddings", _LONGEST_INPUT)
        self._longest = min(tokenizer.model_max_length, positions, _LONGEST_INPUT)

    def tag(self, texts: Sequence[str]) -> list[list[Entity]]:
        """A long text is read in pieces that overlap, so an entity may be listed twice."""
        pieces = self._tokenizer(
            [text.encode(errors="replace").decode() for text in texts],  # it refuses lone surrogates
            truncation=True,
            max_length=self._longest,
            stride=self._longest // 8,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        found: list[list[Entity]] = [[] for _ in texts]
        for batch in _batches(pieces["input_ids"]):
            answers = self._likeliest([pieces["input_ids"][piece] for piece in batch])
            for piece, answer in zip(batch, answers, strict=True):
                index = pieces["overflow_to_sample_mapping"][piece]
                spans = zip(pieces["offset_mapping"][piece], answer, strict=False)  # less the padding
                found[index] += entities(texts[index], (Token._make(span + label) for span, label in spans))
        return found

    def _likeliest(self, batch: Sequence[list[int]]) -> list[list[tuple[str, float]]]:
        """The label and probability of each token."""
        import torch

        inputs = self._tokenizer.pad({"input_ids": batch}, padding_side="right", return_tensors="pt")
        with torch.inference_mode():
            chances = self._network(**inputs.to(self._network.device)).logits.float().softmax(-1).cpu()
        # Prefixes, and labels of one type such as given name and surname, share out one probability.
        types = [type_of(label) for label in self._labels]
        alike = torch.tensor([[float(bool(one) and one == other) for one in types] for other in types])
        totals = chances @ alike
        best = (chances * (totals == totals.amax(-1, keepdim=True))).argmax(-1)
        return [
            [(self._labels[label], total) for label, total in zip(*row, strict=True)]
            for row in zip(best.tolist(), totals.amax(-1).tolist(), strict=True)
        ]


def _batches(pieces: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Indexes of pieces of about one length, as a batch is padded to its longest."""
    order = sorted((at for at, piece in enumerate(pieces) if piece), key=lambda at: -len(pieces[at]))
    done = 0
    while done < len(order):
        size = _BATCH // len(pieces[order[done]])
        yield order[done : done + size]
        done += size


def entities(text: str, tokens: Iterable[Token]) -> list[Entity]:
    """Each run of tokens that belong together, with its highest probability."""
    runs: list[list[Token]] = []
    last = None
    for token in tokens:
        if token.start == token.end:  # a special token
            continue
        if token.probability < FAINT:
            last = None
            continue
        if not (last and _goes_on(text, last, token)):
            runs.append([])
        runs[-1].append(last := token)
    return [
        Entity(run[0].start, run[-1].end, type_of(run[0].label), max(token.probability for token in run))
        for run in runs
        if is_announced(run[0].label, text, run[0].start)
    ]


def _goes_on(text: str, last: Token, token: Token) -> bool:
    """Some models open an entity anew at each piece of a word, or at each part of a name or an address."""
    if type_of(last.label) != type_of(token.label) or (last.probability < LIKELY) != (
        token.probability < LIKELY
    ):
        return False
    is_in_word = last.end >= token.start and not text[token.start].isspace()
    is_next_part = without_prefix(last.label) != without_prefix(token.label)
    opens = token.label != without_prefix(token.label) and token.label.startswith(_OPENING)
    return is_in_word or is_next_part or not opens
