"""Expands `*.txt`, which the shells of Windows leave to the program."""

from collections.abc import Iterable
from glob import glob


def expanded(paths: Iterable[str]) -> list[str]:
    """Brackets are part of a name there. A pattern that matches nothing stays, to be reported as missing."""
    return [match for path in paths for match in sorted(glob(path.replace("[", "[[]"))) or [path]]
