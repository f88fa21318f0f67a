"""Have large models label the training text: `python -m scripts.names.teachers WORK`.

It writes one file for each source to `WORK/labels`, and leaves those that are there already.
"""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from hybridpii_lint import Settings, rules, word_lists
from hybridpii_lint.detectors.ner.spacy_models import pipeline
from scripts.names import texts

Answer = list[tuple[int, int, str, float]]
"""The start, end, label and probability of each entity that a teacher sees in a text."""

_BERT = "dslim/bert-base-NER"
_BATCH = 24
KINDS = ("PER", "LOC", "ORG", "MISC", "O")


def main() -> None:
    work = Path(sys.argv[1])
    for language, teachers in _TEACHERS.items():
        for source in texts.sources(language):
            path = labels_of(source, work, language)
            if path.exists() or source.get("labelled"):
                continue
            with word_lists.in_force(rules.load(Settings()).lists):
                passages = texts.passages(source, work, language)
            shown = [passage.text[passage.start : passage.end] for passage in passages]
            answers = [] if source.get("no-names") else [teacher(shown) for teacher in teachers]
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("".join(json.dumps(row) + "\n" for row in zip(passages, *answers, strict=True)))
            print(f"{source['name']}: {len(passages)} passages", flush=True)


def labels_of(source: texts.Source, work: Path, language: str) -> Path:
    return work / "labels" / language / f"{source['name'].replace('/', '+')}.jsonl"


def _spacy(name: str) -> Callable[[Sequence[str]], list[Answer]]:
    def label(shown: Sequence[str]) -> list[Answer]:
        return [
            [(span.start_char, span.end_char, span.label_, 1.0) for span in doc.ents] + list(_sudachi(doc))
            for doc in pipeline(name).pipe((text.replace("\n", " ") for text in shown), batch_size=128)
        ]

    return label


def _sudachi(doc: Any) -> Iterator[tuple[int, int, str, float]]:
    """GiNZA's tokeniser gives a second opinion: the proper nouns of its dictionary."""
    for token in doc:
        if "固有名詞" in token.tag_:
            yield token.idx, token.idx + len(token), token.tag_, 1.0


@cache
def _bert_model() -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForTokenClassification, AutoTokenizer

    model = AutoModelForTokenClassification.from_pretrained(_BERT, dtype=torch.bfloat16)
    return AutoTokenizer.from_pretrained(_BERT), model.eval().requires_grad_(False)


def _bert(shown: Sequence[str]) -> list[Answer]:
    """For each word that may be in a person's name, the probability that it is."""
    tokenizer, model = _bert_model()
    person = [index for index, label in model.config.id2label.items() if label.endswith("PER")]
    answers: list[Answer] = [[] for _ in shown]
    sizes = [len(ids) for ids in tokenizer(list(shown))["input_ids"]]
    order = sorted(range(len(shown)), key=sizes.__getitem__)
    for first in range(0, len(order), _BATCH):
        chosen = order[first : first + _BATCH]
        batch = tokenizer([shown[at] for at in chosen], padding=True, return_tensors="pt")
        chances = model(**batch).logits.float().softmax(-1)[..., person].sum(-1).tolist()
        for row, at in enumerate(chosen):
            for word in sorted(set(batch.word_ids(row)) - {None}):
                if (chance := chances[row][batch.word_to_tokens(row, word).start]) > 0.02:
                    answers[at].append((*batch.word_to_chars(row, word), "PERSON", round(chance, 2)))
    return answers


def kinds_of_words(words: Sequence[str], work: Path) -> list[list[float]]:
    """BERT's probability of each of `KINDS` for each word, in a sentence that gives nothing away."""
    path = work / "labels" / "words.json"
    known = json.loads(path.read_text()) if path.exists() else {}
    if new := [word for word in words if word not in known]:
        tokenizer, model = _bert_model()
        new.sort(key=lambda word: len(tokenizer.tokenize(word)))
        labels = model.config.id2label
        for first in range(0, len(new), 8 * _BATCH):
            chosen = new[first : first + 8 * _BATCH]
            batch = tokenizer([f"What about {word}?" for word in chosen], padding=True, return_tensors="pt")
            for word, row in zip(
                chosen, model(**batch).logits[:, 3].float().softmax(-1).tolist(), strict=True
            ):
                known[word] = [
                    sum(row[at] for at in labels if labels[at].split("-")[-1] == kind) for kind in KINDS
                ]
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(known))
    return [known[word] for word in words]


_TEACHERS: dict[str, list[Callable[[Sequence[str]], list[Answer]]]] = {
    "english": [_bert, _spacy("en_core_web_lg")],
    "japanese": [_spacy("ja_ginza")],
}

if __name__ == "__main__":
    main()
