"""The command as a process of its own, for what cannot be done to the process that runs the tests."""

import subprocess
import sys

import pytest

COMMAND = (sys.executable, "-m", "hybridpii_lint")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals, limits or devices")


def run(*arguments, shell='exec "$@"'):
    """`shell` is the script that starts the command, which is its "$@". It sets limits and redirections."""
    done = subprocess.run(
        ["sh", "-c", shell, "sh", *COMMAND, *arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert "Traceback" not in done.stderr
    assert "crashed" not in done.stdout + done.stderr
    return done
