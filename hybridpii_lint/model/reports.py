"""The result of a scan: a risk score for each file, and the report of the whole run."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from hybridpii_lint.model.findings import Accepted, Finding, Hidden, Stale
from hybridpii_lint.model.rules import RuleSet
from hybridpii_lint.model.sources import Commit, Skip

LEVELS = ("none", "low", "medium", "high", "critical")
VALUES_COUNTED = 100  # further distinct values of a type add nothing to a score


class Risk(NamedTuple):
    """A file's score from 0 to 100, and what follows from it."""

    score: int
    level: str
    regulations: tuple[str, ...]
    recommendations: tuple[str, ...]
    # Why the findings of a type, shared or not, fail the file, worst first. The others only warn by default.
    causes: Mapping[tuple[str, bool], str] = {}


class Leak(NamedTuple):
    """The findings of a file that came with one commit, and have had the same fate since."""

    commit: Commit
    removed: Commit | None  # the commit that took them out of the file
    still_present: bool | None  # whether HEAD holds them; None if that is unknown
    refs: Sequence[str]  # the branches and tags whose history holds them
    counts: Mapping[str, int]  # by type


class FileReport(NamedTuple):
    """What a scan found in one file."""

    path: str
    findings: Sequence[Finding]  # in file order; only a sample of each field if the report needs no more
    counts: Mapping[tuple[str, str], int]  # every finding, by field and type
    people: int  # the distinct people whom the findings are about
    risk: Risk
    max_risk: int
    hidden: Sequence[Hidden] = ()  # filled only on request
    sample: Sequence[Finding] = ()  # of each field, if `findings` are too many to go through for a summary
    unchanged: int = 0  # in a diff scan, the findings that the base has too
    limit_origin: str = ""  # the settings file and line, or the flag, that set `max_risk`; empty by default
    leaks: Sequence[Leak] = ()  # in a scan of commits, oldest first

    @property
    def over_limit(self) -> bool:
        return self.risk.score > self.max_risk


class Difference(NamedTuple):
    """How the findings of one type in one file have changed since an earlier report."""

    path: str
    type: str
    new: int
    gone: int
    accepted: int  # newly


class Trend(NamedTuple):
    """How a repository has changed since an earlier report, and how it stood then."""

    new: int  # findings
    gone: int
    accepted: int  # newly
    files_over_limit: int
    people: int | None  # None if that report did not count them
    files_not_compared: int  # they had findings then, and were not read now


class Previous(NamedTuple):
    """The earlier report that a scan was compared with."""

    time: str
    same_scope: bool  # false if, say, one scan was of the history and the other of the working tree
    repositories_not_scanned: int  # it has them, and this scan does not


class Repository(NamedTuple):
    """The totals of one of the repositories that were scanned."""

    path: str  # of its top folder
    files_scanned: int
    files_over_limit: int
    files_unread: int
    findings: int
    people: int
    accepted: int  # findings
    risk: int  # the score of its worst file
    max_risk: int
    trend: Trend | None = None  # with `--previous`, if that report has this repository

    @property
    def exit_code(self) -> int:
        return 2 if self.files_unread else 1 if self.files_over_limit else 0


def repository_of(path: str, tops: Collection[str]) -> str:
    """Which of the repositories' top folders holds a path. The current folder's takes any other path."""
    folder = path
    while folder := folder.rpartition("/")[0]:
        if folder in tops:
            return folder
    return min((top for top in tops if not top.strip("./")), key=len, default=".")


class Report(NamedTuple):
    """The result of a whole scan, which the reporters write out."""

    files: Sequence[FileReport]  # those with findings, passing or not, or listed hidden ones; worst first
    skipped: Sequence[Skip]
    files_scanned: int
    bytes_scanned: int
    hidden: Mapping[str, int]  # by `Hidden.why`
    stale: Sequence[Stale]  # filled only on request
    rules: RuleSet
    max_risk: int
    models: Sequence[str] = ()  # the NER models that ran
    accepted: Sequence[Accepted] = ()  # the baseline's records that hid something
    accepted_by_change: Sequence[Accepted] = ()  # in a diff scan, what the change itself lets pass
    trusts_base: bool = False  # the base's policy judged, so `accepted_by_change` was not honoured
    masked_paths: Mapping[str, str] = {}  # each path in this report that holds a value, and its masked form
    # By path and type, the values that are accepted, allowed, unchanged, or left out of a brief scan.
    unlisted_values: Mapping[str, Mapping[str, Collection[str]]] = {}
    file_rules: Mapping[str, RuleSet] = {}  # by path, as a folder may add rules and list entries of its own
    people: int = 0  # the distinct people in all files
    repositories: Sequence[Repository] = ()  # worst first
    expired: Sequence[Accepted] = ()  # the baseline's records that would hide something, but have expired
    previous: Previous | None = None
    differences: Sequence[Difference] = ()  # since the `previous` report, the most new findings first
    people_sought: int = 0  # under `--find`, the number of people on the list
    list_columns: Sequence[str] = ()  # and how each of its columns was understood
    unfixed: Collection[str] = ()  # the paths in which `--fix` has just had to leave something

    def rules_of(self, path: str) -> RuleSet:
        return self.file_rules.get(path, self.rules)

    @property
    def unread(self) -> list[Skip]:
        """What should have been read and was not, unlike an image, which is skipped on purpose."""
        return [skip for skip in self.skipped if skip.error]

    @property
    def exit_code(self) -> int:
        if self.unread:
            return 2
        return 1 if any(file.over_limit for file in self.files) else 0
