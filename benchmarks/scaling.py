"""How the time grows with ten times the work."""

import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import inputs
from benchmarks.rivals import Row
from benchmarks.timing import LINT, seconds, show

HEADER = ("Work", "Time", "With ten times as many", "Growth")


def _rows(folder: Path, count: int) -> list[str]:
    inputs.write(folder / "people.csv", inputs.csv_lines(count))
    return []


def _files(folder: Path, count: int) -> list[str]:
    for number, person in enumerate(inputs.people(count)):
        code = [f"def step_{number}_{n}(value):\n    return value * {n}\n\n" for n in range(100)]
        leak = [f"# ask {person[1]}\n"] if number % 50 == 0 else []
        inputs.write(folder / f"package{number // 100}/module{number}.py", code + leak)
    return []


def _rules(folder: Path, count: int) -> list[str]:
    rule = "  - {{id: own-{0}, type: OWN, patterns: ['K{0}X-\\d{{6}}'], context: {{supports: [badge{0}]}}}}\n"
    inputs.write(
        folder / "own.yaml", ["types: {OWN: {weight: 6}}\nrules:\n", *map(rule.format, range(count))]
    )
    return [*_files(folder, 1000), "--rules", "own.yaml"]


_CASES: list[tuple[str, Callable[[Path, int], list[str]], int]] = [
    ("rows", _rows, 100_000),
    ("files", _files, 2_000),
    ("custom rules", _rules, 100),
]


def growth(work: Path) -> Iterator[Row]:
    for title, build, count in _CASES:
        times = []
        for size in (count, 10 * count):
            with tempfile.TemporaryDirectory(dir=work) as folder:
                times.append(seconds([LINT, *build(Path(folder), size)], Path(folder)))
        yield f"{count:,} {title}", show(times[0]), show(times[1]), f"{times[1] / times[0]:.1f}x"
