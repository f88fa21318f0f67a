"""Finds the former name of a file by its values, where git cannot tell it from the lines."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain
from posixpath import basename

from hybridpii_lint.suppression.decision import RECORD_ID
from hybridpii_lint.suppression.fingerprints import ALIKE, likeness

_SHORTLIST = 8
_FEW_FILES = 16


class Renames:
    """Matches a new file with the files that are gone, given the fingerprints of each one's values."""

    def __init__(self, entries: Mapping[str, Iterable[str]]) -> None:
        self._fingerprints = {name: Counter(fingerprints) for name, fingerprints in sorted(entries.items())}
        self._holders: dict[str, dict[str, None]] = {}  # ordered sets, so that a tie always ends the same way
        for name, fingerprints in self._fingerprints.items():
            for fingerprint in fingerprints:
                self._holders.setdefault(fingerprint, {})[name] = None
        self._crowded = len(entries) > _FEW_FILES

    def find(self, name: str, fingerprints: Iterable[str]) -> str | None:
        """Return the name of the entry that is most like a file, or None if none is like enough."""
        counts = Counter(fingerprints)
        shared = Counter(chain.from_iterable(self._holders.get(fingerprint, ()) for fingerprint in counts))
        ending = "/" + basename(name)
        namesakes = [entry for entry in shared if f"/{entry}".endswith(ending)]
        namesakes.sort(key=shared.__getitem__, reverse=True)
        # Among many files, some will hold a given fingerprint by chance, so one alone is no sign of a rename.
        others = [entry for entry, count in shared.most_common(_SHORTLIST) if count > 1 or not self._crowded]
        scores = {
            entry: _likeness(self._fingerprints[entry], counts) for entry in namesakes[:_SHORTLIST] + others
        }
        best = max(scores, key=scores.__getitem__, default=None)
        return best if best and scores[best] >= ALIKE else None

    def take(self, entry: str) -> None:
        """Use up an entry, so that a second file with the same data counts as a copy."""
        for fingerprint in self._fingerprints[entry]:
            del self._holders[fingerprint][entry]


def _likeness(old: Counter[str], new: Counter[str]) -> float:
    """Record ids count only if the old file has some, because baselines of formats 1 and 2 store none."""
    if not any(item.startswith(RECORD_ID) for item in old):
        new = Counter({item: count for item, count in new.items() if not item.startswith(RECORD_ID)})
    return likeness(old, new)
