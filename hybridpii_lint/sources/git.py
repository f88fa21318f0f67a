"""Every call to git."""

import os
import subprocess

from hybridpii_lint.model import LintError


def ignored(folder: str) -> list[str]:
    """Untracked paths under `folder` that git ignores."""
    command = ["git", "-C", folder, "ls-files", "-z", "-o", "-i", "--exclude-standard", "--directory"]
    try:
        return os.fsdecode(subprocess.run(command, capture_output=True, check=True).stdout).split("\0")
    except (OSError, subprocess.CalledProcessError):
        raise LintError("git failed") from None
