import re

from hybridpii_lint.detectors.ner.ensemble import Ensemble
from hybridpii_lint.detectors.ner.entities import Entity, Model
from hybridpii_lint.text.normalize import Text


def model(pattern, language="en", kind="PERSON", shown=None):
    """A model that answers with the matches of a pattern, and notes each batch in `shown`."""

    def tag(texts):
        if shown is not None:
            shown.append(list(texts))
        return [[Entity(*match.span(), kind) for match in re.finditer(pattern, text)] for text in texts]

    return Model(f"{language}:{pattern}", frozenset({language}), tag)


def votes(models, content, path="notes.txt", syntax="prose", recall=False):
    """Each value that the models voted for, with its share."""
    text = Text(content, syntax=syntax)
    [evidence] = Ensemble(models, recall).find([text], path)
    return {text.text[item.start : item.end]: item.confidence for item in evidence}


def shown_to(language, content, **options):
    """The snippets that a model of this language gets to see."""
    batches = []
    votes([model("$^", language, shown=batches)], content, **options)
    return [snippet for batch in batches for snippet in batch]
