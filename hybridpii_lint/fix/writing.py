"""Changes all files of a run or none, so that a run which stops halfway breaks no joins.

Each new content is first written beside its file. Then a journal lists these drafts, and they are renamed
into place. The journal holds paths, sizes and times, and nothing that is derived from a file's content.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from hybridpii_lint.atomic import write_atomically, write_beside
from hybridpii_lint.fix.backups import Backups, private_folder, state_folder
from hybridpii_lint.model import Unreadable

_JOURNALS = "unfinished-*.json"


class Transaction:
    def __init__(self) -> None:
        self.backups = Backups()
        self._drafts: dict[str, tuple[str, str, list[int]]] = {}  # the draft, the real path and its stamp
        self._journal = ""

    def stage(self, path: str, old: bytes, new: bytes) -> None:
        stamp = _stamp(path)
        if Path(path).read_bytes() != old:
            raise Unreadable("it changed while it was being fixed")
        try:
            self.backups.save(path, old)
        except OSError as error:
            raise Unreadable(f"no backup could be made: {reason_for(error)}") from None
        real = os.path.realpath(path)
        self._drafts[path] = write_beside(real, [new]), real, stamp

    def commit(self) -> None:
        """Put the drafts in place. If this raises, the journal stays for `finish_earlier_runs`."""
        entries = list(self._drafts.values())
        if len(entries) > 1:
            journal = os.path.join(private_folder(), _JOURNALS.replace("*", os.urandom(6).hex()))
            write_atomically(journal, [json.dumps(entries).encode()])
            self._journal = journal
        for draft, real, _ in entries:
            with suppress(FileNotFoundError):  # a run that started meanwhile has finished this one
                os.replace(draft, real)
        if self._journal:
            Path(self._journal).unlink(missing_ok=True)

    def close(self) -> list[str]:
        """The paths that were changed. Drafts that no journal lists are removed."""
        changed = [path for path, (draft, _, _) in self._drafts.items() if not os.path.exists(draft)]
        for draft, _, _ in () if self._journal else self._drafts.values():
            Path(draft).unlink(missing_ok=True)
        return changed


def finish_earlier_runs() -> Iterator[str]:
    """Put in place what a stopped run left of files in the current folder's tree, and say so."""
    here = Path.cwd().resolve()
    for journal in sorted(Path(state_folder()).glob(_JOURNALS)):
        entries: Sequence[tuple[str, str, list[int]]] = json.loads(journal.read_bytes())
        if not any(Path(real).is_relative_to(here) for _, real, _ in entries):
            continue
        finished = changed = 0
        for draft, real, stamp in entries:
            if not os.path.exists(draft):
                continue
            if os.path.exists(real) and _stamp(real) == stamp:
                os.replace(draft, real)
                finished += 1
            else:
                os.unlink(draft)
                changed += 1
        journal.unlink(missing_ok=True)
        if finished:
            yield f"Finished an earlier run: {finished:,} more fixed."
        if changed:
            yield f"Files that changed since an earlier run stopped, and no longer join with it: {changed:,}."


def reason_for(error: Exception) -> str:
    return (error.strerror or "it cannot be accessed") if isinstance(error, OSError) else str(error)


def _stamp(path: str) -> list[int]:
    status = os.stat(path)
    return [status.st_size, status.st_mtime_ns]
