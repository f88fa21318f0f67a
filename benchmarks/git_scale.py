"""Shows that `--staged` does not grow with the repository, nor `--history` with the number of commits."""

import random
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from benchmarks.inputs import git
from benchmarks.rivals import Row
from benchmarks.timing import LINT, seconds, show

HEADER = ("Work", "Time", "Against the first")
WORDS = ("count", "index", "total", "offset", "buffer", "result", "limit", "value", "width", "state")
_FILES = 200
_VERSION_SIZE = 20_000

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


def staged(work: Path) -> Iterator[Row]:
    sizes = (0, 50_000)
    with tempfile.TemporaryDirectory(dir=work) as scratch:
        times = []
        for size in sizes:
            files = {f"package_{n // 100}/module_{n}.py": b"# %d\n" % n for n in range(size)}
            folder = repository(Path(scratch, str(size)), [files])
            (folder / "package_0").mkdir()
            (folder / "package_0/module_0.py").write_bytes(source_code(0, 2000))
            git(folder, "add", "package_0/module_0.py")
            times.append(seconds([LINT, "--staged"], folder, 31))
    for size, duration in zip(sizes, times, strict=True):
        yield (
            f"`--staged`, one changed file, {size:,} committed",
            show(duration),
            f"{duration / times[0]:.2f}",
        )


def history(work: Path) -> Iterator[Row]:
    """Each commit writes one file. Once the distinct versions are used up, commits bring old ones back."""
    versions = [source_code(seed, _VERSION_SIZE) for seed in range(5000)]
    times = []
    for commits, distinct in ((500, 500), (5000, 500), (5000, 5000)):
        changes = ({f"module_{n % distinct % _FILES}.py": versions[n % distinct]} for n in range(commits))
        with tempfile.TemporaryDirectory(dir=work) as scratch:
            times.append(seconds([LINT, "--history"], repository(Path(scratch), changes)))
        title = f"`--history`, {commits:,} commits, {distinct * _VERSION_SIZE // 10**6} MB distinct"
        yield title, show(times[-1]), f"{times[-1] / times[0]:.2f}"
