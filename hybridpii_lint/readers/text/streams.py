"""Joins the chunks of a language model's streamed answer, which may cut a value anywhere.

The list `stream-chunks` says under which keys each API sends its chunks.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hybridpii_lint import word_lists
from hybridpii_lint.model import Column, Segment, Span, Table, TextSegment
from hybridpii_lint.readers.blocks import Parsed
from hybridpii_lint.readers.respelling import respelled
from hybridpii_lint.regex import any_word, lazy_pattern
from hybridpii_lint.text.source_map import Edit, SourceMap

_STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""  # in JSON, or as Python prints it
_YAML_FOLD = lazy_pattern(r"\r?\n[ \t]*+")
_FARTHEST_CHUNK = 20_000  # characters from the one before; probabilities may stand between them
_MOST_EMPTY_ROWS = 2  # between two chunks, such as a ping leaves


def parse(text: str, source_map: SourceMap) -> Parsed:
    """A text for each stream among server-sent events or other JSON in running text."""
    found: Parsed = ([], [])
    for keys in _keys(lambda word: f'"{word}"' in text or f"'{word}'" in text):
        for spans in _streams(text, keys):
            chunks = [text[start:end] for start, end in spans]
            stream = _joined(chunks, source_map.sliced([span[:1] for span in spans]))
            found[0].append(respelled(stream, _unfold))
            found[1].extend(spans)
    return found


def _keys(occurs: Callable[[str], bool]) -> list[str]:
    """The keys of the chunks of each API whose other keys occur."""
    entries = (entry for entry in word_lists.entries("stream-chunks") if all(map(occurs, entry["beside"])))
    return sorted({keys for entry in entries for keys in entry["keys"]})


def _is_whole_object(value: str) -> bool:
    """True for the arguments of a tool that were not streamed, which are a record of their own."""
    return value.startswith("{") and value.endswith("}")


def _unfold(stream: str) -> Iterator[Edit]:
    """Give the edits that undo line breaks, which a recording in YAML may have at any space."""
    return ((*fold.span(), " ") for fold in _YAML_FOLD.finditer(stream))


def _quoted(regex: str) -> str:
    return f"[\"']{regex}[\"']"


def _streams(text: str, keys: str) -> Iterator[list[Span]]:
    """The spans of the chunks of each stream that has several."""
    parent, _, key = keys.rpartition(".")
    inside = rf"""{_quoted(parent)}\s*+:[\s\[]*+\{{(?:[^{{}}"']|{_STRING})*?""" if parent else ""
    spans: list[Span] = []
    for chunk in re.finditer(rf"{inside}{_quoted(key)}\s*+:\s*+({_STRING})", text):
        end = spans[-1][1] if spans else chunk.start()
        if chunk.start() - end > _FARTHEST_CHUNK or _stream_end().search(text, end, chunk.start()):
            yield from [spans] * (len(spans) > 1)
            spans = []
        if not _is_whole_object(chunk[1][1:-1]):
            spans.append((chunk.start(1) + 1, chunk.end(1) - 1))
    yield from [spans] * (len(spans) > 1)


@word_lists.memo
def _stream_end() -> re.Pattern[str]:
    name = _quoted(any_word(word_lists.entries("stream-ends")))
    return re.compile(rf"""\[DONE\]|done["']: ?[Tt]rue|{name}(?!\s*+:\s*+(?:null|None|""))""")


def of_table(table: Table) -> tuple[Table, list[Segment]]:
    """Take the chunks out of a table that has a row for each event, and join them into a text per stream."""
    steps = {step for column in table.columns for step in column.label.split(".")} | {*table.name.split(".")}
    wanted = _keys(steps.__contains__)
    ends = [one for one in table.columns if one.label.rpartition(".")[2] in word_lists.words("stream-ends")]
    columns: list[Column] = []
    texts: list[Segment] = []
    for column in table.columns:
        if column.label in wanted:
            cells = list(column.cells)
            for rows in _rows_of_streams(cells, ends):
                texts.append(_joined([cells[row] for row in rows], column.source_map.rows(rows)))
                for row in rows:
                    cells[row] = ""
            column = column._replace(cells=cells)
        columns.append(column)
    texts = [text._replace(member=table.member, file_type=table.file_type) for text in texts]
    return table._replace(columns=columns), texts


def _rows_of_streams(cells: Sequence[str], ends: Sequence[Column]) -> list[list[int]]:
    numbered, stream, last = [], 0, 0
    for row, cell in enumerate(cells):
        if cell and not _is_whole_object(cell):
            stream += row - last - 1 > _MOST_EMPTY_ROWS
            numbered.append((stream, last := row))
        stream += any(end.cells[row] for end in ends)
    streams = ([row for _, row in rows] for _, rows in groupby(numbered, key=lambda pair: pair[0]))
    return [rows for rows in streams if len(rows) > 1]


def _joined(chunks: Sequence[str], in_chunks: SourceMap) -> TextSegment:
    return TextSegment("".join(chunks), in_chunks.joined(chunks, ""), "prose")
