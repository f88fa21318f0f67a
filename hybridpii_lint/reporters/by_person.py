"""The text report of `--find`: the matches of each person, under their row in the list."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from hybridpii_lint.model import Finding, ListedRows, Report
from hybridpii_lint.reporters import wording
from hybridpii_lint.reporters.common import Options
from hybridpii_lint.reporters.terminal import Line, beside, wrapped

_PEOPLE_SHOWN, _MATCHES_SHOWN = 200, 10  # without --verbose

ADVICE = (
    "`--fix` replaces these values in the working tree, and `--history --purge-list FILE` prepares their"
    " removal from history. Both change a possible match too, unless its row holds somebody else's"
    " details, so check those first with `--show-values`."
)


class Person(NamedTuple):
    """The matches of one row of the list, each with its path. The certain ones come first."""

    rows: ListedRows
    is_found: bool  # false if all of them are only possible
    found: list[tuple[str, Finding]]


def advice(report: Report) -> str:
    """Empty if there is no match, or if `--fix` has just said what to do about each file."""
    return ADVICE if any(file.path not in report.unfixed for file in report.files) else ""


def people_found(report: Report) -> list[Person]:
    """Each person with a match. Those who are certainly there come first."""
    groups: defaultdict[ListedRows, list[tuple[str, Finding]]] = defaultdict(list)
    for file in sorted(report.files, key=lambda file: file.path):
        for finding in file.findings:
            if finding.listed:
                groups[finding.listed].append((file.path, finding))
    people = []
    for rows, found in groups.items():
        found.sort(key=lambda match: not is_certain(match[1]))
        people.append(Person(rows, is_certain(found[0][1]), found))
    return sorted(people, key=lambda person: (not person.is_found, person.rows))


def matches(report: Report, options: Options) -> Iterator[Line]:
    ranked = people_found(report)
    shown = ranked if options.verbose else ranked[:_PEOPLE_SHOWN]
    for rows, is_found, found in shown:
        verdict = ("found", "red") if is_found else ("possibly found", "yellow")
        yield [(f"{rows.description.capitalize()}: ", "bold"), verdict]
        for path, finding in found if options.verbose else found[:_MATCHES_SHOWN]:
            place = wording.position(path, finding) if finding.location.in_file else path
            facts = [(f"  {place}  ", "cyan"), (f"{finding.type}  {wording.shown(finding, options)}", "")]
            reasons = ("certain" if is_certain(finding) else "possible",)
            yield from beside(facts, wording.why(finding._replace(reasons=reasons)), "dim", options)
        if not options.verbose and len(found) > _MATCHES_SHOWN:
            yield from wrapped(
                f"And {len(found) - _MATCHES_SHOWN:,} more. --verbose lists them.", "dim", options
            )
    if len(ranked) > len(shown):
        yield from wrapped(
            f"And {len(ranked) - len(shown):,} more rows. --verbose lists them.", "dim", options, ""
        )


def is_certain(finding: Finding) -> bool:
    return finding.likelihood != "possible"
