"""Keeps each file's result between runs, so that an unchanged file is not scanned again.

An entry's secret comes from the file's path and content, and from the scanner's fingerprint. Whoever knows
all of a file but one value could find that value by trying secrets. So the secret of a result with a value
also takes a salt that is stored nowhere and is lost with the content: when it was written, to the nanosecond.
"""

import functools
import os
import pickle
import zlib
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from io import UnsupportedOperation
from typing import NamedTuple

from hybridpii_lint import cache
from hybridpii_lint.config.files import lies_in, repository_top
from hybridpii_lint.model import Blob, LintError, Unreadable
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.result_cache import sealed_store
from hybridpii_lint.scan.result_cache.fingerprint import fingerprint, stamp
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.sources import git, repositories

_NOBODYS = frozenset(("placeholder", "credit"))  # hidden values that are no secret
_MOST_FINDINGS = 50_000  # a larger result takes as long to load as to make
_SAVE_FROM = 4 << 20
_CHUNK = 1 << 20
_NANOSECONDS = 10**9


class _Secrets(NamedTuple):
    clean: bytes  # for a result that holds no value; empty if the path holds one
    salted: bytes  # for any other; empty if there is no salt
    stamp: tuple[int, ...]  # of a file on disk, when it was read


class ResultCache:
    """The results of some blobs, known by their index. `named` has the paths that hold a value."""

    def __init__(
        self, scanner: Scanner, blobs: Sequence[Blob], detail: Detail, named: Container[str]
    ) -> None:
        self._file = os.path.join(cache.folder(), "results.sqlite")
        self._scanner = scanner
        self._blobs = blobs
        self._detail = detail
        self._context = sha256(fingerprint(scanner) + bytes([detail.hidden, detail.diff]))
        self._unsaved: dict[bytes, bytes] = {}
        self._unsaved_size = 0
        self._secrets: dict[int, _Secrets] = {}
        self._top_of, self._packs = functools.cache(repositories.top_of), functools.cache(_stamp_of_packs)
        top = repository_top(os.getcwd())
        if not (top and lies_in(os.path.realpath(self._file), top)):  # or it could be committed
            for index, blob in enumerate(blobs):
                with suppress(OSError, Unreadable):  # the scan meets the same fault, and reports it
                    self._secrets[index] = self._secrets_of(blob, blob.path in named)

    def recall(self) -> Iterator[tuple[int, FileResult]]:
        """The results that are stored."""
        stored = sealed_store.load(self._file, [secrets.clean for secrets in self._secrets.values()])
        salted = [secrets.salted for secrets in self._secrets.values() if secrets.clean not in stored]
        stored |= sealed_store.load(self._file, salted)
        for index, secrets in self._secrets.items():
            content = stored.get(secrets.clean, stored.get(secrets.salted))
            if content is not None:
                yield index, self._unpacked(content)

    def note(self, index: int, result: FileResult) -> None:
        """Store a fresh result, unless the file could not be read or has changed in the meantime."""
        secrets = self._secrets.get(index)
        if not (secrets and result.is_whole) or result.size > _MOST_FINDINGS:
            return
        secret = secrets.salted if _may_hold_value(result) or not secrets.clean else secrets.clean
        with suppress(OSError):
            if secret and (not secrets.stamp or secrets.stamp == stamp(os.stat(self._blobs[index].path))):
                self._unsaved[secret] = content = _packed(result)
                self._unsaved_size += len(content)
        if self._unsaved_size >= _SAVE_FROM:
            self.save()

    def save(self) -> None:
        if self._unsaved:
            sealed_store.save(self._file, self._unsaved)
        self._unsaved, self._unsaved_size = {}, 0

    def _secrets_of(self, blob: Blob, is_named: bool) -> _Secrets:
        digest = self._context.copy()
        digest.update(
            ascii((blob.path, blob.role, self._scanner.overrides(blob.path), blob.content_id)).encode()
        )
        on_disk: tuple[int, ...] = ()
        if not blob.content_id:
            with blob.open() as stream:
                with suppress(UnsupportedOperation):
                    on_disk = stamp(os.fstat(stream.fileno()))
                while chunk := stream.read(_CHUNK if blob.size > _CHUNK else blob.size + 1):
                    digest.update(chunk)
        clean = b"" if is_named else digest.digest()
        salt = on_disk or (
            self._packs(self._top_of(blob.path.rpartition("/")[0] or ".")) if blob.role != "stdin" else ()
        )
        if not salt or not salt[-1] % _NANOSECONDS:  # whole seconds could be guessed
            return _Secrets(clean, b"", on_disk)
        digest.update(ascii((salt, self._detail.brief, self._detail.values)).encode())
        return _Secrets(clean, digest.digest(), on_disk)

    def _unpacked(self, content: bytes) -> FileResult:
        if content:
            result: FileResult = pickle.loads(zlib.decompress(content))
        else:
            result = FileResult(brief=False, lists_hidden=self._detail.hidden)
            result.was_read = True
        result.brief = self._detail.brief
        return result


def _stamp_of_packs(top: str) -> tuple[int, ...]:
    """The salt for the objects of the repository at `top`. A purge rewrites their packs."""
    try:
        return stamp(os.stat(os.path.join(git.common_dir(top or None), "objects", "pack")))
    except (OSError, LintError):
        return ()


def _packed(result: FileResult) -> bytes:
    """Nothing for most files, which were read and hold nothing."""
    is_empty = result.was_read and not (result.hidden_counts or result.skips or _may_hold_value(result))
    return b"" if is_empty else zlib.compress(pickle.dumps(result), 1)


def _may_hold_value(result: FileResult) -> bool:
    """A directive has a reason, and a skip inside a file names a member."""
    is_hiding = result.hidden or result.directives or not _NOBODYS.issuperset(result.hidden_counts)
    return bool(
        result.findings or result.people or is_hiding or any(skip.may_quote_file for skip in result.skips)
    )
