"""Saves content that git has no copy of, where it cannot be committed."""

import os
import time
from tempfile import mkdtemp

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.model import LintError
from hybridpii_lint.sources import git


class Backups:
    """The backups of one run, which share a folder."""

    def __init__(self) -> None:
        self.folder = ""  # made for the first backup, and readable only by the user

    def save(self, path: str, content: bytes) -> None:
        if git.holds(path):
            return
        self.folder = self.folder or mkdtemp(prefix=time.strftime("%Y%m%d-%H%M%S-"), dir=private_folder())
        steps = ["_up" if step == os.pardir else step.rstrip(":") for step in path.split("/")]
        backup = os.path.join(self.folder, *steps)
        os.makedirs(os.path.dirname(backup), exist_ok=True)
        write_atomically(backup, [content])


def state_folder() -> str:
    """The folder for backups and journals: in `.git`, or outside a repository among the user's own files."""
    try:
        return os.path.join(git.common_dir(), "hybridpii-backups")
    except LintError:
        home = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
        return os.path.join(home or os.path.expanduser("~/.local/state"), "hybridpii-backups")


def private_folder() -> str:
    """Create the state folder if it is missing, so that only the user can read it, and return it."""
    folder = state_folder()
    os.makedirs(folder, mode=0o700, exist_ok=True)
    write_atomically(os.path.join(folder, ".gitignore"), [b"*\n"])  # a home folder can be a repository
    return folder
