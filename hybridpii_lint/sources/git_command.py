"""Starts git, offline and with nothing in a scanned repository's settings able to start a program."""

import os
import subprocess
from collections.abc import Iterable

from hybridpii_lint.model import LintError

_GIT = (
    "git",
    "--no-replace-objects",  # what is stored and pushed counts, not what is shown in its place
    "--literal-pathspecs",
    *("-c", "core.fsmonitor=false"),  # a scanned repository's settings must not start a program
    *("-c", "diff.relative=false"),
)
# A partial clone would fetch what it lacks. The second variable stops a git that predates the first.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
# Git sets these for a hook. They hold only for its own repository, and only from its top.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


def one_line(*arguments: str, folder: str | None = None) -> str:
    return output(*arguments, folder=folder).removesuffix("\n")


def output(*arguments: str, feed: Iterable[str] = (), folder: str | None = None) -> str:
    return run(*arguments, feed=feed, folder=folder).decode(errors="surrogateescape")


def run(*arguments: str, feed: Iterable[str] = (), folder: str | None = None) -> bytes:
    """Git's output, given the lines in `feed`. With a `folder`, the repository is the one that holds it."""
    command, environment = [*_GIT, *arguments], os.environ | _OFFLINE
    if folder is not None:
        command[1:1] = ["-C", folder]
        environment = {name: value for name, value in environment.items() if name not in _HOOK_VARIABLES}
    lines = os.fsencode("".join(f"{line}\n" for line in feed))
    try:
        done = subprocess.run(command, input=lines, env=environment, capture_output=True, check=False)
    except OSError as error:
        raise LintError(f"cannot run git: {error.strerror}") from None
    if done.returncode == 0:
        return done.stdout
    if arguments[0] == "diff":  # outside a repository, it would complain of its options
        run("rev-parse", "--git-dir")
    complaints = done.stderr.decode(errors="replace").splitlines() or [f"exit code {done.returncode}"]
    reason = next((line for line in complaints if line.startswith("fatal: ")), complaints[0])
    raise LintError(f"git: {reason.removeprefix('fatal: ')}")


def object_server(folder: str) -> subprocess.Popen[bytes]:
    """Answers each id with a header line, the content and a line break, and streams what is large."""
    frugal = ("core.bigFileThreshold=4m", "core.packedGitWindowSize=16m", "core.packedGitLimit=128m")
    settings = [word for setting in frugal for word in ("-c", setting)]
    return subprocess.Popen(
        [*_GIT, "-C", folder, *settings, "cat-file", "--batch"],
        env=os.environ | _OFFLINE,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
