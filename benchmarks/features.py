"""Each feature at a usual size, and at ten times that."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from benchmarks import inputs
from benchmarks.timing import FIRST_SCAN, Row, seconds, show
from benchmarks.workspace import Workspace
from tests.readers.document_writers import WRITERS

HEADER = ("Work", "Time", "Ten times as much", "Growth")
_STDIN = "stdin"  # a file of this name beside the folder is given to the scan as its standard input

Build = Callable[[Path, int], list[str]]
"""Fills a folder with so many of something, and returns the flags to scan it with."""


def _row(work: Workspace, title: str, build: Build, count: int) -> Row:
    times = []
    for size, runs in ((count, 3), (10 * count, 1)):
        with work.scratch() as scratch:
            folder = scratch / "tree"
            folder.mkdir()
            os.environ["XDG_STATE_HOME"] = str(scratch)  # or `--fix` would keep backups, and reuse its state
            flags = build(folder, size)
            stdin = (scratch / _STDIN).read_bytes() if (scratch / _STDIN).exists() else b""
            times.append(seconds([*FIRST_SCAN, *flags], folder, 1 if "--fix" in flags else runs, stdin))
    return title.format(f"{count:,}"), show(times[0]), show(times[1]), f"{times[1] / times[0]:.1f}x"


def _csv(*flags: str) -> Build:
    return _text("people.csv", inputs.csv_lines, *flags)


def _piped(*flags: str) -> Build:
    return _text(f"../{_STDIN}", inputs.log_lines, "-", *flags)


def _small_tables(folder: Path, count: int) -> list[str]:
    for number in range(count):
        inputs.write(folder / f"batch{number}.csv", inputs.csv_lines(20, seed=number))
    return []


def _base64(folder: Path, count: int) -> list[str]:
    records = (f'{{"name": "{name}", "email": "{email}"}}' for name, email, *_ in inputs.people(count))
    inputs.write(
        folder / "queue.log", (f"sent body={b64encode(item.encode()).decode()}\n" for item in records)
    )
    return []


def _records(name: str, *flags: str) -> Build:
    def build(folder: Path, count: int) -> list[str]:
        WRITERS[name](folder / name, list(inputs.HEADER), list(map(list, inputs.people(count))))
        return list(flags)

    return build


def _text(name: str, lines: Callable[[int], Iterable[str]], *flags: str) -> Build:
    def build(folder: Path, count: int) -> list[str]:
        inputs.write(folder / name, lines(count))
        return list(flags)

    return build


def _photos(folder: Path, count: int) -> list[str]:
    inputs.photos(folder, count)
    return []


def _change(*flags: str) -> Build:
    """A tree of so many files, of which a change touches one in ten."""

    def build(folder: Path, count: int) -> list[str]:
        files = dict(inputs.modules(count))
        changed = {path: f"{files[path]}# Checked.\n" for path in list(files)[::10]}
        inputs.repository(folder, [files, changed])
        return ["--diff", "HEAD~", *flags]

    return build


def _history(*flags: str) -> Build:
    def build(folder: Path, count: int) -> list[str]:
        versions = enumerate(inputs.modules(count))
        inputs.repository(folder, ({f"module{number % 200}.py": code} for number, (_, code) in versions))
        return ["--history", *flags]

    return build


def _push(folder: Path, count: int) -> list[str]:
    """So many commits that no branch reaches yet, as a server's hook meets them."""
    _history()(folder, count + 1)
    new, old = (inputs.git(folder, "rev-parse", name) for name in ("HEAD", f"HEAD~{count}"))
    inputs.git(folder, "reset", "--hard", old)
    inputs.write(folder.parent / _STDIN, [f"{old} {new} refs/heads/main\n"])
    return ["--pre-receive"]


def _find(build: Build) -> Build:
    """The list has ten people for each thing that is built."""

    def with_list(folder: Path, count: int) -> list[str]:
        inputs.write(folder.parent / "list.csv", inputs.csv_lines(10 * count))
        return [*build(folder, count), "--find", "../list.csv"]

    return with_list


def _known_people(source: str) -> Build:
    def build(folder: Path, count: int) -> list[str]:
        _find(_tree)(folder, count)
        inputs.write(folder / ".hybridpii.yaml", [f"known_people: ['{source}']\n"])
        return []

    return build


def _tree(folder: Path, count: int) -> list[str]:
    inputs.repository(folder, [dict(inputs.modules(count))])
    return []


def _repositories(folder: Path, count: int) -> list[str]:
    names = [f"service{number}" for number in range(count)]
    for number, name in enumerate(names):
        (folder / name).mkdir()
        own = {path: f"{code}# Service {number}.\n" for path, code in inputs.modules(20)}
        inputs.repository(folder / name, [own | {"people.csv": "".join(inputs.csv_lines(20, seed=number))}])
    return names


def _previous(folder: Path, count: int) -> list[str]:
    _csv()(folder, count)
    seconds([*FIRST_SCAN, "--format", "json", "--output", "../earlier.json"], folder, 1)
    inputs.write(folder / "people.csv", inputs.csv_lines(count + count // 10))
    return ["--previous", "../earlier.json"]


def _baseline(folder: Path, count: int) -> list[str]:
    seconds([*FIRST_SCAN, *_csv("--update-baseline")(folder, count)], folder, 1)
    return []


def _extends(folder: Path, count: int) -> list[str]:
    _tree(folder, 10 * count)
    inputs.write(folder / "shared.yaml", ["max_risk: 30\n"])
    for package in folder.glob("package*"):
        inputs.write(package / ".hybridpii.yaml", ["extends: [../shared.yaml]\n"])
    return []


def formats(work: Workspace) -> Iterator[Row]:
    yield _row(work, "{} CSV files of 20 people", _small_tables, 100)
    yield _row(work, "{} records in base64", _base64, 500)
    for name in ("staff.parquet", "staff.avro", "staff.bson", "staff.dbf", "staff.sav"):
        yield _row(work, f"{{}} people as `{Path(name).suffix}`", _records(name), 10_000)
    yield _row(work, "{} photos with a position", _photos, 100)
    yield _row(work, "{} HL7 messages", _text("admissions.hl7", inputs.hl7_messages), 1000)
    yield _row(work, "{} records in Python code", _text("seed.py", inputs.records_in_code), 1000)
    yield _row(work, "{} cells of JSON in a CSV", _text("events.csv", inputs.csv_with_json), 1000)
    yield _row(work, "{} records among a log's other lines", _text("app.log", inputs.keyed_log_lines), 2000)
    yield _row(work, "{} sentences with an English name", _text("notes.txt", inputs.english_notes), 1000)
    yield _row(work, "{} with a Japanese name and address", _text("notes.txt", inputs.japanese_notes), 1000)


def reports(work: Workspace) -> Iterator[Row]:
    for format in ("html", "markdown", "junit", "csv", "concise"):
        yield _row(work, f"{{}} people, `--format {format}`", _csv("--format", format), 5000)
    yield _row(work, "{} lines of a log, `--stdin-filename`", _piped("--stdin-filename", "app.log"), 1000)


def git(work: Workspace) -> Iterator[Row]:
    yield _row(work, "`--diff`, a tenth of {} files", _change(), 1000)
    yield _row(work, "`--diff --trust-base`, a tenth of {} files", _change("--trust-base"), 1000)
    yield _row(work, "`--history`, {} commits", _history(), 1000)
    yield _row(work, "`--purge-list`, {} commits", _history("--purge-list", "../purge.txt"), 1000)
    yield _row(work, "`--pre-receive`, {} commits", _push, 100)


def adoption(work: Workspace) -> Iterator[Row]:
    yield _row(work, "`--update-baseline`, {} people", _csv("--update-baseline"), 5000)
    yield _row(work, "A scan with a baseline of {} people", _baseline, 5000)
    yield _row(work, "`extends` in {} folders of ten files", _extends, 20)


def fix(work: Workspace) -> Iterator[Row]:
    yield _row(work, "`--fix`, {} people as `.csv`", _csv("--fix"), 2000)
    yield _row(
        work, "`--fix`, {} people in 12 columns", _text("staff.csv", inputs.wide_csv_lines, "--fix"), 2000
    )
    yield _row(work, "`--fix -`, {} lines of a log", _piped("--fix"), 1000)
    for name in ("staff.parquet", "staff.sqlite", "staff.xlsx"):
        yield _row(work, f"`--fix`, {{}} people as `{Path(name).suffix}`", _records(name, "--fix"), 2000)


def audit(work: Workspace) -> Iterator[Row]:
    yield _row(work, "`--find` in {} files, with ten times as many people", _find(_tree), 200)
    yield _row(work, "`--find` in a CSV of {} listed people", _find(_csv()), 1000)
    yield _row(work, "`--find` in {} rows of SQL", _find(_text("dump.sql", inputs.sql_dump)), 1000)
    yield _row(work, "`known_people` in {} files, with ten times as many", _known_people("../list.csv"), 200)
    yield _row(work, "`known_people: [git:authors]` in {} files", _known_people("git:authors"), 200)
    yield _row(work, "`--previous`, {} people", _previous, 2000)
    yield _row(work, "{} repositories of 21 files", _repositories, 5)


GROUPS = [formats, reports, git, adoption, fix, audit]
