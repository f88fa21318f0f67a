"""A run that is terminated or killed leaves no temporary files."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.process import on_linux
from tests.repos import Repo

pytestmark = on_linux

FILES = dict.fromkeys(["a.txt", "b.txt", "c.txt"], "margaret.okafor71@gmail.com\n")
# Sends itself the signal at a call of `os.<step>`, once the folder holds this many temporary files.
SCRIPT = """
import glob, os, signal, sys
from hybridpii_lint.cli import main

number, step, count, *arguments = sys.argv[1:]
for default in (signal.SIGTERM, signal.SIGHUP):  # a background job may ignore them
    signal.signal(default, signal.SIG_DFL)
real = getattr(os, step)

def signalling(*given):
    if len(glob.glob(".hybridpii-*.tmp")) == int(count):
        os.kill(os.getpid(), int(number))
    return real(*given)

setattr(os, step, signalling)
sys.exit(main(arguments))
"""


@pytest.fixture(autouse=True)
def _repository(lint, tmp_path):
    Repo.init(tmp_path).commit(FILES)


def stopped(name, step, count, *arguments):
    command = [sys.executable, "-c", SCRIPT, str(int(getattr(signal, name))), step, str(count), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def work_tree():
    return {name: Path(name).read_text() for name in os.listdir() if name != ".git"}


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_while_writing_changes_nothing(name):
    done = stopped(name, "fsync", 2, "--fix")
    assert done.returncode == 130 and "No file was changed" in done.stdout
    assert work_tree() == FILES


def test_a_signal_while_renaming_waits_for_the_last_file():
    done = stopped("SIGTERM", "replace", 2, "--fix")
    assert done.returncode == 130 and "Fixed c.txt" in done.stdout
    assert work_tree().keys() == FILES.keys() and "okafor" not in str(work_tree())


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_the_next_run_clears_up_after_a_kill(lint, step):
    assert stopped("SIGKILL", step, 2, "--fix").returncode == -signal.SIGKILL
    assert lint("--fix")[0] == 0
    assert work_tree().keys() == FILES.keys() and len(set(work_tree().values())) == 1
    assert not list(Path(".git/hybridpii-backups").glob("*.json"))


def test_a_signal_while_a_report_is_written():
    assert stopped("SIGTERM", "fsync", 1, "--output", "report.txt").returncode == -signal.SIGTERM
    assert work_tree().keys() == {*FILES, "report.txt"}
