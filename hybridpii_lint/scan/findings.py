"""A file's findings, in file order.

As objects a million take 600 MB, so most are kept as compressed columns, at a twentieth of that size.
"""

import marshal
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, repeat, takewhile
from operator import attrgetter, eq
from typing import Any, NamedTuple, overload

from hybridpii_lint.model import VALUES_COUNTED, Finding, Location, Steps

_LOCATION, _FIELD = map(Finding._fields.index, ("location", "field_steps"))
_STEPS = Location._fields.index("steps")
MOST_LOOSE = 10_000  # findings are packed when there are more of them
_FEWEST_PACKED = 16  # fewer take little more room as they are
_PACK_SIZE = 500

place = attrgetter("location", "rule", "key")
_group = attrgetter("field_steps", "type", "rule", "shared", "linked")


class Pack(NamedTuple):
    """Some consecutive findings, compressed, with the first and last at hand for sorting."""

    first: Finding
    last: Finding
    data: bytes

    def findings(self) -> Iterator[Finding]:
        return from_columns(_decompressed(self.data))

    def steps(self) -> set[Steps]:
        columns = _decompressed(self.data)
        return {*columns[_FIELD], *columns[_LOCATION][_STEPS]}


def pack(findings: Sequence[Finding]) -> Pack:
    return Pack(findings[0], findings[-1], _compressed(as_columns(findings)))


def as_columns(findings: Iterable[Finding]) -> list[Any]:
    """A tuple for each field of one or more findings. For their locations, it is a list of such tuples."""
    columns: list[Any] = list(zip(*findings, strict=True))
    columns[_LOCATION] = list(zip(*columns[_LOCATION], strict=True))
    return columns


def from_columns(columns: list[Any]) -> Iterator[Finding]:
    make = tuple.__new__  # twice as fast as `_make`
    columns[_LOCATION] = map(make, repeat(Location), zip(*columns[_LOCATION], strict=True))
    return map(make, repeat(Finding), zip(*columns, strict=True))


def merged(
    packs: Iterable[Pack], more: Iterable[Finding], key: Callable[[Finding], Any]
) -> Iterator[Finding]:
    """All the findings in the order of `key`, which each pack and `more` already have.

    Packs that do not overlap form a run, of which only one pack at a time is open.
    """
    import heapq

    runs: list[list[Pack]] = []
    for next_pack in sorted(packs, key=lambda item: key(item.first)):
        if run := next((run for run in runs if key(run[-1].last) <= key(next_pack.first)), None):
            run.append(next_pack)
        else:
            runs.append([next_pack])
    return heapq.merge(*(chain.from_iterable(map(Pack.findings, run)) for run in runs), more, key=key)


class Findings(Sequence[Finding]):
    """A compressed list of findings. Iterating unpacks a few at a time, and indexing all of them."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self.loose = list(findings)  # those that are not packed, in any order
        self._packs: list[Pack] = []
        self._samples: list[Pack] = []  # enough of the packed ones to make a `sample` from
        self._packed = 0
        self._is_sorted_to = 0

    def __len__(self) -> int:
        return self._packed + len(self.loose)

    def __iter__(self) -> Iterator[Finding]:
        if not self._packs:
            return iter(self._sorted())
        return merged(self._packs, self._sorted(), place)

    @overload
    def __getitem__(self, index: int) -> Finding: ...
    @overload
    def __getitem__(self, index: slice) -> list[Finding]: ...
    def __getitem__(self, index: int | slice) -> Finding | list[Finding]:
        self.unpack()
        return self._sorted()[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        return repr(list(self))

    def extend(self, findings: Iterable[Finding]) -> None:
        self.loose += findings
        if len(self.loose) > MOST_LOOSE:
            self.pack()

    def merge(self, other: "Findings") -> None:
        self.loose += other.loose
        self._packs += other._packs
        self._samples += other._samples
        self._packed += other._packed

    def pack(self) -> None:
        if len(self.loose) < _FEWEST_PACKED:
            return
        ordered = self._sorted()
        packs = [pack(ordered[at : at + _PACK_SIZE]) for at in range(0, len(ordered), _PACK_SIZE)]
        self._packs += packs
        self._samples += packs if len(packs) == 1 else [pack(sample(ordered))]
        self._packed += len(ordered)
        self.loose, self._is_sorted_to = [], 0

    def unpack(self) -> None:
        if self._packs:
            self.loose = list(self)
            self._packs, self._samples, self._packed, self._is_sorted_to = [], [], 0, len(self.loose)

    def sample(self) -> list[Finding]:
        kept = self.loose
        for pack in self._samples:
            kept = [*(sample(kept) if len(kept) > MOST_LOOSE else kept), *pack.findings()]
        return sample(kept)

    def in_name(self) -> list[Finding]:
        """Those that stand in the file's path. They come first, so no others are unpacked."""
        return [item for item in takewhile(lambda item: item.location.line <= 1, self) if item.is_in_name]

    def steps(self) -> Iterator[Steps]:
        """The steps to each finding's field and location, some more than once."""
        yield from {steps for item in self.loose for steps in (item.field_steps, item.location.steps)}
        for pack in self._packs:
            yield from pack.steps()

    def _sorted(self) -> list[Finding]:
        if self._is_sorted_to != len(self.loose):
            self.loose.sort(key=place)
            self._is_sorted_to = len(self.loose)
        return self.loose


class PackedValues(Collection[str]):
    """Many values, most of them packed into a third of the room. One that is added twice comes out twice."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._loose = list(values)
        self._packs: list[bytes] = []
        self._packed = 0

    def __len__(self) -> int:
        return self._packed + len(self._loose)

    def __iter__(self) -> Iterator[str]:
        return chain(chain.from_iterable(map(marshal.loads, self._packs)), self._loose)

    def __contains__(self, value: object) -> bool:
        return any(value == held for held in self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedValues) and set(self) == set(other)

    def update(self, values: Iterable[str]) -> None:
        if type(values) is PackedValues:
            self._packs += values._packs
            self._packed += values._packed
            values = values._loose
        self._loose += values
        if len(self._loose) > MOST_LOOSE:
            self._packs.append(marshal.dumps(self._loose, 2))
            self._packed += len(self._loose)
            self._loose = []


def _compressed(data: object) -> bytes:
    import pickle  # a scan of a few clean files would feel it

    return zlib.compress(pickle.dumps(data), 1)


def _decompressed(data: bytes) -> Any:
    import pickle

    return pickle.loads(zlib.decompress(data))


def packed(findings: Iterable[Finding]) -> Findings:
    """Collect findings without ever holding them all as objects."""
    result, left = Findings(), iter(findings)
    while batch := list(islice(left, MOST_LOOSE)):
        result.loose += batch
        result.pack()
    return result


def sample(findings: Iterable[Finding]) -> list[Finding]:
    """The first of the surest distinct values in each field. They score exactly as all the findings do."""
    ranked = sorted(findings, key=attrgetter("location"))
    ranked.sort(key=attrgetter("confidence"), reverse=True)
    groups: dict[object, dict[str, Finding]] = {}
    for group, run in groupby(ranked, _group):
        values = groups.setdefault(group, {})
        for finding in run:
            if len(values) == VALUES_COUNTED:
                break
            values.setdefault(finding.key, finding)
    return [finding for values in groups.values() for finding in values.values()]
