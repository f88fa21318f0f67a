"""Signals, closed streams and full disks end a run cleanly, and old files survive."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.cli.process import COMMAND, on_linux, run
from tests.findings import ssn

pytestmark = on_linux

NO_ROOM = 'ulimit -f 1; exec "$@"'  # a write past the first block fails, as on a full disk


def staff(people):
    return "id,ssn\n" + "".join(f"{n},{ssn(n)}\n" for n in range(people))


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def busy_workers(pid):
    """The children that have used a twentieth of a second, and so are past starting."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    ticks = [
        int(Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[11]) for child in children
    ]
    return sum(used >= 5 for used in ticks)


@pytest.mark.parametrize(
    ("send", "number", "code"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, -signal.SIGTERM)],
    ids=["Ctrl-C", "kill"],
)
def test_a_signal_leaves_no_message_no_file_and_no_worker(send, number, code):
    Path("0.csv").write_text(staff(50_000))
    for copy in range(1, 100):
        os.link("0.csv", f"{copy}.csv")
    before = os.listdir()
    scan = subprocess.Popen(
        [*COMMAND, "--jobs=2", "--format=json", "--output=report.json", *before],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    try:
        while scan.poll() is None and busy_workers(scan.pid) < 2:
            time.sleep(0.01)
        send(scan.pid, number)
        output, _ = scan.communicate(timeout=20)  # ends only when every worker has closed the pipe
    finally:
        with suppress(ProcessLookupError):
            os.killpg(scan.pid, signal.SIGKILL)
    assert (scan.returncode, output) == (code, b"")
    assert os.listdir() == before


@pytest.mark.parametrize("arguments", [["--format=json"], ["--fix", "--dry-run"]])
def test_a_closed_pipe_keeps_the_exit_code(arguments):
    Path("staff.csv").write_text(staff(100))
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, *arguments], stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("redirection", [">&-", "2>&-", "2>/dev/full"])
def test_a_stream_that_cannot_be_written_keeps_the_exit_code(redirection):
    Path("notes.txt").write_text("harmless\n")
    assert run(shell=f'exec "$@" {redirection}').returncode == 0
    assert run("--no-such-flag", shell=f'exec "$@" {redirection}').returncode == 2


def test_a_report_that_cannot_be_printed_is_exit_2():
    done = run(shell='exec "$@" >/dev/full')
    assert done.returncode == 2
    assert "No space left" in done.stderr


def test_output_does_not_depend_on_the_terminals_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    Path("名簿.csv").write_text(staff(1))
    assert "Fixed 名簿.csv" in run("--fix").stdout


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["--format=json", "--output=report.json"], "report.json"),
        (["--update-baseline"], ".hybridpii-baseline.json"),
        (["--fix"], "staff.csv"),
    ],
)
def test_a_full_disk_leaves_the_old_file(arguments, name):
    Path("staff.csv").write_text(staff(1))
    run(*arguments)
    Path("staff.csv").write_text(staff(500))
    before = contents()
    done = run(*arguments, shell=NO_ROOM)
    assert done.returncode == 2
    assert any(name in line and "too large" in line for line in (done.stdout + done.stderr).splitlines())
    assert contents() == before


def test_runs_that_share_a_new_cache_and_then_a_corrupt_one(tmp_path, monkeypatch):
    cache = tmp_path / "cache"
    monkeypatch.setenv("HYBRIDPII_CACHE", str(cache))
    Path("staff.csv").write_text(staff(2))
    together = run(shell='"$@" & "$@"; wait').stdout
    for entry in cache.iterdir():
        entry.write_bytes(entry.read_bytes()[:-9] + b"corrupted")
    alone = run()
    assert alone.returncode == 1
    assert sorted(together.splitlines()) == sorted(alone.stdout.splitlines() * 2)
