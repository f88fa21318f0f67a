"""Runs `--diff`, and works out what the change itself accepts."""

from collections.abc import Iterator, Sequence
from functools import partial
from tempfile import TemporaryDirectory

from hybridpii_lint.changes.base_policy import BasePolicy
from hybridpii_lint.model import Accepted, LintError, Report
from hybridpii_lint.reporters.wording import count_types
from hybridpii_lint.run import run
from hybridpii_lint.scan.scanner import Detail
from hybridpii_lint.scan.scanners import Scanners
from hybridpii_lint.scan.scanning import Progress
from hybridpii_lint.sources import Selection
from hybridpii_lint.sources.base import Base


def run_change(
    scanners: Scanners,
    selection: Selection,
    detail: Detail,
    *,
    exclude: Sequence[str] = (),
    no_baseline: bool = False,
    progress: Progress | None = None,
    trust_base: bool = False,
) -> Report:
    """With `trust_base`, the base's settings, baseline and inline directives judge the change."""
    assert selection.diff is not None
    base = Base(selection.diff, scanners.policy.file)
    scan = partial(run, selection=selection, exclude=exclude, progress=progress)
    with TemporaryDirectory(prefix="hybridpii-") as spare:
        before = BasePolicy(scanners.policy, base, spare)
        accepted = before.loosened()
        if accepted:
            by_settings = partial(scan, detail=Detail(brief=True), no_baseline=True)
            try:
                accepted += _let_through(by_settings(before.scanners), by_settings(scanners))
            except LintError:
                if trust_base:
                    raise
        if not no_baseline:
            accepted += before.new_entries()
        report = scan(
            before.scanners if trust_base else scanners,
            detail=detail,
            no_baseline=no_baseline,
            accepted_by_change=accepted,
            read_trusted=base.read if trust_base else None,
        )
    return report._replace(trusts_base=trust_base)


def _let_through(old: Report, new: Report) -> Iterator[Accepted]:
    """The findings that the new settings hide, or bring under the limit."""
    files = {file.path: file for file in new.files}
    for file in old.files:
        counts, now = count_types([file]), files.get(file.path)
        if now and (now.over_limit or not file.over_limit):
            counts -= count_types([now])
        yield from (Accepted(file.path, "settings", type, count) for type, count in sorted(counts.items()))
