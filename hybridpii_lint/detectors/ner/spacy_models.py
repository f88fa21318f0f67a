"""spaCy pipelines, GiNZA among them."""

from collections.abc import Sequence
from functools import cache, partial
from importlib.metadata import entry_points
from importlib.util import find_spec
from typing import Any

from hybridpii_lint.detectors.ner.entities import Entity, Language, Model, missing, require_people, type_of
from hybridpii_lint.model import LintError

BATCH = 128
_GRAMMAR = ("attribute_ruler", "lemmatizer", "morphologizer", "parser", "senter", "tagger")  # never loaded
_LANGUAGES: dict[str, frozenset[Language]] = {
    "en": frozenset({"en"}),
    "ja": frozenset({"ja"}),
    "xx": frozenset({"en", "other"}),  # multilingual, but it splits words at spaces
}


def packages() -> set[str]:
    """Only these are ever imported, since a model's name may come from the scanned repository."""
    return entry_points(group="spacy_models").names


def install_command(*names: str) -> str:
    if all(name.startswith("ja_ginza") for name in names):
        return "pip install ginza " + " ".join(names)
    return " && ".join(["pip install spacy", *(f"python -m spacy download {name}" for name in names)])


def require_package(name: str) -> None:
    if name not in packages() or not find_spec("spacy"):
        raise missing(f"the NER model {name}", install_command(name))


def load_package(name: str) -> Model:
    require_package(name)
    if name.startswith("ja_"):  # loaded when Japanese first turns up, which in most repositories is never
        return Model(name, _LANGUAGES["ja"], partial(_tag, name))
    return _loaded(name)


def load_folder(path: str) -> Model:
    if not find_spec("spacy"):
        raise missing(f"spaCy, which {path} needs,", "pip install spacy")
    return _loaded(path)


def _loaded(name: str) -> Model:
    nlp = pipeline(name)
    knows_words = len(nlp.vocab.vectors) > 0 or "transformer" in nlp.pipe_names
    return Model(name, _LANGUAGES.get(nlp.lang, frozenset({"other"})), partial(_tag, name), knows_words)


@cache
def pipeline(name: str) -> Any:
    """The pipeline, with only the components that its entities depend on."""
    try:
        import spacy

        nlp = spacy.load(name, exclude=_GRAMMAR)
    except Exception as error:  # a damaged or mismatched model can raise anything
        raise LintError(f"cannot load the NER model {name}: {error}") from error
    taggers = {pipe for pipe in nlp.pipe_names if "doc.ents" in nlp.get_pipe_meta(pipe).assigns}
    require_people(name, (label for pipe in taggers for label in nlp.pipe_labels.get(pipe, ())))
    feeders = {
        pipe for pipe, part in nlp.pipeline if taggers & set(getattr(part, "listening_components", ()))
    }
    nlp.select_pipes(enable=taggers | feeders)
    return nlp


def _tag(name: str, texts: Sequence[str]) -> list[list[Entity]]:
    return [
        [Entity(span.start_char, span.end_char, kind) for span in doc.ents if (kind := type_of(span.label_))]
        for doc in pipeline(name).pipe(texts, batch_size=BATCH)
    ]
