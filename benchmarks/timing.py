"""Times whole processes, and measures their memory."""

import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

LINT = str(Path(sys.executable).with_name("hybridpii-lint"))
FIRST_SCAN = (LINT, "--no-cache")

Command = Sequence[str | Path]
Row = tuple[str, ...]


def seconds(command: Command, folder: Path, runs: int = 3, stdin: bytes = b"") -> float:
    """The median wall time of `runs` runs."""
    return statistics.median(_once(command, folder, stdin) for _ in range(runs))


def side_by_side(commands: Sequence[Command], folder: Path, runs: int) -> list[float]:
    """Each command's median. They take turns, so that a slow spell of the machine hits all alike."""
    rounds = [[_once(command, folder) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def _once(command: Command, folder: Path, stdin: bytes = b"") -> float:
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, input=stdin, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    if done.returncode not in (0, 1):
        print(f"exit {done.returncode} in {folder}: {command} {done.stderr[-200:]!r}", file=sys.stderr)
    return time.perf_counter() - start


def peak_megabytes(command: Command, folder: Path) -> float:
    """The most memory that a process and its workers held together, sampled from Linux's /proc."""
    peak = 0
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError, IndexError):
                workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
                rollups = [Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in (process.pid, *workers)]
                peak = max(peak, sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups))
            time.sleep(0.02)
    return peak / 1024


def show(duration: float) -> str:
    return f"{duration * 1000:.0f} ms" if duration < 0.3 else f"{duration:.2f} s"
