"""Compares a report with an earlier JSON report, for `--previous`.

A report holds no values, so findings are matched by file, type and masked value. Lines may move freely.
"""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from posixpath import join, normpath
from typing import Any, NamedTuple

from hybridpii_lint.config import read_bytes
from hybridpii_lint.config.files import lies_in, slashed
from hybridpii_lint.model import Difference, LintError, Previous, Report, Repository, Trend, repository_of

_SCHEMA = 1


class _Contents(NamedTuple):
    """What a report says of one file."""

    findings: Counter[tuple[str, str]]  # by type and masked value
    accepted: Counter[str]  # by type


class _Scanned(NamedTuple):
    """One repository of the earlier report."""

    name: str
    people: int | None


class EarlierReport(NamedTuple):
    time: str
    scope: str
    files: Mapping[str, _Contents]
    over_limit: frozenset[str]
    repositories: Mapping[str, _Scanned]  # by top folder; empty for a report that does not list them
    name: str  # of its first repository


def load(file: str) -> EarlierReport:
    try:
        document = json.loads(read_bytes(file), object_hook=_shortened)
        if document["schema"] != _SCHEMA:
            raise ValueError
        files, summary = _no_files(), document["summary"]
        for entry in document["files"]:
            files[_text(entry["path"])].findings.update((_text(a), _text(b)) for a, b in entry["findings"])
        for entry in document.get("accepted", ()):
            files[_text(entry["path"])].accepted[_text(entry["type"])] += int(entry["count"])
        return EarlierReport(
            time=_text(summary.get("time", "")),
            scope=_text(summary.get("scope", "")),
            files=dict(files),
            over_limit=frozenset(entry["path"] for entry in document["files"] if entry["over_limit"]),
            repositories={
                _text(entry["path"]): _Scanned(_text(entry["name"]), int(entry["people"]))
                for entry in document.get("repositories", ())
            },
            name=_text(summary.get("repository", "")),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        raise LintError(f"--previous: {file} is not a report that --format json wrote") from None


def _shortened(entry: dict[str, Any]) -> object:
    """Keep of a finding only what is compared, as a report may list a million."""
    return (entry["type"], entry["masked"]) if "masked" in entry else entry


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _no_files() -> defaultdict[str, _Contents]:
    return defaultdict(lambda: _Contents(Counter(), Counter()))


def compared(
    report: Report, earlier: EarlierReport, named: Sequence[str], scope: str, name_of: Callable[[str], str]
) -> Report:
    """Add to a report of the `named` paths what has changed. `name_of` gives the name of a repository."""
    tops = [repository.path for repository in report.repositories]
    former_tops = _former_tops(earlier, {top: name_of(top) for top in tops})
    now = _no_files()
    for file in report.files:
        now[file.path].findings.update((finding.type, finding.masked) for finding in file.findings)
    for item in report.accepted:
        now[item.path].accepted[item.type] += item.count

    # The earlier files under today's paths. One that was not read today is not thereby clean.
    before, failed, unread = _no_files(), Counter[str](), Counter[str]()
    was_read = _reading_test(report, named)
    todays_tops = {former: top for top, former in former_tops.items()}
    for path, contents in earlier.files.items():
        former = repository_of(path, earlier.repositories or todays_tops)
        if top := todays_tops.get(former):
            moved = path if top == former else normpath(join(top, slashed(path, former)))
            if was_read(moved):
                before[moved] = contents
                failed[top] += path in earlier.over_limit
            else:
                unread[top] += 1
                now.pop(moved, None)
    _forget_renamed(before, now, tops)

    differences = [
        difference
        for path in sorted({*before, *now})
        if repository_of(path, tops) in former_tops
        for difference in _differences(path, before[path], now[path])
    ]
    differences.sort(key=lambda item: (-item.new, -item.accepted, -item.gone))

    def with_trend(repository: Repository) -> Repository:
        if (top := repository.path) not in former_tops:
            return repository
        own = [item for item in differences if repository_of(item.path, tops) == top]
        scanned = earlier.repositories.get(former_tops[top])
        trend = Trend(
            new=sum(item.new for item in own),
            gone=sum(item.gone for item in own),
            accepted=sum(item.accepted for item in own),
            files_over_limit=failed[top],
            people=scanned.people if scanned else None,
            files_not_compared=unread[top],
        )
        return repository._replace(trend=trend)

    is_comparable = not earlier.scope or earlier.scope.partition(":")[0] == scope.partition(":")[0]
    return report._replace(
        repositories=list(map(with_trend, report.repositories)),
        differences=differences,
        previous=Previous(earlier.time, is_comparable, len(earlier.repositories.keys() - todays_tops.keys())),
    )


def _former_tops(earlier: EarlierReport, names: Mapping[str, str]) -> dict[str, str]:
    """For each of today's repositories that the earlier report has too, its top folder there.

    A repository is known by its name, which is its remote if it has one, and else by its folder.
    """
    if not earlier.repositories:  # only its paths and its scope say where it looked
        named = earlier.scope.partition(": ")[2]
        if len(names) > 1:
            return {top: "." if name == earlier.name and not named else top for top, name in names.items()}
        [top] = names
        if named and all(path.startswith(f"{normpath(named)}/") for path in earlier.files):
            is_top = normpath(named).rpartition("/")[2] == earlier.name.rpartition("/")[2]
            return {top: normpath(named) if is_top else top}
        return {top: top if named or not top.strip("./") else "."}
    if len(names) == len(earlier.repositories) == 1:
        return dict(zip(names, earlier.repositories, strict=True))
    left, found = dict(earlier.repositories), dict[str, str]()
    for same_name, same_folder in ((True, True), (True, False), (False, True)):
        for top, name in names.items():
            fits = (it for it in left if (left[it].name == name, it == top) == (same_name, same_folder))
            if top not in found and (former := next(fits, None)):
                found[top] = former
                del left[former]
    return found


def _reading_test(report: Report, named: Sequence[str]) -> Callable[[str], bool]:
    """Make a test of whether today's scan read a path, or would have if the file were still there."""
    folders = list(map(os.path.realpath, named))
    found = {file.path for file in report.files}
    left_out = {
        skip.path.rstrip("/")
        for skip in report.skipped
        if skip.path not in found and (skip.error or not skip.inner_reason)
    }

    def was_read(path: str) -> bool:
        parts = path.split("/")
        if any("/".join(parts[: end + 1]) in left_out for end in range(len(parts))):
            return False
        return path in found or not folders or any(lies_in(os.path.realpath(path), it) for it in folders)

    return was_read


def _forget_renamed(before: dict[str, _Contents], now: dict[str, _Contents], tops: Sequence[str]) -> None:
    """Leave out each file that has only moved within its repository."""

    def signature(path: str, contents: _Contents) -> object:
        return repository_of(path, tops), *(frozenset(counts.items()) for counts in contents)

    vanished: dict[object, list[str]] = {}
    for path in sorted(before.keys() - now.keys()):
        if not os.path.lexists(path):
            vanished.setdefault(signature(path, before[path]), []).append(path)
    for path in sorted(now.keys() - before.keys()):
        if former := vanished.get(signature(path, now[path])):
            del before[former.pop()], now[path]


def _differences(path: str, before: _Contents, now: _Contents) -> Iterator[Difference]:
    def by_type(findings: Counter[tuple[str, str]]) -> Counter[str]:
        return Counter(type for type, _ in findings.elements())

    accepted = now.accepted - before.accepted
    new, gone = by_type(now.findings - before.findings), by_type(before.findings - now.findings) - accepted
    for type in sorted({*new, *gone, *accepted}):
        yield Difference(path, type, new[type], gone[type], accepted[type])
