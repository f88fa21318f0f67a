"""Scores each file's result and puts the report together."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from math import inf

from hybridpii_lint import word_lists
from hybridpii_lint.model import (
    Accepted,
    Blob,
    Commit,
    FileReport,
    Finding,
    Leak,
    Report,
    Repository,
    Skip,
    Stale,
    describe,
    repository_of,
)
from hybridpii_lint.reporters.notes import masked_notes
from hybridpii_lint.scan.file_result import FileResult
from hybridpii_lint.scan.findings import Findings, packed, place
from hybridpii_lint.scan.scanner import Detail, Scanner
from hybridpii_lint.scan.scanners import Scanners

_LISTED_WHOLE = 1000  # a brief report keeps this many findings of a file as they are


def assemble(
    scanners: Scanners,
    files: Mapping[str, FileResult],
    read: Sequence[Blob],
    skipped: Sequence[Skip],
    stale: Sequence[Stale],
    detail: Detail,
    *,
    tops: Collection[str] = (),
    accepted: Sequence[Accepted] = (),
    expired: Sequence[Accepted] = (),
    accepted_by_change: Sequence[Accepted] = (),
) -> Report:
    scanner = scanners.here
    reports = [
        file_report(scanners.of(path), path, result, detail)._replace(
            limit_origin=scanners.limit_origin(path)
        )
        for path, result in files.items()
        if result.findings or result.hidden
    ]
    hidden: Counter[str] = Counter()
    for result in files.values():
        for why, number in result.hidden_counts.items():
            hidden[why] += number
    unread = [skip for result in files.values() for skip in result.skips]
    unread = [
        skip._replace(reason=scanner.redactor.text(skip.reason)) if skip.may_quote_file else skip
        for skip in unread
    ]
    excused = [
        Accepted(path, how, type, count, reason=note)
        for path, result in files.items()
        for (how, type, note), count in result.excused.items()
    ]
    accepted = _with_masked_reasons(scanner, sorted([*accepted, *excused]), files)
    accepted_by_change = _with_masked_reasons(scanner, accepted_by_change, files)
    report = Report(
        files=sorted(reports, key=_worst_first),
        skipped=sorted({*skipped, *unread}),
        files_scanned=len(read),
        bytes_scanned=sum(blob.size for blob in read),
        hidden=dict(sorted((+hidden).items())),
        stale=[*_unused(scanners, files), *stale] if detail.hidden else [],
        rules=scanners.all_rules,
        file_rules={file.path: scanners.of(file.path).rules for file in reports},
        max_risk=scanner.settings.max_risk,
        models=list(dict.fromkeys(name for used in scanners.in_use for name in used.model_names)),
        accepted=accepted,
        expired=_with_masked_reasons(scanner, expired, files),
        accepted_by_change=accepted_by_change,
        unlisted_values={path: item.unlisted_values for path, item in files.items() if item.unlisted_values},
    )
    people = _people_counter(report, files, bool(scanner.settings.find))
    report = report._replace(
        people=people(tuple(file.path for file in report.files)),
        repositories=_repositories(scanners, report, read, tops, people),
    )
    if scanner.settings.find and scanner.detectors.people:
        _, sought = scanner.detectors.people.lists[0]
        report = report._replace(people_sought=len(sought.rows), list_columns=sought.description)
    named = report.files, report.skipped, report.stale, accepted, accepted_by_change
    paths = [item.path for items in named for item in items]
    paths += [item.path for item in report.repositories if item.path.strip("./")]
    paths += {ref for file in reports for leak in file.leaks for ref in leak.refs}
    paths += {file.limit_origin for file in reports if file.limit_origin}
    masks = (used.redactor.paths(paths) for used in scanners.in_use if paths)
    return report._replace(masked_paths={path: masked for found in masks for path, masked in found.items()})


def _worst_first(file: FileReport) -> tuple[bool, int, int, int, str]:
    """Many files have the top score, so the number of people and of findings decides among them."""
    return not file.over_limit, -file.risk.score, -file.people, -sum(file.counts.values()), file.path


def _people_counter(
    report: Report, files: Mapping[str, FileResult], by_row: bool
) -> Callable[[tuple[str, ...]], int]:
    """Make a function that counts the distinct people in some of the report's files."""
    counted = {file.path: file.people for file in report.files}

    @cache
    def people(paths: tuple[str, ...]) -> int:
        holding = [path for path in paths if counted[path]]
        if len(holding) > 1:
            return max(
                _count_people([files[path] for path in holding], by_row), *map(counted.__getitem__, holding)
            )
        return sum(map(counted.__getitem__, holding))

    return people


def _count_people(results: Sequence[FileResult], by_row: bool) -> int:
    """The number of distinct people. With `by_row`, a person is a row of the list that `--find` was given."""
    if by_row:
        return len({finding.listed for result in results for finding in result.findings})
    if not any(result.people for result in results):
        return 0
    from hybridpii_lint.scan.head_count import count  # a clean scan has no use for it

    return count(block for result in results for block in result.people)


def _repositories(
    scanners: Scanners,
    report: Report,
    read: Sequence[Blob],
    tops: Collection[str],
    people: Callable[[tuple[str, ...]], int],
) -> list[Repository]:
    """The totals of each repository, worst first. Files outside git count as one, the current folder."""
    top_of = cache(lambda folder: repository_of(f"{folder}/", tops))

    def home(path: str) -> str:
        return top_of(path.rpartition("/")[0])

    scanned = Counter(home(blob.path) for blob in read)
    unread = Counter(home(skip.path) for skip in report.unread)
    accepted: Counter[str] = Counter()
    for item in report.accepted:
        accepted[home(item.path)] += item.count
    files: dict[str, list[FileReport]] = {top: [] for top in [*tops, *scanned, *unread] or ["."]}
    for file in report.files:
        files.setdefault(home(file.path), []).append(file)
    repositories = [
        Repository(
            path=top,
            files_scanned=scanned[top],
            files_over_limit=sum(file.over_limit for file in found),
            files_unread=unread[top],
            findings=sum(sum(file.counts.values()) for file in found),
            people=people(tuple(file.path for file in found)),
            accepted=accepted[top],
            risk=max((file.risk.score for file in found), default=0),
            max_risk=scanners.policy.settings(f"{top}/").max_risk,
        )
        for top, found in files.items()
    ]
    return sorted(
        repositories,
        key=lambda it: (not it.files_over_limit, not it.exit_code, -it.people, -it.risk, it.path),
    )


def _leaks(findings: Iterable[Finding]) -> list[Leak]:
    """Group the findings of a scan of commits by when they came and what became of them."""
    groups: dict[tuple[Commit, Commit | None, bool | None, tuple[str, ...]], Counter[str]] = {}
    for it in findings:
        if not it.commit:
            break
        groups.setdefault((it.commit, it.removed, it.still_present, it.refs), Counter())[it.type] += 1
    leaks = [Leak(*fate, dict(counts)) for fate, counts in groups.items()]
    return sorted(leaks, key=lambda leak: (leak.commit.time, leak.removed.time if leak.removed else inf))


def file_report(scanner: Scanner, path: str, result: FileResult, detail: Detail) -> FileReport:
    from hybridpii_lint.risk import assess  # a clean scan has no use for it

    is_large = result.counts.total() > _LISTED_WHOLE
    scored = result.findings.sample() if is_large else result.findings
    leaks = _leaks(result.findings)
    is_brief = detail.brief and not leaks  # a sample would lack most of the commits
    findings = Findings(scored) if is_brief and is_large else result.findings
    for finding in result.findings if detail.values and findings is not result.findings else ():
        result.add_unlisted(finding.type, [finding.value])
    if any(scanner.redactor.steps(steps) != steps for steps in findings.steps()):
        findings = packed(map(scanner.redactor.finding, findings))
    counts: Counter[tuple[str, str]] = Counter()
    for (field, type), number in sorted(result.counts.items()):
        counts[describe(scanner.redactor.steps(field)), type] += number
    hidden = [item._replace(finding=scanner.redactor.finding(item.finding)) for item in result.hidden]
    with word_lists.in_force(scanner.rules.lists):
        risk = assess(chain(scored, result.context), scanner.rules)
    return FileReport(
        path=path,
        findings=findings,
        counts=dict(counts),
        people=_count_people([result], bool(scanner.settings.find)),
        risk=risk,
        max_risk=scanner.max_risk(path),
        hidden=sorted(hidden, key=lambda item: place(item.finding)),
        sample=sorted(map(scanner.redactor.finding, scored), key=place) if is_large and not is_brief else (),
        unchanged=result.hidden_counts["unchanged"],
        leaks=leaks,
    )


def _with_masked_reasons(
    scanner: Scanner, items: Sequence[Accepted], files: Mapping[str, FileResult]
) -> list[Accepted]:
    """Mask the reasons that users gave, which may repeat a file's values or quote a path that holds one."""
    by_path: dict[str, set[str]] = {}
    for item in items:
        if item.reason:
            by_path.setdefault(item.path, set()).add(item.reason)
    masked: dict[tuple[str, str], str] = {}
    for path, reasons in by_path.items():
        result = files.get(path)
        shown = masked_notes(reasons, result.findings, result.noted) if result else {}
        masked |= {(path, reason): shown.get(reason, reason) for reason in reasons}
    as_paths = scanner.redactor.paths(masked.values()) if masked else {}
    safe = {key: scanner.redactor.text(as_paths.get(text, text)) for key, text in masked.items()}
    return [item._replace(reason=safe.get((item.path, item.reason), "")) for item in items]


def _unused(scanners: Scanners, files: Mapping[str, FileResult]) -> list[Stale]:
    stale = [
        item for result in files.values() for key, item in result.directives.items() if key not in result.used
    ]
    used = set().union(*(result.used for result in files.values()))
    for scanner in scanners.in_use:  # a subfolder's lists start with those of the folder above
        unused = [
            entry for entry in scanner.allow_list(scanner.settings.overrides).entries if entry not in used
        ]
        stale += [Stale(scanner.settings.origin, 0, entry.description) for entry in unused]
        used.update(unused)
    return sorted(stale)
