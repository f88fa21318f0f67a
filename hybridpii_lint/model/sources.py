"""What the sources give: the files to scan, and those that were left out."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any, BinaryIO, Literal, NamedTuple

from hybridpii_lint.model.errors import Damaged, Unreadable

STANDARD_INPUT = "<stdin>"  # its path in reports


class Commit(NamedTuple):
    id: str
    date: str  # ISO 8601

    @property
    def time(self) -> float:
        """Its date as a number that can be compared, whatever the time zone."""
        from datetime import datetime  # few runs need it

        try:
            return datetime.fromisoformat(self.date).timestamp()
        except ValueError:  # git accepts any date
            return 0


class Blob(NamedTuple):
    """One version of one file."""

    path: str  # relative to the current folder, with forward slashes
    size: int
    open: Callable[[], BinaryIO]  # picklable; may be called again; raises OSError or Unreadable
    role: Literal["file", "stdin", "message"] = "file"
    content_id: str = ""  # in a scan of commits, the id of the git object that holds the file or message

    @property
    def name(self) -> str:
        """The path that says how it is read."""
        return "COMMIT_EDITMSG" if self.role == "message" else self.path

    @classmethod
    def of(cls, path: str, content: bytes, **fields: Any) -> "Blob":
        return cls(path, len(content), partial(BytesIO, content), **fields)


class Version(NamedTuple):
    """A file to scan, and where it stands in git's history."""

    blob: Blob
    base: Blob | None = None  # under `--diff`, the same file at the merge base
    # In a scan of commits. A version without a `commit` is outside the range, and is only compared with.
    commit: Commit | None = None  # the one that brought this version in
    lineage: str = ""  # the same for all versions of a file, across renames
    before_range: bool = False
    at_head: bool = False
    # For a file that git takes for new, the files that the change deletes. It may be one of them, renamed.
    deleted: tuple[Blob, ...] = ()

    @property
    def path(self) -> str:
        return self.blob.path


class Skip(NamedTuple):
    """A file, or something in one, that was not read: either on purpose, or by an `error`."""

    path: str
    reason: str
    error: bool = False  # it should have been read, so the exit code is 2
    pictures: int = 0  # the pictures and scanned pages in it that OCR would read
    damaged: bool = False  # the content is corrupt or cut short
    inner_reason: str = ""  # if `reason` starts with a place in the file, such as a member's name: the rest

    @classmethod
    def for_error(cls, path: str, error: Unreadable) -> "Skip":
        return cls(path, str(error), error=True, damaged=isinstance(error, Damaged))

    def within(self, path: str, place: str) -> "Skip":
        """The same skip, as one of the file at `path` that holds this content at `place`."""
        reason = f"{place}: {self.reason}" if place else self.reason
        return self._replace(path=path, reason=reason, inner_reason=self.inner_reason or self.reason)

    @property
    def may_quote_file(self) -> bool:
        """Whether the reason may hold text from the file, such as a member's name."""
        return self.error or bool(self.inner_reason)
