"""`--fix`: replaces the findings in text files with values that are nobody's."""

import heapq
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import filterfalse, islice
from typing import NamedTuple
from zlib import crc32

from hybridpii_lint import word_lists
from hybridpii_lint.atomic import deferred_signals
from hybridpii_lint.fix import formats
from hybridpii_lint.fix.backups import state_folder
from hybridpii_lint.fix.drafts import Draft, Scan, settle
from hybridpii_lint.fix.erasure import Weigh
from hybridpii_lint.fix.fields import Field
from hybridpii_lint.fix.plan import Place, Plan
from hybridpii_lint.fix.replacements import Replacements, identity
from hybridpii_lint.fix.state import State, stored_state
from hybridpii_lint.fix.writing import Transaction, finish_earlier_runs, reason_for
from hybridpii_lint.model import Finding, Report, RuleSet, Unreadable
from hybridpii_lint.model.findings import mask
from hybridpii_lint.reporters.by_person import is_certain
from hybridpii_lint.reporters.wording import counted

__all__ = ["Outcome", "finish_earlier_runs", "identity", "over_limit", "replace", "scrub"]

_PREVIEWED = 100  # replacements in each file
_LINES_LISTED = 20
_INTERRUPTED = 130
_GENERALISED = ("birth", "position", "sensitive")  # categories


class Outcome(NamedTuple):
    lines: Sequence[str]  # messages for the user
    changed: Sequence[str]  # in a preview, the paths that would change
    exit_code: int  # 1 if something could not be fixed, 2 if a write failed, 130 after an interrupt
    unfixed: Collection[str] = ()  # the paths in which something had to stay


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
    weigh: Weigh | None = None,
    copies: bool = True,
    preview: bool = False,
    show_values: bool = False,
) -> Outcome:
    """Replace the chosen findings of `report`, which lists every finding, hidden ones too.

    Only the files in `chosen` change. With `copies`, they also lose the values that identify someone by
    themselves where no rule saw them. Those edits are listed, and so is what stays in the `given` files.
    `scan` checks new content, `rules_of` gives the rules of a path's folder, and `shown` masks a path.
    Under `--find`, `weigh` says which matches to erase, and what goes with them. Copies then stay, as
    the search has found those of the matches, and the others may be a housemate's.
    """
    plan = Plan(chosen, report, rules_of or (lambda _: report.rules), weigh)
    plan.find_copies({*chosen, *given} if plan.drafts else (), chosen if copies and not weigh else ())
    # A new state starts to count at a place that depends on the paths, so that two repositories seldom meet.
    seed = crc32("\n".join(plan.drafts).encode(errors="replace"))
    with stored_state(seed, may_create=bool(plan.drafts) and not preview) as state:
        replacements = settle(list(plan.drafts.values()), state, scan)
        departures = state.departures
        drafts = [draft for draft in plan.drafts.values() if draft.is_changed]
        is_writing = drafts and not preview
        done = _write(drafts, state, shown) if is_writing else Outcome([], [it.path for it in drafts], 0)
    left, unfixed = list(plan.places_left()), plan.unfixed
    lines = []
    for draft in map(plan.drafts.__getitem__, done.changed):
        verb = ("Would fix", "Would partly fix") if preview else ("Fixed", "Partly fixed")
        lines.append(f"{verb[draft.path in unfixed]} {shown(draft.path)}: {counted(draft.count, 'value')}")
        lines += [f"  Cannot fix the rest: {unfixed[draft.path]}"] if draft.path in unfixed else ()
        with word_lists.in_force(draft.rules.lists):
            lines += [f"  {note}" for note in formats.notes(draft.path, draft.original, draft.content)]
        lines += _generalised(draft, replacements)
        lines += _preview(draft, show_values) if preview else ()
    if departures and done.changed:
        lines.append(
            f"For {counted(departures, 'value')}, the replacement from an earlier run does not fit here."
            " Those values got other replacements, so they no longer match the files of that run."
        )
    if unreported := list(plan.places_outside_findings(done.changed)):
        lines.append("This includes values outside the reported findings, in these places:")
        lines += _places(unreported, shown)
    if possible := plan.places_of(lambda it: filterfalse(is_certain, it.matches)) if done.changed else ():
        lines.append("This includes matches that are only possible. Check that they were the right person:")
        lines += _places([place for place in possible if place.path in done.changed], shown)
    if doubtful := plan.places_of(lambda it: it.doubtful):
        lines.append("These rows may be about somebody else, so these values are left:")
        lines += _places(doubtful, shown)
        lines.append("If a row is the person's, edit it, or add its details to your list and run this again.")
    if nearby := plan.places_of(lambda it: it.nearby):
        lines.append("Other personal data stands beside a match. It is left, so edit it if it is theirs:")
        lines += _places(nearby, shown)
    lines += done.lines
    lines += [f"Cannot fix {shown(it)}: {unfixed[it]}" for it in sorted(unfixed.keys() - done.changed)]
    if left and not done.exit_code:
        lines.append("Replaced values also stand in these places, which are left as they are:")
        lines += _places(left, shown)
        lines.append(
            "Open each place. If it is about the same person, edit it by hand. Otherwise it can stay."
            + " With `--max-risk 0`, --fix also changes the files under the limit."
            * any(place.path not in chosen for place in left)
        )
    if not lines and any(file.findings and file.path not in chosen for file in report.files):
        lines.append(
            "Nothing to fix: no file is over the limit. Add `--max-risk 0` to fix the files under it too."
        )
    code = done.exit_code or int(bool(unfixed or doubtful))
    return Outcome(
        lines or ["Nothing to fix."], done.changed, code, {*unfixed, *(it.path for it in doubtful)}
    )


def scrub(
    name: str, content: bytes, findings: Sequence[Finding], rules: RuleSet, scan: Scan
) -> tuple[bytes, str]:
    """Replace the findings in content that is no file, storing nothing. Also say why any had to stay."""
    plan = Plan({}, Report([], [], 0, 0, {}, [], rules, 0), lambda _: rules)
    draft = plan.add(name, content, findings)
    plan.find_copies([name], [name])
    settle([draft], State(0), scan)
    return draft.content, draft.problem


def _write(drafts: Sequence[Draft], state: State, shown: Callable[[str], str]) -> Outcome:
    transaction = Transaction()
    lines, code = [], 0
    subject = all_files = shown(drafts[0].path) if len(drafts) == 1 else "every file"
    with deferred_signals() as received:
        try:
            transaction.begin(draft.path for draft in drafts)
            for draft in drafts:
                subject = shown(draft.path)
                transaction.stage(draft.path, draft.original, draft.content)
                if received:
                    raise KeyboardInterrupt
            subject = all_files
            state.save()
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
        lines.append(
            "Run --fix again to finish. It will use the same replacements."
            if changed
            else "No file was changed."
        )
    if transaction.backups.folder:
        lines.append(f"Content that git had no copy of is saved in {transaction.backups.folder}")
    if changed:
        lines.append(
            f"Delete {state_folder()} once all related files are fixed. It keeps their replacements equal,"
            " and can give the original data away."
        )
    return Outcome(lines, changed, code)


def _places(places: Sequence[Place], shown: Callable[[str], str]) -> Iterator[str]:
    for path, numbers, types in places:
        listed = ",".join(map(str, numbers[:_LINES_LISTED]))
        if (more := len(numbers) - _LINES_LISTED) > 0:
            listed += f" and {more:,} more lines"
        yield f"  {shown(path)}{listed and ':'}{listed} ({', '.join(sorted(types))})"


def _generalised(draft: Draft, replacements: Replacements) -> Iterator[str]:
    """Say which columns are shuffled, as their values still look real, and which could not be."""
    for is_shuffled, sentence in (
        (True, "Shuffled among the rows"),
        (False, "Made neutral, as something else in the rows still identifies people"),
    ):
        fields = [field for field in draft.all_fields if replacements.is_shuffled(field) is is_shuffled]
        if fields:
            yield f"  {sentence}: {', '.join(dict.fromkeys(field.finding.field for field in fields))}"
    if parts := [field.label for field in draft.all_fields if field.is_part]:
        yield f"  Also changed, as parts of a birth date or an address: {', '.join(dict.fromkeys(parts))}"


def _preview(draft: Draft, show_values: bool) -> Iterator[str]:
    """List a file's replacements. Unlike a diff it shows no text around them, which may hold more data."""

    def changes(field: Field) -> Iterator[tuple[tuple[int, int], str]]:
        places = (
            (at[:2] for at in draft.encoded[field])
            if field in draft.encoded or not draft.file
            else map(draft.file.position, field.starts)
        )
        # What is kept of a birth date, a position or a shuffled value is still some of the data.
        is_secret = not show_values and draft.rules.types[field.finding.type].category in _GENERALISED
        for place, value, key, new in zip(places, field.values, field.keys, field.new, strict=True):
            if new and new != value:
                old = value if show_values else mask(key)
                yield place, f"{field.finding.type} {old} -> {'*' * len(mask(new)) if is_secret else new}"

    for (line, column), change in islice(heapq.merge(*map(changes, draft.all_fields)), _PREVIEWED):
        yield f"  {line}:{column} {change}"
    if (more := draft.count - _PREVIEWED) > 0:
        yield f"  and {more:,} more"
