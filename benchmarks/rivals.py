"""The linter beside its rivals."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from benchmarks import inputs, workspace
from benchmarks.timing import LINT, peak_megabytes, seconds, show, side_by_side

HEADER = ("Work", "hybridpii-lint", "Rival", "Speed-up")
_FIVE = ("shortcuts.py", "urls/conf.py", "utils/timezone.py", "core/signals.py", "http/cookie.py")
_TREES = {
    "django": "Django",
    "echarts": "ECharts (JavaScript bundles)",
    "scikit-learn": "scikit-learn (numerical code)",
    "git/Documentation": "git's documentation (prose)",
}
_SAMPLE = 25  # Presidio would need a quarter of an hour for the tree, so it gets one file in this many
_PRESIDIO = f"""
import pathlib, time
from hybridpii_lint.evaluation.systems.presidio import load
files = [file.read_bytes() for file in sorted(pathlib.Path().rglob("*")) if file.is_file()]
texts = [content.decode(errors="replace") for content in files if b"\\0" not in content]
analyse, sample, start = load(), texts[::{_SAMPLE}], time.perf_counter()
analyse(sample)
print((time.perf_counter() - start) * sum(map(len, texts)) / sum(map(len, sample)))
"""

Row = tuple[str, ...]


def _row(work: str, ours: float, rival: str, theirs: float, note: str = "") -> Row:
    return work, show(ours) + note, f"{rival} {show(theirs)}", f"{theirs / ours:.1f}x"


def small(work: Path) -> Iterator[Row]:
    ferret = [*workspace.ferret_scan(work), "."]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "repository", "app")
        folder.mkdir(parents=True)
        for file in _FIVE:
            shutil.copy(workspace.tree(work, "django") / "django" / file, folder)
        names = sorted(os.listdir(folder))
        inputs.git(folder.parent, "init")
        for case in ("clean", "with one finding"):
            inputs.git(folder, "add", ".")
            by_path, staged, theirs = side_by_side([[LINT, *names], [LINT, "--staged"], ferret], folder, 41)
            yield _row(f"Five small files, {case}, by path", by_path, "ferret-scan", theirs)
            yield _row(f"Five small files, {case}, `--staged`", staged, "ferret-scan", theirs)
            with (folder / names[0]).open("a") as source:
                source.write(f'CONTACT = "{next(inputs.people(1))[1]}"\n')


def trees(work: Path) -> Iterator[Row]:
    for name, title in _TREES.items():
        package, _, inner = name.partition("/")
        folder = workspace.tree(work, package) / inner
        ours, theirs = side_by_side([[LINT], [*workspace.piilint(work), ".", "--format", "json"]], folder, 3)
        floor = seconds(["rg", "-uu", "-c", r"\d{3}-\d\d-\d{4}", "."], folder, 5) if shutil.which("rg") else 0
        yield _row(title, ours, "piilint", theirs, f" ({ours / floor:.0f}x ripgrep)" if floor else "")


def table(work: Path) -> Iterator[Row]:
    folder = inputs.write(work / "csv/people.csv", inputs.csv_lines(200_000)).parent
    theirs = seconds([*workspace.piilint(work), "."], folder, 1)
    memory = f", {peak_megabytes([LINT], folder):.0f} MB"
    yield _row("CSV of 200,000 people, text report", seconds([LINT], folder), "piilint", theirs, memory)


def ner(work: Path) -> Iterator[Row]:
    if not (find_spec("presidio_analyzer") and find_spec("en_core_web_lg") and find_spec("en_core_web_sm")):
        print("--ner is left out: it needs presidio-analyzer and both spaCy models", file=sys.stderr)
        return
    folder = workspace.tree(work, "django")
    ours = seconds([LINT, "--ner-model", "en_core_web_sm", "--ner-model", "en_core_web_lg"], folder, 1)
    theirs = float(subprocess.check_output([sys.executable, "-c", _PRESIDIO], cwd=folder).split()[-1])
    yield _row("Django with `--ner` (`sm` and `lg`)", ours, "Presidio, from a sample,", theirs)
