"""Opens files, and spells their paths."""

import os
from typing import BinaryIO

from hybridpii_lint.config.files import slashed
from hybridpii_lint.model import Skip


def open_file(path: str) -> BinaryIO:
    """Without a buffer, which doubles the cost of opening: text is read in large pieces."""
    return open(path, "rb", buffering=0)


def failed(path: str, error: OSError) -> Skip:
    return Skip(path, f"cannot be read: {error.strerror}", error=True)


def relative(path: str) -> str:
    """`path` as reports spell it: from the current folder, with forward slashes and no `./`."""
    if os.path.isabs(path) or ".." in path:  # links on the way decide where these lead
        folder, name = os.path.split(path)
        return slashed(os.path.join(os.path.realpath(folder), name))
    return path and os.path.normpath(path).replace(os.sep, "/")
