"""What the page says: its verdict, its charts, and the tags by which its lists are filtered."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from hybridpii_lint.model import (
    LEVELS,
    Accepted,
    Difference,
    FileReport,
    Finding,
    Leak,
    Report,
    Repository,
    Skip,
    repository_of,
)
from hybridpii_lint.reporters import by_person, wording
from hybridpii_lint.reporters.advice import next_steps
from hybridpii_lint.reporters.common import Options, Provenance, split_by_limit
from hybridpii_lint.reporters.paths import for_sharing
from hybridpii_lint.reporters.wording import counted
from hybridpii_lint.settings import Settings

_Item = TypeVar("_Item", FileReport, Accepted, Difference, Skip)
_TYPES_NAMED = 3


class PageVerdict(NamedTuple):
    tone: str  # fail, warn or pass
    word: str
    sentence: str


class Bar(NamedTuple):
    """A row of a chart, and the choice in the filter that a click on it makes."""

    tag: str
    label: str
    files: int
    accepted: int  # the files in which it was accepted


class Sighting(NamedTuple):
    """What one file holds of a person whom `--find` looked for."""

    person: str
    is_certain: bool
    path: str
    holdings: str


class Contents:
    """A masked report, with what the template needs to know about it.

    Each row of a list has tags, such as `kind:Names` or `law:GDPR`, and the filter's choices are tags too.
    """

    def __init__(self, report: Report, options: Options, kinds: Mapping[str, Sequence[str]]) -> None:
        self.report = shown = for_sharing(report, show_values=False)
        self._options = options
        self._tops = [repository.path for repository in report.repositories]
        kind_of = {member: kind for kind, members in kinds.items() for member in members}
        self._types = report.rules.types
        self._kinds = {name: kind_of.get(name) or kind_of[it.category] for name, it in self._types.items()}
        self.failing, self._passing = split_by_limit(shown)
        self.files = [row for row in self._tagged(shown.files, report.files) if row[0].counts]
        self.accepted = self._tagged(shown.accepted, report.accepted)
        self.accepted_by_change = self._tagged(shown.accepted_by_change, report.accepted_by_change)
        self.expired = self._tagged(shown.expired, report.expired)
        self.differences = self._tagged(shown.differences, report.differences)
        self.skipped = sorted(self._tagged(shown.skipped, report.skipped), key=lambda row: not row[0].error)
        self.is_history = any(file.leaks for file in shown.files)
        self.unread = len(shown.unread)
        self._expiries: dict[str, dict[tuple[str, str], None]] = {}
        for item in shown.expired:
            self._expiries.setdefault(item.path, {})[self.grounds(item), item.expires] = None

    def _tagged(self, shown: Sequence[_Item], real: Sequence[_Item]) -> list[tuple[_Item, list[str]]]:
        """Each masked item with its tags. Only its real path says which repository it is in."""
        homes = [self._home(item.path) for item in real]
        return [(item, self._tags(item) + homes[index]) for index, item in enumerate(shown)]

    def _home(self, path: str) -> list[str]:
        top = repository_of(path, self._tops)
        return [f"repository:{self._tops.index(top)}"] if len(self._tops) > 1 and top in self._tops else []

    def _tags(self, item: FileReport | Accepted | Difference | Skip) -> list[str]:
        if isinstance(item, Skip):
            return []
        if isinstance(item, FileReport):
            names: Iterable[str] = {name for _, name in item.counts}
            tags = [f"result:{wording.outcome(item)}", f"result:{item.risk.level}"]
            tags += ["result:present"] * any(leak.still_present for leak in item.leaks)
            laws = item.risk.regulations
        else:  # the rules of today may not know a type of an earlier report
            names, tags = {item.type} & self._types.keys(), []
            laws = self._types[item.type].regulations if names else ()
        return [*tags, *self._type_tags(names), *(f"law:{name}" for name in laws)]

    def _type_tags(self, names: Iterable[str]) -> list[str]:
        return sorted({tag for name in names for tag in (f"type:{name}", f"kind:{self._kinds[name]}")})

    @cached_property
    def verdict(self) -> PageVerdict:
        report, failing = self.report, len(self.failing)
        scanned = counted(max(report.files_scanned, failing), "file")
        if report.people_sought and failing:
            return PageVerdict(
                "fail", "Failed", f"{wording.search_outcome(report)} in {failing:,} of {scanned}."
            )
        if failing:
            holds = "holds" if failing == 1 else "hold"
            sentence = f"{failing:,} of {scanned} {holds} more personal data than the limit allows."
            return PageVerdict("fail", "Failed", sentence)
        if self.unread:
            return PageVerdict("fail", "Failed", "The check could not be finished.")
        if not report.files_scanned:
            return PageVerdict(
                "warn", "Not checked", "Nothing was read, so personal data may have gone unnoticed."
            )
        if deeds := wording.self_acceptance(report):
            return PageVerdict("warn", "Passed", f"No file is over the limit, but {deeds}.")
        if self._passing:
            sentence = f"Personal data was found in {len(self._passing):,} of {scanned}, within the limit."
        elif report.accepted:
            sentence = f"All personal data that was found in {scanned} has been accepted by the team."
        else:
            sentence = f"{wording.headline(report)}."
        return PageVerdict("pass", "Passed", sentence)

    def cautions(self) -> Iterator[tuple[str, str]]:
        """What the verdict leaves open, each with the id of the section that says more."""
        report = self.report
        if self.unread:
            yield f"{counted(self.unread, 'file')} could not be read, and may hold personal data.", "unread"
        if pictures := sum(skip.pictures for skip in report.skipped):
            were = "was" if pictures == 1 else "were"
            yield (
                f"{counted(pictures, 'picture')} {were} not read. Pictures are read only with --ocr.",
                "unread",
            )
        if expired := sum(item.count for item in report.expired):
            yield f"The acceptance of {counted(expired, 'finding')} has expired.", "expired"
        if spared := sum(map(self.is_spared, self._passing)):
            passes = "passes" if spared == 1 else "pass"
            yield f"{counted(spared, 'file')} {passes} only because the limit was raised.", "files"

    def is_spared(self, file: FileReport) -> bool:
        """Whether a file passes, but would fail under the default limit."""
        return not file.over_limit and file.risk.score > Settings().max_risk

    @cached_property
    def first_leak(self) -> Leak | None:
        """The oldest leak of the failing files."""
        leaks = (file.leaks[0] for file in self.failing if file.leaks)
        return min(leaks, key=lambda leak: leak.commit.time, default=None)

    def people_found(self) -> Iterator[tuple[Sighting, list[str]]]:
        """Under `--find`, a row with its tags for each person and each file that mentions them."""
        homes = {
            file.path: [tag for tag in tags if tag.startswith("repository:")] for file, tags in self.files
        }
        for person in by_person.people_found(self.report):
            files: dict[str, list[Finding]] = {}
            for path, finding in person.found:
                files.setdefault(path, []).append(finding)
            for path, found in files.items():
                counts = Counter(finding.type for finding in found)
                row = Sighting(
                    person.rows.description, by_person.is_certain(found[0]), path, self.holdings(counts)
                )
                yield row, [*self._type_tags(counts), *homes[path]]

    def repositories(self) -> Iterator[tuple[Repository, Provenance]]:
        return zip(self.report.repositories, map(self._options.provenance_of, self._tops), strict=True)

    def bars(self, prefix: str) -> list[Bar]:
        """A bar for each tag with a prefix, the most frequent first."""
        found, accepted = self._files_by_tag
        bars = [
            Bar(tag, tag.removeprefix(prefix), found[tag], accepted[tag])
            for tag in sorted({*found, *accepted})
            if tag.startswith(prefix)
        ]
        return sorted(bars, key=lambda bar: (-bar.files, -bar.accepted))

    def risk_bars(self) -> list[Bar]:
        found, _ = self._files_by_tag
        tags = {level: f"result:{level}" for level in reversed(LEVELS)}
        return [Bar(tag, level.capitalize(), found[tag], 0) for level, tag in tags.items() if found[tag]]

    @cached_property
    def _files_by_tag(self) -> tuple[Counter[str], Counter[str]]:
        accepted = {(item.path, tag) for item, tags in self.accepted for tag in tags}
        return Counter(tag for _, tags in self.files for tag in tags), Counter(tag for _, tag in accepted)

    def title(self, type: str) -> str:
        return self._types[type].title if type in self._types else type

    def holdings(self, counts: Mapping[str, int], most: int | None = None) -> str:
        """Say how many findings there are of each type, the most harmful first."""
        names = sorted(counts, key=lambda name: (-self._types[name].weight, -counts[name], name))
        named = ", ".join(f"{self.title(name)} ({counts[name]:,})" for name in names[:most])
        return f"{named} and {len(names) - most} more" if most and len(names) > most else named

    def summary_of(self, file: FileReport) -> str:
        return self.holdings(wording.count_types([file]), _TYPES_NAMED)

    def advice_for(self, file: FileReport) -> Iterator[str]:
        """The file's recommendations. One that is a type's or a rule's own starts with the type's title."""
        rules = self.report.rules.rules
        subjects: dict[str, dict[str, None]] = {}
        for name, rule in dict.fromkeys((it.type, it.rule) for it in file.sample or file.findings):
            for advice in (self._types[name].advice, rules[rule].help if rule in rules else ""):
                subjects.setdefault(advice, {})[self.title(name)] = None
        for advice in filter(None, file.risk.recommendations):
            yield f"{', '.join(subjects[advice])}: {advice}" if advice in subjects else advice

    def has_other_limits(self, index: int) -> bool:
        """Whether a file of the repository at an index has a limit of its own."""
        limit = self.report.repositories[index].max_risk if self._tops else self.report.max_risk
        own = (file for file, tags in self.files if len(self._tops) < 2 or f"repository:{index}" in tags)
        return any(file.max_risk != limit for file in own)

    @staticmethod
    def grounds(item: Accepted) -> str:
        return item.reason if item.verdict == "accepted" else wording.grounds(item)

    def expiries_in(self, file: FileReport) -> Iterable[tuple[str, str]]:
        """The reason and the last day of each of a file's acceptances that has expired."""
        return self._expiries.get(file.path, {})

    def type_choices(self) -> list[tuple[str, str]]:
        """The title and tag of each type. One with the title of its kind is told apart from that."""
        titles = {bar.tag: self.title(bar.label) for bar in self.bars("type:")}
        kinds = set(self._kinds.values())
        return sorted(
            (f"{title} (this type only)" if title in kinds else title, tag) for tag, title in titles.items()
        )

    def steps(self) -> Iterator[tuple[str, list[str]]]:
        """The advice of the text report, with the titles of types in place of their names."""

        def with_titles(detail: str) -> str:
            names, colon, advice = detail.partition(": ")
            return ", ".join(map(self.title, names.split(", "))) + colon + advice

        if self.report.people_sought:
            yield by_person.ADVICE, []
            return
        for step, details in next_steps(self.failing, self.report, self._options):
            yield step, list(map(with_titles, details))
