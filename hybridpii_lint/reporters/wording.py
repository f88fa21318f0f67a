"""The sentences that the formats share. They hold users' text as it is; each format escapes them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from hybridpii_lint.model import FileReport, Finding, Hidden, Report
from hybridpii_lint.reporters.common import Options

_SKIPS_NAMED = 2
_SHORTEST_VALUE = 3  # shorter ones turn up inside ordinary words


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def shown(finding: Finding, options: Options) -> str:
    return finding.value if options.show_values else finding.masked


def likelihood(finding: Finding) -> str:
    return finding.likelihood.replace("_", " ")


def title(finding: Finding, report: Report) -> str:
    return report.rules.types[finding.type].title


def position(path: str, finding: Finding) -> str:
    return f"{path}:{finding.location.line}:{finding.location.column}"


def history(finding: Finding) -> str:
    if not finding.commit:
        return ""
    fates = {True: ", still in HEAD", False: ", gone from HEAD but still in history", None: ""}
    return f"added in {finding.commit.id[:10]} on {finding.commit.date[:10]}{fates[finding.still_present]}"


def why(finding: Finding, count: int = 1) -> str:
    """Where it stands and what speaks for it; with a `count`, for that many findings in its field."""
    place = f"{count:,} in {finding.field or 'this file'}" if count > 1 else finding.location.where
    reasons = ", ".join(reason for reason in finding.reasons if reason != place)
    return "; ".join(filter(None, (place, reasons, history(finding))))


def message(finding: Finding, report: Report, options: Options, count: int = 1) -> str:
    """One finding in full, for formats that show it beside the line."""
    text = f"{title(finding, report)} {shown(finding, options)} ({likelihood(finding)})"
    return ": ".join(filter(None, (text, why(finding, count))))


def risk(file: FileReport) -> str:
    side = "over" if file.over_limit else "within"
    return f"risk {file.risk.score} ({file.risk.level}), {side} the limit of {file.max_risk}"


def people(file: FileReport) -> str:
    return f"records of {counted(file.people, 'person', 'people')}" if file.people else ""


def total(files: Iterable[FileReport]) -> int:
    return sum(sum(file.counts.values()) for file in files)


def by_type(files: Iterable[FileReport]) -> str:
    types: Counter[str] = Counter()
    for file in files:
        for (_, name), count in file.counts.items():
            types[name] += count
    return tally(types)


def tally(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.most_common() if count)


def verdict(report: Report) -> str:
    """The outcome of the run. It never says that nothing was found while something was left unread."""
    scanned = counted(report.files_scanned, "file")
    over = sum(file.over_limit for file in report.files)
    unread = sum(skip.error for skip in report.skipped)
    findings = total(report.files)
    if unread:
        return f"Incomplete: {counted(unread, 'file')} not read; {over:,} of {scanned} over the limit"
    if over:
        return f"Failed: {over:,} of {scanned} over the limit"
    if findings:
        return f"Passed: {counted(findings, 'finding')} under the limit in {scanned}"
    return f"No personal data found in {scanned}"


def _footnotes(report: Report) -> Iterator[str]:
    """What was left out of the count, and which models ran."""
    skipped = [skip for skip in report.skipped if not skip.error]
    if len(skipped) > _SKIPS_NAMED:
        yield f"{len(skipped):,} skipped"
    else:
        yield from (f"skipped {skip.path}: {skip.reason}" for skip in skipped)
    if any(report.hidden.values()):
        yield f"hidden: {tally(Counter(report.hidden))}"
    if report.models:
        yield f"NER: {', '.join(report.models)}"


def summary(report: Report) -> str:
    notes = list(_footnotes(report))
    return f"{verdict(report)} ({'; '.join(notes)})." if notes else f"{verdict(report)}."


def next_steps(files: list[FileReport], report: Report) -> list[str]:
    """What to do about the files that are over the limit."""
    types = {report.rules.types[name] for file in files for _, name in file.counts}
    subjects: dict[str, list[str]] = {}
    for data_type in sorted(types, key=lambda data_type: (-data_type.weight, data_type.name)):
        subjects.setdefault(data_type.advice, []).append(data_type.name)
    steps = [f"{', '.join(names)}: {advice}" for advice, names in subjects.items() if advice]
    if any(finding.commit for file in files for finding in file.findings):
        steps.append(
            "A later commit does not take data out of history. If it is not pushed yet, drop it with"
            " `git rebase -i`. Otherwise purge it with `git filter-repo --invert-paths --path FILE`,"
            " force-push, and replace every clone."
        )
    else:
        steps.append("`--fix` replaces values in text files with stand-ins.")
    steps.append(
        "Not personal data? Put `hybridpii: ignore` in a comment on the line,"
        " or accept what is there today with `--update-baseline`."
    )
    return steps


def hidden(file: FileReport, options: Options) -> Iterable[Hidden]:
    """The file's hidden findings, with values masked where a user's note repeats them."""
    notes = {item.note: item.note for item in file.hidden if item.note}
    if options.show_values or not notes:
        return file.hidden
    findings = {
        finding.value: finding for finding in (*file.findings, *(item.finding for item in file.hidden))
    }
    lengths = sorted({len(value) for value in findings if len(value) >= _SHORTEST_VALUE}, reverse=True)
    for note in notes:
        for piece in (note[at : at + length] for length in lengths for at in range(len(note) - length + 1)):
            if piece in findings:
                notes[note] = notes[note].replace(piece, findings[piece].masked)
    return (item._replace(note=notes.get(item.note, "")) for item in file.hidden)
