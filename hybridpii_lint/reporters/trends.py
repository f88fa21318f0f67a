"""The sentences that say what has changed since the report that `--previous` named."""

from collections import Counter
from collections.abc import Iterator

from hybridpii_lint.model import Report, Repository
from hybridpii_lint.reporters.wording import counted, listed


def heading(report: Report) -> str:
    time = report.previous.time if report.previous else ""
    return f"Since the report of {time[:10]}" if time else "Since the earlier report"


def of_repository(repository: Repository) -> str:
    if not (trend := repository.trend):
        return "The earlier report does not cover it."
    sentences = [
        f"Findings: {trend.new:,} new, {trend.gone:,} gone, {trend.accepted:,} newly accepted.",
        f"Files over the limit: {trend.files_over_limit:,} then, {repository.files_over_limit:,} now.",
    ]
    if trend.people is not None:
        sentences.append(f"People: {trend.people:,} then, {repository.people:,} now.")
    if trend.files_not_compared:
        sentences.append(f"Not read this time, so not compared: {counted(trend.files_not_compared, 'file')}.")
    return " ".join(sentences)


def direction(repository: Repository) -> tuple[str, str]:
    """Whether a repository is improving: a tone, which is pass, warn, fail or none, and a word.

    Accepting a finding removes nothing, so it is no improvement.
    """
    if not (trend := repository.trend):
        return "", "First scan"
    if trend.new and trend.gone:
        return "warn", "Mixed"
    if trend.new:
        return "fail", "Worse"
    if trend.gone:
        return "pass", "Better"
    return "", "No better" if trend.accepted else "No change"


def cautions(report: Report) -> Iterator[str]:
    """What limits the comparison."""
    if report.previous and not report.previous.same_scope:
        yield "The earlier report is of another kind of scan, so these numbers may mislead."
    if report.previous and (absent := report.previous.repositories_not_scanned):
        yield f"Not scanned this time: {counted(absent, 'repository', 'repositories')} of the earlier report."


def by_file(report: Report) -> list[tuple[str, str]]:
    """Each path with a line such as "new: 3 EMAIL; gone: 1 SSN"."""
    files: dict[str, dict[str, Counter[str]]] = {}
    for path, type, *numbers in report.differences:
        for fate, number in zip(("new", "gone", "newly accepted"), numbers, strict=True):
            files.setdefault(path, {}).setdefault(fate, Counter())[type] += number
    return [
        (path, "; ".join(f"{fate}: {listed(counts)}" for fate, counts in fates.items() if counts.total()))
        for path, fates in files.items()
    ]
