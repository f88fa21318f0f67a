"""Turns a report into text. Each format is a module with a `render(report, options)` generator."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from hybridpii_lint.model import Report
from hybridpii_lint.reporters.common import Options, Provenance, plain

__all__ = ["FORMATS", "Options", "Provenance", "plain", "progress", "render"]

# The module of each format, and what it needs of a file's findings: a sample, all of them, or a sample and
# the values of the rest, to mask those in paths.
FORMATS = {
    "text": "sample",
    "concise": "all",
    "json": "all",
    "sarif": "all",
    "github": "sample",
    "gitlab": "all",
    "markdown": "values",
    "html": "values",
    "junit": "values",
    "csv": "all",
}
_SECONDS_BETWEEN_DRAWS = 0.1


def render(format: str, report: Report, options: Options) -> Iterator[str]:
    """The report in pieces, to be written one after the other as UTF-8."""
    pieces: Iterator[str] = import_module(f"{__name__}.{format}").render(report, options)
    return pieces


@contextmanager
def progress(total_bytes: int) -> Iterator[Callable[[int], None]]:
    """Show a bar on standard error, and yield the function that moves it on by some bytes."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    # Without a refresh thread, so that the scan can still fork its workers safely.
    with Progress(
        "Scanning",
        BarColumn(),
        DownloadColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("", total=total_bytes)
        drawn = 0.0

        def advance(size: int) -> None:
            nonlocal drawn
            bar.advance(task, size)
            if bar.get_time() - drawn > _SECONDS_BETWEEN_DRAWS:
                drawn = bar.get_time()
                bar.refresh()

        yield advance
