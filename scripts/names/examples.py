"""Texts with their names marked, read from labelled corpora or made from other examples."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from hybridpii_lint.model import Syntax
from hybridpii_lint.text.normalize import fold
from scripts.names.fitting import Name

_SPACE_FROM_TOKENISING = re.compile(r" (?=[,.;:!?)]|'s\b|n't)|(?<=\() ")


class Example(NamedTuple):
    """A text and its names in order. Nothing is claimed about the words outside `start` to `end`."""

    text: str
    names: Sequence[Name]
    start: int
    end: int
    syntax: Syntax = "prose"
    things: Sequence[tuple[int, int, str]] = ()  # the start, end and kind of places, firms and the like


def of_pieces(pieces: Iterable[tuple[str, bool]]) -> Example:
    """Join pieces of text, each of which says whether it is a name."""
    text, names = "", []
    for piece, is_name in pieces:
        start, text = len(text), text + fold(piece)
        if is_name:
            names.append(Name(start, len(text)))
    return Example(text, names, 0, len(text))


def of_corpus(path: Path) -> Iterator[Example]:
    """The even records of a corpus in the format of `hybridpii-eval`. The odd ones are kept for measuring."""
    lines = path.read_text(encoding="utf-8").splitlines()[::2]
    for line in lines:
        record, at, pieces = json.loads(line), 0, []
        for span in sorted(record["spans"], key=lambda span: span["start"]):
            if span["type"] == "PERSON" and span["start"] >= at:
                pieces += [(record["text"][at : span["start"]], False)]
                pieces += [(record["text"][span["start"] : span["end"]], True)]
                at = span["end"]
        pieces.append((record["text"][at:], False))
        yield of_pieces((_SPACE_FROM_TOKENISING.sub("", text), is_name) for text, is_name in pieces)


def of_iob(path: Path, word_column: int, tag_column: int, space: str) -> Iterator[Example]:
    """The sentences of a file with one word on each line, and tags such as B-PER and I-PER."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        pieces: list[tuple[str, bool]] = []
        for row in (line.split("\t") for line in block.splitlines() if "\t" in line):
            word, tag = row[word_column], row[tag_column]
            if tag in ("I-PER", "I-PSN") and pieces:
                pieces[-1] = (pieces[-1][0] + space + word, True)
            else:
                gap = space * (bool(pieces) and word not in ",.;:!?)")
                pieces += [(gap, False), (word, tag in ("B-PER", "B-PSN"))]
        yield of_pieces(pieces)


def with_other_names(example: Example, replace: Callable[[str], str]) -> Example:
    """The same words around other people's names."""
    text, names, at = "", [], 0
    for start, end, probability in sorted(example.names):
        if start >= at:
            text += example.text[at:start]
            name = replace(example.text[start:end]) if probability > 0.8 else example.text[start:end]
            names.append(Name(len(text), len(text) + len(name), probability))
            text, at = text + name, end
    return example._replace(text=text + example.text[at:], names=names, end=example.end + len(text) - at)


def with_other_thing(example: Example, start: int, end: int, thing: str) -> Example:
    """The same words, with `thing` in place of those from `start` to `end`, which hold no name."""
    shift = len(thing) - (end - start)
    names = [
        name._replace(start=name.start + shift, end=name.end + shift) if name.start >= end else name
        for name in example.names
    ]
    text = example.text[:start] + thing + example.text[end:]
    return example._replace(text=text, names=names, end=example.end + shift, things=())
