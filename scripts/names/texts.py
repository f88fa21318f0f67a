"""Draws the passages that may hold a name from the sources in `texts.yaml`."""

import email
import email.policy
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from hybridpii_lint.detectors.names import candidates, lone_words
from hybridpii_lint.detectors.names.japanese import kana, kanji
from hybridpii_lint.model import Syntax
from hybridpii_lint.text.normalize import Text

Source = dict[str, Any]

_PROSE = (".md", ".mdx", ".rst", ".txt", ".html", ".u8")
_LARGEST_FILE = 1 << 20
_READ = 60  # characters on either side of a possible name, which the teachers read
_SURROUNDINGS = 300  # and which the network may look at
_MOST_USES = 3  # of one word in one source


class Passage(NamedTuple):
    """A piece of text. Its labels hold only for the words from `start` to `end`."""

    text: str
    start: int
    end: int
    syntax: Syntax = "prose"


def sources(language: str) -> list[Source]:
    return list(yaml.safe_load(Path(__file__).with_name("texts.yaml").read_bytes())[language])


def folder_of(source: Source, work: Path) -> Path:
    return Path(source.get("folder") or work / "src" / source["name"].replace("/", "+"))


def files(source: Source, work: Path) -> list[Path]:
    globs = source.get("files", "**/*").split()
    found = {path for glob in globs for path in folder_of(source, work).glob(glob)}
    return sorted(path for path in found if path.is_file() and ".git" not in path.parts)


def passages(source: Source, work: Path, language: str) -> list[Passage]:
    """A seeded sample, in which no word is the reason for more than a few passages."""
    read = {"mail": _mail, "chat": _chat, "": _file}[source.get("reader", "")]
    find = _around_capitals if language == "english" else _japanese_sentences
    found = []
    for path in files(source, work):
        syntax: Syntax = "prose" if "reader" in source or path.suffix in _PROSE else "code"
        found += [one for text in read(path) for one in find(Text(text, syntax=syntax).fold())]
    Random(0).shuffle(found)
    uses: Counter[str] = Counter()
    kept = {}
    for word, passage in found:
        uses[word] += 1
        if uses[word] <= source.get("uses", _MOST_USES):
            kept[passage.text[passage.start : passage.end]] = passage
    return list(kept.values())[: source["most"]]


def around_product(source: Source, work: Path) -> list[tuple[str, str]]:
    """The text before and after each use of the project's name in a sentence of its documentation."""
    pages = [text for path in files(source, work) if path.suffix in _PROSE for text in _file(path)]
    return [
        (text[max(use.start() - _SURROUNDINGS, 0) : use.start()], text[use.end() : use.end() + _SURROUNDINGS])
        for text in pages
        for use in re.finditer(rf"(?<![\w/-]){re.escape(source['product'])}(?=[ ,']|\.\s)", text)
    ]


def _around_capitals(text: Text) -> Iterator[tuple[str, Passage]]:
    offsets = candidates.anchors(text.data)[0]
    if text.syntax == "prose":
        offsets += lone_words.anchors(text.data)
    covered = -1
    for at in [text.offset(offset + 1) - 1 for offset in sorted(offsets)]:
        if at > covered:
            covered, first = at + _READ // 2, max(at - _SURROUNDINGS, 0)
            around, at = text.text[first : at + _SURROUNDINGS], at - first
            word = re.split(r"\W", around[:at])[-1] + re.split(r"\W", around[at:])[0]
            start = around.find(" ", at - _READ, at - len(word)) + 1 or max(at - _READ, 0)
            end = max(around.rfind(" ", at, at + _READ), at + _READ // 2)
            yield word, Passage(around, start, min(end, len(around)), text.syntax)


def _japanese_sentences(text: Text) -> Iterator[tuple[str, Passage]]:
    for sentence in re.findall("[^。\n]{4,140}(?:。|$)", text.text, re.MULTILINE):
        names = [
            (name.odds, run[name.start : name.end])
            for run in re.findall("[々一-鿿]{2,}|[ァ-ー]{2,}", sentence)
            for name in (kana.candidates(run) if "ァ" <= run[0] <= "ー" else kanji.candidates(run, False))
        ]
        if names:
            yield max(names)[1], Passage(sentence, 0, len(sentence))


def _file(path: Path) -> Iterator[str]:
    if path.stat().st_size < _LARGEST_FILE and b"\0" not in (data := path.read_bytes()):
        yield data.decode(errors="replace")


def _mail(path: Path) -> Iterator[str]:
    """The plain text of a message, without the lines that it quotes."""
    message = email.message_from_bytes(path.read_bytes(), policy=email.policy.compat32)
    if message.get_content_type() == "text/plain" and isinstance(
        body := message.get_payload(decode=True), bytes
    ):
        yield re.sub(r"(?m)^>.*\n|<?http\S+", "", body.decode("cp1252", errors="replace"))


def _chat(path: Path) -> Iterator[str]:
    for message in re.findall(r'"(?:message|text)": (".*")', path.read_text(encoding="utf-8")):
        yield json.loads(message)
