"""Cuts out all of a text's human language, with its context, for the models that find personal data."""

import re
from collections.abc import Iterator, Sequence

from hybridpii_lint.detectors.ner import japanese, prose
from hybridpii_lint.detectors.ner.entities import Language
from hybridpii_lint.detectors.ner.snippets import Snippet
from hybridpii_lint.detectors.ner.words import bare
from hybridpii_lint.model import Span, Syntax
from hybridpii_lint.text.normalize import Text

_LONGEST = 1800  # characters; most such paragraphs fit a model's input
_LONGEST_GAP = 4  # a short run of punctuation between phrases is shown as it stands
_LONGEST_WORD = 60
_FEWEST_WORDS = 3  # different ones; with fewer, a value or a string is no free text
_LEAST_SHARE = 1 / 3  # with a smaller share of words, it is a drawing or a list of numbers
_FENCED_CODE = re.compile(r"^``` ?(?!te?xt\b)\w.*?^```", re.MULTILINE | re.DOTALL)
_TAG = re.compile(r"</?[a-z][a-z\d]*+(?:\s[^<>]*+)?/?>")
_CODE_WORD = re.compile(r"[_\\$]|\w\(|://|\w/\w+/|^--?[a-z]|^[a-z]+[A-Z]")
_PIECE = re.compile(rf"\S(?:.{{0,{_LONGEST}}}(?=\s|\Z)|.{{0,{_LONGEST}}})", re.DOTALL)


def cut(text: Text, path: str, languages: frozenset[Language]) -> Iterator[Snippet]:
    """Prose in paragraphs, and each comment, string or cell by itself."""
    content = text.text
    if text.syntax == "prose":
        for markup in (_FENCED_CODE, _TAG):
            content = markup.sub(lambda match: "|" * len(match[0]), content)
    for start, end in prose.regions(text, path):
        phrases = [
            piece.span()
            for phrase in prose.phrases(content, start, end)
            if _is_readable(phrase[0], languages)
            for piece in _PIECE.finditer(content, *phrase.span())
        ]
        for spans in _paragraphs(content, phrases, text.syntax == "data"):
            snippet = Snippet.of(content, spans, "other", "\n")
            if _is_language(snippet.text, text.syntax):
                yield snippet


def _is_readable(phrase: str, languages: frozenset[Language]) -> bool:
    """These models read many languages, so only Japanese is told from the rest."""
    if not phrase.isascii() and japanese.KANA.search(phrase):
        return "ja" in languages
    words = [word for word in phrase.split() if any(map(str.isalnum, word))]
    code = sum(len(word) > _LONGEST_WORD or bool(_CODE_WORD.search(word)) for word in words)
    return "en" in languages and 2 * code < len(words)


def _is_language(text: str, syntax: Syntax) -> bool:
    if not text.isascii() and japanese.KANA.search(text):
        return True
    tokens = text.split()
    words = [token for token in tokens if len(token) > 1 and bare(token).isalpha()]
    if syntax == "prose":
        return bool(words)
    return len(set(words)) >= _FEWEST_WORDS and len(words) >= _LEAST_SHARE * len(tokens)


def _paragraphs(content: str, phrases: Sequence[Span], is_data: bool) -> Iterator[list[Span]]:
    """In data, neighbouring lines and values have nothing to do with each other."""
    breaks = '\x1e\n"<>' if is_data else "\x1e"
    paragraph: list[Span] = []
    for start, end in phrases:
        if paragraph and (
            end - paragraph[0][0] > _LONGEST or any(map(content[paragraph[-1][1] : start].count, breaks))
        ):
            yield paragraph
            paragraph = []
        if paragraph and start - paragraph[-1][1] <= _LONGEST_GAP:
            start = paragraph.pop()[0]
        paragraph.append((start, end))
    if paragraph:
        yield paragraph
