"""Keeps each file's result between runs, so that an unchanged file is not scanned again.

Nothing here needs encrypting, because nothing comes from a file's text. A key is made of the file's path, its
stamp (`stamps.py`) and the scanner's fingerprint. An entry has positions in place of values (`entries.py`).
"""

import os
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256

from hybridpii_lint.cache import folder, remove_old_results
from hybridpii_lint.config.files import lies_in, repository_top
from hybridpii_lint.model import Blob, Unreadable
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.result_cache import entries, fingerprint, store
from hybridpii_lint.scan.result_cache.stamps import Stamps, is_settled, is_unchanged
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.settings import Override
from hybridpii_lint.sources.files import stamp

FILE = "result-cache.sqlite"
_MOST_FINDINGS = 2000  # a larger result takes as long to store and load as to make
_LARGEST_WITH_FINDINGS = 16 << 20  # bytes; such a file is read whole
_SAVE_FROM = 4 << 20
_KEY_BYTES = 16


class ResultCache:
    """The results of some blobs, known by their index.

    `named` has the paths that hold a value, and `started` is a time from before the scanner was made.
    """

    def __init__(
        self, scanner: Scanner, blobs: Sequence[Blob], detail: Detail, named: Container[str], started: int
    ) -> None:
        self._file = os.path.join(folder(), FILE)
        self._scanner = scanner
        self._blobs = blobs
        self._detail = detail
        self._unsaved: dict[bytes, bytes] = {}
        self._unsaved_size = 0
        self._keys: dict[int, bytes] = {}
        remove_old_results()
        top = repository_top(os.getcwd())
        if not (top and lies_in(os.path.realpath(self._file), top)):  # or it could be committed
            with suppress(OSError):  # a list of terms has gone
                if all(is_settled(stamp(os.stat(terms.file)), started) for terms in scanner.settings.terms):
                    self._keys = dict(self._make_keys(named))

    def recall(self) -> Iterator[tuple[int, FileResult]]:
        """The results that are stored and still hold."""
        stored = store.load(self._file, list(self._keys.values()))
        for index, key in self._keys.items():
            if key in stored and (result := self._loaded(stored[key], self._blobs[index])):
                yield index, result

    def note(self, index: int, result: FileResult) -> None:
        """Store a fresh result, unless the file could not be read or has changed in the meantime.

        What the user hid is never stored, as it depends on the allow-lists or on the text of a directive.
        """
        blob = self._blobs[index]
        size = result.size and max(result.size, result.counts.total())
        is_large = size > _MOST_FINDINGS or (size and blob.size > _LARGEST_WITH_FINDINGS)
        if index not in self._keys or not result.is_whole or result.used or is_large:
            return
        with suppress(OSError, Unreadable):
            entry = entries.dump(result, partial(_content, blob))
            if entry is not None and is_unchanged(blob):
                self._unsaved[self._keys[index]] = entry
                self._unsaved_size += len(entry)
        if self._unsaved_size >= _SAVE_FROM:
            self.save()

    def save(self) -> None:
        if self._unsaved:
            store.save(self._file, self._unsaved)
        self._unsaved, self._unsaved_size = {}, 0

    def _make_keys(self, named: Container[str]) -> Iterator[tuple[int, bytes]]:
        scanner, stamps = self._scanner, Stamps()
        context = fingerprint.fingerprint(scanner) + ascii((self._detail, os.getcwd())).encode()

        @cache
        def prefix(overrides: tuple[Override, ...]) -> bytes:
            # With an allow-list, even a brief result keeps each finding, so `_loaded` can check them all.
            facts = [item.disable for item in overrides], bool(scanner.allow_list(overrides))
            return sha256(context + ascii(facts).encode()).digest()

        for index, blob in enumerate(self._blobs):
            if blob.path not in named and (version := stamps.of(blob)):
                file = ascii((blob.path, blob.role, version)).encode()
                yield index, sha256(prefix(scanner.overrides(blob.path)) + file).digest()[:_KEY_BYTES]

    def _loaded(self, entry: bytes, blob: Blob) -> FileResult | None:
        """The result in an entry, unless the file has just changed or one of its values is now allowed."""
        if not entry:
            result = FileResult(brief=self._detail.brief, lists_hidden=self._detail.hidden)
            result.was_read = True
            return result
        try:
            result = entries.load(entry, partial(_content, blob))
        except (OSError, Unreadable):
            return None
        result.skips = [skip._replace(path=blob.path) for skip in result.skips]
        allowed = self._scanner.allow_list(self._scanner.overrides(blob.path))
        return None if allowed and any(map(allowed.match, result.findings)) else result


def _content(blob: Blob) -> bytes:
    with blob.open() as stream:
        content = stream.read()
    if not is_unchanged(blob):
        raise Unreadable("it changed during the scan")
    return content
