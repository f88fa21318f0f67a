"""From a model's name to the model."""

import os
from pathlib import Path

from hybridpii_lint.detectors.ner import hugging_face, spacy_models
from hybridpii_lint.detectors.ner.entities import Model, Source
from hybridpii_lint.model import LintError

USUAL = ("en_core_web_sm", "en_core_web_lg", "ja_ginza")


def usual() -> list[Source]:
    """Those of the usual models that are here; at least one. Most repositories never need the Japanese."""
    names = [name for name in USUAL if name in spacy_models.packages()]
    if not names:
        english = spacy_models.how_to_install_models(*USUAL[:2])
        japanese = spacy_models.how_to_install_models(USUAL[2])
        raise LintError(f"--ner found no model. For English, {english}. For Japanese, {japanese}.")
    return [locate(name)._replace(waits=name.startswith("ja_")) for name in names]


def locate(name: str) -> Source:
    """A spaCy package or folder, or a Hugging Face folder or `owner/model`."""
    if os.path.isfile(os.path.join(name, "config.cfg")):
        spacy_models.require_spacy(name)
        return _in_folder(name, name)
    if os.path.isfile(os.path.join(name, "config.json")):
        hugging_face.require_libraries(name)
        return _in_folder(name, name, uses_torch=True)
    if name.isidentifier():
        spacy_models.require_package(name)
        return Source(name, "")
    if name.count("/") == 1 and name[0].isalnum() and not os.path.exists(name):
        hugging_face.require_libraries(name)
        return _in_folder(name, hugging_face.snapshot(name), uses_torch=True)
    raise LintError(f"{name} is not a spaCy package, a model's folder or a Hugging Face owner/model name")


def _in_folder(name: str, folder: str, uses_torch: bool = False) -> Source:
    """Weights are too large to hash in every run, and no write can restore a file's time of change."""
    root = Path(folder).resolve()
    files = {str(file): file.stat() for file in sorted(root.rglob("*")) if file.is_file()}
    version = tuple((file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in files.items())
    return Source(name, str(root), version, uses_torch)


def load(source: Source) -> Model:
    """Its weights are read once in a process, under whatever name or settings."""
    return hugging_face.load(source) if source.uses_torch else spacy_models.load(source)


def on_demand(source: Source) -> Model:
    """A Japanese model that is loaded when it is first asked."""
    return Model(source.name, frozenset({"ja"}), lambda texts: load(source).tag(texts))
