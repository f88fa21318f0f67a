"""The sentences that the formats share. They hold users' text as it is; each format escapes them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from hybridpii_lint.model import Accepted, FileReport, Finding, Leak, Report, Repository
from hybridpii_lint.reporters.common import Options

MEANS = {
    "baseline": "the baseline",
    "inline": "an inline directive",
    "allowed": "an allow list",
    "settings": "the settings",
}
_HIDDEN = {  # by `Hidden.why`
    "placeholder": "as example data",
    "credit": "as attribution",
    "unchanged": "as unchanged",
    **{why: f"by {means}" for why, means in MEANS.items()},
}
ADDS_UP = "what it holds adds up to more than the limit"
_SKIPS_NAMED = 2
_CAUSES_NAMED = 3


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shown(finding: Finding, options: Options) -> str:
    """Return a finding's value, which is masked unless `--show-values` was given."""
    return finding.value if options.show_values else finding.masked


def likelihood(finding: Finding) -> str:
    return finding.likelihood.replace("_", " ")


def title(finding: Finding, report: Report) -> str:
    return report.rules.types[finding.type].title


def notebook_cell(finding: Finding) -> str:
    """Such as "cell 3", which says more to a reader than a line of the notebook's JSON. Empty elsewhere."""
    steps = finding.location.steps
    return f"cell {steps[0].name}" if steps and steps[0].kind == "cell" else ""


def place(finding: Finding) -> str:
    return notebook_cell(finding) or f"{finding.location.line}:{finding.location.column}"


def position(path: str, finding: Finding) -> str:
    return f"{path}:{place(finding)}"


def history(item: Finding | Leak) -> str:
    if not item.commit:
        return ""
    fates = {True: ", still in HEAD", False: ", gone from HEAD but still in history", None: ""}
    removal = f", removed in {item.removed.id[:10]} on {item.removed.date[:10]}" if item.removed else ""
    return f"added in {item.commit.id[:10]} on {item.commit.date[:10]}{removal}{fates[item.still_present]}"


def reach(leaks: Iterable[Leak], most: int | None = None) -> str:
    """The branches and tags whose history holds any of the leaks, of which at `most` so many are named."""
    refs = list(dict.fromkeys(ref for leak in leaks for ref in leak.refs))
    others = len(refs) - len(refs[:most])
    return ", ".join(refs[:most]) + (f" and {others:,} more" if others else "")


def why(finding: Finding, count: int = 1) -> str:
    """Say where a finding stands and why it was reported. A `count` describes that many in its field."""
    where = f"{count:,} in {finding.field or 'this file'}" if count > 1 else finding.location.where
    return _why(where, finding.reasons, history(finding))


@lru_cache(1024)
def _why(place: str, reasons: tuple[str, ...], past: str) -> str:
    return "; ".join(filter(None, (place, ", ".join(reason for reason in reasons if reason != place), past)))


def message(finding: Finding, report: Report, options: Options, count: int = 1) -> str:
    """One finding in full, for formats that show it beside the line."""
    text = f"{title(finding, report)} {shown(finding, options)} ({likelihood(finding)})"
    return f"{text}: {reasons}" if (reasons := why(finding, count)) else text


def cause(finding: Finding, file: FileReport) -> str:
    """Why the finding makes its file fail; empty if it does not. Under a low limit, anything may."""
    if not file.over_limit:
        return ""
    return file.risk.causes.get((finding.type, finding.shared), "") if file.risk.causes else ADDS_UP


def risk(file: FileReport) -> str:
    side = "over" if file.over_limit else "within"
    return f"risk {file.risk.score} ({file.risk.level}), {side} the limit of {file.max_risk}"


def outcome(file: FileReport) -> str:
    return "fail" if file.over_limit else "pass"


def people(file: FileReport) -> str:
    return f"records of {counted(file.people, 'person', 'people')}" if file.people else ""


def standing(repository: Repository) -> str:
    """How one of several repositories did."""
    facts = [
        f"{repository.files_over_limit:,} of {counted(repository.files_scanned, 'file')} over the limit",
        repository.files_unread and f"{repository.files_unread:,} not read",
        repository.people and counted(repository.people, "person", "people"),
    ]
    return ", ".join(fact for fact in facts if fact)


def total(files: Iterable[FileReport]) -> int:
    return sum(sum(file.counts.values()) for file in files)


def count_types(files: Iterable[FileReport]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for file in files:
        for (_, name), count in file.counts.items():
            counts[name] += count
    return counts


def by_type(files: Iterable[FileReport]) -> str:
    return listed(count_types(files))


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common() if count)


def why_hidden(why: str) -> str:
    """The words that follow "hidden", such as "as attribution" or "by the baseline"."""
    return _HIDDEN[why]


def grounds(item: Accepted) -> str:
    return ": ".join(filter(None, (item.verdict, item.reason)))


def acceptances(items: Iterable[Accepted]) -> Iterator[tuple[str, str]]:
    """Each path with a line such as "3 EMAIL, 1 SSN by the baseline (invented: demo; until 2030-01-01)"."""
    groups: dict[tuple[str, str], Counter[str]] = {}
    for item in items:
        terms = "; ".join(filter(None, (grounds(item), item.expires and f"until {item.expires}")))
        means = f"by {MEANS[item.how]}" + (f" ({terms})" if terms else "")
        counts = groups.setdefault((item.path, means if item.type else item.reason), Counter())
        counts[item.type] += item.count
    for (path, words), counts in groups.items():
        yield path, f"{listed(counts)} {words}".lstrip()


def change_heading(report: Report) -> str:
    return "Accepted by this change, but not honoured" if report.trusts_base else "Accepted by this change"


def self_acceptance(report: Report) -> str:
    """Say what the scanned change itself accepts or loosens. Empty if the base's policy judged it."""
    items = () if report.trusts_base else report.accepted_by_change
    findings, settings = sum(item.count for item in items), sum(not item.type for item in items)
    deeds = [f"accepts {counted(findings, 'finding')}"] if findings else []
    deeds += [f"loosens {counted(settings, 'setting')}"] if settings else []
    return f"this change itself {' and '.join(deeds)}" if deeds else ""


def headline(report: Report) -> str:
    """The outcome of the run. It never says that nothing was found while something was left unread."""
    over = sum(file.over_limit for file in report.files)
    scanned = counted(max(report.files_scanned, over), "file")  # an unread image can fail by its name
    unread = len(report.unread)
    findings = total(report.files)
    if report.people_sought and (report.files_scanned or over):
        incomplete = f"Incomplete: {counted(unread, 'file')} not read. " if unread else ""
        return f"{incomplete}{search_outcome(report)} in {f'{over:,} of ' if over else ''}{scanned}"
    if unread:
        return f"Incomplete: {counted(unread, 'file')} not read; {over:,} of {scanned} over the limit"
    if over:
        return f"Failed: {over:,} of {scanned} over the limit"
    if accepted := self_acceptance(report):
        return f"Passed {scanned}, but {accepted}"
    if findings:
        return f"Passed: {counted(findings, 'finding')} under the limit in {scanned}"
    if not report.files_scanned:
        return "Nothing was read" if report.skipped else "No files to scan"
    if report.hidden.keys() & {"baseline", "unchanged"}:
        return f"No new personal data in {scanned}"
    return f"No personal data found in {scanned}"


def search_outcome(report: Report) -> str:
    """How many of the people on the list of `--find` were found."""
    matches = {(it.listed, it.likelihood) for file in report.files for it in file.findings}
    certain = {row for listed, grade in matches if listed and grade != "possible" for row in listed.rows}
    possible = {row for listed, _ in matches if listed for row in listed.rows} - certain
    sought = counted(report.people_sought, "person", "people")
    return f"Found {len(certain):,} of {sought}" + (
        f", and possibly {len(possible):,} more," if possible else ""
    )


def _footnotes(report: Report) -> Iterator[str]:
    """What was left out of the count, and which models ran."""
    skipped = [skip for skip in report.skipped if not skip.error]
    if len(skipped) <= _SKIPS_NAMED:
        yield from (f"skipped {skip.path}: {skip.reason}" for skip in skipped)
    elif causes := Counter(skip.inner_reason or skip.reason for skip in skipped if not skip.pictures):
        named = Counter(dict(causes.most_common(_CAUSES_NAMED)))
        others = causes.total() - named.total()
        yield f"skipped: {listed(named)}" + (f", {others:,} more" if others else "")
    if pictures := sum(skip.pictures for skip in skipped):
        yield f"{counted(pictures, 'picture')} not read: --ocr reads {'it' if pictures == 1 else 'them'}"
    if any(report.hidden.values()):
        yield f"hidden: {listed(Counter({why_hidden(why): n for why, n in report.hidden.items()}))}"
    if report.models:
        yield f"NER: {', '.join(report.models)}"


def searched_columns(report: Report) -> list[str]:
    """The lines that say how `--find` understood the list of people."""
    people = counted(report.people_sought, "person", "people")
    return [f"Searched for {people}, by these columns:", *(f"  {column}" for column in report.list_columns)]


def summary(report: Report) -> str:
    notes = list(_footnotes(report))
    return f"{headline(report)} ({'; '.join(notes)})." if notes else f"{headline(report)}."
