"""Cuts decoded text into blocks that know their place in the file, and reads plain text."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from hybridpii_lint.model import Part, Segment, Span, Syntax, TextSegment
from hybridpii_lint.text.source_map import Lines
from hybridpii_lint.text.spans import blank

BLOCK = 1 << 20
"""A block ends at the first good place after this many characters."""
OVERLAP = 2048
"""How much of its neighbours a block sees, so that a cut hides neither a value nor its context."""
REACH = 1 << 15
"""How far a reader looks for a good place to cut."""

Cut = Callable[[str, int, int], int]
"""A function that finds the best place to end a block between two offsets of a text, or returns -1."""
Parsed = tuple[list[Segment], list[Span]]
"""The segments that a parser made, and the spans of the text that they hold. The rest is running text."""


class Block:
    """A piece of a file's text, with its position and a little of the text before and after it."""

    __slots__ = ("after", "before", "column", "line", "source_map", "text")

    def __init__(self, text: str, line: int = 1, column: int = 1, before: str = "", after: str = "") -> None:
        self.text = text
        self.line = line
        self.column = column
        self.before = before
        self.after = after
        self.source_map = Lines(text, line, column, after)

    def text_segment(self, syntax: Syntax, taken: Iterable[Span] = (), data: bytes = b"") -> TextSegment:
        """The block as running text, with spaces for the spans that other segments hold."""
        text = blank(self.text, taken) if taken else self.text
        if not (self.before or self.after):
            return TextSegment(text, self.source_map, syntax, "", None, "", data)
        shift = len(self.before)
        return TextSegment(
            self.before + text + self.after,
            self.source_map.shifted(-shift),
            syntax,
            own=(shift, shift + len(text)),
            data=data and self.before.encode(errors="replace") + data + self.after.encode(errors="replace"),
        )

    def part(self, syntax: Syntax, data: bytes = b"") -> Part:
        """The block as a part that holds only running text. `data` is that text in UTF-8, if at hand."""
        return Part(partial(self._segments, syntax, data), self.text, self.line)

    def _segments(self, syntax: Syntax, data: bytes) -> list[TextSegment]:
        return [self.text_segment(syntax, (), data)]


class TextStream:
    """The decoded text of a file, which a reader takes block by block, so that it need not fit in memory.

    `text[at:]` has been read ahead, and has not been taken yet.
    """

    __slots__ = ("_chunks", "_column", "_line", "at", "text")

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._line = self._column = 1
        self.text = ""
        self.at = 0

    def fill(self, size: int) -> int:
        """Read on until `size` characters wait, or to the end. Returns how many wait, up to `size`."""
        waiting = len(self.text) - self.at
        if waiting < size:
            more = []
            for chunk in self._chunks:
                more.append(chunk)
                waiting += len(chunk)
                if waiting >= size:
                    break
            if more:
                keep = max(self.at - OVERLAP, 0)
                self.text = "".join([self.text[keep:], *more]) if self.text else "".join(more)
                self.at -= keep
        return min(waiting, size)

    def peek(self, size: int) -> str:
        """Return the next `size` characters without taking them."""
        self.fill(size)
        return self.text[self.at : self.at + size]

    def take(self, size: int) -> Block:
        """Take the next `size` characters as a block."""
        self.fill(size + OVERLAP)
        text, start, end = self.text, self.at, self.at + size
        before, after = text[max(start - OVERLAP, 0) : start], text[end : end + OVERLAP]
        block = Block(text[start:end], self._line, self._column, before, after)
        self.at = end
        if after:
            breaks = text.count("\n", start, end)
            self._line += breaks
            self._column = end - text.rfind("\n", start, end) if breaks else self._column + size
        return block

    def next_size(self, cut: Cut | None = None) -> int:
        """Choose the size of the next block, which is 0 at the end of the file.

        The block ends where `cut` says. If that finds no place, it ends with a line, or else anywhere.
        """
        for reach in (REACH, 8 * REACH, 64 * REACH) if cut else (OVERLAP,):
            waiting = self.fill(BLOCK + reach)
            if waiting < BLOCK + reach:
                return waiting
            low = self.at + BLOCK
            end = cut(self.text, low, low + reach) if cut else -1
            if end >= low or (end := self.text.find("\n", low, low + reach) + 1):
                return end - self.at
        return BLOCK

    def blocks(self, cut: Cut | None = None) -> Iterator[Block]:
        """Take the rest of the text in blocks, each ending where `cut` says if that is possible."""
        while size := self.next_size(cut):
            yield (block := self.take(size))
            if not block.after:
                return


def parts(source: TextStream, syntax: Syntax) -> Iterator[Part]:
    """Read a file as plain text, block by block."""
    for block in source.blocks():
        yield block.part(syntax)
