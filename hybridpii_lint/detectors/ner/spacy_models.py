"""spaCy pipelines, GiNZA among them."""

from collections.abc import Sequence
from functools import cache, partial
from importlib.metadata import entry_points
from importlib.util import find_spec
from typing import Any

from hybridpii_lint.detectors.ner.entities import (
    Entity,
    Language,
    Model,
    Source,
    missing,
    require_people,
    type_of,
)
from hybridpii_lint.installation import how_to_install, is_managed, python_command
from hybridpii_lint.model import LintError

BATCH = 128
_RELEASE = "3.8.0"  # of the models that .pre-commit-hooks.yaml names
_WHEEL = "https://github.com/explosion/spacy-models/releases/download/{0}/{0}-py3-none-any.whl"
_GRAMMAR = ("attribute_ruler", "lemmatizer", "morphologizer", "parser", "senter", "tagger")  # never loaded


def packages() -> set[str]:
    """Only these are ever imported, since a model's name may come from the scanned repository."""
    return entry_points(group="spacy_models").names


def how_to_install_models(*names: str) -> str:
    """An instruction to install models. GiNZA's are ordinary packages, while spaCy's are downloads."""
    if all(name.startswith("ja_ginza") for name in names):
        return how_to_install("ginza", *names)
    if is_managed():  # `spacy download` cannot be run there
        return how_to_install(f"spacy~={_RELEASE}", *(_WHEEL.format(f"{name}-{_RELEASE}") for name in names))
    downloads = (f"`{python_command()} -m spacy download {name}`" for name in names)
    return f"{how_to_install('spacy')}, and then {' and '.join(downloads)}"


def require_package(name: str) -> None:
    if name not in packages() or not find_spec("spacy"):
        raise missing(f"the NER model {name}", how_to_install_models(name))


def require_spacy(folder: str) -> None:
    if not find_spec("spacy"):
        raise missing(f"spaCy, which {folder} needs,", how_to_install("spacy"))


def load(source: Source) -> Model:
    nlp = pipeline(source.folder, source.version) if source.folder else pipeline(source.name)
    require_people(source.name, (label for pipe in nlp.pipe_names for label in nlp.pipe_labels.get(pipe, ())))
    if nlp.lang not in ("en", "ja", "xx") and not find_spec("py3langid"):
        raise missing(f"py3langid, which finds the text for {source.name},", how_to_install("py3langid"))
    languages: set[Language] = (
        {"en", "other"} if nlp.lang == "xx" else {nlp.lang}
    )  # xx splits words at spaces
    knows_words = len(nlp.vocab.vectors) > 0 or "transformer" in nlp.pipe_names
    return Model(source.name, frozenset(languages), partial(_tag, nlp), knows_words)


@cache
def pipeline(name: str, _version: object = ()) -> Any:
    """The pipeline, with only the components that its entities depend on."""
    try:
        import spacy

        nlp = spacy.load(name, exclude=_GRAMMAR)
    except Exception as error:  # a damaged or mismatched model can raise anything
        raise LintError(f"cannot load the NER model {name}: {error}") from error
    taggers = {pipe for pipe in nlp.pipe_names if "doc.ents" in nlp.get_pipe_meta(pipe).assigns}
    feeders = {
        pipe for pipe, part in nlp.pipeline if taggers & set(getattr(part, "listening_components", ()))
    }
    nlp.select_pipes(enable=taggers | feeders)
    return nlp


def _tag(nlp: Any, texts: Sequence[str]) -> list[list[Entity]]:
    return [
        [Entity(span.start_char, span.end_char, kind) for span in doc.ents if (kind := type_of(span.label_))]
        for doc in nlp.pipe(texts, batch_size=BATCH)
    ]
