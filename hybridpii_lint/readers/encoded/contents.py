"""Reads what runs of base64 hold. Every finding in a run points at the whole of that run."""

from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO

from hybridpii_lint.model import Column, Location, Part, Segment, Skip, Step, Table
from hybridpii_lint.readers.documents import document_format
from hybridpii_lint.readers.encoded.runs import Base64Run
from hybridpii_lint.readers.encoded.triggers import run_starts
from hybridpii_lint.readers.extracted import inside, parts_or_error
from hybridpii_lint.readers.limits import Nesting
from hybridpii_lint.readers.tables import grid
from hybridpii_lint.regex import lazy_pattern
from hybridpii_lint.text.source_map import Lines, PerRow, SourceMap

_ONE_VALUE = lazy_pattern(r"[^\x00-\x1f\ufffd{\[<]{1,200}\s*")
_VALUE_COST, _FILE_COST = 256, 4096  # so that endless small runs in an archive spend the budget too


def parts(
    name: str, runs: Sequence[Base64Run], source_map: SourceMap, nesting: Nesting
) -> Iterator[Part | Skip]:
    """Read the decoded runs. Single values under one key make a column, and any other run is a file."""
    values: dict[str, list[Base64Run]] = {}
    files: list[Base64Run] = []
    for run in runs:
        (values.setdefault(run.key, []) if _is_one_value(run.content) else files).append(run)
    if nesting.depth:
        count = sum(map(len, values.values()))
        nesting.budget.spend(_VALUE_COST * count + _FILE_COST * (len(files) + len(values)))
    for key, column in values.items():
        yield Part(partial(_column, key, column, source_map))
    for run in files:
        yield from _file_parts(name, run, source_map, nesting.deeper())


def _is_one_value(content: bytes) -> bool:
    text = content[:_FILE_COST].decode(errors="replace")
    return bool(_ONE_VALUE.fullmatch(text)) and not run_starts(text)


def _column(key: str, runs: Sequence[Base64Run], source_map: SourceMap) -> list[Segment]:
    places = [_location(run, source_map) for run in runs]
    in_runs = PerRow([Lines("").inside(at.steps, at) for at in places])
    cells = [run.content.decode(errors="replace") for run in runs]
    return [Table([Column(key, cells, grid.sample(cells), in_runs)])]


def _location(run: Base64Run, source_map: SourceMap) -> Location:
    at = source_map.named("key", run.key).locate(run.start, run.end)
    packing = "gzip" if document_format("", run.content[:_FILE_COST]) == "gzip" else ""
    return at._replace(steps=(*at.steps, *map(Step, filter(None, (run.wrapping, packing)))))


def _file_parts(name: str, run: Base64Run, source_map: SourceMap, nesting: Nesting) -> Iterator[Part | Skip]:
    """Read a decoded run as a file. Damage is no error, as people shorten base64 in examples and logs."""
    at = _location(run, source_map)
    for item in parts_or_error("", BytesIO(run.content), nesting):
        if isinstance(item, Part):
            yield inside(item, at.steps, at=at)
        elif item.error or item.pictures:
            yield item.within(name, f"base64 on line {at.line}")._replace(
                error=item.error and not item.damaged
            )
