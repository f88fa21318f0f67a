"""Findings as compressed columns, at a twentieth of their size as objects."""

import heapq
import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from hybridpii_lint.model import Finding, Location, Steps

_LOCATION, _FIELD = map(Finding._fields.index, ("location", "field_steps"))
_STEPS = Location._fields.index("steps")


class Pack(NamedTuple):
    first: Finding
    last: Finding
    data: bytes

    def findings(self) -> Iterator[Finding]:
        columns = self._columns()
        columns[_LOCATION] = map(Location._make, zip(*columns[_LOCATION], strict=True))
        return map(Finding._make, zip(*columns, strict=True))

    def steps(self) -> set[Steps]:
        columns = self._columns()
        return {*columns[_FIELD], *columns[_LOCATION][_STEPS]}

    def _columns(self) -> Any:
        return pickle.loads(zlib.decompress(self.data))


def pack(findings: Sequence[Finding]) -> Pack:
    columns: list[Any] = list(zip(*findings, strict=True))
    columns[_LOCATION] = list(zip(*columns[_LOCATION], strict=True))
    return Pack(findings[0], findings[-1], zlib.compress(pickle.dumps(columns), 1))


def merged(
    packs: Iterable[Pack], more: Iterable[Finding], key: Callable[[Finding], Any]
) -> Iterator[Finding]:
    """All the findings in the order of `key`, which each pack and `more` already have.

    Packs that do not overlap form a run, of which only one pack at a time is open.
    """
    runs: list[list[Pack]] = []
    for next_pack in sorted(packs, key=lambda item: key(item.first)):
        if run := next((run for run in runs if key(run[-1].last) <= key(next_pack.first)), None):
            run.append(next_pack)
        else:
            runs.append([next_pack])
    return heapq.merge(*(chain.from_iterable(map(Pack.findings, run)) for run in runs), more, key=key)
