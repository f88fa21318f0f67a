"""Finds the baseline entry that a file had under its former name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from posixpath import basename

from hybridpii_lint.suppression.comparison import ALIKE, likeness

_SHORTLIST = 8
_FEW_FILES = 16


class Renames:
    """The entries that a file may take over."""

    def __init__(self, entries: Mapping[str, Sequence[str]]) -> None:
        self._tags = {name: Counter(tags) for name, tags in sorted(entries.items())}
        self._holders: dict[str, dict[str, None]] = {}  # ordered sets, so that a tie always ends the same way
        for name, tags in self._tags.items():
            for tag in tags:
                self._holders.setdefault(tag, {})[name] = None
        self._crowded = len(entries) > _FEW_FILES

    def find(self, name: str, tags: Sequence[str]) -> str | None:
        counts = Counter(tags)
        shared = Counter(chain.from_iterable(self._holders.get(tag, ()) for tag in counts))
        ending = "/" + basename(name)
        namesakes = [entry for entry in shared if f"/{entry}".endswith(ending)]
        namesakes.sort(key=shared.__getitem__, reverse=True)
        # Among many files, some will hold any one tag by chance, so that alone is no sign of a rename.
        others = [entry for entry, count in shared.most_common(_SHORTLIST) if count > 1 or not self._crowded]
        scores = {entry: likeness(self._tags[entry], counts) for entry in namesakes[:_SHORTLIST] + others}
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] >= ALIKE else None

    def take(self, entry: str) -> None:
        """An entry serves one file. A second file with the same data is a copy."""
        for tag in self._tags[entry]:
            del self._holders[tag][entry]
