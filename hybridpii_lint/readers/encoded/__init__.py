"""Base64 within a file. What it holds goes through the readers again, as the members of an archive do."""

from collections.abc import Generator, Iterable, Iterator
from functools import partial

from hybridpii_lint.model import Part, Segment, Skip, TextSegment, Unreadable
from hybridpii_lint.readers.blocks import Block
from hybridpii_lint.readers.encoded.triggers import run_starts
from hybridpii_lint.readers.limits import MAX_IN_MEMORY, MB, Nesting
from hybridpii_lint.text.source_map import SourceMap

_MARGIN = 256  # a run that ends this near a cut may go on behind it, and its key stands this near its start
_NOTHING = Block("")
_BUDGET_DIVISOR = 10  # a text may expand a tenth as far as an archive, since little of it is packed


def with_decoded(name: str, parts: Iterable[Part | Skip], nesting: Nesting) -> Iterator[Part | Skip]:
    """The parts of a text, and among them those of what is encoded in it. A run may span many parts."""
    held = _NOTHING  # what the last search left, after `done` characters of context
    done = waiting = 0
    texts: list[str] = []
    for part in parts:
        if isinstance(part, Part) and part.text:
            if waiting > len(held.text):  # so that a long run is gone over only a few times
                block = _joined(held, texts)
                resume = yield from _search(
                    name, block.text, block.source_map, range(done, len(block.text) - _MARGIN), nesting
                )
                done = min(resume, _MARGIN)
                held, texts, waiting = _rest(block, resume - done), [], 0
            texts.append(part.text)
            waiting += len(part.text)
            nesting.count_packed(len(part.text) // _BUDGET_DIVISOR)
            yield part
        elif isinstance(part, Part) and name:  # what has no name came out of base64 itself
            yield Part(partial(_with_decoded_segments, name, part, nesting))
        else:
            yield part
    block = _joined(held, texts)
    yield from _search(name, block.text, block.source_map, range(done, len(block.text)), nesting)


def _search(
    name: str, text: str, source_map: SourceMap, within: range, nesting: Nesting
) -> Generator[Part | Skip, None, int]:
    """Read the runs that lie within the offsets. Returns the offset from which to go on."""
    starts = [start for start in run_starts(text) if start in within]
    if not starts:
        return max(within.start, within.stop)
    from hybridpii_lint.readers.encoded import runs

    found = list(runs.find(text, starts))
    if decoded := [run for run in found if run.content and run.end <= within.stop]:
        from hybridpii_lint.readers.encoded import contents  # most runs turn out not to be base64

        yield from contents.parts(name, decoded, source_map, nesting)
    return next((run.start for run in found if run.end > within.stop), within.stop)


def _with_decoded_segments(name: str, part: Part, nesting: Nesting) -> Iterator[Segment]:
    """Decode the base64 in a document's text and cells. An archive's members are searched as files."""
    for segment in part.segments():
        yield segment
        for text, source_map in () if segment.member else _texts(segment):
            for inner in _search(name, text, source_map, range(len(text)), nesting):
                if isinstance(inner, Part):
                    yield from inner.segments()
                elif inner.error:
                    raise Unreadable(inner.reason)


def _texts(segment: Segment) -> Iterator[tuple[str, SourceMap]]:
    if isinstance(segment, TextSegment):
        yield segment.text, segment.source_map
    else:
        for column in segment.columns:
            yield "\0".join(column.cells), column.source_map.joined(column.cells, "\0")


def _joined(held: Block, texts: list[str]) -> Block:
    if len(held.text) > MAX_IN_MEMORY:
        raise Unreadable(f"it holds base64 past the limit of {MAX_IN_MEMORY // MB} MB")
    return Block(held.text + "".join(texts), held.line, held.column)


def _rest(block: Block, start: int) -> Block:
    line_end = block.text.rfind("\n", 0, start)
    column = start - line_end if line_end >= 0 else block.column + start
    return Block(block.text[start:], block.line + block.text.count("\n", 0, start), column)
