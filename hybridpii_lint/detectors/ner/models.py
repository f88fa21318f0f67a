"""From a model's name to the model."""

import os
from functools import cache

from hybridpii_lint.detectors.ner import hugging_face, spacy_models
from hybridpii_lint.detectors.ner.entities import Model
from hybridpii_lint.model import LintError

USUAL = ("en_core_web_sm", "en_core_web_lg", "ja_ginza")


def installed() -> list[str]:
    """Those of the usual models that are here; at least one."""
    names = [name for name in USUAL if name in spacy_models.packages()]
    if not names:
        english, japanese = spacy_models.install_command(*USUAL[:2]), spacy_models.install_command(USUAL[2])
        raise LintError(f"--ner found no model. For English: {english}. For Japanese: {japanese}")
    return names


@cache
def load(name: str) -> Model:
    """A spaCy package or folder, or a Hugging Face folder or `owner/model`."""
    if os.path.isfile(os.path.join(name, "config.cfg")):
        return spacy_models.load_folder(name)
    if os.path.isfile(os.path.join(name, "config.json")):
        return hugging_face.load(name)
    if name.isidentifier():
        return spacy_models.load_package(name)
    if name.count("/") == 1 and name[0].isalnum():
        return hugging_face.load(name)
    raise LintError(f"{name} is not a spaCy package, a model's folder or a Hugging Face owner/model name")
