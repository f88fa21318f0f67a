"""Hugging Face token classifiers."""

from collections.abc import Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from typing import Any

from hybridpii_lint.detectors.ner.entities import Entity, Language, Model, missing, require_people, type_of
from hybridpii_lint.model import LintError

_BATCH = 16
_LONGEST_INPUT = 512  # tokens
_OVERLAP = 64  # tokens shared by the pieces of a longer text


def load(name: str) -> Model:
    """This is the one place where a scan may download something."""
    if not (find_spec("transformers") and find_spec("torch")):
        raise missing(f"transformers, which {name} needs,", "pip install transformers torch")
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        require_people(name, config.id2label.values())
        classifier = transformers.pipeline("token-classification", name, trust_remote_code=False)
    except (OSError, ValueError, ImportError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise LintError(
            f"cannot load the NER model {name}: {cause} Fetch it with: hf download {name}"
        ) from error
    tokenizer = classifier.tokenizer
    tokenizer.model_max_length = min(tokenizer.model_max_length, _LONGEST_INPUT)
    languages = languages_of(tokenizer.get_vocab())
    # Labelling whole words by their first piece needs spaces between the words.
    return Model(name, languages, partial(_tag, classifier, "simple" if "ja" in languages else "first"))


def languages_of(vocabulary: Iterable[str]) -> frozenset[Language]:
    """A model does not state its languages, but the scripts of its vocabulary give them away."""
    endings = [token[-1] for token in vocabulary if len(token.lstrip("#▁")) > 1]
    kana = sum("ぁ" <= char <= "ヺ" for char in endings)
    if kana < 100:
        return frozenset({"en"})
    return frozenset({"ja"} if kana > len(endings) / 5 else {"en", "ja", "other"})


def _tag(classifier: Any, strategy: str, texts: Sequence[str]) -> list[list[Entity]]:
    ordered = sorted(set(texts), key=len)  # a batch is padded to its longest text
    answers = classifier(ordered, aggregation_strategy=strategy, stride=_OVERLAP, batch_size=_BATCH)
    entities = {
        text: [
            Entity(span["start"], span["end"], kind)
            for span in spans
            if (kind := type_of(span["entity_group"]))
        ]
        for text, spans in zip(ordered, answers, strict=True)
    }
    return [entities[text] for text in texts]
