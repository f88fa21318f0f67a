"""The linter beside its rivals, and beside an earlier release."""

import os
import shutil
import statistics
import sys
from collections.abc import Iterator
from importlib.util import find_spec

from benchmarks import inputs
from benchmarks.timing import FIRST_SCAN, LINT, Row, peak_megabytes, seconds, show, side_by_side
from benchmarks.workspace import Workspace

HEADER = ("Work", "hybridpii-lint", "Compared with", "Speed-up")
_FIVE = ("shortcuts.py", "urls/conf.py", "utils/timezone.py", "core/signals.py", "http/cookie.py")
_OLD = "earlier release"


def _row(work: str, ours: float, rival: str, theirs: float) -> Row:
    return work, show(ours), f"{rival} {show(theirs)}", f"{theirs / ours:.1f}x"


def _lacks(what: str, need: object) -> bool:
    if not need:
        print(f"A row is left out: it needs {what}.", file=sys.stderr)
    return not need


def django(work: Workspace) -> Iterator[Row]:
    with work.scratch() as scratch:
        folder = shutil.copytree(work.django(), scratch / "django")
        first, theirs = side_by_side([FIRST_SCAN, [*work.piilint(), "--format", "json"]], folder, 5)
        seconds([LINT], folder, 1)
        again = []
        for edit in range(9):
            with (folder / "django/shortcuts.py").open("a") as source:
                source.write(f"# Edit {edit}.\n")
            again.append(seconds([LINT], folder, 1))
    yield _row("Django again, after editing one file", statistics.median(again), "piilint", theirs)
    yield _row("Django, first scan", first, "piilint", theirs)


def apps(work: Workspace) -> Iterator[Row]:
    if _lacks("--old and --apps", work.old and work.apps):
        return
    times = [side_by_side([FIRST_SCAN, work.old_first_scan()], folder, 5) for folder in work.apps]
    ours, theirs = map(sum, zip(*times, strict=True))
    yield _row(f"{len(times)} applications, first scans in all", ours, _OLD, theirs)


def small(work: Workspace) -> Iterator[Row]:
    """As a hook calls it. So small a scan never uses the cache of results."""
    with work.scratch() as scratch:
        folder = scratch / "app"
        folder.mkdir()
        for file in _FIVE:
            shutil.copy(work.django() / "django" / file, folder)
        inputs.git(scratch, "init")
        inputs.git(scratch, "add", ".")
        commands = [[LINT, *sorted(os.listdir(folder))], [LINT, "--staged"], work.ferret_scan()]
        by_path, staged, theirs = side_by_side(commands, folder, 41)
    yield _row("Five small files, by path", by_path, "ferret-scan", theirs)
    yield _row("Five small files, `--staged`", staged, "ferret-scan", theirs)


def log(work: Workspace) -> Iterator[Row]:
    if _lacks("--old", work.old):
        return
    folder = inputs.write(work.folder / "log/signups.log", inputs.log_lines(40_000)).parent
    ours, theirs = side_by_side([FIRST_SCAN, work.old_first_scan()], folder, 3)
    yield _row("A log with a name, email address and phone on each of 40,000 lines", ours, _OLD, theirs)


def table(work: Workspace) -> Iterator[Row]:
    folder = inputs.write(work.folder / "csv/people.csv", inputs.csv_lines(200_000)).parent
    ours, theirs = side_by_side([FIRST_SCAN, work.piilint()], folder, 3)
    yield _row("CSV of 200,000 people", ours, "piilint", theirs)


def memory(work: Workspace) -> Iterator[Row]:
    def row(title: str, *flags: str) -> Row:
        peak = peak_megabytes([*FIRST_SCAN, *flags], folder)
        return f"A million findings {title}", f"{peak:.0f} MB", "", ""

    with work.scratch() as folder:
        lines = list(inputs.csv_lines(250_001))
        inputs.repository(folder, [{"people.csv": "".join(lines[:-1])}, {"people.csv": "".join(lines)}])
        for format in ("json", "sarif", "csv", "html"):
            yield row(f"as `{format}`", "--format", format)
        yield row("under `--diff`", "--diff", "HEAD~")
        yield row("under `--update-baseline`", "--update-baseline")
        yield row("with a baseline")


def again(work: Workspace) -> Iterator[Row]:
    with work.scratch() as scratch:
        inputs.screenshots(scratch, 10)
        for title, needs, folder, flags in (
            ("`--ocr` again, on 10 screenshots with personal data", "rapidocr", scratch, ["--ocr"]),
            ("`--ner` again, on Django", "en_core_web_sm", work.django(), ["--ner-model", "en_core_web_sm"]),
        ):
            if not _lacks(needs, find_spec(needs)):
                first = seconds([*FIRST_SCAN, *flags], folder, 1)
                seconds([LINT, *flags], folder, 1)
                yield _row(title, seconds([LINT, *flags], folder), "first run", first)


GROUPS = [django, apps, small, log, table, memory, again]
