"""Masks a value in a path, wherever the path is for a person to read and not for a program."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from hybridpii_lint.model import Accepted, FileReport, Report, Skip, Stale

_Named = TypeVar("_Named", FileReport, Skip, Stale, Accepted)


def masked_paths(report: Report, show_values: bool) -> Mapping[str, str]:
    return {} if show_values else report.masked_paths


def with_masked_paths(report: Report, show_values: bool) -> Report:
    if not (paths := masked_paths(report, show_values)):
        return report

    def masked(items: Sequence[_Named]) -> list[_Named]:
        return [item._replace(path=paths.get(item.path, item.path)) for item in items]

    return report._replace(
        files=masked(report.files),
        skipped=masked(report.skipped),
        stale=masked(report.stale),
        accepted=masked(report.accepted),
        accepted_by_change=masked(report.accepted_by_change),
    )
