"""Labelled text, stored as one JSON object a line."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from hybridpii_lint.model import LintError

HALVES = {"even": slice(0, None, 2), "odd": slice(1, None, 2), "all": slice(None)}


class TypedSpan(NamedTuple):
    """A label or a system's answer, in code points."""

    start: int
    end: int
    type: str
    optional: bool = False  # a label that may be missed, or an answer that may be wrong, at no cost
    likelihood: str = ""


System = Callable[[Sequence[str]], list[list[TypedSpan]]]
"""What is scored: a function from texts to the answers for each."""


class LabelledText(NamedTuple):
    """One record of a corpus: a text, and the spans in it that are personal data."""

    text: str
    spans: tuple[TypedSpan, ...]
    group: str = ""  # the domain or kind of a generated record
    line: int = 0


class Corpus(NamedTuple):
    name: str
    records: Sequence[LabelledText]
    types: frozenset[str]  # those that it labels; empty for harmless text, where every type counts


def labelled(name: str, records: Sequence[LabelledText]) -> Corpus:
    return Corpus(name, records, frozenset(span.type for record in records for span in record.spans))


def line_starts(text: str) -> list[int]:
    """The offset of each line, for systems that answer in lines and columns."""
    return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]


def read(path: Path, half: str = "all") -> Corpus:
    """Read a corpus, or one half of it. Either half is scored on the types of the whole."""
    records = []
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                if line.strip():
                    records.append(_parse(line, path, number))
    except UnicodeDecodeError:
        raise LintError(f"{path}: not UTF-8") from None
    corpus = labelled(path.stem, records)._replace(records=records[HALVES[half]])
    if not corpus.records:
        raise LintError(f"{path}: no records to score")
    return corpus


def dumps(records: Iterable[LabelledText]) -> str:
    """The JSON Lines text that `read` takes."""
    return "".join(json.dumps(_fields(record), ensure_ascii=False) + "\n" for record in records)


def _fields(record: LabelledText) -> dict[str, object]:
    spans = [
        {"start": span.start, "end": span.end, "type": span.type}
        | ({"optional": True} if span.optional else {})
        for span in record.spans
    ]
    return {"text": record.text, "spans": spans, "group": record.group}


def _parse(line: str, path: Path, number: int) -> LabelledText:
    try:
        match json.loads(line):
            case {"text": str(text), "spans": list(spans)}:
                return LabelledText(text, tuple(_span(span, len(text)) for span in spans), line=number)
            case _:
                raise ValueError('a record needs a string "text" and a list "spans"')
    except (json.JSONDecodeError, RecursionError):
        raise LintError(f"{path}:{number}: not valid JSON") from None
    except ValueError as error:
        raise LintError(f"{path}:{number}: {error}") from None


def _span(fields: Any, length: int) -> TypedSpan:
    match fields:
        case {"start": int(start), "end": int(end), "type": str(kind)}:
            if not 0 <= start < end <= length:
                raise ValueError(f"the span {start}-{end} is empty or outside a text of {length} code points")
            return TypedSpan(start, end, kind, fields.get("optional") is True)
        case _:
            raise ValueError('a span needs whole numbers "start" and "end" and a string "type"')
