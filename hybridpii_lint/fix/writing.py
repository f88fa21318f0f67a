"""Changes all files of a run or none, so that a run which stops halfway breaks no joins.

First a journal lists the temporary files to come. Each new content is then written beside its file. When all
are written, the journal is renamed to say so, and they are renamed into place. If the process is killed, the
next run reads the journal, and either removes the temporary files or puts the rest of them in place.
The journal holds paths, sizes and times, and nothing that is derived from a file's content.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hybridpii_lint.atomic import temporary_beside, write_atomically, write_temporary
from hybridpii_lint.fix.backups import Backups, private_folder, state_folder
from hybridpii_lint.model import Unreadable

_WRITING, _RENAMING = "writing-*.json", "unfinished-*.json"  # the journal's name in each phase


class _Rename(NamedTuple):
    temporary: str
    real_path: str
    stamp: list[int]  # of the file that is to be replaced


class Transaction:
    """Writes the files of one run, as the module's docstring describes."""

    def __init__(self) -> None:
        self.backups = Backups()
        self._renames: dict[str, _Rename] = {}  # by path
        self._id = os.urandom(6).hex()
        self._folder = ""
        self._is_committed = False

    def begin(self, paths: Iterable[str]) -> None:
        """Record the temporary files of these paths, before any of them exists."""
        for path in paths:
            real_path = os.path.realpath(path)
            self._renames[path] = _Rename(temporary_beside(real_path), real_path, _stamp(path))
        self._folder = private_folder()
        write_atomically(self._journal(_WRITING), [json.dumps(list(self._renames.values())).encode()])

    def stage(self, path: str, old: bytes, new: bytes) -> None:
        if Path(path).read_bytes() != old:
            raise Unreadable("it changed while it was being fixed; run --fix again")
        try:
            self.backups.save(path, old)
        except OSError as error:
            raise Unreadable(f"no backup could be made: {reason_for(error)}") from None
        write_temporary(self._renames[path].temporary, self._renames[path].real_path, [new])

    def commit(self) -> None:
        """Put the new files in place. If this stops halfway, the journal stays for `finish_earlier_runs`."""
        try:
            os.replace(self._journal(_WRITING), self._journal(_RENAMING))
        except FileNotFoundError:
            raise Unreadable("another run of --fix started meanwhile") from None
        self._is_committed = True
        for temporary, real_path, _ in self._renames.values():
            with suppress(FileNotFoundError):  # a run that started meanwhile has finished this one
                os.replace(temporary, real_path)

    def close(self) -> list[str]:
        """The paths that were changed. Temporary files stay only if a later run must put them in place."""
        waiting = {path for path, rename in self._renames.items() if os.path.exists(rename.temporary)}
        changed = [path for path in self._renames if self._is_committed and path not in waiting]
        if self._folder and not (changed and waiting):
            for phase in (_RENAMING, _WRITING):
                Path(self._journal(phase)).unlink(missing_ok=True)
            for path in waiting:
                Path(self._renames[path].temporary).unlink(missing_ok=True)
        return changed

    def _journal(self, phase: str) -> str:
        return os.path.join(self._folder, phase.replace("*", self._id))


def finish_earlier_runs() -> Iterator[str]:
    """Undo or finish what a killed run left in the current folder's tree, and say so."""
    for journal, renames in _journals(_WRITING):
        with suppress(FileNotFoundError):  # its run is alive, and has begun to rename
            journal.unlink()
            for rename in renames:
                Path(rename.temporary).unlink(missing_ok=True)
    for journal, renames in _journals(_RENAMING):
        finished = changed = 0
        for temporary, real_path, stamp in renames:
            if not os.path.exists(temporary):
                continue
            if os.path.exists(real_path) and _stamp(real_path) == stamp:
                os.replace(temporary, real_path)
                finished += 1
            else:
                os.unlink(temporary)
                changed += 1
        journal.unlink(missing_ok=True)
        if finished:
            yield f"Finished an earlier run: {finished:,} more fixed."
        if changed:
            yield f"Files that changed since an earlier run stopped, and no longer join with it: {changed:,}."


def _journals(phase: str) -> Iterator[tuple[Path, list[_Rename]]]:
    """The journals in this phase that list a file in the current folder's tree."""
    here = Path.cwd().resolve()
    for journal in sorted(Path(state_folder()).glob(phase)):
        with suppress(FileNotFoundError):  # its run has just ended
            renames = [_Rename(*entry) for entry in json.loads(journal.read_bytes())]
            if any(Path(rename.real_path).is_relative_to(here) for rename in renames):
                yield journal, renames


def reason_for(error: Exception) -> str:
    return (error.strerror or "it cannot be accessed") if isinstance(error, OSError) else str(error)


def _stamp(path: str) -> list[int]:
    status = os.stat(path)
    return [status.st_size, status.st_mtime_ns]
