"""`--fix`: replaces the findings in text files with values that are nobody's."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from hybridpii_lint.atomic import deferred_signals
from hybridpii_lint.fix.drafts import Draft, Scan
from hybridpii_lint.fix.plan import Place, Plan
from hybridpii_lint.fix.replacements import identity
from hybridpii_lint.fix.writing import Transaction, finish_earlier_runs, reason_for
from hybridpii_lint.model import Finding, Report, RuleSet, Unreadable
from hybridpii_lint.reporters.wording import counted

__all__ = ["Outcome", "finish_earlier_runs", "identity", "over_limit", "replace"]

_PREVIEWED = 100  # replacements in each file
_LINES_LISTED = 20
_INTERRUPTED = 130


class Outcome(NamedTuple):
    lines: Sequence[str]  # messages for the user
    changed: Sequence[str]  # in a preview, the paths that would change
    exit_code: int  # 1 if something could not be fixed, 2 if a write failed, 130 after an interrupt


def over_limit(report: Report, given: Collection[str]) -> dict[str, Sequence[Finding]]:
    """The findings that `--fix` replaces, by path.

    With a limit of 0 a file without findings is chosen too, as it may hold copies of the values.
    """
    chosen: dict[str, Sequence[Finding]] = dict.fromkeys(given, ()) if report.max_risk == 0 else {}
    for file in report.files:
        if file.over_limit:
            chosen[file.path] = file.findings
        elif file.max_risk:
            chosen.pop(file.path, None)
    return chosen


def replace(
    chosen: Mapping[str, Sequence[Finding]],
    report: Report,
    scan: Scan,
    given: Collection[str] = (),
    *,
    rules_of: Callable[[str], RuleSet] | None = None,
    shown: Callable[[str], str] = str,
    copies: bool = True,
    preview: bool = False,
    show_values: bool = False,
) -> Outcome:
    """Replace the chosen findings of `report`, which lists every finding, hidden ones too.

    Only the files in `chosen` change. With `copies`, they also lose the values that identify someone by
    themselves where no rule saw them. Those edits are listed, and so is what stays in the `given` files.
    `scan` checks new content, `rules_of` gives the rules of a path's folder, and `shown` masks a path.
    """
    plan = Plan(chosen, report, rules_of or (lambda _: report.rules))
    if copies:
        plan.add_copies(chosen)
    plan.settle(scan)
    drafts = [draft for draft in plan.drafts.values() if draft.content != draft.file.content]
    left = list(plan.places_left({*chosen, *given}))
    done = (
        Outcome([], [draft.path for draft in drafts], 0) if preview or not drafts else _write(drafts, shown)
    )
    lines = []
    for path in done.changed:
        values = counted(len(plan.drafts[path].replacements), "value")
        lines.append(f"{'Would fix' if preview else 'Fixed'} {shown(path)}: {values}")
        lines += _preview(plan.drafts[path], show_values) if preview else ()
    if unreported := list(plan.places_outside_findings(done.changed)):
        lines.append("This includes values outside the reported findings, in these places:")
        lines += _places(unreported, shown)
    lines += done.lines
    lines += [f"Cannot fix {shown(path)}: {reason}" for path, reason in sorted(plan.unfixed.items())]
    if left and not done.exit_code:
        lines.append("Replaced values also stand in these places, which are left as they are:")
        lines += _places(left, shown)
    if not lines and any(file.findings and file.path not in chosen for file in report.files):
        lines.append("Nothing to fix: no file is over the limit. `--max-risk 0` reaches the others.")
    return Outcome(lines or ["Nothing to fix."], done.changed, done.exit_code or int(bool(plan.unfixed)))


def _write(drafts: Sequence[Draft], shown: Callable[[str], str]) -> Outcome:
    transaction = Transaction()
    lines, code = [], 0
    subject = all_files = shown(drafts[0].path) if len(drafts) == 1 else "every file"
    with deferred_signals() as received:
        try:
            transaction.begin(draft.path for draft in drafts)
            for draft in drafts:
                subject = shown(draft.path)
                transaction.stage(draft.path, draft.file.content, draft.content)
                if received:
                    raise KeyboardInterrupt
            subject = all_files
            transaction.commit()
        except (OSError, Unreadable) as error:
            lines, code = [f"Cannot fix {subject}: {reason_for(error)}"], 2
        except KeyboardInterrupt:
            code = _INTERRUPTED
        finally:
            changed = transaction.close()
        if received or code == _INTERRUPTED:
            received.clear()  # the run ends by itself, once it has said which files changed
            lines, code = [*lines, "Interrupted."], _INTERRUPTED
    if code and len(changed) < len(drafts):
        lines.append("Run --fix again to finish; joins will hold." if changed else "No file was changed.")
    if transaction.backups.folder:
        lines.append(f"Content that git had no copy of is saved in {transaction.backups.folder}")
    return Outcome(lines, changed, code)


def _places(places: Sequence[Place], shown: Callable[[str], str]) -> Iterator[str]:
    for path, numbers, types in places:
        listed = ",".join(map(str, numbers[:_LINES_LISTED]))
        if (more := len(numbers) - _LINES_LISTED) > 0:
            listed += f" and {more:,} more lines"
        yield f"  {shown(path)}{listed and ':'}{listed} ({', '.join(sorted(types))})"


def _preview(draft: Draft, show_values: bool) -> Iterator[str]:
    """List a file's replacements. Unlike a diff it shows no text around them, which may hold more data."""
    replacements = draft.replacements
    for target, new in replacements[:_PREVIEWED]:
        old = draft.value(target) if show_values else target.finding.masked
        line, column = draft.file.position(target.start)
        yield f"  {line}:{column} {target.finding.type} {old} -> {new}"
    if len(replacements) > _PREVIEWED:
        yield f"  and {len(replacements) - _PREVIEWED:,} more"
