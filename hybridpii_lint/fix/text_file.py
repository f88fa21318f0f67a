"""A text file whose spans can be replaced while every other byte stays as it is."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from hybridpii_lint.model import Location, Span
from hybridpii_lint.readers.decode import mark_and_codec, with_line_feeds
from hybridpii_lint.text.source_map import Edit, Lines

_MEASURED = "hybridpii-measured"
_SURROGATE = 0xDC00
_BINARY = re.compile("[\x01-\x06]")


def _measure_bad_bytes(error: UnicodeError) -> tuple[str | bytes, int]:
    """Bad bytes become one character, as they do for the readers, but one that holds their count."""
    if isinstance(error, UnicodeDecodeError):
        return chr(_SURROGATE + error.end - error.start), error.end
    assert isinstance(error, UnicodeEncodeError)
    return bytes(max(ord(error.object[error.start]) - _SURROGATE, 1)), error.start + 1


codecs.register_error(_MEASURED, _measure_bad_bytes)


class TextFile:
    def __init__(self, content: bytes) -> None:
        self.content = content
        mark, self._codec = mark_and_codec(content)
        self._start = len(mark)
        self.text = content[self._start :].decode(self._codec, _MEASURED)

    @cached_property
    def _lines(self) -> Lines:
        return Lines(with_line_feeds(self.text))

    @cached_property
    def is_binary(self) -> bool:
        """True if the file has control codes. It may then store lengths that an edit would break."""
        return bool(_BINARY.search(self.text))

    def position(self, offset: int) -> tuple[int, int]:
        """Convert an offset in `text` to a line and column."""
        return self._lines.locate(offset, offset + 1)[:2]

    def span(self, at: Location) -> tuple[int, int]:
        """Offsets in `text`; an empty span if the file has no such lines."""
        return self._lines.span(at)

    def byte_spans(self, spans: Iterable[Span]) -> Iterator[Span]:
        """Where these ascending spans stand in `content`. Raises UnicodeError if that cannot be exact."""
        text, codec = self.text, self._codec
        done, at = 0, self._start
        for start, end in spans:
            at += len(text[done:start].encode(codec, _MEASURED))
            size = len(text[start:end].encode(codec, _MEASURED))
            if self.content[at : at + size].decode(codec, _MEASURED) != text[start:end]:
                raise UnicodeError
            yield at, at + size
            done, at = end, at + size

    def encoded(self, new_text: str) -> bytes:
        """The content with this text. Empty if the old text does not encode to its own bytes."""
        mark = self.content[: self._start]
        try:
            is_exact = mark + self.text.encode(self._codec) == self.content
        except UnicodeError:
            return b""
        return mark + new_text.encode(self._codec) if is_exact else b""

    def replaced(self, edits: Iterable[Edit]) -> bytes:
        """The content with these ascending spans replaced. Raises UnicodeError if it cannot be exact.

        The rest is copied, not encoded again: Shift-JIS, for one, has several codes for some characters.
        """
        new_texts = {(start, end): new for start, end, new in edits}
        pieces: list[bytes] = []
        copied = 0
        for (start, end), new in zip(self.byte_spans(new_texts), new_texts.values(), strict=True):
            pieces += (self.content[copied:start], new.encode(self._codec))
            copied = end
        return b"".join([*pieces, self.content[copied:]])
