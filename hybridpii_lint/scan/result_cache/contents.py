"""The two ways to read a file again, in which an entry of the cache gives its positions."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice
from typing import AnyStr

from hybridpii_lint import readers
from hybridpii_lint.model import Blob, Finding, Part, TextSegment, Unreadable
from hybridpii_lint.scan.result_cache.stamps import is_unchanged

LARGEST = 16 << 20  # bytes, since content is held whole
_LARGEST_EXTRACTED = 256 << 10  # bytes of a file that is parsed a second time, to store its result
_MOST_TRIED = 1000  # places of one value


class Content:
    """A file's own bytes. They are read on first use, as most entries need none."""

    def __init__(self, blob: Blob) -> None:
        self._blob = blob

    @cached_property
    def data(self) -> bytes:
        data = self._read()
        if not is_unchanged(self._blob):
            raise Unreadable("it changed during the scan")
        return data

    def _read(self) -> bytes:
        with self._blob.open() as stream:
            return stream.read()

    def offset_of(self, finding: Finding) -> int:
        """Where the value of this very finding starts in `data`, or -1 if its location does not tell."""
        at, starts = finding.location, self._line_starts
        if not at.in_file or at.end_line >= len(starts):
            return -1
        return self.data.find(
            encoded(finding.value), starts[at.line - 1] + at.column - 1, starts[at.end_line]
        )

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(map(len, self.data.splitlines(keepends=True)))]


class ExtractedContent(Content):
    """The text and cells that the readers get from a file such as a document, without OCR."""

    def __init__(self, blob: Blob) -> None:
        super().__init__(blob)
        self._running_text: list[tuple[int, TextSegment]] = []  # each segment after its offset

    def _read(self) -> bytes:
        data = bytearray()
        for part in readers.read(self._blob):
            for segment in part.segments() if isinstance(part, Part) else ():
                if isinstance(segment, TextSegment):
                    data += encoded(f"{segment.member}\n{segment.label}\n")
                    self._running_text.append((len(data), segment))
                    texts = [segment.text]
                else:
                    texts = [
                        segment.member,
                        *(it for col in segment.columns for it in (col.label, *col.cells)),
                    ]
                data += encoded("\n".join([*texts, ""]))
                if len(data) > LARGEST:
                    raise Unreadable("it is too large for the cache")
        return bytes(data)

    def offset_of(self, finding: Finding) -> int:
        value, wanted = finding.value, finding.location
        for offset, segment in self._running_text if self.data else ():
            for start in islice(places_of(value, segment.text.find), _MOST_TRIED):
                at = segment.locate(start, start + len(value))
                if at._replace(steps=()) == wanted._replace(steps=()) and _starts_with(
                    wanted.steps, at.steps
                ):
                    return offset + len(encoded(segment.text[:start]))
        return -1


def contents_of(blob: Blob) -> list[Content]:
    """The contents in which a file's values are looked for. The word lists must be in force to read them."""
    return [Content(blob), ExtractedContent(blob)] if blob.size <= _LARGEST_EXTRACTED else [Content(blob)]


def encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def places_of(value: AnyStr, find: Callable[[AnyStr, int], int]) -> Iterator[int]:
    at = -1
    while (at := find(value, at + 1)) >= 0:
        yield at


def _starts_with(whole: Sequence[object], start: Sequence[object]) -> bool:
    return whole[: len(start)] == start
