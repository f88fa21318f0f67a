"""Paragraphs and tables from the XML inside Office and OpenDocument files."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import BinaryIO, NoReturn
from xml.parsers import expat

from hybridpii_lint.model import Part, Unreadable
from hybridpii_lint.readers.extracted import failing_as, numbered_row_parts, text_parts
from hybridpii_lint.readers.office.links import link_parts

Attributes = dict[str, str]

_MAX_ELEMENT_DEPTH = 1000


class Flow:
    """Running text: that of the document, of a table's cell, or of a note within either."""

    __slots__ = ("aside", "text")

    def __init__(self) -> None:
        self.text: list[str] = []
        self.aside: list[str] = []  # deleted text and field codes, which must not split a value in `text`

    def finish(self) -> str:
        text = "".join(self.text).strip()
        return f"{text}\n{''.join(self.aside)}".strip() if self.aside else text


class Walker(ABC):
    """Joins the runs that editors cut text into. A subclass says what its format's elements mean."""

    ignored: frozenset[str]

    def __init__(self, place: str) -> None:
        self.place = place
        self.flows = [Flow()]
        self.tables: list[list[list[str]]] = [[[]]]  # the open ones, over one for cells that stray outside
        self.tags = [""]  # the open elements
        self.links: list[str] = []
        self.done: list[Iterator[Part]] = []
        self._table_count = 0
        self._ignoring = 0

    def read(self, stream: BinaryIO) -> Iterator[Part]:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = _refuse_entities
        with failing_as(f"its XML is corrupt ({self.place or 'links'})"):
            parser.ParseFile(stream)
        self.flush()
        self.end_table()
        for parts in self.done:
            yield from parts

    @abstractmethod
    def start(self, tag: str, attributes: Attributes) -> None: ...

    @abstractmethod
    def end(self, tag: str) -> None: ...

    @abstractmethod
    def characters(self, text: str) -> None: ...

    def flush(self) -> None:
        """Turn the text so far into parts. Call it before `place` changes."""
        self.done.append(text_parts(self.flows[0].finish(), self.place))
        self.done.append(link_parts(self.links, self.place))
        self.flows[0], self.links = Flow(), []

    def end_table(self) -> None:
        self._table_count += 1
        self.done.append(numbered_row_parts(self.tables.pop(), f"{self.place}, table {self._table_count}"))

    def _start(self, tag: str, attributes: Attributes) -> None:
        tag = tag.rpartition(":")[2]
        self.tags.append(tag)
        if len(self.tags) > _MAX_ELEMENT_DEPTH:
            raise Unreadable(f"its XML is nested past the limit of {_MAX_ELEMENT_DEPTH:,} levels")
        if self._ignoring or tag in self.ignored:
            self._ignoring += 1
        else:
            self.start(tag, attributes)

    def _end(self, _: str) -> None:
        tag = self.tags.pop()
        if self._ignoring:
            self._ignoring -= 1
        else:
            self.end(tag)

    def _characters(self, text: str) -> None:
        if not self._ignoring:
            self.characters(text)


def _refuse_entities(*_: object) -> NoReturn:
    raise Unreadable("its XML declares entities, which no office program does")
