"""Shows that `--staged` does not grow with the repository, nor `--history` with the number of commits.

Usage: python benchmarks/git_scale.py
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

LINTER = Path(sys.executable).with_name("hybridpii-lint")
WORDS = ("count", "index", "total", "offset", "buffer", "result", "limit", "value", "width", "state")
FILES_IN_HISTORY = 200
MB = 1_000_000

Files = Mapping[str, bytes]


def source_code(seed: int, size: int) -> bytes:
    """`size` bytes that look like a program and differ for each seed."""
    word = random.Random(seed).choice
    lines = (f"{word(WORDS)}_{word(WORDS)} = {word(WORDS)}({word(WORDS)})\n" for _ in range(size // 24))
    return (f"# revision {seed}\n" + "".join(lines)).encode()[:size]


def repository(folder: Path, commits: Iterable[Files]) -> Path:
    """A repository with these commits, and the last one in its index."""
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", folder], check=True)
    script = b"".join(_import_script(commits))
    subprocess.run(["git", "fast-import", "--quiet"], cwd=folder, input=script, check=True)
    subprocess.run(["git", "read-tree", "HEAD"], cwd=folder, check=True)
    return folder


def _import_script(commits: Iterable[Files]) -> Iterator[bytes]:
    for number, files in enumerate(commits):
        message = b"Change the parser, step %d" % number
        yield b"commit refs/heads/main\ncommitter Jane Doe <jane@example.com> %d +0000\n" % (10**9 + number)
        yield b"data %d\n%s\n" % (len(message), message)
        for path, content in files.items():
            yield b"M 100644 inline %s\ndata %d\n%s\n" % (path.encode(), len(content), content)


def best_seconds(folders: Iterable[Path], mode: str, runs: int) -> list[float]:
    """The quickest whole run in each folder. They take turns, so that a busy moment hits all alike."""
    best = dict.fromkeys(folders, float("inf"))
    for _ in range(runs):
        for folder in best:
            start = time.perf_counter()
            subprocess.run([LINTER, mode], cwd=folder, check=True, capture_output=True)
            best[folder] = min(best[folder], time.perf_counter() - start)
    return list(best.values())


def staged(work: Path) -> bool:
    sizes = (0, 50_000)
    folders = []
    for size in sizes:
        files = {f"package_{number // 100}/module_{number}.py": b"# %d\n" % number for number in range(size)}
        folder = repository(work / f"files-{size}", [files])
        (folder / "package_0").mkdir()
        (folder / "package_0/module_0.py").write_bytes(source_code(0, 2000))
        subprocess.run(["git", "add", "package_0/module_0.py"], cwd=folder, check=True)
        folders.append(folder)
    times = best_seconds(folders, "--staged", runs=30)
    print("| Files in the repository | `--staged`, one changed file | Ratio |\n|---:|---:|---:|")
    for size, seconds in zip(sizes, times, strict=True):
        print(f"| {size:,} | {seconds * 1000:.0f} ms | {seconds / times[0]:.2f} |")
    return times[1] < 2 * times[0]


def history(work: Path) -> bool:
    """Each commit writes one file. Once the distinct versions are used up, commits bring old ones back."""
    size = 20_000
    versions = [source_code(seed, size) for seed in range(5000)]
    cases = ((500, 500), (5000, 500), (5000, 5000))  # commits, distinct versions
    folders = [
        repository(
            work / f"history-{commits}-{distinct}",
            (
                {f"module_{number % distinct % FILES_IN_HISTORY}.py": versions[number % distinct]}
                for number in range(commits)
            ),
        )
        for commits, distinct in cases
    ]
    times = best_seconds(folders, "--history", runs=3)
    print("| Commits | Distinct bytes | `--history` | Ratio |\n|---:|---:|---:|---:|")
    for (commits, distinct), seconds in zip(cases, times, strict=True):
        print(f"| {commits:,} | {distinct * size // MB} MB | {seconds:.2f} s | {seconds / times[0]:.2f} |")
    return times[1] < 3 * times[0] and times[2] < 12 * times[0]


def main() -> int:
    os.environ.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    with tempfile.TemporaryDirectory() as work:
        staged_holds = staged(Path(work))
        print()
        history_holds = history(Path(work))
    return 0 if staged_holds and history_holds else 1


if __name__ == "__main__":
    sys.exit(main())
