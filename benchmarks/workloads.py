"""Each way of calling the linter, by itself."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import inputs, workspace
from benchmarks.rivals import Row
from benchmarks.timing import LINT, peak_megabytes, seconds, show
from hybridpii_lint.reporters import FORMATS

HEADER = ("Work", "Time", "Rate or memory")
_GIGABYTE = 10**9


def _rate(file: Path, duration: float) -> str:
    return f"{file.stat().st_size / 1e6 / duration:.1f} MB/s"


def cold(work: Path) -> Iterator[Row]:
    folder = workspace.tree(work, "django") / "django/urls"
    with tempfile.TemporaryDirectory() as caches:
        times = sorted(seconds([LINT], folder, 1, {"HYBRIDPII_CACHE": f"{caches}/{run}"}) for run in range(3))
    yield "First run, with an empty cache", show(times[1]), ""


def large(work: Path) -> Iterator[Row]:
    log = inputs.write(work / "large/app.log", inputs.log_lines(800_000))
    for title, jobs in (("on one core", "1"), ("on all cores", "0")):
        duration = seconds([LINT, "--jobs", jobs, log], work)
        yield f"Log of {log.stat().st_size / 1e6:.0f} MB, {title}", show(duration), _rate(log, duration)
    for name, lines in (("dump.csv", inputs.csv_lines), ("dump.sql", inputs.sql_lines)):
        dump = inputs.write(work / "large" / name, lines(1_000_000), repeat_to=_GIGABYTE)
        duration, memory = seconds([LINT, dump], work, 1), peak_megabytes([LINT, dump], work)
        yield f"1 GB of people as `{name}`", show(duration), f"{_rate(dump, duration)}, {memory:.0f} MB"


def reports(work: Path) -> Iterator[Row]:
    file = inputs.write(work / "million/people.csv", inputs.csv_lines(250_000))
    for format in FORMATS:
        command = [LINT, "--format", format, file.name]
        memory = f"{peak_megabytes(command, file.parent):.0f} MB"
        yield f"A million findings as `{format}`", show(seconds(command, file.parent, 1)), memory


def adoption(work: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        file = inputs.write(folder / "people.csv", inputs.csv_lines(50_000))
        shutil.copytree(workspace.tree(work, "django"), folder / "django")
        for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"]):
            inputs.git(folder, *arguments)
        with file.open("a") as rows:
            rows.writelines(list(inputs.csv_lines(1, seed=1))[1:])
        for title, arguments in (
            ("Django and a CSV of 50,000 people", []),
            ("the same with `--diff`, after one new row", ["--diff", "HEAD"]),
            ("the same with `--history`", ["--history"]),
            ("the same with `--update-baseline`", ["--update-baseline"]),
            ("the same with that baseline", []),
        ):
            yield title, show(seconds([LINT, *arguments], folder)), ""
        (folder / ".hybridpii-baseline.json").unlink()
        yield "`--fix` on that CSV", show(seconds([LINT, "--fix", file.name], folder, 1)), ""


def formats(work: Path) -> Iterator[Row]:
    from tests.readers import document_writers, text_writers

    rows = [[*person, str(10**8 + number)] for number, person in enumerate(inputs.people(20_000))]
    for name, writer in (text_writers.WRITERS | document_writers.WRITERS).items():
        file = work / "formats" / name
        count = 500 if file.suffix in (".docx", ".pptx", ".pdf", ".odt") else len(rows)  # slow to write
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            writer(file, [*inputs.HEADER, "order_id"], rows[:count])
        duration = seconds([LINT, "--jobs", "1", file], work)
        yield f"{count:,} people as `{name}`, on one core", show(duration), _rate(file, duration)
