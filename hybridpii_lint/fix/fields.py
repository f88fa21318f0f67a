"""Groups one file's findings by column or key, in a form that is small enough for millions of them."""

import marshal
from array import array
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Generic, TypeVar

from hybridpii_lint.model import Finding

_Item = TypeVar("_Item", str, str | None)
_PACK_SIZE = 4096
PART = "part"  # in place of a rule, for a value that only completes a finding, as a postcode does


class PackedList(Generic[_Item]):
    """A list of texts that keeps most of them as bytes, at a quarter of the size of objects."""

    def __init__(self, items: Iterable[_Item] = ()) -> None:
        self.loose: list[_Item] = list(items)
        self._packs: list[bytes] = []
        if len(self.loose) >= _PACK_SIZE:
            self.pack()

    def pack(self) -> None:
        starts = range(0, len(self.loose), _PACK_SIZE)
        self._packs += [marshal.dumps(self.loose[start : start + _PACK_SIZE]) for start in starts]
        self.loose.clear()

    def __iter__(self) -> Iterator[_Item]:
        return chain(chain.from_iterable(map(marshal.loads, self._packs)), self.loose)


def is_guess(finding: Finding) -> bool:
    return finding.likelihood not in ("likely", "very_likely")


class Field:
    """The findings of one type under one column or key, in file order, and what replaces each."""

    def __init__(self, finding: Finding, label: str, *, is_copy: bool = False, is_reported: bool = True):
        self.finding = finding  # the first one; the others have its type, rule and likelihood
        self.label = label
        self.is_copy = is_copy  # the findings are elsewhere, and their values stand here too
        self.is_reported = is_reported  # False for copies, and for what only the scan of the result showed
        self.is_part = finding.rule == PART
        self.is_quoted_alike = True  # so that any of its values can stand in the place of another
        self.values = PackedList[str]()  # as the file spells them
        self.keys = PackedList[str]()
        self.records = array("q")  # equal for the values of one record
        self.starts, self.ends = array("q"), array("q")  # offsets, if the file's text spells the values
        self.new = PackedList[str | None]()  # None where there is no safe replacement

    def __len__(self) -> int:
        return len(self.records)

    def add(self, finding: Finding, value: str, start: int, end: int) -> None:
        self.values.loose.append(value)
        self.keys.loose.append(finding.key)
        self.records.append(hash(finding.record or finding.location))
        self.starts.append(start)
        self.ends.append(end)
        if len(self.keys.loose) == _PACK_SIZE:
            self.values.pack()
            self.keys.pack()
