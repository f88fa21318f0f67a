"""`--fix`: replaces findings in text files with safe stand-ins."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hybridpii_lint.atomic import write_atomically
from hybridpii_lint.fix.backups import Backups
from hybridpii_lint.fix.drafts import Draft, Scan, settle
from hybridpii_lint.model import FileReport, Report, Unreadable
from hybridpii_lint.reporters.paths import masked_paths

_PREVIEWED = 100  # replacements in each file


class Outcome(NamedTuple):
    lines: Sequence[str]  # messages for the user
    changed: Sequence[str]  # in a preview, the paths that would change
    failed: bool  # a write went wrong, as on a full disk, so the exit code is 2


def run(report: Report, scan: Scan, *, preview: bool, show_values: bool) -> Outcome:
    """Fix every finding of `report`. `scan` checks the new content before it is written."""
    unfixed: dict[str, str] = {}
    drafts = list(_drafts(report.files, unfixed))
    settle(drafts, report.rules, scan)
    backups = Backups()
    shown = masked_paths(report, show_values)
    lines, changed = [], []
    failed = False
    for draft in drafts:
        if draft.problem:
            unfixed[draft.path] = draft.problem
        if draft.content == draft.file.content:
            continue
        try:
            if not preview:
                _write(draft, backups)
        except (OSError, Unreadable) as error:
            unfixed[draft.path], failed = _cause(error), True
            continue
        changed.append(draft.path)
        count = f"{len(draft.edits):,} value{'s' * (len(draft.edits) != 1)}"
        lines.append(f"{'Would fix' if preview else 'Fixed'} {shown.get(draft.path, draft.path)}: {count}")
        lines += _preview(draft, show_values) if preview else ()
    if backups.folder:
        lines.append(f"Content that git had no copy of is saved in {backups.folder}")
    lines += [f"Cannot fix {shown.get(path, path)}: {reason}" for path, reason in sorted(unfixed.items())]
    return Outcome(lines or ["Nothing to fix."], changed, failed)


def _drafts(files: Sequence[FileReport], unfixed: dict[str, str]) -> Iterator[Draft]:
    for file in sorted(files, key=lambda file: file.path):
        in_text = [finding for finding in file.findings if finding.location.in_file]
        elsewhere = [finding for finding in file.findings if not finding.location.in_file]
        if elsewhere and all(finding.is_in_name for finding in elsewhere):
            unfixed[file.path] = "its name holds personal data; rename it"
        elif elsewhere:
            unfixed[file.path] = "it holds data that is not plain text; edit or remove it"
        if in_text:
            try:
                yield Draft(file.path, _read(file.path), in_text)
            except (OSError, Unreadable) as error:
                unfixed[file.path] = _cause(error)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def _write(draft: Draft, backups: Backups) -> None:
    if _read(draft.path) != draft.file.content:
        raise Unreadable("it changed while it was being fixed")
    try:
        backups.save(draft.path, draft.file.content)
    except OSError as error:
        raise Unreadable(f"no backup could be made: {_cause(error)}") from None
    write_atomically(draft.path, [draft.content])


def _cause(error: Exception) -> str:
    return (error.strerror or "it cannot be accessed") if isinstance(error, OSError) else str(error)


def _preview(draft: Draft, show_values: bool) -> Iterator[str]:
    """No surrounding text is shown, as a diff would: it may hold data that no rule found."""
    for target, new in draft.edits[:_PREVIEWED]:
        finding = target.finding
        old = draft.value(target) if show_values else finding.masked
        yield f"  {finding.location.line}:{finding.location.column} {finding.type} {old} -> {new}"
    if len(draft.edits) > _PREVIEWED:
        yield f"  and {len(draft.edits) - _PREVIEWED:,} more"
