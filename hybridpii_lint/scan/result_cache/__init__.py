"""Keeps each file's result between runs, so that an unchanged file is not scanned again.

Nothing here needs encrypting, because nothing comes from a file's text. A key is made of the file's path, its
stamp (`stamps.py`) and the scanner's fingerprint. An entry has positions in place of values (`entries.py`).
"""

import marshal
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256

from hybridpii_lint import word_lists
from hybridpii_lint.cache import folder, remove_old_results
from hybridpii_lint.config.files import lies_in, repository_top
from hybridpii_lint.model import Blob, Unreadable
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.result_cache import entries, fingerprint, store
from hybridpii_lint.scan.result_cache.contents import LARGEST, contents_of
from hybridpii_lint.scan.result_cache.stamps import Stamps, is_settled, is_unchanged
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.settings import Override
from hybridpii_lint.sources.files import stamp

FILE = "result-cache.sqlite"
_MOST_FINDINGS = 2000  # a larger result takes as long to store and load as to make
_SAVE_FROM = 4 << 20
_KEY_BYTES = 16


class ResultCache:
    """The results of some blobs, by their index. `started` is a time from before the scanner was made."""

    def __init__(self, scanner: Scanner, blobs: Sequence[Blob], detail: Detail, started: int) -> None:
        self._file = os.path.join(folder(), FILE)
        self._scanner = scanner
        self._blobs = blobs
        self._detail = detail
        self._unsaved: dict[bytes, bytes] = {}
        self._unsaved_size = 0
        self._keys: dict[int, bytes] = {}
        self._shared: dict[bytes, FileResult] = {}  # by entry
        remove_old_results()
        top = repository_top(os.getcwd())
        if not (top and lies_in(os.path.realpath(self._file), top)):  # or it could be committed
            with suppress(OSError):  # a list of terms has gone
                if all(is_settled(stamp(os.stat(terms.file)), started) for terms in scanner.settings.terms):
                    self._keys = dict(self._make_keys())
        found = store.load(self._file, list(self._keys.values()))
        self.stored = {index: found[key] for index, key in self._keys.items() if key in found}

    def recall(self) -> Iterator[tuple[int, FileResult]]:
        """The results that are stored and still hold."""
        for index, entry in self.stored.items():
            if result := self._recalled(entry, self._blobs[index]):
                yield index, result

    def note(self, index: int, result: FileResult) -> None:
        """Store a fresh result, unless the file could not be read or has changed in the meantime.

        What the user hid is never stored, as it depends on the allow-lists or on the text of a directive.
        The file's path must hold no value, since the key is a digest of it.
        """
        blob = self._blobs[index]
        size = max(result.size, result.counts.total())
        is_large = size > _MOST_FINDINGS or (blob.size > LARGEST and _has_text(result))
        if index not in self._keys or not result.is_whole or result.used or is_large:
            return
        with suppress(OSError, Unreadable), word_lists.in_force(self._scanner.rules.lists):
            entry = entries.dump(result, contents_of(blob))
            if entry is not None and is_unchanged(blob):
                self._unsaved[self._keys[index]] = entry
                self._unsaved_size += len(entry)
        if self._unsaved_size >= _SAVE_FROM:
            self.save()

    def save(self) -> None:
        if self._unsaved:
            store.save(self._file, self._unsaved)
        self._unsaved, self._unsaved_size = {}, 0

    def _make_keys(self) -> Iterator[tuple[int, bytes]]:
        scanner, stamps = self._scanner, Stamps()
        context = fingerprint.fingerprint(scanner) + ascii((self._detail, os.getcwd())).encode()

        @cache
        def prefix(overrides: tuple[Override, ...]) -> bytes:
            # With an allow-list, even a brief result keeps each finding, so `_loaded` can check them all.
            facts = [item.disable for item in overrides], bool(scanner.allow_list(overrides))
            return sha256(context + ascii(facts).encode()).digest()

        for index, blob in enumerate(self._blobs):
            if version := stamps.of(blob):
                file = marshal.dumps((blob.path, blob.role, version), 2)  # later versions vary for equal data
                yield index, sha256(prefix(scanner.overrides(blob.path)) + file).digest()[:_KEY_BYTES]

    def _recalled(self, entry: bytes, blob: Blob) -> FileResult | None:
        """The result in an entry. Brief results are only ever read, so equal ones without text are shared."""
        if not (result := self._shared.get(entry)):
            result = self._loaded(entry, blob)
            if result and self._detail.brief and not _has_text(result):
                self._shared[entry] = result
        return result.with_skips_at(blob.path) if result and result.skips else result

    def _loaded(self, entry: bytes, blob: Blob) -> FileResult | None:
        """Load an entry, unless the file has just changed or one of its values is now allowed."""
        if not entry:
            clean = FileResult(brief=self._detail.brief, lists_hidden=self._detail.hidden)
            clean.was_read = True
            return clean
        try:
            with word_lists.in_force(self._scanner.rules.lists):
                result = entries.load(entry, contents_of(blob))
        except (OSError, Unreadable):
            return None
        allowed = self._scanner.allow_list(self._scanner.overrides(blob.path))
        return None if result and allowed and any(map(allowed.match, result.findings)) else result


def _has_text(result: FileResult) -> bool:
    """True if a result holds text from its file, which is then read again when its entry is loaded."""
    return bool(result.size or any(skip.inner_reason for skip in result.skips))
