"""How a baseline names files: from its root, with a fingerprint in place of any value in the path."""

import fnmatch
import glob
import os
import re
from collections.abc import Collection, Sequence

from hybridpii_lint.config.files import lies_in, repository_top, slashed
from hybridpii_lint.model import Finding
from hybridpii_lint.suppression.fingerprints import fingerprint


class EntryNames:
    """Converts between the paths of files and the names of their entries in one baseline."""

    def __init__(self, baseline_file: str) -> None:
        self._root = _root(baseline_file)
        self._at_root = self._root == os.getcwd()
        self.files: Collection[str] | None = None  # on a server, these paths stand in for the disk

    def of(self, path: str, findings: Sequence[Finding] = ()) -> str:
        """Convert a path from the current folder to its entry's name."""
        name = path if self._at_root else slashed(path, self._root)
        for finding in findings:
            if finding.is_in_name:
                name = name.replace(finding.value, f"<{fingerprint(finding)}>")
        return name

    def path_of(self, name: str) -> str:
        """Convert a baseline entry's name to a path from the current folder."""
        return slashed(os.path.join(self._root, name))

    def on_disk(self, name: str) -> set[str]:
        """The files, from the root, that `name` can stand for."""
        if "<" not in name:
            if self.files is not None:
                return {name} if self.path_of(name) in self.files else set()
            return {name} if os.path.lexists(os.path.join(self._root, name)) else set()
        pattern = re.sub("<[^<>]*>", "*", glob.escape(name))
        if self.files is not None:
            return set(fnmatch.filter(map(self.of, self.files), pattern))
        matches = glob.iglob(pattern, root_dir=self._root, include_hidden=True)
        return {match.replace(os.sep, "/") for match in matches}

    def lies_in(self, name: str, paths: set[str]) -> bool:
        """Whether `name` is one of these absolute paths, or in one of them."""
        path = os.path.normpath(os.path.join(self._root, name))
        while path not in paths:
            if path == os.path.dirname(path):
                return False
            path = os.path.dirname(path)
        return True


def _root(file: str) -> str:
    """The baseline's folder, or the repository if the baseline is kept outside it."""
    folder = os.path.realpath(os.path.dirname(file))
    top = repository_top(os.getcwd())
    return folder if top is None or lies_in(folder, top) else top
