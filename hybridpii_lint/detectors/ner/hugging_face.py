"""Finds and loads Hugging Face token classifiers. torch and transformers take seconds to import."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from typing import Any

from hybridpii_lint.detectors.ner.entities import (
    NAMES,
    OTHER,
    Language,
    Model,
    Source,
    missing,
    require_people,
    type_of,
)
from hybridpii_lint.detectors.ner.token_classifier import TokenClassifier
from hybridpii_lint.installation import how_to_install
from hybridpii_lint.model import LintError

_WEIGHTS = ("model.safetensors", "model.safetensors.index.json", "pytorch_model.bin")
_BFLOAT16_INSTRUCTIONS = ("avx512_bf16", "amx_bf16")  # without them a CPU is quicker in float32
_FEWEST_JAPANESE_TOKENS = 100


def require_libraries(name: str) -> None:
    if not (find_spec("transformers") and find_spec("torch")):
        raise missing(f"transformers, which {name} needs,", how_to_install("transformers", "torch"))


def snapshot(name: str) -> str:
    """The folder of the revision in the hub's cache. A model that is not there is downloaded, only here."""
    if not _cached_folder(name):
        with _loading(name) as transformers:
            require_people(name, _config(transformers, name).id2label.values())
            transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            transformers.AutoModelForTokenClassification.from_pretrained(name, trust_remote_code=False)
    if folder := _cached_folder(name):
        return folder
    raise LintError(f"cannot load the NER model {name}: it has none of {', '.join(_WEIGHTS)}")


def _cached_folder(name: str) -> str:
    from huggingface_hub import try_to_load_from_cache

    try:
        paths = [try_to_load_from_cache(name, file) for file in _WEIGHTS]
    except ValueError as error:
        raise LintError(f"{name} is not a Hugging Face owner/model name") from error
    return next((os.path.dirname(path) for path in paths if isinstance(path, str)), "")


def load(source: Source) -> Model:
    with _loading(source.name) as transformers:
        labels = _config(transformers, source.folder).id2label.values()
        require_people(source.name, labels)
        classifier, languages = _classifier(transformers, source.folder, source.version)
    is_pii = not {"", OTHER, *NAMES}.issuperset(map(type_of, labels))
    return Model(source.name, languages, classifier.tag, is_pii=is_pii)


@contextmanager
def _loading(name: str) -> Iterator[Any]:
    try:
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        yield transformers
    except LintError:
        raise
    except Exception as error:  # a damaged or mismatched model can raise anything
        reason = str(error).strip().partition("\n")[0]
        advice = "" if os.path.isdir(name) else f" Fetch it with: hf download {name}"
        raise LintError(f"cannot load the NER model {name}: {reason}{advice}") from error


def _config(transformers: Any, name: str) -> Any:
    return transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)


@cache
def _classifier(
    transformers: Any, folder: str, _version: object
) -> tuple[TokenClassifier, frozenset[Language]]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError("it has no tokenizer that tells where a token stands.")
    device, is_bfloat16 = best_device()
    options = {"dtype": "bfloat16" if is_bfloat16 else "float32"}
    if is_bfloat16 and hasattr(_config(transformers, folder), "num_local_experts"):
        options["experts_implementation"] = "grouped_mm"  # the default converts each expert to float32
    network, report = transformers.AutoModelForTokenClassification.from_pretrained(
        folder, trust_remote_code=False, output_loading_info=True, **options
    )
    if report["missing_keys"]:  # they would be filled in at random
        raise ValueError("some of its weights are missing.")
    return TokenClassifier(tokenizer, network.to(device)), languages_of(tokenizer.get_vocab())


def best_device() -> tuple[str, bool]:
    """A GPU if torch has one, and whether bfloat16 is quicker there than float32."""
    import torch

    if torch.cuda.is_available():
        return "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
    if accelerator := torch.accelerator.current_accelerator(check_available=True):
        return accelerator.type, False
    return "cpu", any(map(torch.cpu.get_capabilities().get, _BFLOAT16_INSTRUCTIONS))


def languages_of(vocabulary: Iterable[str]) -> frozenset[Language]:
    """A model does not state its languages, but the scripts of its vocabulary give them away."""
    endings = [token[-1] for token in vocabulary if len(token.lstrip("#▁")) > 1]
    kana = sum("ぁ" <= char <= "ヺ" for char in endings)
    if kana < _FEWEST_JAPANESE_TOKENS:
        return frozenset({"en"})
    return frozenset({"ja"} if kana > len(endings) / 5 else {"en", "ja", "other"})
